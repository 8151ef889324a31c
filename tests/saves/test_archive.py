"""The order of the steps, under CPython, where a test can stop at each of them."""

import json

import pytest

from scripts.cafe.rules.record import Record
from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.common.saves import bundle
from scripts.common.saves.archive import Archive
from scripts.common.saves.form import Form
from scripts.common.saves.reading import Reading, Verdict
from tests.saves.ledger import LEDGER, page
from tests.saves.memory_folder import MemoryFolder, every_kill

FILE, DRAFT, BACKUP = "ledger.json", "ledger.json.tmp", "ledger.json.bak"
NEWER = json.dumps({**LEDGER.seal({"anything": []}), "version": 4})
BEFORE = {"ledger": page(2), "cafe": Record(10, 20, 1, 2).as_save()}
AFTER = {"ledger": page(50), "cafe": Record(700, 800, 5, 9).as_save()}


def text(coins):
    return json.dumps(LEDGER.seal(page(coins)))


def opened(folder, keeps_progress=True):
    archive = Archive(folder, keeps_progress)
    archive.register(LEDGER)
    archive.register(RECORD_FORM)
    return archive


def troubles(archive):
    return [mishap.trouble.name for mishap in archive.take_mishaps()]


def files_of(progress):
    folder = MemoryFolder()
    archive = opened(folder)
    archive.store(LEDGER, progress["ledger"])
    archive.store(RECORD_FORM, progress["cafe"])
    return folder.files


def test_each_change_is_written_at_once_with_the_one_before_kept():
    folder = MemoryFolder()
    archive = opened(folder)
    assert archive.load(LEDGER) is None and folder.files == {}
    archive.store(LEDGER, page(1))
    assert folder.files == {FILE: text(1), BACKUP: text(1)}
    archive.store(LEDGER, page(2))
    archive.store(LEDGER, page(2))
    assert folder.files == {FILE: text(2), BACKUP: text(1)}
    assert troubles(archive) == []


def test_data_that_the_caller_goes_on_changing_is_saved_again():
    folder = MemoryFolder()
    archive = opened(folder)
    data = page(1)
    archive.store(LEDGER, data)
    for changed in (data, archive.load(LEDGER)):
        changed["till"]["coins"] += folder.steps
        archive.store(LEDGER, changed)
        assert json.loads(folder.files[FILE])["data"] == changed


def test_data_that_would_not_load_again_is_never_written():
    folder = MemoryFolder({FILE: text(1)})
    with pytest.raises(ValueError, match=r"ledger.json .* till: coins: not a whole number"):
        opened(folder).store(LEDGER, page(-1))
    assert folder.files == {FILE: text(1)}


@pytest.mark.parametrize("files", [{}, {FILE: text(1), BACKUP: text(0)}], ids=["first", "later"])
def test_two_kills_in_a_row_at_any_steps_lose_at_most_the_last_change(files):
    earlier = page(1) if files else None
    for once in every_kill(files, lambda folder: opened(folder).store(LEDGER, page(2))):
        survivor = opened(MemoryFolder(once)).load(LEDGER)
        assert survivor in (earlier, page(2))
        for twice in every_kill(once, lambda folder: opened(folder).store(LEDGER, page(3))):
            archive = opened(MemoryFolder(twice))
            assert archive.load(LEDGER) in (survivor, page(3))
            assert troubles(archive) == []
        assert archive.load(LEDGER) == page(3)


@pytest.mark.parametrize(
    ("files", "loaded", "trouble", "set_aside"),
    [
        ({FILE: "cut", BACKUP: text(1)}, page(1), "RESTORED", ["cut"]),
        ({BACKUP: text(1)}, page(1), "RESTORED", []),
        ({FILE: text(2), BACKUP: "cut"}, page(2), "SET_ASIDE", ["cut"]),
        ({FILE: "cut", DRAFT: text(3), BACKUP: text(1)}, page(3), "SET_ASIDE", ["cut"]),
        ({FILE: "cut", BACKUP: "torn"}, None, "STARTED_OVER", ["cut", "torn"]),
    ],
)
def test_damage_is_set_aside_and_told_once(files, loaded, trouble, set_aside):
    files = {**files, "ledger.damaged-1.json": "last year's"}
    folder = MemoryFolder(files)
    archive = opened(folder)
    assert (archive.load(LEDGER), troubles(archive)) == (loaded, [trouble])
    again = opened(folder)
    assert (again.load(LEDGER), troubles(again)) == (loaded, [])
    for left in every_kill(files, opened):
        folder = MemoryFolder(left)
        archive = opened(folder)
        assert archive.load(LEDGER) == loaded
        archive.store(LEDGER, page(8))
        archive.store(LEDGER, page(9))
        kept = [folder.files[name] for name in sorted(folder.files) if "damaged" in name]
        assert kept == ["last year's", *set_aside]


def test_a_file_damaged_during_play_does_not_replace_the_good_copy():
    folder = MemoryFolder()
    archive = opened(folder)
    archive.store(LEDGER, page(1))
    folder.files[FILE] = "cut"
    archive.store(LEDGER, page(2))
    assert folder.files == {FILE: text(2), BACKUP: text(1), "ledger.damaged-1.json": "cut"}
    assert troubles(archive) == ["SET_ASIDE"]


@pytest.mark.parametrize(("contents", "trouble"), [(NEWER, "NEWER"), (None, "UNREADABLE")])
@pytest.mark.parametrize("appears_during_play", [False, True])
def test_a_newer_or_unreadable_file_is_left_alone(contents, trouble, appears_during_play):
    files = {FILE: contents, BACKUP: text(1)}
    folder = MemoryFolder({FILE: text(1)} if appears_during_play else files)
    archive = opened(folder)
    folder.files = dict(files)
    assert archive.load(LEDGER) == page(1)
    archive.store(LEDGER, page(2))
    archive.store(LEDGER, page(3))
    assert not archive.replace_progress(AFTER)
    assert (folder.files, troubles(archive)) == (files, [trouble])
    assert archive.load(LEDGER) == page(3)


def test_a_write_that_fails_at_any_step_loses_nothing_and_is_tried_again():
    files = {FILE: text(1), BACKUP: text(0)}
    whole = MemoryFolder(files)
    opened(whole).store(LEDGER, page(2))
    for step in range(1, whole.steps + 1):
        folder = MemoryFolder(files, fail_at=step)
        archive = opened(folder)
        archive.store(LEDGER, page(2))
        assert (archive.load(LEDGER), troubles(archive)) == (page(2), ["NOT_SAVED"])
        assert opened(MemoryFolder(folder.files)).load(LEDGER) in (page(1), page(2))
        archive.flush()
        assert folder.files[FILE] == text(2)


def test_a_read_only_disk_still_gives_the_good_copy():
    folder = MemoryFolder({FILE: "cut", BACKUP: text(1)})
    folder.is_read_only = True
    archive = opened(folder)
    assert (archive.load(LEDGER), troubles(archive)) == (page(1), ["RESTORED", "NOT_SAVED"])


def test_a_bot_neither_writes_nor_moves_a_shops_files():
    files = {FILE: "cut", BACKUP: text(1), "ledger.json.import": text(7)}
    folder = MemoryFolder(files)
    archive = opened(folder, keeps_progress=False)
    assert archive.load(LEDGER) == page(1)
    archive.store(LEDGER, page(2))
    assert not archive.replace_progress(AFTER)
    assert folder.files == files
    archive.store(Form("device", "", LEDGER.shape, is_progress=False), page(5))
    assert "device.json" in folder.files and "device" not in archive.progress()


def test_an_export_opens_whole_elsewhere_and_what_it_replaces_can_be_brought_back():
    exported = json.dumps(opened(MemoryFolder(files_of(AFTER))).pack())
    folder = MemoryFolder(files_of(BEFORE))
    archive = opened(folder)
    assert archive.replace_progress(archive.unpack(Reading(Verdict.GOOD, json.loads(exported))).data)
    assert not [name for name in folder.files if "import" in name]
    archive = opened(folder)
    assert archive.progress() == AFTER
    assert archive.replace_progress(archive.unpack(archive.last_replaced()).data)
    assert opened(folder).progress() == BEFORE
    assert archive.unpack(archive.last_replaced()).data == AFTER


def test_an_import_leaves_the_shops_that_it_lacks():
    folder = MemoryFolder(files_of(BEFORE))
    assert opened(folder).replace_progress({"cafe": AFTER["cafe"]})
    assert opened(folder).progress() == {"ledger": BEFORE["ledger"], "cafe": AFTER["cafe"]}


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"ledger": json.loads(NEWER)}, Verdict.NEWER),
        ({"bakery": {}}, Verdict.NEWER),
        ({"ledger": LEDGER.seal(page(-1))}, Verdict.MISSHAPEN),
        ({"ledger": RECORD_FORM.seal(AFTER["cafe"])}, Verdict.MISSHAPEN),
    ],
)
def test_one_bad_part_refuses_the_whole_import(change, verdict):
    document = bundle.pack([LEDGER, RECORD_FORM], AFTER)
    document["data"].update(change)
    assert bundle.unpack([LEDGER, RECORD_FORM], document) == Reading(verdict)


def test_an_import_killed_at_any_step_is_all_or_nothing():
    outcomes = []
    for once in every_kill(files_of(BEFORE), lambda folder: opened(folder).replace_progress(AFTER)):
        for twice in every_kill(once, opened):
            folder = MemoryFolder(twice)
            archive = opened(folder)
            outcomes.append(archive.progress())
            assert troubles(archive) == []
            if archive.progress() != BEFORE:
                assert archive.progress() == AFTER
                assert archive.unpack(archive.last_replaced()).data == BEFORE
            archive.store(LEDGER, page(99))
            assert opened(folder).load(LEDGER) == page(99)
    assert (outcomes[0], outcomes[-1]) == (BEFORE, AFTER)


def test_an_import_that_fails_at_any_step_is_all_or_nothing():
    whole = MemoryFolder(files_of(BEFORE))
    opened(whole).replace_progress(AFTER)
    for step in range(1, whole.steps + 1):
        folder = MemoryFolder(files_of(BEFORE), fail_at=step)
        archive = opened(folder)
        expected = AFTER if archive.replace_progress(AFTER) else BEFORE
        assert archive.progress() == opened(MemoryFolder(folder.files)).progress() == expected
        archive.store(LEDGER, page(99))
        assert opened(folder).progress() == {**expected, "ledger": page(99)}

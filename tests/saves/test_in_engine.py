"""The real parser, the real disk and real kills, through clerk.py."""

import ctypes
import json
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings

from addons.python.compiler.build import Job, build
from addons.python.compiler.run import make_project, with_imports
from addons.python.compiler.stubs import STUBS, write_stubs
from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.common.saves import bundle
from scripts.common.saves.screening import MOST_BYTES
from tests.saves import spoiling
from tests.saves.ledger import LEDGER, page
from tests.saves.samples import CAFE, LEDGERS, LOADS_AS, contents_of
from tests.saves.spoiling import encoded
from tools.launcher.places import ROOT

PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH = 24, 1, 2
GOOD = encoded(LEDGER.seal(page(1)))
EXPORT = bundle.pack([LEDGER, RECORD_FORM], {"ledger": page(5), "cafe": CAFE})
OWNER = '"고양이 1"'.encode()
BAD_FILES = {
    "empty": (b"", "GARBLED"),
    "cut": (GOOD[:-1], "GARBLED"),
    "zeroed": (bytes(len(GOOD)), "GARBLED"),
    "zeroed tail": (GOOD + bytes(9), "GARBLED"),
    "twice": (GOOD * 2, "GARBLED"),
    "cp949": (GOOD.decode().encode("cp949"), "GARBLED"),
    "utf-16": (GOOD.decode().encode("utf-16"), "GARBLED"),
    "nested": (b"[" * 100_000 + b"]" * 100_000, "GARBLED"),
    "huge exponent": (GOOD.replace(b"1.15", b"1e9999"), "GARBLED"),
    "long number": (GOOD.replace(b"1.15", b"9" * 999), "GARBLED"),
    "escaped nul": (GOOD.replace(OWNER, rb'"\u0000"'), "GARBLED"),
    "half a pair": (GOOD.replace(OWNER, rb'"\ud800"'), "GARBLED"),
    "an object": (GOOD.replace(OWNER, b'Object(Node,"script":Resource("res://main.gd"))'), "GARBLED"),
    "oversized": (GOOD.ljust(MOST_BYTES + 1), "OVERSIZED"),
    "a list": (b"[]", "FOREIGN"),
    "another shop's": (contents_of("cafe-v1"), "FOREIGN"),
    "odd envelope": (b'{"game": 1, "kind": [], "version": {}}', "FOREIGN"),
    "misshapen": (GOOD.replace(b"1.15", b'"1.15"'), "FOREIGN"),
}
"""Each with what an import makes of it."""


class Clerk:
    def __init__(self, project, binary):
        # An export template takes no --path: it runs the project that lies beside it.
        self._program = Path(shutil.copy(binary, project / f"{Path(binary).name}.copy"))

    def start(self, folders, errand, **how):
        return subprocess.Popen(
            [self._program, "--headless", "--no-header"],
            cwd=self._program.parent,
            env={**os.environ, "ERRAND": json.dumps({"folders": list(map(str, folders)), **errand})},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **how,
        )

    def run(self, folders, errand=(), **how):
        """A report on each folder. The engine must log nothing."""
        with self.start(folders, dict(errand), **how) as process:
            try:
                printed, logged = process.communicate(timeout=120)
            finally:
                process.kill()
        assert (process.returncode, logged) == (0, "")
        reports = [json.loads(line) for line in printed.split("\n")[:-1]]
        assert len(reports) == len(folders)
        return reports


@pytest.fixture(scope="module")
def clerks(engine, release_template, tmp_path_factory):
    if not (ROOT / STUBS).exists():
        write_stubs(engine, ROOT)
    project = tmp_path_factory.mktemp("clerk")
    make_project(project, "res://compiled/main.gd")
    # The release template logs an error without this file, which an import would have made.
    (project / ".godot").mkdir()
    (project / ".godot" / "global_script_class_cache.cfg").write_text("list=[]")
    files = with_imports(Path(__file__).with_name("clerk.py"), "main", [ROOT])
    assert build(Job(files, ROOT, project, ROOT / STUBS, project / ".mypy")) == []
    yield {"editor": Clerk(project, engine), "release": Clerk(project, release_template)}
    shutil.rmtree(project)


@pytest.fixture(params=["editor", "release"])
def clerk(clerks, request):
    """The editor logs every error; the release template is what players run."""
    return clerks[request.param]


def folders_of(tmp_path, fillings):
    folders = [tmp_path / str(index) for index in range(len(fillings))]
    for folder, files in zip(folders, fillings, strict=True):
        folder.mkdir()
        for name, contents in files.items():
            (folder / name).write_bytes(contents)
    return folders


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def drawn(strategy, count):
    examples = []

    @settings(max_examples=count, phases=[Phase.generate], database=None, derandomize=True, deadline=None)
    @given(strategy)
    def collect(example):
        examples.append(example)

    collect()
    return examples


@pytest.fixture(scope="module")
def fuzzed():
    saves = drawn(spoiling.garbled(LEDGERS) | spoiling.reshaped(LEDGERS).map(encoded), 300)
    imports = drawn(spoiling.garbled([EXPORT]) | spoiling.reshaped([EXPORT]).map(encoded), 100)
    return saves, imports


def test_a_hundred_kills_during_saves_lose_nothing_beyond_the_last_change(clerks, tmp_path):
    chance = random.Random(1)
    saved = 0
    left_behind = Counter()
    for _ in range(100):
        with clerks["release"].start([tmp_path], {"until_killed": True}) as process:
            try:
                report = json.loads(process.stdout.readline())
                printed = process.stdout.readline() + process.stdout.readline()
                time.sleep(chance.uniform(0, 0.004))
            finally:
                process.kill()
            printed += process.stdout.read()
            assert (process.wait(), process.stderr.read()) == (-signal.SIGKILL, "")
        assert report["troubles"] == []
        assert report["loaded"] in ([page(saved), page(saved + 1)] if saved else [None])
        saved = int(printed.split("\n")[-2])
        left_behind[" ".join(sorted(files_in(tmp_path)))] += 1
    assert clerks["release"].run([tmp_path])[0]["loaded"] in (page(saved), page(saved + 1))
    print(left_behind)
    assert any(".tmp" in names for names in left_behind), "No kill fell inside a save."


def test_every_version_loads_with_its_types_and_is_rewritten_only_by_a_change(clerk, tmp_path):
    names = [f"ledger-v{version}" for version in (1, 2, 3)]
    fillings = [{"ledger.json": contents_of(name)} for name in names]
    folders = folders_of(tmp_path, fillings)
    assert [report["types"] for report in clerk.run(folders)] == [repr(LOADS_AS[name]) for name in names]
    assert [files_in(folder) for folder in folders] == fillings
    clerk.run(folders, {"store": page(7)})
    for name, folder in zip(names, folders, strict=True):
        assert json.loads(files_in(folder)["ledger.json"]) == LEDGER.seal(page(7))
        assert files_in(folder)["ledger.json.bak"] == contents_of(name)


def test_what_a_text_editor_leaves_still_loads(clerk, tmp_path):
    spellings = [b"\xef\xbb\xbf" + GOOD, GOOD.replace(b", ", b",\r\n"), json.dumps(json.loads(GOOD)).encode()]
    folders = folders_of(tmp_path, [{"ledger.json": each} for each in [*spellings, GOOD.ljust(MOST_BYTES)]])
    assert [(report["loaded"], report["troubles"]) for report in clerk.run(folders)] == [(page(1), [])] * 4


def test_each_kind_of_bad_file_is_set_aside_and_refused_as_an_import(clerk, tmp_path):
    fillings = [{"ledger.json": bad, "ledger.json.bak": GOOD, "in": bad} for bad, _ in BAD_FILES.values()]
    folders = folders_of(tmp_path, fillings)
    reports = clerk.run(folders, {"store": page(2), "import": "in"})
    for (name, (bad, verdict)), folder, report in zip(BAD_FILES.items(), folders, reports, strict=True):
        assert (report["loaded"], report["troubles"], report["verdict"]) == (
            page(1),
            ["RESTORED"],
            verdict,
        ), name
        assert files_in(folder)["ledger.damaged-1.json"] == bad, name


def test_fuzzed_saves_and_imports_get_the_same_verdicts_as_under_cpython(clerk, fuzzed, tmp_path):
    saves, imports = fuzzed
    fillings = [{"ledger.json": each, "ledger.json.bak": GOOD} for each in saves]
    folders = folders_of(tmp_path, fillings + [{"ledger.json": GOOD, "in": each} for each in imports])
    reports = clerk.run(folders, {"import": "in"})
    for contents, folder, report in zip(saves, folders, reports, strict=False):
        assert contents in files_in(folder).values()
        assert LEDGER.shape.fault(report["loaded"]) == ""
        if document := strict_json(contents):
            reading = LEDGER.unseal(document)
            troubles = [] if reading.is_good else ["RESTORED"] if reading.is_damaged else ["NEWER"]
            assert (report["loaded"], report["troubles"]) == (reading.data or page(1), troubles), contents
    for contents, report in zip(imports, reports[len(saves) :], strict=True):
        if document := strict_json(contents):
            reading = bundle.unpack([LEDGER, RECORD_FORM], document)
            assert report["imported"] == reading.is_good, contents
            assert report["progress"] == {"ledger": page(1), **reading.data}, contents
        elif not report["imported"]:
            assert report["progress"] == {"ledger": page(1)}
    assert {"", "RESTORED"} <= {" ".join(report["troubles"]) for report in reports}


def strict_json(contents):
    """None where parsers may differ: the engine forgives a stray comma, and refuses NUL and NaN."""
    try:
        document = json.loads(contents.decode())
        json.dumps(document, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        return None
    return None if b"\\u0000" in contents else document


def test_a_full_disk_keeps_the_old_files_and_refuses_an_import(clerk, tmp_path):
    def fill_the_disk():
        # Writes then stop short with an error, as they do when space runs out.
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    files = {"ledger.json": GOOD, "ledger.json.bak": GOOD, "in": encoded(EXPORT)}
    (folder,) = folders_of(tmp_path, [files])
    (report,) = clerk.run([folder], {"store": page(2), "import": "in"}, preexec_fn=fill_the_disk)
    assert (report["troubles"], report["imported"]) == (["NOT_SAVED"], False)
    assert report["progress"] == {"ledger": page(2)}
    assert files_in(folder) == files


def test_files_that_may_not_be_written_or_read_are_left_alone(clerk, tmp_path):
    def obey_permissions():
        # Root ignores them unless it gives up these two capabilities. For anyone else the call fails.
        for capability in (CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH):
            ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, capability, 0, 0, 0)

    fillings = [{"ledger.json": b"cut", "ledger.json.bak": GOOD}, {"ledger.json": GOOD}]
    read_only, locked = folders_of(tmp_path, fillings)
    read_only.chmod(0o555)
    (locked / "ledger.json").chmod(0)
    reports = clerk.run([read_only, locked], {"store": page(2)}, preexec_fn=obey_permissions)
    read_only.chmod(0o755)
    (locked / "ledger.json").chmod(0o644)
    assert [report["loaded"] for report in reports] == [page(1), None]
    assert [set(report["troubles"]) for report in reports] == [{"RESTORED", "NOT_SAVED"}, {"UNREADABLE"}]
    assert [files_in(read_only), files_in(locked)] == fillings


def test_the_folder_is_made_if_it_can_be(clerk, tmp_path):
    (tmp_path / "a file").write_bytes(GOOD)
    (tmp_path / "taken" / "ledger.json").mkdir(parents=True)
    folders = [
        tmp_path / "새 폴더" / "saves",
        tmp_path / "a file",
        tmp_path / "a file" / "saves",
        tmp_path / "taken",
    ]
    reports = clerk.run(folders, {"store": page(2)})
    assert [report["troubles"] for report in reports] == [[], *[["NOT_SAVED"]] * 3]
    assert json.loads(files_in(folders[0])["ledger.json"])["data"] == page(2)
    assert (tmp_path / "a file").read_bytes() == GOOD

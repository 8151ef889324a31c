"""Where `run.py engine` looks, and how its download copes with a bad day."""

import signal
from pathlib import Path

import pytest

from tests.launcher.checkout import finish, needs_posix, wait_until, write_program
from tests.launcher.release_server import EDITOR, EDITOR_ARCHIVE, PIECE
from tools.launcher.engine import official

pytestmark = needs_posix


def installed_editor(checkout):
    return checkout.cache / f"godot-{official.RELEASE}" / EDITOR


def partial_download(checkout):
    return checkout.cache / "downloads" / f"{EDITOR_ARCHIVE}.part"


def leave_partial_download(checkout, content):
    partial_download(checkout).parent.mkdir(parents=True)
    partial_download(checkout).write_bytes(content)


def start_stalled_download(checkout, releases):
    releases.flowing.clear()
    process = checkout.start("engine")
    partial = partial_download(checkout)
    wait_until(lambda: partial.exists() and partial.stat().st_size == PIECE)
    return process


def assert_found(result, path):
    assert (result.returncode, result.stdout) == (0, f"{path}\n"), result.stderr


def test_the_variable_comes_before_path(checkout, releases):
    checkout.add_program("godot", "echo 4.6.stable.official")
    chosen = write_program(checkout.elsewhere / "mine", "echo 4.7.1.rc2.custom_build")

    assert_found(checkout.run("engine", GODOT="./mine"), chosen)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (None, "no file"),
        ("exit 1", "does not answer"),
        ("echo 4.5.1.stable", "4.5.1, and the game needs 4.6"),
    ],
)
def test_a_wrong_variable_is_reported_and_not_worked_around(checkout, releases, script, reason):
    if script:
        write_program(checkout.elsewhere / "mine", script)

    result = checkout.run("engine", GODOT=checkout.elsewhere / "mine")

    assert (result.returncode, result.stdout) == (2, "")
    assert "GODOT is set" in result.stderr
    assert reason in result.stderr
    assert releases.downloads == []


def test_path_comes_before_the_cache(checkout, releases):
    assert_found(checkout.run("engine"), installed_editor(checkout))
    on_path = checkout.add_program("godot", "echo 4.10.stable.official")

    assert_found(checkout.run("engine"), on_path)


def test_an_old_engine_on_path_is_passed_over(checkout, releases):
    checkout.add_program("godot", "echo 3.6.stable.official")

    assert_found(checkout.run("engine"), installed_editor(checkout))


def test_the_first_run_shows_progress_and_the_second_is_silent_and_offline(checkout, releases):
    first = checkout.run("engine")
    second = checkout.run("engine", SROLLINE_GODOT_MIRROR="none")

    assert_found(first, installed_editor(checkout))
    assert "100%" in first.stderr
    assert_found(second, installed_editor(checkout))
    assert second.stderr == ""
    assert releases.downloads == [0]


def test_a_download_with_the_wrong_checksum_is_never_unpacked(checkout, releases):
    genuine = releases.files[EDITOR_ARCHIVE]
    releases.files[EDITOR_ARCHIVE] = genuine.replace(b"0123abc", b"0123abd")

    result = checkout.run("engine")

    assert (result.returncode, result.stdout) == (1, "")
    assert "SHA-512" in result.stderr
    assert not installed_editor(checkout).exists()
    releases.files[EDITOR_ARCHIVE] = genuine
    assert_found(checkout.run("engine"), installed_editor(checkout))


def test_a_file_missing_from_the_checksum_list_is_not_fetched(checkout, releases):
    releases.checksums.clear()

    result = checkout.run("engine")

    assert result.returncode == 1
    assert f"no checksum for {EDITOR_ARCHIVE}" in result.stderr
    assert releases.downloads == []


def test_a_dropped_connection_is_resumed_by_this_run_and_then_by_the_next(checkout, releases):
    releases.hangs_up = True
    result = checkout.run("engine")
    assert result.returncode == 1
    assert "the connection closed" in result.stderr

    releases.hangs_up = False
    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert releases.downloads == [0, PIECE, 2 * PIECE, 3 * PIECE]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_killed_download_is_resumed(checkout, releases, name):
    process = start_stalled_download(checkout, releases)
    process.send_signal(getattr(signal, name))
    result = finish(process)
    assert result.returncode != 0
    assert ("interrupted" in result.stderr) == (name == "SIGTERM")
    assert "Traceback" not in result.stderr

    releases.flowing.set()
    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert releases.downloads == [0, PIECE]


def test_a_server_that_cannot_resume_still_gives_a_whole_file(checkout, releases):
    releases.resumes = False
    leave_partial_download(checkout, releases.files[EDITOR_ARCHIVE][:100])

    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert releases.downloads == [100]


def test_a_download_that_lacked_only_its_check_is_not_fetched_again(checkout, releases):
    leave_partial_download(checkout, releases.files[EDITOR_ARCHIVE])

    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert 0 not in releases.downloads


def test_a_damaged_partial_download_is_replaced(checkout, releases):
    leave_partial_download(checkout, b"garbage")

    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert releases.downloads == [7, 0]


def test_a_half_unpacked_engine_is_installed_again(checkout, releases):
    write_program(installed_editor(checkout), "echo 4.6.3.stable.half")

    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert "official" in installed_editor(checkout).read_text()


def test_a_cached_engine_that_no_longer_runs_is_installed_again(checkout, releases):
    Path(checkout.run("engine").stdout.strip()).write_text("")

    assert_found(checkout.run("engine"), installed_editor(checkout))
    assert "official" in installed_editor(checkout).read_text()


def test_two_runs_at_once_share_one_download(checkout, releases):
    first = start_stalled_download(checkout, releases)
    second = checkout.start("engine")
    assert "Waiting for another run" in second.stderr.readline()

    releases.flowing.set()

    assert_found(finish(first), installed_editor(checkout))
    assert_found(finish(second), installed_editor(checkout))
    assert releases.downloads == [0]


def test_debian_is_tried_last_and_every_failure_is_named(checkout, releases):
    releases.files.clear()

    result = checkout.run("engine", SROLLINE_ENGINE_SOURCE="")

    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.index("HTTP 404") < result.stderr.index("needs Debian's apt-get")
    assert "set GODOT" in result.stderr


def test_the_source_variable_goes_straight_to_debian(checkout, releases):
    result = checkout.run("engine", SROLLINE_ENGINE_SOURCE="debian")

    assert "needs Debian's apt-get" in result.stderr
    assert releases.downloads == []


@pytest.mark.parametrize("variable", ["SROLLINE_ENGINE_SOURCE", "SROLLINE_GODOT_MIRROR"])
def test_a_meaningless_setting_is_refused(checkout, releases, variable):
    result = checkout.run("engine", **{variable: "fedora"})

    assert result.returncode == 2
    assert f"{variable} is 'fedora'" in result.stderr


@pytest.mark.parametrize(
    ("system", "processor", "archive", "program"),
    [
        ("linux", "x86_64", "_linux.x86_64.zip", "_linux.x86_64"),
        ("linux", "arm64", "_linux.arm64.zip", "_linux.arm64"),
        ("win32", "x86_64", "_win64.exe.zip", "_win64_console.exe"),
        ("win32", "arm64", "_windows_arm64.exe.zip", "_windows_arm64_console.exe"),
        ("darwin", "arm64", "_macos.universal.zip", "Godot.app/Contents/MacOS/Godot"),
    ],
)
def test_each_system_gets_its_own_download(system, processor, archive, program):
    names = official.download_for(system, processor)

    assert names[0] == f"Godot_v{official.RELEASE}{archive}"
    assert names[1].endswith(program)

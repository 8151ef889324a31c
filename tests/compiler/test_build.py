"""Building again after a change, and the `run` command."""

import shutil
import subprocess
import sys

import pytest

from addons.python.compiler.build import Job, build
from addons.python.compiler.stubs import STUBS
from tests.compiler.harness import ROOT

SHOP = {
    "prices": "def price() -> int:\n    return 7\n",
    "till": "from prices import price\ndef main() -> None:\n    print(price() // 2)\n",
    "sign": "TEXT = 'open'\n",
}


def printed(workshop, engine):
    assert workshop.compile() == []
    return workshop.in_engine(engine, ["till"])["till"].printed


def test_a_change_of_type_recompiles_the_importer_and_nothing_else(new_workshop, engine):
    workshop = new_workshop(SHOP)
    assert printed(workshop, engine) == "3\n"
    untouched = (workshop.folder / "compiled/sign.gd").stat().st_mtime_ns
    workshop.write({"prices": "def price() -> float:\n    return 7.5\n"})
    assert printed(workshop, engine) == "3.0\n"
    assert (workshop.folder / "compiled/sign.gd").stat().st_mtime_ns == untouched


def test_old_output_does_not_run_after_a_failed_build(new_workshop, engine):
    workshop = new_workshop(SHOP)
    assert workshop.compile() == []
    workshop.write({"prices": "def price() -> str:\n    return '7'\n"})
    for _ in range(2):
        assert [refusal.partition(": ")[0] for refusal in workshop.compile()] == ["till.py:3"]
    result = workshop.start(engine, ["till"])
    assert result.returncode != 0
    assert result.stdout == b""
    assert b"PYTHON ERROR: till.py:3: " in result.stderr
    workshop.write(SHOP)
    assert printed(workshop, engine) == "3\n"


def test_a_deleted_module_loses_its_output_and_fails_its_importer(new_workshop):
    workshop = new_workshop(SHOP)
    assert workshop.compile() == []
    (workshop.folder / "sign.py").unlink()
    assert workshop.compile() == []
    assert not (workshop.folder / "compiled/sign.gd").exists()
    (workshop.folder / "prices.py").unlink()
    assert workshop.compile()[0].startswith("till.py:1: ")


def test_a_project_that_was_moved_still_knows_the_engines_defaults(built_project, tmp_path):
    def compile_in(folder, text):
        source = folder / "sign.py"
        source.write_text(text)
        return build(Job({"sign": source}, folder, folder, folder / STUBS, folder / ".cache"))

    folder = tmp_path / "before"
    shutil.copytree((ROOT / STUBS).parent, (folder / STUBS).parent)
    assert compile_in(folder, "") == []
    text = "from godot import Font\ndef fit(font: Font) -> None:\n    font.get_string_size('', font_size=9)\n"
    assert compile_in(folder.rename(tmp_path / "after"), text) == []


@pytest.mark.parametrize(
    ("source", "status", "output", "complaint"),
    [
        ("from prices import price\ndef main() -> None:\n    print('값', price(), end='')\n", 0, "값 7", ""),
        (
            "def f() -> None:\n    [1].pop(3)\ndef main():\n    print(1)\n    f()\n    print(2)\n",
            1,
            "1\n",
            ".py:2: IndexError",
        ),
        ("print(int('x'))\ndef main() -> None:\n    print(2)\n", 1, "", ".py:1: ValueError"),
        ("def main() -> None:\n    main()\n", 1, "", ".py:1: RecursionError"),
        ("import os\n", 2, "", "my script.py:1: cannot import os"),
        ("x = 1\n", 2, "", "define main()"),
    ],
    ids=["prints", "raises", "raises_on_import", "recurses", "refused", "no_main"],
)
def test_run(new_workshop, engine, source, status, output, complaint):
    file = new_workshop({**SHOP, "my script": source}).folder / "my script.py"
    command = [sys.executable, "-m", "addons.python.compiler", "run", file, "--engine", engine]
    result = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120, check=False
    )
    assert (result.returncode, result.stdout) == (status, output)
    assert complaint in result.stderr if complaint else result.stderr == ""


def test_a_script_can_load_before_the_main_loop_exists(new_workshop, engine):
    workshop = new_workshop(SHOP)
    assert printed(workshop, engine) == "3\n"
    loop = 'extends SceneTree\nfunc _init():\n\tload("res://compiled/till.gd").main()\n\tquit()\n'
    (workshop.folder / "loop.gd").write_text(loop)
    command = [engine, "--headless", "--no-header", "--path", workshop.folder, "--script", "loop.gd"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, "3\n", "")

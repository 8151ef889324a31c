"""`run.py test` on a tiny project: each check can fail it, and CI allows no skip."""

import os

import pytest

from tests.launcher.checkout import finish, needs_linux
from tests.launcher.stand_in_game import write_stand_in_game
from tools.launcher import system_packages

SETTINGS = """
[tool.mypy]
files = ["scripts"]

[tool.ruff]
include = ["scripts/*.py"]

[tool.pytest.ini_options]
pythonpath = ["."]
"""


@pytest.fixture
def project(checkout):
    checkout.borrow_venv("test", "assets")
    write_stand_in_game(checkout)
    checkout.copy("tests/conftest.py")
    checkout.write("tests/game/fixtures.py", "")
    pins = (checkout.root / "pyproject.toml").read_text(encoding="utf-8").partition("[tool.")[0]
    checkout.write("pyproject.toml", pins + SETTINGS)
    checkout.write(
        "tests/test_tiny.py", "def test_right():\n    pass\n\n\ndef test_wrong():\n    assert False\n"
    )
    checkout.hide_system_programs()
    checkout.add_program("godot", "echo 4.6.3.stable")
    return checkout


@needs_linux
def test_arguments_go_to_pytest_and_a_clean_project_passes(project):
    result = project.run("test", "-k", "right")

    assert result.returncode == 0, result.stdout + result.stderr
    assert "1 passed, 1 deselected" in result.stdout
    assert system_packages.INSTALL_LINE in result.stderr


@needs_linux
def test_every_check_runs_and_each_failure_is_named(project):
    project.write("scripts/menu.py", "import os\ndef  price(): return 1\n")

    result = project.run("test")

    assert result.returncode == 1
    assert result.stderr.endswith("these checks failed: ruff check, ruff format, mypy, pytest\n")


@needs_linux
@pytest.mark.parametrize(
    "source",
    [
        "def test_window(display):\n    pass\n",
        "import pytest\n@pytest.mark.skip\ndef test_later():\n    pass\n",
        "import pytest\npytest.skip(allow_module_level=True)\n",
    ],
)
def test_a_skip_fails_in_ci_only(project, source):
    project.write("tests/test_skips.py", source)

    at_home, in_ci = (
        finish(project.start_python("-m", "pytest", "-k", "not wrong", CI=value)) for value in ("", "true")
    )

    assert at_home.returncode == 0
    assert "1 skipped" in at_home.stdout
    assert in_ci.returncode != 0
    assert "In CI a skip is a failure" in in_ci.stdout


@needs_linux
@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_installs_the_window_packages(checkout, monkeypatch, capsys, user):
    calls = checkout.elsewhere / "calls"
    checkout.add_program("apt-get", f'echo "$@" >> "{calls}"')
    for program in {"xdotool", *system_packages.TOOLS.values()} - {"chromium"}:
        checkout.add_program(program, "")
    libraries = {*system_packages.MESA, *system_packages.X11} - {"libgl1"}
    checkout.add_program("dpkg-query", "\n".join(f"echo installed {name}" for name in libraries))
    monkeypatch.setenv("PATH", str(checkout.programs))
    monkeypatch.setattr(os, "geteuid", lambda: user)

    system_packages.install_if_allowed()

    said = capsys.readouterr().err
    if user == 0:
        assert calls.read_text() == "update\ninstall --yes --no-install-recommends xvfb libgl1 chromium\n"
        assert "Running as root" in said
    else:
        assert not calls.exists()
        assert system_packages.INSTALL_LINE in said

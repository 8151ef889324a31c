"""With the real compiler, a fault in a script fails the command and names the line of Python."""

import pytest

from tests.launcher.checkout import Checkout
from tests.launcher.stand_in_game import PROJECT, SCENE

SETTINGS = """
[debug]
settings/gdscript/always_track_call_stacks=true

[editor_plugins]
enabled=PackedStringArray("res://addons/python/plugin.cfg")
"""

NODE = """from godot import Node, exposed


@exposed
class Main(Node):
    def _process(self, delta: float) -> None:
        cups = [1]
        {statement}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory, engine):
    checkout = Checkout(tmp_path_factory.mktemp("python_project"))
    checkout.borrow_venv()
    checkout.variables["GODOT"] = str(engine)
    checkout.copy("addons")
    checkout.write("project.godot", PROJECT + SETTINGS)
    checkout.write("main.tscn", SCENE.format(script="scripts/main.py"))
    return checkout


@pytest.mark.parametrize("statement", ["print(cups[3])", "print(saucers)"], ids=["running", "compiling"])
def test_play_names_the_line(project, statement):
    project.write("scripts/main.py", NODE.format(statement=statement))

    result = project.run("play", "--autoplay", "--headless")

    assert result.returncode == 1
    assert "scripts/main.py:8:" in "\n".join(result.stderr.splitlines()[-3:])


@pytest.mark.parametrize(
    ("statement", "status", "printed"),
    [("print(cups[0])", 0, "카페\n1\n"), ("print(cups[3])", 1, "카페\n"), ("print(saucers)", 2, "")],
    ids=["right", "failing", "refused"],
)
def test_script_prints_only_what_the_module_prints(project, statement, status, printed):
    source = f'def main() -> None:\n    print("카페")\n    cups = [1]\n    {statement}\n'
    (project.elsewhere / "lone.py").write_text(source, encoding="utf-8")

    result = project.run("script", "lone.py")

    assert (result.returncode, result.stdout) == (status, printed), result.stderr
    assert ("lone.py:4:" in result.stderr) == (status != 0)

"""The project is opened where its scripts cannot be compiled."""

import sys

from tests.editor.driver import AS_SAVED

EDIT_AND_SAVE = """
    scene.get_node("Stool").process_priority = 3
    ResourceSaver.save(load("res://cheesecake.tres"))
    EditorInterface.save_scene()
"""


def test_one_message_then_nothing_is_lost_and_it_recovers_when_python_appears(new_shop, display):
    project = new_shop()
    bound = '[connection signal="sold" from="." to="Sign" method="on_rung" unbinds=1]\n'
    project.write("shop.tscn", project.read("shop.tscn") + bound)
    project.write("sign.py", project.read("sign.py") + "\n    def on_rung(self) -> None:\n        pass\n")
    python = project.root.parent / "python"
    project.variables["GODOT_PYTHON"] = str(python)
    with project.editor(display) as editor:
        editor.do("come_back()")
        project.write("sign.py", project.read("sign.py") + "\n")
        editor.do(EDIT_AND_SAVE + "    come_back()")
        [message] = editor.errors()
        assert "found no Python" in message and "requirements.txt" in message
        assert "process_priority = 3" in project.read("shop.tscn")
        assert bound in project.read("shop.tscn")
        assert "price = 40" in project.read("cheesecake.tres")
        saved_without_python = project.read("shop.tscn")
        assert editor.play() is None
        assert message in editor.errors()

        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
        python.chmod(0o755)
        editor.do("come_back()")
        assert editor.do('await inspect(scene)\nreturn [row("speed") != null, scene.speed]') == [True, 6]
        editor.do(EDIT_AND_SAVE)

        assert sorted(project.read("shop.tscn").splitlines()) == sorted(saved_without_python.splitlines())
        assert editor.play() == AS_SAVED
        assert editor.errors() == []


def test_output_older_than_a_scene_does_not_cost_it_a_value(new_shop, display):
    project = new_shop()
    project.run("--import")
    project.replace("till.py", "    roast =", "    cups = export(int, default=)\n    roast =")
    project.replace("shop.tscn", "roast = 1", "roast = 1\ncups = 9")
    with project.editor(display) as editor:
        editor.do(EDIT_AND_SAVE)

        assert [line.partition(": ")[0] for line in editor.errors()] == ["till.py:19"]
    assert "cups = 9" in project.read("shop.tscn")

    project.replace("till.py", "default=)", "default=0)")
    project.write("sign.py.import", project.read("sign.py.import").replace("\npath=", "\nvalid=false\nwas="))
    assert project.run("--import").stderr == ""
    assert project.run("--quit-after", "3").stdout.splitlines() == AS_SAVED

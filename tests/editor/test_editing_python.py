"""A .py is changed while the editor is open."""

import sys

from tests.editor.driver import AS_SAVED


def test_play_runs_the_scene_as_saved(editor):
    assert editor.play() == AS_SAVED


def test_play_runs_a_changed_imported_module_without_a_scan(editor):
    with editor.project.changed("prices.py", "TIP = 1", "TIP = 5"):
        assert editor.play()[-1] == "sold for 45"


def test_play_runs_a_new_script_without_a_scan(editor):
    project = editor.project
    project.write(
        "extra/bell.py",
        project.read("sign.py").replace("Sign", "Bell").replace("sold for", "sold with a ding"),
    )
    ring = """bell = Node()
        bell.set_script(load("res://extra/bell.py"))
        bell.call("on_sold", 0)
        bell.free()
        self.sold.emit("""
    with project.changed("till.py", "self.sold.emit(", ring):
        project.replace("till.py", "exposed, signal", "exposed, load, signal")
        assert editor.play()[-2] == "sold with a ding 0"


def test_a_new_script_can_be_attached_on_coming_back(editor):
    editor.project.write("lamp.py", editor.project.read("sign.py").replace("Sign", "Lamp"))
    editor.do("come_back()")

    assert editor.do("""
        var lamp := Node.new()
        lamp.set_script(load("res://lamp.py"))
        var files := EditorInterface.get_resource_filesystem()
        var found := ["words" in lamp, files.get_file_type("res://compiled/lamp.gd")]
        lamp.free()
        return found
    """) == [True, "GDScript"]


def test_a_new_export_appears_on_coming_back_and_values_stay(editor):
    with editor.project.changed("till.py", "    roast =", "    cups = export(int, default=3)\n    roast ="):
        editor.do("come_back()")

        assert editor.do("""
            await inspect(scene)
            return [row("cups") != null, scene.cups, scene.speed, scene.sign.name, scene.cakes[0].price]
        """) == [True, 3, 6.0, "Sign", 7]


def test_a_class_runs_in_the_editor_only_while_it_is_a_tool(editor):
    describe = """
        scene.sign.editor_description = ""
        await frames()
        return scene.sign.editor_description
    """
    assert editor.do(describe) == ""
    with editor.project.changed("sign.py", "@exposed", "@exposed(tool=True)"):
        editor.do("come_back()")
        assert editor.do(describe) == "OPEN"
        editor.project.replace("sign.py", "upper", "title")
        editor.play()
        editor.do("come_back()")
        editor.do("EditorInterface.save_scene()")
        assert editor.do(describe) == "Open"
        assert 'path="res://sign.py"' in editor.project.read("shop.tscn")
    assert editor.play() == AS_SAVED
    assert editor.do(describe) == ""


def test_a_refusal_is_shown_once_with_its_line_and_stops_play(editor):
    with editor.project.changed("prices.py", "price + TIP", "price + TAX"):
        editor.do("come_back()")
        editor.do("come_back()")
        [refusal] = editor.errors()

        assert refusal.startswith("prices.py:5: ")
        assert refusal in editor.do("return output_panel()")
        assert editor.play() is None
        assert refusal in editor.errors()
    assert editor.play() == AS_SAVED


def test_an_error_in_the_game_reaches_the_output_panel_with_its_line(editor):
    with editor.project.changed(
        "prices.py", "return price", "assert price < 0, 'too dear'\n    return price"
    ):
        editor.play()

    assert "PYTHON ERROR: prices.py:5: AssertionError: too dear" in editor.do("return output_panel()")
    assert editor.errors()


def test_the_script_button_opens_the_python_and_typing_there_is_played(editor):
    before = editor.project.read("sign.py")
    shown = editor.do("""
        var outline := part(part(tree.root, "SceneTreeDock"), "SceneTreeEditor")
        outline.emit_signal("open_script", scene.sign.get_script())
        await frames()
        return visible_code().text
    """)
    assert shown == before

    editor.do('visible_code().insert_text(" just", 11, 19)')
    assert editor.play()[-1] == "sold just for 41"
    assert editor.project.read("sign.py") == before.replace("sold for", "sold just for")

    editor.project.write("sign.py", before)
    editor.play()
    assert editor.do("return visible_code().text") == before


def test_the_one_liner_is_never_saved_over_the_python(editor):
    before = editor.project.read("till.py")
    editor.printed()
    status = editor.do("""
        EditorInterface.edit_resource(scene.get_script())
        var editor := EditorInterface.get_base_control().get_parent()
        var arguments := PackedStringArray(["words: String"])
        editor.emit_signal("script_add_function_request", scene, "on_rung", arguments)
        await frames()
        EditorInterface.save_all_scenes()
        return ResourceSaver.save(scene.get_script())
    """)

    assert status != 0
    assert editor.project.read("till.py") == before
    assert "    def on_rung(self, words: str) -> None:" in editor.printed()


def test_an_external_editor_is_given_the_python_file(editor):
    note = editor.project.root / ".mailbox/opened"
    note.touch()
    editor.project.write(".mailbox/editor.py", f"import sys\nopen({str(note)!r}, 'w').write(sys.argv[1])\n")
    opened = editor.do(f"""
        var settings := EditorInterface.get_editor_settings()
        settings.set_setting("text_editor/external/exec_path", {sys.executable!r})
        settings.set_setting("text_editor/external/exec_flags", "{{project}}/.mailbox/editor.py {{file}}")
        settings.set_setting("text_editor/external/use_external_editor", true)
        EditorInterface.get_script_editor().notification(EditorSettings.NOTIFICATION_EDITOR_SETTINGS_CHANGED)
        EditorInterface.edit_resource(load("res://cake.py"))
        for attempt in 200:
            await tree.create_timer(0.1).timeout
            if FileAccess.get_file_as_string("res://.mailbox/opened"):
                return FileAccess.get_file_as_string("res://.mailbox/opened")
    """)

    assert opened == str(editor.project.root / "cake.py")

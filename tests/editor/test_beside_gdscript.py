"""A project that has GDScript of its own, and edits it in the script editor."""

BELL = "@tool\nclass_name Bell\nextends Node\nstatic var is_rung := false\n"


def test_one_save_keeps_an_edited_gdscript_and_an_edited_resources_python(new_shop, display):
    """Setting a static variable marks its script as edited, so it would be saved among the resources."""
    project = new_shop()
    project.replace("cake.py", "@exposed", "@exposed(tool=True)")
    project.write("bell.gd", BELL)
    project.write("scone.tres", project.read("cheesecake.tres"))
    with project.editor(display) as editor:
        editor.do("""
            EditorInterface.edit_script(load("res://bell.gd"))
            load("res://bell.gd").set("is_rung", true)
            await frames()
            visible_code().insert_line_at(3, "var rings := 2")
            var scone := load("res://scone.tres")
            await inspect(scone)
            row("price").emit_changed("price", 55)
            await frames()
            EditorInterface.save_scene()
        """)

        assert "var rings := 2" in project.read("bell.gd")
        assert "price = 55" in project.read("scone.tres")
        assert 'path="res://cake.py"' in project.read("scone.tres")
        assert editor.errors() == []

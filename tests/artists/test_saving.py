"""Saving a scene also saves each resource that was edited beside it."""

LATTE = "assets/cafe/drinks/latte.tres"


def test_a_drink_keeps_its_python_when_a_script_counts_as_edited_too(editor):
    """Setting a static variable marks its script as edited, and the plugin sets this one at every build."""
    before = editor.project.read(LATTE)
    editor.do(f"""
        await open("res://scenes/props/cake.tscn")
        load("res://addons/python/editor/stand_in.gd").set("is_needed", false)
        change(load("res://{LATTE}"), "price", 5300)
        save()
    """)
    saved = editor.project.read(LATTE)
    editor.do("undo_all()\nsave()")
    editor.project.write(LATTE, before)

    assert "price = 5300" in saved
    assert 'path="res://scripts/cafe/drink.py"' in saved

"""Exports and signals are edited with the editor's own controls, saved, and played."""

import pytest

SAVE = "EditorInterface.save_scene()"


@pytest.mark.parametrize(
    ("name", "control"),
    [
        ("speed", "EditorPropertyFloat"),
        ("roast", "EditorPropertyEnum"),
        ("special", "EditorPropertyResource"),
        ("cakes", "EditorPropertyArray"),
        ("sizes", "EditorPropertyArray"),
        ("colours", "EditorPropertyArray"),
        ("sign", "EditorPropertyNodePath"),
        ("seats", "EditorPropertyArray"),
    ],
)
def test_each_export_has_its_control(editor, name, control):
    assert editor.do(f'await inspect(scene)\nreturn row("{name}").get_class()') == control


def test_a_docstring_is_the_tooltip(editor):
    tooltip = editor.do("""
        await inspect(scene)
        var pointer := InputEventMouseMotion.new()
        pointer.position = row("speed").global_position + Vector2(20, 10)
        pointer.global_position = pointer.position
        tree.root.notify_mouse_entered()
        tree.root.push_input(pointer, true)
        for attempt in 100:
            await tree.create_timer(0.1).timeout
            for shown in tree.root.find_children("", "EditorHelpBitTooltip", true, false):
                var labels := shown.find_children("", "RichTextLabel", true, false)
                return "".join(labels.map(func(label): return label.get_parsed_text()))
    """)

    assert "Customers a minute." in tooltip


def test_a_range_and_an_enum_are_edited_saved_and_played(editor):
    shown = editor.do(f"""
        await inspect(scene)
        var slider: Range = part(row("speed"), "EditorSpinSlider")
        var choice: OptionButton = part(row("roast"), "OptionButton")
        var shown := [slider.min_value, slider.max_value, slider.step, choice.text, choice.get_item_text(0)]
        slider.value = 2.5
        choice.item_selected.emit(0)
        await frames()
        {SAVE}
        return shown
    """)

    assert shown == [0, 10, 0.5, "Very Dark", "Light"]
    assert editor.play()[0].startswith("till: 2.5 light ")


def test_lists_are_edited_saved_and_played(editor):
    editor.do(f"""
        await inspect(scene)
        for list in ["sizes", "seats"]:
            part(row(list), "Button").button_pressed = true
            part(row(list), "Button").pressed.emit()
            await frames()
            part(row(list), "EditorInspectorActionButton").pressed.emit()
            await frames()
        var size := row("sizes").find_children("", "EditorPropertyInteger", true, false)[2]
        part(size, "EditorSpinSlider").value = 8
        var seat: EditorProperty = row("seats").find_children("", "EditorPropertyNodePath", true, false)[1]
        seat.emit_changed(seat.get_edited_property(), scene.sign)
        await frames()
        {SAVE}
    """)
    till, nodes, _ = editor.play()

    assert till.endswith(" [1, 2, 8]")
    assert nodes == "nodes: open ['Stool', 'Sign']"


def test_a_resource_made_in_the_inspector_is_saved_with_its_python(editor):
    editor.do(f"""
        await inspect(scene)
        var picker: EditorResourcePicker = part(row("special"), "EditorResourcePicker")
        picker.get_children(true).filter(func(child): return child is Button).back().pressed.emit()
        var menu: PopupMenu = part(picker, "PopupMenu")
        for item in menu.item_count:
            if "PyCake" in menu.get_item_text(item):
                menu.id_pressed.emit(menu.get_item_id(item))
                break
        menu.hide()
        await frames()
        scene.special.price = 70
        scene.cakes = Array([scene.special], TYPE_OBJECT, "Resource", load("res://compiled/cake.gd"))
        {SAVE}
    """)
    saved = editor.project.read("shop.tscn")

    assert "cheesecake" not in saved
    assert "compiled" not in saved and "_custom_type_script" not in saved
    till, _, sale = editor.play()
    assert "[70]" in till and sale == "sold for 71"
    assert (
        editor.do("""
        await inspect(null)
        await inspect(scene)
        return part(row("special"), "EditorResourcePicker").edited_resource.price
    """)
        == 70
    )


@pytest.mark.parametrize("extension", ["tres", "res"])
def test_a_new_resource_file_names_its_python(editor, extension):
    assert editor.do(f"""
        var cake := Resource.new()
        cake.set_script(load("res://compiled/cake.gd"))
        cake.price = 3
        ResourceSaver.save(cake, "res://bun.{extension}")
        var again := ResourceLoader.load("res://bun.{extension}", "", ResourceLoader.CACHE_MODE_IGNORE)
        return [again.get_script().resource_path, again.price]
    """) == ["res://cake.py", 3]


def test_a_typed_signal_is_listed_and_its_connection_is_saved(editor):
    listed = editor.do(f"""
        EditorInterface.edit_node(scene)
        await frames()
        scene.connect("sold", Callable(scene.get_node("Stool"), "set_process_priority"), CONNECT_PERSIST)
        {SAVE}
        var texts := []
        var dock := part(tree.root, "ConnectionsDock")
        var item: TreeItem = part(dock, "Tree").get_root()
        while item:
            texts.append(item.get_text(0))
            item = item.get_next_in_tree()
        return texts
    """)

    assert "sold(value1: int)" in listed
    assert editor.project.read("shop.tscn").count('[connection signal="sold"') == 2

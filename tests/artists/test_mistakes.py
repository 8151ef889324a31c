"""A mistake shows on its node in the Scene dock and goes when it is undone, and the game names it."""

import pytest

from tests.artists.studio import copy_of_the_game, without_reimport_noise

FENCE_IN_TABLE_3 = """
    for spot in [Vector3(2.2, 0, -1), Vector3(2.7, 0, -1.9), Vector3(2.0, 0, -1.6)]:
        add("res://scenes/props/planter.tscn", at("Furniture"), spot)
"""
EDITS = {
    "a table in the garden": (
        "cafe/room",
        'change(at("Furniture/Tables/Table1"), "position", Vector3(-10, 0, 0))',
        ("Table1", "The cat cannot walk here"),
    ),
    "a seat fenced in": ("cafe/room", FENCE_IN_TABLE_3, ("Table3", "Customers cannot reach this seat")),
    "a door in a wall": (
        "cafe/room",
        'change(at("Doors/Left"), "position", Vector3(-12, 0, 0))',
        ("Room", "Doors/Left: Customers cannot walk into the room"),
    ),
    "no start for the cat": ("cafe/room", 'delete(at("CatStart"))', ("Room", "a Marker3D named CatStart")),
    "no seat": ("props/table", 'delete(at("Seat"))', ("Table", "a Marker3D named Seat")),
    "nowhere to stand": ("props/bar", 'delete(at("Stands/AtMachine"))', ("Bar", "Marker3D under Stands")),
    "an animal with no model": ("characters/fold_cat", 'delete(at("Model"))', ("FoldCat", "named Model")),
    "a diner with no door": ("rush/floors/corner", 'delete(at("Door"))', ("Corner", "a Marker3D named Door")),
    "a dish bin in the street": (
        "rush/floors/corner",
        'change(at("Indoors/Bin"), "position", Vector3(0, 0, 9))',
        ("Bin", "Nobody can walk to its stand Front"),
    ),
    "a party too large for every table": (
        "rush/floors/corner",
        'for table in [3, 4]:\n    change(at("Indoors/Tables/Table%d" % table), "from_level", 5)',
        ("Corner", "Level 4 (big_parties) has a party of 4, which fits no table"),
    ),
    "a misspelt upgrade": (
        "rush/floors/corner",
        'change(at("Indoors/Decor/Flowers1"), "upgrade", "flours")',
        ("Flowers1", 'No upgrade has the id "flours"'),
    ),
    "ranks out of order": (
        "toast/toast_shop",
        'change(at("Proofreader").cookbook, "ranks", Array([0, 600, 300], TYPE_INT, "", null))',
        ("Proofreader", "cookbook.tres: Ranks must start at 0"),
    ),
    "a first board with one row": (
        "merge/merge_shop",
        'change(at("Proofreader").storybook, "first_board", Array([". ."], TYPE_STRING, "", null))',
        ("Proofreader", "storybook.tres: First Board needs 9 rows"),
    ),
    "a restaurant's piece with no ruin": (
        "merge/rooms/alley",
        'delete(at("Stove/Ruined"))',
        ("Stove", "a Node3D named Ruined"),
    ),
    "an empty slot among the looks": (
        "cafe/customer",
        'change(scene, "cat_looks", Array([null], TYPE_OBJECT, "PackedScene", null))',
        ("Customer", "Cat Looks needs an animal"),
    ),
}


def run_game(project):
    result = project.run("--fixed-fps", "60", "--quit-after", "5", "--", "--mode", "cafe")
    return result.returncode, result.stderr.splitlines()


@pytest.fixture(scope="module")
def project(engine, built_project, tmp_path_factory):
    return copy_of_the_game(engine, tmp_path_factory.mktemp("broken"))


@pytest.mark.parametrize("mistake", EDITS)
def test_a_warning_follows_the_edit_and_its_undoing(editor, mistake):
    scene, edit, (row, words) = EDITS[mistake]
    editor.do(f'await open("res://scenes/{scene}.tscn")')
    editor.do(edit)

    shown = editor.do("return await signs(1)")
    after_undoing = editor.do("undo_all()\nreturn await signs(0)")

    assert list(shown) == [row] and words in shown[row]
    assert after_undoing == {}


def test_a_heavy_model_warns_on_each_prop_that_uses_it_and_the_swap_loses_nothing(editor):
    model = editor.project.root / "assets/models/town/planter.glb"
    original = model.read_bytes()
    shown, found = editor.do("""
        await open("res://scenes/cafe/cafe.tscn")
        await open("res://scenes/cafe/room.tscn")
        export_ball("res://assets/models/town/planter.glb", 30, [Color.GREEN])
        await pick_up_changes()
        return [await signs(2), mistakes()]
    """)
    model.write_bytes(original)

    assert editor.do("await pick_up_changes()\nreturn await signs(0)") == {}
    assert editor.do('return await visit("res://scenes/cafe/cafe.tscn")') == []
    assert without_reimport_noise(editor.errors()) == []
    assert sorted(shown) == ["Planter", "Planter2"]
    assert found == ["Model: planter.glb has 1860 triangles. Keep a model under 1500."] * 2


def test_the_game_refuses_a_missing_marker_and_a_nameless_drink_by_name(project):
    with (
        project.changed(
            "scenes/props/bar.tscn", 'name="AtMachine" type="Marker3D"', 'name="AtMachine" type="Node3D"'
        ),
        project.changed("assets/cafe/drinks/latte.tres", 'id = "latte"', 'id = "mocha"'),
    ):
        status, errors = run_game(project)

    assert status == 2
    assert errors == [
        "error: res://scenes/cafe/cafe.tscn cannot be played:",
        "  Room/Furniture/Bar: It needs at least one Marker3D under Stands.",
        "  Room/BackSide/MenuBoard: The drink mocha has no name. Add the row DRINK_MOCHA to locale/cafe.csv.",
    ]


def test_the_game_names_a_table_out_of_reach_and_plays_on(project):
    with project.changed("scenes/cafe/room.tscn", "-3.5, 0, 0.1)", "-10, 0, 0.1)"):
        status, errors = run_game(project)

    assert status == 0
    assert "room.tscn, Furniture/Tables/Table1: The cat cannot walk here." in errors[0]

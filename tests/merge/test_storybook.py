"""A storybook that a designer has broken is refused, with the file to mend and what to do."""

from contextlib import ExitStack

import pytest

from tests.artists.studio import copy_of_the_game

BOOK = "storybook"
BREAKAGES = [
    ("items/broom", "\nmodel = ", "\nmetadata/model = ", "It needs a Model."),
    ("generators/oven", "\nmodels = ", "\nmetadata/models = ", "It needs a Model."),
    ("items/drill", 'id = "drill"', 'id = "jigsaw"', "Add the row MERGE_ITEM_JIGSAW"),
    ("chapters/harbour", "\nroom = ", "\nmetadata/room = ", "Room needs a restaurant's scene"),
    ("chapters/glasshouse", "rooms/glasshouse.", "rooms/alley.", "named glasshouse.tscn"),
    ("renovations/alley_floor", "layouts = 1", "layouts = 2", "MERGE_LAYOUT_ALLEY_FLOOR_2"),
    ("renovations/alley_tables", "items/broom.", "items/pizza.", '"pizza", which cannot be made until'),
    ("renovations/alley_walls", "\ntasks = ", "\nmetadata/tasks = ", "It needs a task."),
    ("talks/alley", "\nspeaker = ", "\nmetadata/speaker = ", "needs a Speaker"),
    ("talks/harbour", 'words_key = "', 'words_key = "NEW_', "Add the row NEW_"),
    (BOOK, "~spray", "~sprey", 'Row 8 of First Board has "sprey", which is no item.'),
    (BOOK, "[40, 120]", "[120, 40]", "Level Taps must be"),
]
"""The file, what is replaced and by what, and the words that it is blamed with."""


@pytest.fixture(scope="module")
def project(engine, built_project, tmp_path_factory):
    return copy_of_the_game(engine, tmp_path_factory.mktemp("storybook"))


def start(project, edits):
    with ExitStack() as changes:
        for file, old, new, *_ in edits:
            changes.enter_context(project.changed(f"assets/merge/{file}.tres", old, new))
        result = project.run("--fixed-fps", "60", "--quit-after", "5", "--", "--mode", "merge")
    assert result.returncode == 2, result.stderr
    return result.stderr


def refusal(project, edits):
    heading, *lines = start(project, edits).splitlines()
    assert heading == "error: res://scenes/merge/merge_shop.tscn cannot be played:"
    return [line.removeprefix("  Proofreader: ").replace("assets/merge/", "") for line in lines]


def test_every_fault_is_named_at_once(project):
    lines = refusal(project, BREAKAGES)

    for blamed, *_, words in BREAKAGES:
        assert any(line.startswith(f"{blamed}.tres: ") and words in line for line in lines), (words, lines)
    assert any(line.startswith("scenes/merge/rooms/alley.tscn: ") and "Layout2" in line for line in lines)


def test_empty_slots_are_the_only_faults_named(project):
    edits = [
        (BOOK, "chains = [", "chains = [null, "),
        ("chains/tools", "items = [", "items = [null, "),
        ("renovations/alley_tables", '[ExtResource("chair")]', "[null]"),
        BREAKAGES[0],
    ]
    assert refusal(project, edits) == [
        "storybook.tres: Chains has an empty slot.",
        "chains/tools.tres: Items has an empty slot.",
        'renovations/alley_tables.tres: Wants of "alley_tables_seats" has an empty slot.',
    ]


def test_a_copied_id_names_both_files(project):
    assert refusal(project, [("items/mop", 'id = "mop"', 'id = "broom"')]) == [
        'items/broom.tres and items/mop.tres: The id "broom" is used twice.'
    ]


def test_a_model_that_is_gone_is_named(project):
    errors = start(project, [("items/mop", "mop.glb", "gone.glb")])

    assert "assets/merge/items/mop.tres" in errors and "gone.glb" in errors
    assert "error: res://scenes/merge/merge_shop.tscn cannot be played" in errors
    assert "SCRIPT ERROR" not in errors

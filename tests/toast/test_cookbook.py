"""A cookbook that an artist has broken is refused, with the file to mend and what to do."""

from contextlib import ExitStack

import pytest

from tests.artists.studio import copy_of_the_game

BOOK = "cookbook"
BREAKAGES = [
    ("ingredients/ham", "\nmodel = ", "\nmetadata/model = ", "ingredients/ham", "It needs a Model."),
    ("ingredients/salt", "rank = 1", "rank = 2", BOOK, "Rank 1 needs an ingredient on the seasoning shelf."),
    (
        "ingredients/egg",
        'id = "egg"',
        'id = "ham"',
        "ingredients/egg",
        "also that of assets/toast/ingredients/ham",
    ),
    ("ingredients/jam", 'id = "jam"', 'id = "honey"', "ingredients/jam", "Add the row TOAST_FOOD_HONEY"),
    ("ingredients/rye", 'id = "rye"', 'id = "bagel"', "ingredients/rye", "icons/food_bagel.tres"),
    (
        "specials/garden",
        "ingredients/mayo.",
        "ingredients/olive.",
        "specials/garden",
        "olive cannot be a layer",
    ),
    ("specials/forest", "\nbread = ", "\nmetadata/bread = ", "specials/forest", "Bread needs an ingredient"),
    ("regulars/bori", "\nlook = ", "\nmetadata/look = ", "regulars/bori", "Look needs an animal"),
    ("regulars/dubu", "\nportrait = ", "\nmetadata/face = ", "regulars/dubu", "It needs a Portrait."),
    ("regulars/mayor", "rank = 1", "rank = 30", BOOK, "mayor at rank 30 never comes"),
    ("regulars/kongi", "\nlikes = [", "\nlikes = [null, ", "regulars/kongi", "has an empty slot"),
    ("equipment/grill", "amount = 1.0", "amount = 2.0", BOOK, "6 grill places, but there are 4 hobs"),
    ("equipment/basket", "amount = 1.0", "amount = 2.0", BOOK, "3 baskets, but there are 2 vats"),
    ("equipment/flame", "[int]([", "[int]([0, ", "equipment/flame", "all above 0"),
]
"""The file, what is replaced and by what, and then the file that is blamed and the words."""


@pytest.fixture(scope="module")
def project(engine, built_project, tmp_path_factory):
    return copy_of_the_game(engine, tmp_path_factory.mktemp("cookbook"))


def refusal(project, edits):
    with ExitStack() as changes:
        for file, old, new in edits:
            changes.enter_context(project.changed(f"assets/toast/{file}.tres", old, new))
        result = project.run("--fixed-fps", "60", "--quit-after", "5", "--", "--mode", "toast")
    heading, *lines = result.stderr.splitlines()
    assert (result.returncode, heading) == (2, "error: res://scenes/toast/toast_shop.tscn cannot be played:")
    return [line.removeprefix("  Proofreader: assets/toast/") for line in lines]


def test_every_fault_is_named_at_once(project):
    lines = refusal(project, [breakage[:3] for breakage in BREAKAGES])

    for *_, blamed, words in BREAKAGES:
        assert any(line.startswith(f"{blamed}.tres: ") and words in line for line in lines), (words, lines)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("equipment = [", "equipment = [null, ", "Equipment has an empty slot."),
        ("[0, ", "[0, 9999, ", "Ranks must start at 0, and each must be more than the one before."),
    ],
)
def test_a_broken_list_is_the_only_fault_named(project, old, new, fault):
    assert refusal(project, [(BOOK, old, new)]) == [f"cookbook.tres: {fault}"]

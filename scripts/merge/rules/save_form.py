"""The form in which the restaurant game is saved. It loads at start-up, so it imports little."""

from scripts.common.saves.form import Form
from scripts.common.saves.shapes import Choice, Fields, ListOf, MapOf, Text, Whole

CELLS = 63
"""A board of another size would need a new version of the file."""
LARGEST_SEED = 0xFFFFFFFF
MOST_NAMES = 500
MOST_COUNTED = 999_999_999
MERGE_FORM = Form(
    "merge",
    "SAVE_OF_MERGE",
    Fields(
        {
            "chapter": Whole(1),
            "renovated": Whole(),
            "seed": Whole(0, LARGEST_SEED),
            "board": ListOf(Text(), CELLS),
            "dust": ListOf(Choice(["none", "thin", "thick"]), CELLS),
            "taps": MapOf(Whole(0, MOST_COUNTED), MOST_NAMES),
            "coins": Whole(),
            "inventory": ListOf(Text(), MOST_NAMES),
            "slots_bought": Whole(0, MOST_NAMES),
            "discovered": ListOf(Text(), MOST_NAMES),
            "last_sold": Text(),
            "sold_from": Whole(0, CELLS - 1),
            "strays": ListOf(Text(), MOST_NAMES),
            "stars": Whole(),
            "handed_in": ListOf(Text(), MOST_NAMES),
            "styles": MapOf(Whole(), MOST_NAMES),
            "layouts": MapOf(Whole(), MOST_NAMES),
            "heard": ListOf(Text(), MOST_NAMES),
            "orders_served": Whole(),
        }
    ),
    summary_key="SAVE_SUMMARY_MERGE",
)

"""The form in which progress through the diner is saved. It loads at start-up, so it imports little."""

from scripts.common.saves.form import Form
from scripts.common.saves.shapes import Fields, MapOf, Whole

MOST_KEYS = 200
CAREER_FORM = Form(
    "rush",
    "SAVE_OF_RUSH",
    Fields(
        {
            "wallet": Whole(),
            "passed": Whole(),
            "best": MapOf(Whole(), MOST_KEYS),
            "ranks": MapOf(Whole(), MOST_KEYS),
        }
    ),
    summary_key="SAVE_SUMMARY_RUSH",
)

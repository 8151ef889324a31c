"""The form in which progress through the toast shop is saved. It loads at start-up, so it imports little."""

from scripts.common.saves.form import Form
from scripts.common.saves.shapes import Fields, ListOf, MapOf, Whole

LAST_DAY = 999_999
MOST_KEYS = 200
TOAST_FORM = Form(
    "toast",
    "SAVE_OF_TOAST",
    Fields(
        {
            "day": Whole(1, LAST_DAY),
            "wallet": Whole(),
            "experience": Whole(),
            "starred": ListOf(Whole(1, LAST_DAY), MOST_KEYS),
            "upgrades": MapOf(Whole(), MOST_KEYS),
            "loyalty": MapOf(Whole(), MOST_KEYS),
            "tallies": MapOf(Whole(), MOST_KEYS),
            "challenge_date": Whole(),
            "challenge_best": Whole(0, 100),
        }
    ),
    summary_key="SAVE_SUMMARY_TOAST",
)

"""The form in which the cafe's record is saved. It loads at start-up, so it imports little."""

from scripts.common.saves.form import Form
from scripts.common.saves.shapes import Fields, Whole

RECORD_FORM = Form(
    "cafe",
    "SAVE_OF_CAFE",
    Fields({"best_score": Whole(), "best_sales": Whole(), "shifts_won": Whole(), "shifts_played": Whole()}),
    summary_key="SAVE_SUMMARY_CAFE",
)

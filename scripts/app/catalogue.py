"""The town's shops. A shop is listed once it is playable."""

from dataclasses import dataclass
from enum import Enum, auto

from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.common.saves.form import Form
from scripts.merge.rules.save_form import MERGE_FORM
from scripts.rush.rules.save_form import CAREER_FORM
from scripts.toast.rules.save_form import LAST_DAY, TOAST_FORM


class Orientation(Enum):
    """How a phone is held."""

    EITHER = auto()
    LANDSCAPE = auto()
    PORTRAIT = auto()


@dataclass(frozen=True)
class Listing:
    mode: str
    """Its name for `--mode`, and its icon's."""
    name_key: str
    scene: str
    levels: int
    orientation: Orientation
    form: Form
    """Its save file, which is checked and exported even while the shop is shut."""


CAFE = Listing("cafe", "TITLE_NAME", "res://scenes/cafe/cafe.tscn", 1, Orientation.EITHER, RECORD_FORM)
RUSH = Listing("rush", "RUSH_NAME", "res://scenes/rush/rush.tscn", 16, Orientation.LANDSCAPE, CAREER_FORM)
TOAST = Listing(
    "toast", "TOAST_NAME", "res://scenes/toast/toast_shop.tscn", LAST_DAY, Orientation.LANDSCAPE, TOAST_FORM
)
MERGE = Listing(
    "merge", "MERGE_NAME", "res://scenes/merge/merge_shop.tscn", 3, Orientation.PORTRAIT, MERGE_FORM
)
SHOPS = [CAFE, RUSH, TOAST, MERGE]


def listing_of(mode: str) -> Listing:
    return SHOPS[[listing.mode for listing in SHOPS].index(mode)]

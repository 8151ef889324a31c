"""Leads to one station, and says whether it needs the player."""

import math

from godot import Button, Control, Label, TextureRect, export, exposed, onready

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.settings import motion
from scripts.toast.overlay.attention import Need
from scripts.toast.rules.moves import Station

SWINGS_A_SECOND = {Need.READY: 2.0, Need.BURNING: 4.5}
SWING_DEGREES = 14.0


@exposed
class StationTab(Button):
    """Each need has a badge of its own shape, so that colour is never the only sign."""

    station = export(Station, default=Station.ORDER)
    """Gives it its picture and its name."""
    name_from = export(float, default=76.0, range=(60.0, 120.0, 1.0))
    """The height from which it has room for its name."""

    picture = onready(TextureRect, "%Picture")
    words = onready(Label, "%Words")
    badge = onready(TextureRect, "%Badge")
    ring = onready(Control, "%Ring")

    def __init__(self) -> None:
        super().__init__()
        self.need = Need.NONE
        self.is_here = False

    def _ready(self) -> None:
        self.picture.texture = icon(f"station_{self.station.name.lower()}")
        self.words.text = self.accessibility_name = f"TOAST_STATION_{self.station.name}"

    def follow(self, need: Need, is_here: bool, seconds: float) -> None:
        if is_here and need is Need.WAITING:
            need = Need.NONE
        if need is not self.need or is_here != self.is_here:
            self._change(need, is_here)
        swings = 0.0 if motion.is_reduced() else SWINGS_A_SECOND.get(need, 0.0)
        self.badge.rotation_degrees = SWING_DEGREES * math.sin(seconds * swings * math.tau)
        self.words.visible = self.custom_minimum_size.y >= self.name_from

    def _change(self, need: Need, is_here: bool) -> None:
        if need.value > self.need.value:
            pop(self.badge, 1.7)
        self.need, self.is_here = need, is_here
        self.ring.visible = is_here
        self.badge.visible = need is not Need.NONE
        if need is not Need.NONE:
            self.badge.texture = icon(f"need_{need.name.lower()}")
        resting = "KetchupButton" if need is Need.BURNING else "CrumbButton"
        self.theme_type_variation = "CheddarButton" if is_here else resting

    def _on_button_down(self) -> None:
        pop(self, 1.12)

"""How far one side of a toast, or a basket, has cooked."""

from godot import SIDE_LEFT, SIDE_RIGHT, Color, Control, TextureRect, exposed, onready

from scripts.common.icons import icon
from scripts.toast.rules.heat import Colour, Zone

RESTING = Color(0.8, 0.76, 0.72)


@exposed
class Meter(Control):
    track = onready(Control, "%Track")
    green = onready(Control, "%Green")
    needle = onready(Control, "%Needle")
    mark = onready(TextureRect, "%Mark")

    def show_doneness(self, doneness: float, zone: Zone, is_cooking: bool) -> None:
        """One that has finished cooking has a tick or a cross in its needle's place."""
        _span(self.green, zone.low, zone.high)
        _span(self.needle, doneness, doneness)
        _span(self.mark, doneness, doneness)
        self.track.modulate = Color.WHITE if is_cooking else RESTING
        self.needle.visible = is_cooking
        is_done = not is_cooking and doneness > 0.0
        if is_done and not self.mark.visible:
            self.mark.texture = icon(
                "mark_right" if zone.colour_of(doneness) is Colour.GOLDEN else "mark_wrong"
            )
        self.mark.visible = is_done


def _span(part: Control, left: float, right: float) -> None:
    part.set_anchor(SIDE_LEFT, left, True)
    part.set_anchor(SIDE_RIGHT, right, True)

"""Marks the selection, the places where what is in hand can go, and the knife's stroke."""

import math

from godot import Color, Control, Rect2, Texture2D, Vector2, export, exposed, onready

from scripts.common.brackets import Brackets
from scripts.toast.input.carrier import Carrier
from scripts.toast.input.keys import Keys
from scripts.toast.input.meanings import open_destinations_of
from scripts.toast.input.target import BIN, KNIFE, STACK, WAY_TO_GRILL, Kind, Target
from scripts.toast.rules.moves import Move

RING_POINTS = 40
SQUASH = Vector2(1.0, 0.75)
"""A circle on the counter, as the camera sees it."""


@exposed
class Marks(Control):
    carrier = export(Carrier)
    """Has what is in hand."""
    keys = export(Keys)
    """Have the selection."""
    grill_picture = export(Texture2D)
    """Beside the board, while a sandwich can be sent to the grill."""
    open_colour = export(Color, default=Color(1.0, 0.99, 0.97, 1.0))
    """A place where it can go, and the stroke."""
    chosen_colour = export(Color, default=Color(1.0, 0.78, 0.2, 1.0))
    """The place where it would go, and the cut."""
    bin_colour = export(Color, default=Color(0.9, 0.27, 0.2, 1.0))
    """The bin, when that is the place."""
    edge_colour = export(Color, default=Color(0.42, 0.26, 0.19, 1.0))
    """Round every line."""
    thickness = export(float, default=6.0, range=(1.0, 12.0, 0.5))
    """Of a line."""

    brackets = onready(Brackets, "%Brackets")

    def __init__(self) -> None:
        super().__init__()
        self._was_held = False

    def _process(self, delta: float) -> None:
        is_held, selected = self.carrier.held is not None, self.selected()
        if is_held or self._was_held:
            self.queue_redraw()
        self._was_held = is_held
        if selected is None:
            self.brackets.hide()
        else:
            self.brackets.frame(self.carrier.aim.box_of(selected).grow(4.0), delta)

    def _draw(self) -> None:
        held = self.carrier.held
        if held == KNIFE:
            self._draw_stroke(self.carrier.cut())
        elif held is not None:
            aim = self.carrier.aim
            for place in open_destinations_of(aim.day, aim.station, held):
                # A ring round the bread would do the work of the centring guide, which is an upgrade.
                if place != STACK and (place == self.carrier.over or not self.keys.is_in_use):
                    self._draw_place(place, aim.box_of(place))

    def selected(self) -> Target | None:
        selection = self.keys.selection
        if selection is None or not self.keys.is_in_use or self.keys.is_aiming:
            return None
        return selection.target if self.carrier.held is None else self.carrier.over

    def _draw_place(self, place: Target, box: Rect2) -> None:
        colour = self.open_colour
        if place == self.carrier.over:
            colour, box = self.bin_colour if place == BIN else self.chosen_colour, box.grow(5.0)
        if place.kind is Kind.TICKET:
            if place == self.carrier.over:
                self.draw_rect(box, colour)
            return
        turns = [Vector2.from_angle(math.tau * step / RING_POINTS) for step in range(RING_POINTS + 1)]
        self._draw_line([box.get_center() + turn * SQUASH * box.size / 2.0 for turn in turns], colour)
        if place == WAY_TO_GRILL:
            self.draw_texture_rect(self.grill_picture, box.grow(-0.22 * box.size.x), False)

    def _draw_stroke(self, cut: Move | None) -> None:
        carrier = self.carrier
        if self.keys.is_in_use:
            self._draw_line([carrier.stroke_start, carrier.point], self.chosen_colour)
            return
        if cut is not None:
            # The rules round a stroke to the nearest of four cuts.
            half = Vector2.from_angle(math.radians(45.0 * round(cut.angle / 45.0))) * 1.15
            start, end = carrier.aim.point_on_bread(KNIFE, -half), carrier.aim.point_on_bread(KNIFE, half)
            self.draw_dashed_line(start, end, self.edge_colour, self.thickness, 2.0 * self.thickness)
        colour = self.open_colour if cut is None else self.chosen_colour
        self._draw_line([carrier.stroke_start, carrier.point], colour)

    def _draw_line(self, points: list[Vector2], colour: Color) -> None:
        self.draw_polyline(points, self.edge_colour, self.thickness + 3.0, True)
        self.draw_polyline(points, colour, self.thickness - 1.0, True)

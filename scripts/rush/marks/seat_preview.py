"""A small plan of the table that a party is held over: who would sit where, and what each match would pay."""

from dataclasses import dataclass

from godot import Color, Panel, Rect2, Texture2D, Vector2, export, exposed

from scripts.common import safe_area
from scripts.common.icons import icon
from scripts.common.screen_shape import layout_for
from scripts.common.wording import won
from scripts.rush.input.aim import SEAT, Aim
from scripts.rush.marks.sketch import stamp, write
from scripts.rush.rules.comfort import Comfort
from scripts.rush.rules.party import Party
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.spots import Table
from scripts.rush.rules.terms import Colour

MOODS = {Comfort.PLEASED: "heart", Comfort.DAZZLED: "storm", Comfort.DISTURBED: "storm"}
PICTURES = [
    "seat_red",
    "seat_blue",
    "seat_yellow",
    "seat_face",
    "seat_table",
    "disc",
    "sparkle",
    "heart",
    "storm",
]
FINGER = 28.0
"""Half the width of a fingertip, in dp."""

# In units of the canvas.
TO_CHAIR = 44.0
TO_BONUS = 30.0
TABLE_SIDE = 58.0
CHAIR_SIDE = 45.0
GUEST_SIDE = 32.0
MOOD_SIDE = 22.0
BONUS_SIZE = 16


@dataclass
class Seat:
    offset: Vector2
    colour: Colour | None
    guest: Colour | None = None
    bonus: int = 0


@exposed
class SeatPreview(Panel):
    plain_chair = export(Color, default=Color(0.89, 0.8, 0.69))
    """One that nobody has sat in."""
    chair_opacity = export(float, default=0.45, range=(0.1, 1.0, 0.05))
    """A chair shows its colour's shape faintly, behind its guest."""
    wide_scale = export(float, default=1.3, range=(1.0, 2.0, 0.05))
    """How much larger it is drawn in the wide layout, where there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.seats: list[Seat] = []
        self._mood = ""
        self._pictures: dict[str, Texture2D] = {}

    def _ready(self) -> None:
        self._pictures = {name: icon(name) for name in PICTURES}

    def _draw(self) -> None:
        middle = self.size / 2.0
        stamp(self, self._pictures["seat_table"], middle, TABLE_SIDE)
        if self._mood:
            stamp(self, self._pictures[self._mood], middle, MOOD_SIDE)
        for seat in self.seats:
            self._draw_seat(seat, middle + seat.offset)
        for seat in self.seats:
            if seat.bonus > 0:
                outwards = Vector2.UP if seat.offset.y < 0.0 else Vector2.DOWN
                write(self, f"+{won(seat.bonus)}", middle + seat.offset + outwards * TO_BONUS, BONUS_SIZE)

    def foresee(self, shift: Shift, party: Party, table: Table, first_chair: int, aim: Aim) -> None:
        centre = aim.point_of(table, SEAT)
        self.seats = [
            Seat(centre.direction_to(aim.point_of_chair(table, index)) * TO_CHAIR, chair.colour)
            for index, chair in enumerate(table.chairs)
        ]
        for placing in table.placings(party, first_chair):
            self.seats[placing.chair].guest = placing.colour
            self.seats[placing.chair].bonus = shift.terms.pay.match * placing.run
        self._mood = MOODS.get(shift.comfort_at(table, party), "")
        self.show()
        self.queue_redraw()

    def keep_clear_of(self, table: Rect2, finger: Vector2 | None, other_tables: list[Vector2]) -> None:
        """Above or beside both, wherever it hides the fewest others. Never below, where the hand is."""
        canvas = self.get_viewport_rect()
        self.scale = Vector2.ONE * (
            self.wide_scale if layout_for(canvas.size.x, canvas.size.y) == "wide" else 1.0
        )
        size = self.size * self.scale
        clear = table
        if finger is not None:
            clear = clear.merge(Rect2(finger, Vector2.ZERO).grow(FINGER * safe_area.units_per_dp()))
        margins = safe_area.margins()
        area = canvas.grow_individual(-margins.left, -margins.top, -margins.right, -margins.bottom)
        above = (table.get_center() - size / 2.0).clamp(area.position, area.end - size)
        beside = max(area.position.y, table.get_center().y - size.y)
        corners = [
            Vector2(above.x, clear.position.y - size.y),
            Vector2(clear.end.x, beside),
            Vector2(clear.position.x - size.x, beside),
        ]
        boxes = [Rect2(corner, size) for corner in corners]
        boxes = [box for box in boxes if area.grow(1.0).encloses(box)] or [Rect2(above, size)]
        best = min(boxes, key=lambda box: len([point for point in other_tables if box.has_point(point)]))
        self.position = best.position

    def _draw_seat(self, seat: Seat, point: Vector2) -> None:
        if seat.colour is None:
            stamp(self, self._pictures["disc"], point, GUEST_SIDE + 8.0, self.plain_chair)
        else:
            faint = Color(Color.WHITE, self.chair_opacity)
            stamp(self, self._pictures[f"seat_{seat.colour.value}"], point, CHAIR_SIDE, faint)
        if seat.guest is not None:
            stamp(self, self._pictures[f"seat_{seat.guest.value}"], point, GUEST_SIDE)
            stamp(self, self._pictures["seat_face"], point, GUEST_SIDE)
        if seat.bonus > 0:
            stamp(self, self._pictures["sparkle"], point + Vector2(0.5, -0.35) * GUEST_SIDE, MOOD_SIDE)

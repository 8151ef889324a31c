"""An arrow over the next thing to do. When that is out of sight, it points from the edge of the view."""

import math

from godot import Camera3D, Control, Vector2, Vector3, export, exposed, onready

from scripts.cafe.crowd import Crowd
from scripts.cafe.customer import Customer
from scripts.cafe.hud import Hud
from scripts.cafe.room import Room
from scripts.cafe.rules.advice import advise
from scripts.cafe.rules.shift import Shift
from scripts.cafe.rules.visit import Stage
from scripts.cafe.station import Station
from scripts.common.flourish import pop

TAP_RADIUS = 30.0
BACKSET = 30.0
"""From what it points at to the middle of the arrow."""
AIM_BELOW = 110.0
"""From there to the middle of the customer or the machine."""


@exposed
class Signpost(Control):
    """Its origin is the middle of the arrow. A tap on it is a tap on what it points at."""

    camera = export(Camera3D)
    """The view that it is drawn over."""
    room = export(Room)
    """The stations that it points at."""
    crowd = export(Crowd)
    """Whose speech bubbles it stands above."""
    hud = export(Hud)
    """The panels that it keeps clear of."""
    height_over_machine = export(float, default=1.3, range=(0.5, 3.0, 0.05))
    """Metres above the foot of the coffee machine."""
    height_over_table = export(float, default=1.8, range=(0.5, 3.0, 0.05))
    """Metres above the floor, at a dirty table."""

    arrow = onready(Control, "%Arrow")

    def __init__(self) -> None:
        super().__init__()
        self.station: Station | None = None

    def _process(self, delta: float) -> None:
        if self.station is not None:
            self._place(self.station)

    def advise_on(self, shift: Shift | None) -> None:
        advice = None if shift is None else advise(shift)
        station: Station | None = None
        if advice is not None:
            station = self.room.bar if advice.is_at_bar else self.room.tables[advice.seat]
        # It keeps out of a customer's goodbye.
        if any(
            guest.table is station and guest.visit.stage is Stage.SERVED for guest in self.crowd.customers()
        ):
            station = None
        if station is not None and station is not self.station:
            self._place(station)
            pop(self.arrow, 0.3)
        self.station = station
        self.visible = station is not None

    def is_at(self, point: Vector2) -> bool:
        """Worked out afresh, so that what a click hits does not depend on the frame rate."""
        station = self.station
        if station is None:
            return False
        return self._spot_for(station).distance_to(point) < TAP_RADIUS

    def _place(self, station: Station) -> None:
        wanted = self._above(station)
        self.position = self._spot_for(station)
        self.rotation = (wanted + Vector2.DOWN * AIM_BELOW - self.position).angle() - math.pi / 2.0

    def _spot_for(self, station: Station) -> Vector2:
        """Where the panels push it down onto its own bubble, it steps aside."""
        spot = self.hud.clear_spot_near(self._above(station), TAP_RADIUS)
        for customer in self.crowd.customers():
            if customer.table is station and customer.bubble.wants_room(self.camera):
                area = customer.bubble.area_over(self.camera)
                if area.grow(TAP_RADIUS / 2.0).has_point(spot):
                    fits_right = area.end.x + BACKSET < self.hud.play_area.get_global_rect().end.x
                    return Vector2(area.end.x + BACKSET if fits_right else area.position.x - BACKSET, spot.y)
        return spot

    def _above(self, station: Station) -> Vector2:
        for customer in self.crowd.customers():
            if customer.table is station and customer.visit.is_present:
                return self._above_bubble(customer)
        spot = station.global_position + Vector3.UP * self.height_over_table
        if station is self.room.bar:
            spot = self.room.bar.machine.global_position + Vector3.UP * self.height_over_machine
        return self._on_screen(spot) + Vector2.UP * BACKSET

    def _above_bubble(self, customer: Customer) -> Vector2:
        head = self._on_screen(customer.overhead.global_position)
        if not customer.bubble.wants_room(self.camera):
            return head
        return Vector2(head.x, customer.bubble.area_over(self.camera).position.y - BACKSET)

    def _on_screen(self, spot: Vector3) -> Vector2:
        point = self.camera.unproject_position(spot)
        # What is behind the lens is projected through the middle of the screen.
        return self.get_viewport_rect().size - point if self.camera.is_position_behind(spot) else point

"""Where things are on the canvas, and what a ray from the camera meets."""

import math

from godot import Rect2, Vector2, Vector3

from scripts.toast.customers import Customers
from scripts.toast.hud import Hud
from scripts.toast.input.meanings import needs_slicing, things_at
from scripts.toast.input.target import CUSTOMER, CUTTING_BOARD, KNIFE, STACK, WAY_TO_GRILL, Kind, Target
from scripts.toast.input.tray import Tray
from scripts.toast.kitchen import BREAD_REACH, Kitchen, Spot
from scripts.toast.rules.day import Day
from scripts.toast.rules.moves import Station

SPOTS = {Kind.TOAST: Spot.GRILL, Kind.BASKET: Spot.BASKET, Kind.CARTON: Spot.CARTON, Kind.PLATE: Spot.PLATE}
RADII = {
    Kind.WAY_TO_GRILL: 0.65,
    Kind.CUSTOMER: 1.0,
    Kind.BASKET: 0.95,
    Kind.CARTON: 0.45,
    Kind.PLATE: 1.15,
    Kind.BIN: 0.6,
}
"""In metres. Anything else is as large as a sandwich."""
SANDWICH_RADIUS = 0.85
RACKED_RADIUS = 0.42
LEAST_RADIUS = 30.0
"""In units, for a finger."""
DROP_SLACK = 1.6
"""A drop counts within this many radii, except at a bin."""
KNIFE_SLACK = 1.9
"""A stroke may start this many radii from the sandwich."""
BESIDE_BOARD = Vector3(2.25, 0.3, 0.0)
"""Where the way to the grill is marked."""


class Aim:
    def __init__(self, day: Day, kitchen: Kitchen, customers: Customers, hud: Hud, tray: Tray) -> None:
        self.day = day
        self.kitchen = kitchen
        self.hud = hud
        self.tray = tray
        self._customers = customers

    @property
    def station(self) -> Station:
        return self.kitchen.station

    @property
    def units_a_metre(self) -> float:
        return self.kitchen.get_viewport().get_visible_rect().size.y / self.kitchen.camera.size

    def point_of(self, target: Target) -> Vector2:
        if target.kind is Kind.FOOD:
            return self.tray.box_of(target.food).get_center()
        if target.kind is Kind.TICKET:
            return self.hud.point_of_ticket(target.place)
        return self.kitchen.camera.point_of(self.place_of(target))

    def box_of(self, target: Target) -> Rect2:
        if target.kind is Kind.FOOD:
            return self.tray.box_of(target.food)
        if target.kind is Kind.TICKET:
            size = self.hud.rail.box_of(0).size
            return Rect2(self.point_of(target) - size / 2.0, size)
        half = Vector2.ONE * self._radius_of(target)
        return Rect2(self.point_of(target) - half, half * 2.0)

    def place_of(self, target: Target) -> Vector3:
        """Of something in the room. A stack's is straight above its bottom slice."""
        kitchen, asking = self.kitchen, self.day.counter.asking
        match target.kind:
            case Kind.CUSTOMER if asking is not None:
                return self._customers.place_of(asking.number)
            case Kind.WAY_TO_GRILL:
                return kitchen.build.board.global_position + BESIDE_BOARD
            case Kind.BIN:
                return kitchen.place_of(Spot.BIN, self.station.value)
            case Kind.RACK | Kind.KNIFE:
                return kitchen.place_of(Spot.RACK, target.place)
        if target.kind in SPOTS:
            return kitchen.place_of(SPOTS[target.kind], target.place)
        middle = kitchen.build.board.global_position
        return Vector3(middle.x, kitchen.place_of(Spot.BOARD).y, middle.z)

    def level_with(self, target: Target, point: Vector2) -> Vector3:
        """Where the ray through that point comes down to the top of the target."""
        camera = self.kitchen.camera
        origin, way = camera.project_ray_origin(point), camera.project_ray_normal(point)
        return origin + way * ((self.place_of(target).y - origin.y) / way.y)

    def on_bread(self, sandwich: Target, point: Vector2) -> Vector2:
        """As a Move has it: X and Z from the middle, with the edge at 1."""
        step = (self.level_with(sandwich, point) - self.place_of(sandwich)) / BREAD_REACH
        return Vector2(step.x, step.z)

    def point_on_bread(self, sandwich: Target, offset: Vector2) -> Vector2:
        step = Vector3(offset.x, 0.0, offset.y) * BREAD_REACH
        return self.kitchen.camera.point_of(self.place_of(sandwich) + step)

    def target_at(self, point: Vector2) -> Target | None:
        """What a press there takes hold of."""
        order, food = self.hud.ticket_at(point), self.tray.food_at(point)
        if order != 0:
            return Target(Kind.TICKET, order)
        if self.tray.covers(point):
            return Target(Kind.FOOD, food=food) if food else None
        things = things_at(self.day, self.station)
        if CUSTOMER in things and self._customers.is_on_asker(point):
            return CUSTOMER
        found = self._nearest(things, point, 1.15)
        is_by_board = self.station is Station.FINISH and self.radii_from(KNIFE, point) <= KNIFE_SLACK
        if is_by_board and needs_slicing(self.day) and (found is None or found == CUTTING_BOARD):
            return KNIFE
        return found

    def destination_at(self, places: list[Target], point: Vector2, finger: Vector2) -> Target | None:
        """For something that is seen at that point. Failing that, the finger under it will do."""
        ticket = Target(Kind.TICKET, self.hud.ticket_at(finger) or self.hud.ticket_at(point))
        if ticket in places:
            return ticket
        if self.tray.covers(point):
            return None
        if WAY_TO_GRILL in places and self._is_towards_grill(finger):
            return WAY_TO_GRILL
        return self._nearest(places, point, DROP_SLACK) or self._nearest(places, finger, 1.0)

    def radii_from(self, target: Target, point: Vector2) -> float:
        middle = self.point_of(target)
        if target == STACK:
            # A tall stack can be pressed anywhere from its top to its foot.
            foot = self.kitchen.camera.point_of(self.kitchen.build.board.global_position)
            middle = Vector2(middle.x, min(max(point.y, middle.y), foot.y))
        return point.distance_to(middle) / self._radius_of(target)

    def _nearest(self, targets: list[Target], point: Vector2, slack: float) -> Target | None:
        best: Target | None = None
        least = math.inf
        for target in targets:
            radii = self.radii_from(target, point)
            is_final = target.kind in (Kind.BIN, Kind.TICKET)
            if radii <= (min(slack, 1.15) if is_final else slack) and radii < least:
                best, least = target, radii
        return best

    def _is_towards_grill(self, finger: Vector2) -> bool:
        is_on_tab = finger.distance_to(self.hud.point_of_tab(Station.GRILL)) <= LEAST_RADIUS
        return is_on_tab or finger.x >= self.box_of(WAY_TO_GRILL).position.x

    def _radius_of(self, target: Target) -> float:
        if target.kind is Kind.TICKET:
            return self.hud.rail.size.y / 2.0
        is_racked = target.kind is Kind.RACK and target.place > 0
        metres = RACKED_RADIUS if is_racked else RADII.get(target.kind, SANDWICH_RADIUS)
        return max(metres * self.units_a_metre, LEAST_RADIUS)

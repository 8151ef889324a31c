"""The scrolling bar of the foods that are used at this station. It lets presses through, to the gestures."""

from typing import cast

from godot import Control, PackedScene, Rect2, Vector2, export, exposed, onready

from scripts.common import safe_area
from scripts.common.settings import motion
from scripts.toast.input.meanings import SHELVES_AT, open_destinations_of
from scripts.toast.input.scroll import Scroll
from scripts.toast.input.target import Kind, Target
from scripts.toast.input.tray_slot import TraySlot
from scripts.toast.kitchen import Kitchen
from scripts.toast.rules.day import Day
from scripts.toast.rules.moves import Station


@exposed
class Tray(Control):
    slot_scene = export(PackedScene)
    """One food."""
    button_room = export(float, default=178.0, range=(0.0, 300.0, 5.0))
    """What it leaves of the safe area's right, for the action button."""
    rim = export(float, default=7.0, range=(0.0, 20.0, 1.0))
    """Between its edge and the foods."""
    shelf_gap = export(float, default=12.0, range=(0.0, 40.0, 1.0))
    """Between the breads and the cheeses, and so on."""
    arrow_room = export(float, default=30.0, range=(0.0, 60.0, 1.0))
    """At each end, when there is more than fits."""

    body = onready(Control, "%Body")
    opening = onready(Control, "%Opening")
    row = onready(Control, "%Row")
    earlier = onready(Control, "%Earlier")
    later = onready(Control, "%Later")

    def __init__(self) -> None:
        super().__init__()
        self.scroll = Scroll()
        self.foods: list[str] = []
        self._slots: list[TraySlot] = []
        self._kitchen: Kitchen | None = None
        self._day: Day | None = None
        self._station = Station.ORDER
        self._offsets: dict[Station, float] = {}
        self._room = Rect2()

    def _physics_process(self, delta: float) -> None:
        if self.visible:
            self.scroll.advance(delta)
            self._place_row()

    def _process(self, delta: float) -> None:
        self.body.position = self.body.position.lerp(Vector2.ZERO, min(18.0 * delta, 1.0))

    def open(self, day: Day, kitchen: Kitchen) -> None:
        self._day, self._kitchen = day, kitchen
        self._offsets.clear()
        self.scroll.jump_to(0.0)
        self._stock(day, kitchen.station)

    def close(self) -> None:
        self._day = None
        self.foods = []
        self.hide()

    def follow(self, station: Station) -> None:
        """Each station remembers how far its foods were scrolled."""
        if self._day is not None and station is not self._station:
            self._offsets[self._station] = self.scroll.heading_for
            self._stock(self._day, station)

    def show_uses(self) -> None:
        day = self._day
        if day is not None:
            for slot in self._slots[: len(self.foods)]:
                food = Target(Kind.FOOD, food=slot.food)
                slot.show_use(bool(open_destinations_of(day, self._station, food)))

    def covers(self, point: Vector2) -> bool:
        """With the strip between it and the foot of the screen."""
        box = self.get_rect()
        return self.visible and box.position.x <= point.x <= box.end.x and point.y >= box.position.y

    def view(self) -> Rect2:
        """The part in which foods are seen."""
        return Rect2(self.position + self.opening.position, self.opening.size)

    def food_at(self, point: Vector2) -> str:
        """The nearest, or "" at an arrow and off the tray."""
        if not self.covers(point) or not self.view().position.x <= point.x <= self.view().end.x:
            return ""
        return min(self.foods, key=lambda food: abs(self.box_of(food).get_center().x - point.x))

    def box_of(self, food: str) -> Rect2:
        slot = self._slots[self.foods.index(food)]
        return Rect2(self.view().position + slot.position - Vector2(self.scroll.offset, 0.0), slot.size)

    def bounce(self, food: str) -> None:
        self._slots[self.foods.index(food)].bounce()

    def reveal(self, food: str) -> None:
        """With a glimpse of its neighbours."""
        slot = self._slots[self.foods.index(food)]
        least = slot.position.x + 1.6 * slot.size.x - self.opening.size.x
        self.scroll.glide_to(min(max(self.scroll.heading_for, least), slot.position.x - 0.6 * slot.size.x))

    def turn_pages(self, pages: float) -> None:
        self.scroll.glide_to(self.scroll.heading_for + 0.8 * pages * self.opening.size.x)

    def _stock(self, day: Day, station: Station) -> None:
        self._station = station
        self.foods = [food for shelf in SHELVES_AT.get(station, []) for food in day.terms.on(shelf)]
        while len(self._slots) < len(self.foods):
            self._slots.append(cast(TraySlot, self.slot_scene.instantiate()))
            self.row.add_child(self._slots[-1])
        for index, slot in enumerate(self._slots):
            slot.visible = index < len(self.foods)
            if slot.visible:
                slot.fill(self.foods[index])
        self.visible = bool(self.foods)
        self._lay_out(day)
        self.scroll.jump_to(self._offsets.get(station, 0.0))
        self._place_row()
        self.show_uses()
        self.body.position = Vector2(0.0, 0.0 if motion.is_reduced() else self.size.y)

    def _place_row(self) -> None:
        # Asked every tick, since a phone that is turned over moves its notch with no signal.
        if self._day is not None and self._free_room() != self._room:
            self._lay_out(self._day)
        self.row.position = Vector2(-self.scroll.offset, 0.0)
        self.earlier.visible = self.scroll.length > 0.0 and self.scroll.offset > self.rim
        self.later.visible = self.scroll.length > 0.0 and self.scroll.offset < self.scroll.length - self.rim

    def _free_room(self) -> Rect2:
        assert self._kitchen is not None
        camera, canvas, margins = self._kitchen.camera, self.get_viewport_rect().size, safe_area.margins()
        top = canvas.y - margins.bottom - camera.bottom_cover * min(canvas.x, canvas.y)
        start = Vector2(camera.clear_area(True).position.x, top)
        return Rect2(start, canvas - Vector2(margins.right + self.button_room, margins.bottom) - start)

    def _lay_out(self, day: Day) -> None:
        room = self._room = self._free_room()
        side, length = room.size.y - 2.0 * self.rim, 0.0
        for index, food in enumerate(self.foods):
            if index > 0 and day.terms.shelf_of(food) is not day.terms.shelf_of(self.foods[index - 1]):
                length += self.shelf_gap
            self._slots[index].position = Vector2(length, 0.0)
            self._slots[index].size = Vector2.ONE * side
            length += side
        end = self.rim if length + 2.0 * self.rim <= room.size.x else self.arrow_room
        width = min(length + 2.0 * end, room.size.x)
        centred = (room.position.x + room.end.x + self.button_room - width) / 2.0
        self.position = Vector2(min(centred, room.end.x - width), room.position.y)
        self.size = Vector2(width, room.size.y)
        self.body.size = self.size
        self.opening.position = Vector2(end, self.rim)
        self.opening.size = Vector2(width - 2.0 * end, side)
        self.scroll.length = max(length - self.opening.size.x, 0.0)

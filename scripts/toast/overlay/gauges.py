"""Keeps a gauge in front of whatever is cooking at the station on screen."""

from godot import Control, Signal, Vector2, Vector3, export, exposed, signal

from scripts.toast.kitchen import Kitchen
from scripts.toast.overlay.gauge import Gauge
from scripts.toast.rules.moves import Move, Station
from scripts.toast.rules.stove import Stove


@exposed
class Gauges(Control):
    """Its children are the gauges: one for each hob that can be bought."""

    chosen: Signal[Move] = signal()

    in_front = export(float, default=1.15, range=(0.0, 3.0, 0.05))
    """Metres from the middle of a hob or a vat to the top of its gauge."""
    width = export(float, default=1.8, range=(1.0, 3.0, 0.05))
    """In metres, so that neighbours never touch."""
    picture_from = export(float, default=140.0, range=(60.0, 300.0, 1.0))
    """The width from which a button has room for its picture."""

    def __init__(self) -> None:
        super().__init__()
        self.gauges: list[Gauge] = []

    def _ready(self) -> None:
        self.gauges = [child for child in self.get_children() if isinstance(child, Gauge)]
        for gauge in self.gauges:
            gauge.button.chosen.connect(lambda move: self.chosen.emit(move))

    def follow(self, stove: Stove, kitchen: Kitchen) -> None:
        station = None if kitchen.is_sliding else kitchen.station
        for place, gauge in enumerate(self.gauges):
            sandwich = stove.toast_at(place) if station is Station.GRILL else None
            fries = stove.fries_at(place) if station is Station.FRY else None
            gauge.visible = sandwich is not None or fries is not None
            if sandwich is not None:
                gauge.show_toast(sandwich, place, stove.zone)
                self._place(gauge, kitchen.grill.hobs[place].place.global_position, kitchen, False)
            elif fries is not None:
                gauge.show_fries(fries, place, stove.zone)
                self._place(gauge, kitchen.fry.vats[place].global_position, kitchen, True)

    def _place(self, gauge: Gauge, middle: Vector3, kitchen: Kitchen, has_tray: bool) -> None:
        camera = kitchen.camera
        top = camera.point_of(middle + Vector3.BACK * self.in_front)
        width = self.width * self.get_viewport_rect().size.y / camera.size
        gauge.button.picture.visible = width >= self.picture_from
        gauge.size = Vector2(width, 0.0)
        lowest = camera.clear_area(has_tray).end.y - gauge.size.y
        gauge.global_position = Vector2(top.x - width / 2.0, min(top.y, lowest))

"""The toast shop's sound: a grill and a fryer that are heard from afar, and a stack that climbs."""

from godot import export, exposed, onready

from scripts.common.event import Event
from scripts.common.sound.loop import Loop
from scripts.common.sound.sound_board import SoundBoard
from scripts.toast.rules.day import Day
from scripts.toast.rules.heat import Colour
from scripts.toast.rules.menu import Shelf
from scripts.toast.rules.moves import Station
from scripts.toast.setting import Setting


@exposed
class Sounds(SoundBoard):
    next_door = export(float, default=0.4, range=(0.0, 1.0, 0.05))
    """The share of the cooking's volume that is heard one station away. At two it is half that."""
    layer_semitones = export(float, default=0.8, range=(0.0, 2.0, 0.1))
    """How much higher each piece of a stack plops than the one below."""

    sizzle = onready(Loop, "%Sizzle")
    fryer = onready(Loop, "%Fryer")

    def __init__(self) -> None:
        super().__init__()
        self._day: Day | None = None
        self._station = Station.ORDER

    def _process(self, _delta: float) -> None:
        day = self._day
        if day is None or day.is_over:
            self.sizzle.level = 0.0
            self.fryer.level = 0.0
        else:
            self.sizzle.level = self._nearness(Station.GRILL) if day.stove.is_grilling else 0.0
            self.fryer.level = self._nearness(Station.FRY) if day.stove.is_frying else 0.0

    def begin(self, setting: Setting) -> None:
        """A day begins."""
        self._day = setting.day
        self.open()

    def hear(self, event: Event) -> None:
        super().hear(event)
        if event.name == "stacked" and event.details["shelf"] != Shelf.SAUCE.value:
            self.cue_higher("Plop", self.layer_semitones * (event.number("height") - 1))
        elif event.details.get("colour") == Colour.GOLDEN.value:
            self.cue("Golden")

    def listen_from(self, station: Station) -> None:
        """The camera is going there."""
        if station != self._station:
            self._station = station
            self.cue("Slide")

    def _nearness(self, station: Station) -> float:
        distance = abs(station.value - self._station.value)
        return 1.0 if distance == 0 else self.next_door / distance

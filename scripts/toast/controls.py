"""Turns gestures, keys and buttons into moves. It owns the tray."""

from godot import Node, Signal, Vector2, export, exposed, onready, signal

from scripts.common.event import Event
from scripts.common.input.haptics import Haptics
from scripts.common.services import Services
from scripts.toast.customers import Customers
from scripts.toast.hud import Hud
from scripts.toast.input.aim import Aim
from scripts.toast.input.carrier import Carrier
from scripts.toast.input.gestures import Gestures
from scripts.toast.input.guide import gesture_towards
from scripts.toast.input.keys import Keys
from scripts.toast.input.selection import Selection
from scripts.toast.input.tray import Tray
from scripts.toast.kitchen import Kitchen
from scripts.toast.rules.moves import Move, Refusal, Station
from scripts.toast.setting import Setting

STEPS_DONE = ["taken_off", "flipped", "grilled", "fried", "picked", "plated", "served"]
"""The events after which the selection moves on by itself."""


@exposed
class Controls(Node):
    moved: Signal[()] = signal()
    lifted: Signal[()] = signal()
    refused: Signal[Refusal] = signal()

    kitchen = export(Kitchen)
    """Its camera says where things are on the screen."""
    customers = export(Customers)
    """They are tapped for their orders."""
    hud = export(Hud)
    """Its tickets are tapped and dragged."""

    tray = onready(Tray, "%Tray")
    carrier = onready(Carrier, "%Carrier")
    gestures = onready(Gestures, "%Gestures")
    keys = onready(Keys, "%Keys")

    _haptics: Haptics

    def __init__(self) -> None:
        super().__init__()
        self.aim: Aim | None = None
        """None between days."""

    @property
    def is_settled(self) -> bool:
        """Whether things will stay where they are seen."""
        return not self.kitchen.is_sliding and not (self.tray.visible and self.tray.scroll.is_moving)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PAUSED and self.is_node_ready():
            self._put_back()

    def move_in(self, services: Services) -> None:
        """Called once."""
        self._haptics = services.inputs.haptics
        self.gestures.move_in(services.inputs)
        self.keys.move_in(services.inputs.devices)
        services.inputs.devices.changed.connect(self._on_device_changed)
        self.hud.gesture_for = self.gesture_for
        self.kitchen.station_changed.connect(self._on_station_changed)

    def take_over(self, setting: Setting) -> None:
        """A day begins."""
        aim = Aim(setting.day, self.kitchen, self.customers, self.hud, self.tray)
        self.tray.open(setting.day, self.kitchen)
        self.carrier.aim = aim
        self._use(aim)

    def let_go(self) -> None:
        """The day is over."""
        self._put_back()
        self._use(None)
        self.tray.close()

    def hear(self, event: Event) -> None:
        """Of the rules."""
        self.tray.show_uses()
        is_closed = event.name == "stacked" and self.carrier.aim.day.board.sandwich.is_closed
        if is_closed or event.name in STEPS_DONE:
            self.keys.start_over()

    def attempt(self, move: Move) -> None:
        if self.aim is None:
            return
        # A second finger on a button may be about to take away what the first one holds.
        self._put_back()
        refusal = self.aim.day.play(move)
        if refusal is None:
            self._haptics.confirm()
            self.moved.emit()
        else:
            self._haptics.refuse()
            self.refused.emit(refusal)

    def go_to(self, station: Station) -> None:
        self._put_back()
        self.kitchen.go_to(station)

    def gesture_for(self, move: Move) -> list[Vector2]:
        """The next gesture towards that move, be it a swipe or a scroll: a tap's point, or a drag's."""
        return [] if self.aim is None else gesture_towards(move, self.aim, self.gestures.lift())

    def _use(self, aim: Aim | None) -> None:
        self.aim = aim
        self.gestures.aim = aim
        self.keys.selection = None if aim is None else Selection(aim)

    def _put_back(self) -> None:
        self.gestures.cancel()
        self.carrier.put_back()

    def _on_station_changed(self, station: Station) -> None:
        self.tray.follow(station)
        self.keys.start_over()

    def _on_device_changed(self) -> None:
        """Keys cannot finish what a finger began, nor the other way round."""
        self._put_back()

    def _on_lifted(self) -> None:
        self._haptics.confirm()
        self.lifted.emit()

"""Turns taps, drags, keys and the gamepad into commands, and marks what they would do."""

from godot import Node, Node3D, Signal, Vector2, export, exposed, onready, signal

from scripts.common.brackets import Brackets
from scripts.common.event import Event
from scripts.common.services import Services
from scripts.rush.input.aim import Aim
from scripts.rush.input.gestures import Gestures
from scripts.rush.input.selector import Selector
from scripts.rush.input.usher import Usher
from scripts.rush.marks.glows import Glows
from scripts.rush.marks.seat_preview import SeatPreview
from scripts.rush.marks.ticks import Ticks
from scripts.rush.marks.trail import Trail
from scripts.rush.room import Room
from scripts.rush.rules.party import Party
from scripts.rush.rules.spots import Spot
from scripts.rush.setting import Setting
from scripts.rush.troupe import Troupe


@exposed
class Controls(Node3D):
    lifted: Signal[()] = signal()
    refused: Signal[str] = signal()
    """Carries the reason, in the player's language."""

    room = export(Room)
    """Its camera says where things are on the screen."""
    troupe = export(Troupe)
    """The parties that can be picked up."""

    usher = onready(Usher, "%Usher")
    gestures = onready(Gestures, "%Gestures")
    selector = onready(Selector, "%Selector")
    glows = onready(Glows, "%Glows")
    trail = onready(Trail, "%Trail")
    ticks = onready(Ticks, "%Ticks")
    brackets = onready(Brackets, "%Brackets")
    seat_preview = onready(SeatPreview, "%SeatPreview")

    aim: Aim

    @property
    def party_in_hand(self) -> Party | None:
        return self.usher.party

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        shift = self.usher.shift
        selected = self._selected()
        self.glows.light(self.aim, selected, delta)
        self.trail.follow(shift)
        self.ticks.follow(shift.waitress.tasks, self.gestures.hovered_tick, self.aim, delta)
        if selected is not None and self.selector.is_in_use:
            self.brackets.frame(self.aim.box_of(selected), delta)
        else:
            self.brackets.hide()
        self._preview_seats()

    def _notification(self, what: int) -> None:
        # It is drawn over the HUD, and so might be over the pause card too.
        if what == Node.NOTIFICATION_PAUSED:
            self.seat_preview.hide()

    def move_in(self, services: Services) -> None:
        """Called once."""
        self.usher.move_in(self.troupe, services.inputs.haptics)
        self.usher.lifted.connect(lambda: self.lifted.emit())
        self.usher.refused.connect(lambda reason: self.refused.emit(reason))
        self.gestures.move_in(services.inputs)
        self.selector.move_in(services.inputs.devices)

    def take_over(self, setting: Setting) -> None:
        """A shift begins."""
        self.aim = Aim(setting, self.troupe, self.room.camera)
        self.usher.shift = setting.shift
        self.gestures.aim = self.aim
        self.selector.use(self.aim)
        self.set_process(True)

    def let_go(self) -> None:
        """The shift is over."""
        self.usher.put_back()
        self.gestures.aim = None
        self.selector.use(None)
        self.set_process(False)
        self.glows.clear()
        self.trail.clear()
        self.ticks.clear()
        self.brackets.hide()
        self.seat_preview.hide()

    def hear(self, event: Event) -> None:
        self.usher.hear(event)

    def on_screen(self, target: Spot | Party) -> Vector2:
        """The point of the canvas at which to press it."""
        return self.aim.point_of(target)

    def _selected(self) -> Spot | Party | None:
        usher = self.usher
        if self.selector.is_in_use:
            return self.selector.selected
        if usher.party is None:
            return self.gestures.hovered
        return usher.table if usher.table is not None and usher.is_wanted(usher.table) else usher.party

    def _preview_seats(self) -> None:
        party, table, carrier = self.usher.party, self.usher.table, self.gestures.carrier
        if party is None or table is None or not table.takes(party):
            self.seat_preview.hide()
            return
        self.seat_preview.foresee(self.usher.shift, party, table, self.usher.chair, self.aim)
        self.seat_preview.keep_clear_of(
            self.aim.box_of(table),
            None if carrier is None else carrier.latest,
            [self.aim.point_of(other) for other in self.usher.tables_for(party)],
        )

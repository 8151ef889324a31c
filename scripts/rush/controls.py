"""Turns taps, drags, keys and the gamepad into commands."""

from godot import Node3D, Signal, Vector2, export, exposed, onready, signal

from scripts.common.event import Event
from scripts.common.services import Services
from scripts.rush.input.aim import Aim
from scripts.rush.input.gestures import Gestures
from scripts.rush.input.usher import Usher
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

    aim: Aim

    @property
    def party_in_hand(self) -> Party | None:
        return self.usher.party

    def move_in(self, services: Services) -> None:
        """Called once."""
        self.usher.move_in(self.troupe, services.inputs.haptics)
        self.usher.lifted.connect(lambda: self.lifted.emit())
        self.usher.refused.connect(lambda reason: self.refused.emit(reason))
        self.gestures.move_in(services.inputs)

    def take_over(self, setting: Setting) -> None:
        """A shift begins."""
        self.aim = Aim(setting, self.troupe, self.room.camera)
        self.usher.shift = setting.shift
        self.gestures.aim = self.aim

    def let_go(self) -> None:
        """The shift is over."""
        self.usher.put_back()
        self.gestures.aim = None

    def hear(self, event: Event) -> None:
        self.usher.hear(event)

    def on_screen(self, target: Spot | Party) -> Vector2:
        """The point of the canvas at which to press it."""
        return self.aim.point_of(target)

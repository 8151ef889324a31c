"""Shows the lesson: one line at a time, how to do it on the device in use, and the hand."""

from godot import exposed, onready

from scripts.common.coach_panel import CoachPanel
from scripts.common.input.devices import Devices
from scripts.common.input.hint import Hint
from scripts.rush.controls import Controls
from scripts.rush.overlay.lesson import Lesson
from scripts.rush.rules.spots import Table
from scripts.rush.rules.tactics import Move
from scripts.rush.setting import Setting


@exposed
class Coach(CoachPanel):
    how = onready(Hint, "%CoachHow")

    _lesson: Lesson
    _controls: Controls
    _devices: Devices

    def begin(self, setting: Setting, controls: Controls, devices: Devices) -> None:
        self._lesson = Lesson(setting.shift, setting.level.id)
        self._controls, self._devices = controls, devices
        self.line.text = ""

    def follow(self, delta: float) -> None:
        """Once a frame."""
        party_in_hand = self._controls.party_in_hand
        cue = self._lesson.cue(party_in_hand)
        move = cue.move
        self.visible = cue.line != ""
        self.speak(cue.line)
        self.how.visible = cue.tells_how
        if move is None:
            self.hand.rest()
            return
        if move.party is None:
            self.how.show_topic("COACH_PRESS")
        else:
            self.how.show_topic("COACH_LIFT" if party_in_hand is None else "COACH_DROP")
        self._point(move, delta)

    def _point(self, move: Move, delta: float) -> None:
        controls, spot = self._controls, move.spot
        start = end = controls.on_screen(spot)
        if move.party is not None and isinstance(spot, Table):
            start = end = controls.aim.point_of_chair(spot, move.chair)
            if controls.party_in_hand is None:
                start = controls.on_screen(move.party)
        # Keys and sticks cannot drag: they pick the party, and then its table.
        self.hand.mime(start, end if self._devices.is_pointing else start, delta)

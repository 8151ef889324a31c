"""A shop's sound: events and signals go in, and its Music, Effect and Loop children play."""

from godot import Node, export, exposed, onready, push_error

from scripts.common.event import Event
from scripts.common.sound.effect import Effect
from scripts.common.sound.loop import Loop
from scripts.common.sound.music import Music

LADDER = [0, 4, 7, 12]
"""Semitones up the major chord."""


@exposed
class SoundBoard(Node):
    between_rounds = export(float, default=0.0, range=(0.0, 1.0, 0.05))
    """The share of its volume at which the music plays behind the shop's cards. At 0 it does not."""
    closing_seconds = export(float, default=6.0, range=(1.0, 15.0, 0.5))
    """From the end of a round until then, which leaves room for the fanfare and the counting."""

    music = onready(Music, "%Music")

    def __init__(self) -> None:
        super().__init__()
        self._is_open = False
        self._pace = 1.0

    def open(self) -> None:
        """A round begins."""
        self.close()
        self._is_open = True
        self.music.begin()

    def open_without_music(self) -> None:
        self._is_open = True

    def open_for_cards(self) -> None:
        """For a shop whose cards are heard before its first round."""
        self.open_without_music()
        if self.between_rounds > 0.0:
            self.music.go_on(self.between_rounds)

    def close(self) -> None:
        """The player has left. The shop may live on behind the title, but is not heard."""
        self._is_open = False
        self.music.fade_out()
        for effect in self._effects():
            effect.hush()
        for child in self.get_children():
            if isinstance(child, Loop):
                child.hush()

    def hear(self, event: Event) -> None:
        if event.name == "ended" and self._is_open and self.between_rounds > 0.0:
            self.music.rest(self.closing_seconds, self.between_rounds)
        elif event.name == "ended":
            self.music.fade_out()
        for effect in self._effects():
            if self._is_open and effect.answers(event):
                effect.sound()

    def cue(self, effect_name: str) -> None:
        """Plays the child of that name. Connect a signal here, with the name as its extra argument."""
        self.cue_higher(effect_name, 0.0)

    def cue_higher(self, effect_name: str, semitones: float) -> None:
        effect = self.get_node_or_null(effect_name)
        if not isinstance(effect, Effect):
            push_error(f"{self.name} has no effect named {effect_name}.")
        elif self._is_open:
            effect.sound_higher(semitones)

    def climb(self, rung: int, effect_name: str) -> None:
        """Like `cue`, for a signal that carries a count. Each rung after the first is higher."""
        self.cue_higher(effect_name, LADDER[max(1, min(rung, len(LADDER))) - 1])

    def set_pace(self, pace: float) -> None:
        """Plays the music faster, and so higher. Effects that start from now on go with it."""
        self.music.pitch_scale = pace
        if pace != self._pace:
            self._pace = pace
            for effect in self._effects():
                effect.pace = pace

    def _effects(self) -> list[Effect]:
        return [child for child in self.get_children() if isinstance(child, Effect)]

"""The restaurant game's sound: merges that climb the scale, and music that outlasts a chapter."""

from godot import export, exposed, onready

from scripts.common.event import Event
from scripts.common.sound.effect import Effect
from scripts.common.sound.sound_board import SoundBoard

FIRST_MERGE = 2
"""The level that two of the lowest items make."""
SCALE = [0, 2, 4, 7, 9]
"""Semitones up the five-note scale, which stays in the key of the tune."""


@exposed
class Sounds(SoundBoard):
    shimmer_level = export(int, default=5, range=(2, 9, 1))
    """A merge that makes this level or a higher one plays Shimmer too."""

    chapter = onready(Effect, "%Chapter")

    def begin(self) -> None:
        """A sitting begins. The next chapter does not cut the tune short."""
        self.open_without_music()
        self.music.go_on()

    def hear(self, event: Event) -> None:
        super().hear(event)
        if event.name == "merged":
            self._ring_for(event.number("level"))

    def close_chapter(self) -> None:
        """The music makes way for the fanfare, and comes back under the dialogue."""
        self.music.rest(self.chapter.delay + self.chapter.stream.get_length())
        self.cue("Chapter")

    def _ring_for(self, level: int) -> None:
        octaves, step = divmod(level - FIRST_MERGE, len(SCALE))
        semitones = 12 * octaves + SCALE[step]
        self.cue_higher("Pop", semitones)
        self.cue_higher("Chime", semitones)
        if level >= self.shimmer_level:
            self.cue("Shimmer")

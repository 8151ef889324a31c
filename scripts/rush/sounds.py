"""The diner's music and effects."""

from godot import exposed

from scripts.common.sound.sound_board import SoundBoard
from scripts.rush.setting import Setting


@exposed
class Sounds(SoundBoard):
    def begin(self, setting: Setting) -> None:
        """A shift begins."""

"""What the player has chosen in the settings."""

from dataclasses import dataclass, field


@dataclass
class Preferences:
    language: str = "ko"
    music_volume: float = 1.0
    effects_volume: float = 1.0
    fullscreen: bool = False
    quality: str = "default"
    text_size: float = 1.0
    camera_speed: float = 1.0
    invert_camera_x: bool = False
    invert_camera_y: bool = False
    reduced_motion: bool = False
    haptics: bool = True
    relaxed: bool = False
    keys: dict[str, int] = field(default_factory=dict)
    """The physical key of each action that was rebound."""

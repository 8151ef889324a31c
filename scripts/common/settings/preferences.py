"""What the player has chosen in the settings, and how it is saved."""

from dataclasses import dataclass, field
from typing import Any

from scripts.common.saves.form import Form
from scripts.common.saves.shapes import Choice, Fields, Flag, MapOf, Number, Text, Whole
from scripts.common.screen_shape import TEXT_SIZES

QUALITIES = ["low", "default", "high"]
LAST_KEY_CODE = 0x7FFFFF

FORM = Form(
    "settings",
    "SAVE_OF_SETTINGS",
    Fields(
        {
            "language": Text(),
            "music_volume": Number(0.0, 1.0),
            "effects_volume": Number(0.0, 1.0),
            "fullscreen": Flag(),
            "quality": Choice(QUALITIES),
            "adaptive_quality": Flag(),
            "text_size": Number(TEXT_SIZES[0], TEXT_SIZES[-1]),
            "camera_speed": Number(0.5, 2.0),
            "invert_camera_x": Flag(),
            "invert_camera_y": Flag(),
            "reduced_motion": Flag(),
            "haptics": Flag(),
            "relaxed": Flag(),
            "keys": MapOf(Whole(1, LAST_KEY_CODE), 64),
        }
    ),
    is_progress=False,
)


@dataclass(frozen=True)
class Preferences:
    language: str = "ko"
    music_volume: float = 1.0
    effects_volume: float = 1.0
    fullscreen: bool = False
    quality: str = "default"
    adaptive_quality: bool = True
    """Whether the quality steps down by itself when frames stay slow."""
    text_size: float = 1.0
    camera_speed: float = 1.0
    invert_camera_x: bool = False
    invert_camera_y: bool = False
    reduced_motion: bool = False
    haptics: bool = True
    relaxed: bool = False
    keys: dict[str, int] = field(default_factory=dict)
    """The physical key of each action that was rebound."""


def to_fields(preferences: Preferences) -> dict[str, Any]:
    return {
        "language": preferences.language,
        "music_volume": preferences.music_volume,
        "effects_volume": preferences.effects_volume,
        "fullscreen": preferences.fullscreen,
        "quality": preferences.quality,
        "adaptive_quality": preferences.adaptive_quality,
        "text_size": preferences.text_size,
        "camera_speed": preferences.camera_speed,
        "invert_camera_x": preferences.invert_camera_x,
        "invert_camera_y": preferences.invert_camera_y,
        "reduced_motion": preferences.reduced_motion,
        "haptics": preferences.haptics,
        "relaxed": preferences.relaxed,
        "keys": dict(preferences.keys),
    }


def from_fields(fields: dict[str, Any], languages: list[str]) -> Preferences:
    """Takes fields of the form's shape. A language that the game no longer has gives way to the default."""
    text_size: float = fields["text_size"]
    keys: dict[str, int] = fields["keys"]
    return Preferences(
        language=fields["language"] if fields["language"] in languages else Preferences().language,
        music_volume=fields["music_volume"],
        effects_volume=fields["effects_volume"],
        fullscreen=fields["fullscreen"],
        quality=fields["quality"],
        adaptive_quality=fields["adaptive_quality"],
        text_size=min(TEXT_SIZES, key=lambda size: abs(size - text_size)),
        camera_speed=fields["camera_speed"],
        invert_camera_x=fields["invert_camera_x"],
        invert_camera_y=fields["invert_camera_y"],
        reduced_motion=fields["reduced_motion"],
        haptics=fields["haptics"],
        relaxed=fields["relaxed"],
        keys=dict(keys),
    )

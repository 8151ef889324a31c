"""The pictures in assets/icons/, by name."""

from typing import cast

from godot import ResourceLoader, Texture2D, load

STAND_IN = "cup"


def icon(name: str) -> Texture2D:
    """A drink that has no picture yet shows a plain cup."""
    path = f"res://assets/icons/{name}.tres"
    return cast(Texture2D, load(path)) if ResourceLoader.exists(path) else icon(STAND_IN)

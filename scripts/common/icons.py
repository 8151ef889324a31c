"""The pictures in assets/icons/, by name."""

from typing import cast

from godot import ResourceLoader, Texture2D, load

STAND_IN = "cup"

_lent_paths: dict[str, str] = {}


def lend_icon(name: str, picture: Texture2D) -> None:
    """Makes a picture that an artist chose in the inspector known by a name."""
    _lent_paths[name] = picture.resource_path


def icon(name: str) -> Texture2D:
    """A drink that has no picture yet shows a plain cup."""
    path = _lent_paths.get(name, f"res://assets/icons/{name}.tres")
    return cast(Texture2D, load(path)) if ResourceLoader.exists(path) else icon(STAND_IN)

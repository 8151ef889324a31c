"""What this platform's window can do."""

from godot import OS, DisplayServer, Window


def exists() -> bool:
    return DisplayServer.get_name() != "headless"


def offers_fullscreen() -> bool:
    """A phone's app always fills the screen, and an iPhone's browser never lets a page do so."""
    return not OS.has_feature("mobile") and not OS.has_feature("web_ios")


def can_start_fullscreen() -> bool:
    """A browser allows it only in answer to a press."""
    return offers_fullscreen() and not OS.has_feature("web")


def is_fullscreen(window: Window) -> bool:
    return window.mode in (Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN)


def set_fullscreen(window: Window, wanted: bool) -> None:
    if wanted != is_fullscreen(window):
        window.mode = Window.MODE_FULLSCREEN if wanted else Window.MODE_WINDOWED

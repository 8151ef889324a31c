"""The screen itself: how fine its pixels are, and which of them cannot be seen."""

from dataclasses import dataclass

from godot import OS, DisplayServer, JavaScriptBridge, Window

from scripts.common.screen_shape import Edges

ANDROID_BASE_DPI = 160.0
WINDOWS_BASE_DPI = 96.0
HANDHELD_CORNER_DP = 40.0
"""The engine cannot tell a corner's radius, so every phone is taken to have large ones."""

PAGE_INSETS = 'window.safeAreaInsets?.() ?? "0 0 0 0"'
"""The page reads them from CSS, and gives them in the window's pixels."""


@dataclass(frozen=True)
class Glass:
    density: float
    """Pixels for each density-independent pixel."""
    insets: Edges
    """The pixels under a notch or a system bar."""
    corner_radius: float
    """In pixels."""


def measure(window: Window) -> Glass:
    density = _density()
    is_handheld = any(OS.has_feature(feature) for feature in ["mobile", "web_android", "web_ios"])
    return Glass(density, _insets(window), HANDHELD_CORNER_DP * density if is_handheld else 0.0)


def _density() -> float:
    # Android's own "scale" is capped to suit the editor, and Windows has none.
    if OS.has_feature("android"):
        return DisplayServer.screen_get_dpi() / ANDROID_BASE_DPI
    if DisplayServer.get_name() == "Windows":
        return DisplayServer.screen_get_dpi() / WINDOWS_BASE_DPI
    # In a browser this is the device pixel ratio.
    return DisplayServer.screen_get_scale()


def _insets(window: Window) -> Edges:
    if OS.has_feature("web"):
        answer = JavaScriptBridge.eval(PAGE_INSETS, True)
        if isinstance(answer, str):
            left, top, right, bottom = [float(side) for side in answer.split()]
            return Edges(left, top, right, bottom)
    elif OS.has_feature("mobile"):
        safe = DisplayServer.get_display_safe_area()
        if safe.has_area():
            beyond = window.size - safe.end
            return Edges(safe.position.x, safe.position.y, max(beyond.x, 0), max(beyond.y, 0))
    return Edges()

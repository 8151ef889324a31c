"""The part of the window that no notch, system bar or rounded corner hides."""

from godot import Control, exposed

from scripts.common.screen_shape import Edges, margins_for

_margins = margins_for(Edges(), 0.0)
_units_per_dp = 1.0
_areas: list["SafeArea"] = []


@exposed
class SafeArea(Control):
    """Anchor it to the whole window, and its children to it. They need no margin of their own."""

    def _enter_tree(self) -> None:
        _areas.append(self)
        self.fit()

    def _exit_tree(self) -> None:
        _areas.remove(self)

    def fit(self) -> None:
        self.offset_left = _margins.left
        self.offset_top = _margins.top
        self.offset_right = -_margins.right
        self.offset_bottom = -_margins.bottom


def margins() -> Edges:
    """From each edge of the canvas to the safe area."""
    return _margins


def units_per_dp() -> float:
    """How many units of the canvas make a density-independent pixel, which is the measure of a finger."""
    return _units_per_dp


def set_units_per_dp(units: float) -> None:
    global _units_per_dp
    _units_per_dp = units


def keep_clear_of(insets: Edges, corner_radius: float) -> None:
    """Moves every safe area. Both are in units of the canvas."""
    global _margins
    wanted = margins_for(insets, corner_radius)
    # Cameras fit themselves again whenever the margins are another object.
    if wanted != _margins:
        _margins = wanted
    for area in _areas:
        area.fit()

"""How large a flat picture can be drawn in a window without any of its landmarks going under the HUD."""

from dataclasses import dataclass

from scripts.common.screen_shape import Edges

SHRINK = 0.99
MOST_TRIES = 120
SHIFTS = [0.5, 0.35, 0.65, 0.2, 0.8]
"""The shares of the spare width to try on the left, the most even first."""


@dataclass(frozen=True)
class Landmark:
    """In metres, rightwards and downwards."""

    x: float
    y: float


@dataclass(frozen=True)
class Cover:
    """Something that reaches in from the top or the bottom of the safe area, in units of the canvas."""

    left: float
    right: float
    depth: float
    is_at_top: bool


@dataclass(frozen=True)
class Frame:
    scale: float
    """Units of the canvas for each metre."""
    x: float
    y: float
    """Like `x`, where on the canvas the picture's origin is."""


def frame_for(
    marks: list[Landmark], width: float, height: float, margins: Edges, covers: list[Cover]
) -> Frame:
    left, right = min(mark.x for mark in marks), max(mark.x for mark in marks)
    top, bottom = min(mark.y for mark in marks), max(mark.y for mark in marks)
    across, down = width - margins.left - margins.right, height - margins.top - margins.bottom
    largest = min(across / (right - left), down / (bottom - top))
    scale = largest
    for _ in range(MOST_TRIES):
        for shift in SHIFTS:
            x = margins.left + shift * (across - scale * (right - left)) - scale * left
            highest, lowest = -scale * top, down - scale * bottom
            for cover in covers:
                under = [scale * mark.y for mark in marks if cover.left < x + scale * mark.x < cover.right]
                if under and cover.is_at_top:
                    highest = max(highest, cover.depth - min(under))
                elif under:
                    lowest = min(lowest, down - cover.depth - max(under))
            if highest <= lowest:
                return Frame(scale, x, margins.top + (highest + lowest) / 2.0)
        scale *= SHRINK
    # In a window so small that the HUD leaves no room, overlapping it is the lesser evil.
    return Frame(largest, (width - largest * (left + right)) / 2.0, (height - largest * (top + bottom)) / 2.0)

"""Keeps speech bubbles on the screen, off each other and off the HUD. Plain Python."""

from collections.abc import Sequence
from dataclasses import dataclass

GAP_BESIDE = 4.0
GAP_BELOW = 14.0
"""Room for a tail."""
TAIL_REACH = 0.3
"""How far a bubble can slide along its tail and still point at its speaker, as a share of its width."""


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    def touches(self, other: "Box") -> bool:
        return (
            self.left < other.left + other.width
            and other.left < self.left + self.width
            and self.top < other.top + other.height
            and other.top < self.top + self.height
        )

    def surroundings(self) -> "Box":
        """As far as it is likely to be moved."""
        return Box(self.left - self.width, self.top - self.height, 3.0 * self.width, 3.0 * self.height)

    def moved_within(self, bounds: "Box", left: float, top: float) -> "Box":
        left = max(bounds.left, min(left, bounds.left + bounds.width - self.width))
        top = max(bounds.top, min(top, bounds.top + bounds.height - self.height))
        return Box(left, top, self.width, self.height)


def spread(wanted: list[Box], bounds: Box, least_width: float, panels: Sequence[Box] = ()) -> list[Box]:
    """Each box as near as it can be to where it wants to be. The earlier ones choose first.

    One that would need a third row narrows to `least_width` instead.
    """
    placed: list[Box] = []
    for box in wanted:
        start = box.moved_within(bounds, box.left, box.top)
        spot = _clear_spot(start, placed, panels, bounds)
        if abs(start.top - spot.top) > 1.5 * (box.height + GAP_BELOW):
            left = box.left + (box.width - least_width) / 2.0
            narrow = Box(left, box.top, least_width, box.height)
            spot = _clear_spot(narrow.moved_within(bounds, left, box.top), placed, panels, bounds)
        placed.append(spot)
    return placed


def _clear_spot(box: Box, placed: list[Box], panels: Sequence[Box], bounds: Box) -> Box:
    """With no room left, it is better half hidden by a panel than hiding another bubble."""
    # Only the near ones, because the search grows with the cube of the obstacles.
    reach = box.surroundings()
    near = [panel for panel in panels if panel.touches(reach)]
    return _free_spot(box, placed + near, bounds) or _free_spot(box, placed, bounds) or box


def _free_spot(box: Box, placed: list[Box], bounds: Box) -> Box | None:
    if _is_free(box, placed):
        return box
    lefts, tops = [box.left], [box.top]
    for other in placed:
        lefts += [other.left - box.width - GAP_BESIDE, other.left + other.width + GAP_BESIDE]
        tops += [other.top - box.height - GAP_BELOW, other.top + other.height + GAP_BELOW]
    spots = [box.moved_within(bounds, left, top) for left in lefts for top in tops]
    free = [spot for spot in spots if _is_free(spot, placed)]
    return min(free, key=lambda spot: _awkwardness(box, spot)) if free else None


def _is_free(box: Box, placed: list[Box]) -> bool:
    return not any(box.touches(other) for other in placed)


def _awkwardness(box: Box, spot: Box) -> float:
    """A short slide is best, then a rise. Sinking hides the speaker, and a long slide loses them."""
    slide, rise = abs(spot.left - box.left), box.top - spot.top
    return slide * (0.5 if slide <= box.width * TAIL_REACH else 4.0) + max(rise, -4.0 * rise)

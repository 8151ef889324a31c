"""How large the screens are drawn in a window, in which layout, and how far from its edges."""

import math
from dataclasses import dataclass

LANDSCAPE = (1280.0, 720.0)
PORTRAIT = (540.0, 960.0)
SMALLEST_CANVAS = (800.0, 450.0)
"""The long and the short side that every layout fits."""
SMALLEST_SCALE = 0.8
"""In density-independent pixels for each unit of the canvas. Text of 15 is then 12 sp, and 60 is 48 dp."""
WIDE_FROM = (1120.0, 640.0)

MARGIN = 12.0
GAP_TO_NOTCH = 4.0

TEXT_SIZES = [1.0, 1.15, 1.3]
"""The choices that every layout has room for."""
SMALLEST_FONT = 15
LARGE_FONT = 30


@dataclass(frozen=True)
class Edges:
    """A distance from each edge of the window."""

    left: float = 0.0
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0

    def times(self, factor: float) -> "Edges":
        return Edges(self.left * factor, self.top * factor, self.right * factor, self.bottom * factor)


def scale_for(width: float, height: float, density: float) -> float:
    """Pixels of the window for each unit of the canvas."""
    design = LANDSCAPE if width >= height else PORTRAIT
    in_proportion = min(width / design[0], height / design[1])
    most = min(max(width, height) / SMALLEST_CANVAS[0], min(width, height) / SMALLEST_CANVAS[1])
    return min(max(in_proportion, SMALLEST_SCALE * density), most)


def layout_for(width: float, height: float) -> str:
    """For a canvas of that size."""
    if width < height:
        return "tall"
    return "wide" if width >= WIDE_FROM[0] and height >= WIDE_FROM[1] else "short"


def margins_for(insets: Edges, corner_radius: float) -> Edges:
    """Leaves a rectangle that clears what the system hides, with its corners inside the rounded ones."""
    least = max(MARGIN, corner_radius * (1.0 - math.sqrt(0.5)))
    left, top, right, bottom = [
        max(least, inset + GAP_TO_NOTCH) for inset in [insets.left, insets.top, insets.right, insets.bottom]
    ]
    return Edges(left, top, right, bottom)


def enlarged(font_size: int, text_size: float) -> int:
    """The smallest text grows in proportion, and other text by as many units. Large text stays as it is."""
    growth = round(SMALLEST_FONT * (text_size - 1.0))
    return max(font_size, min(font_size + growth, LARGE_FONT))

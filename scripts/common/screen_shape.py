"""How large the screens are drawn in a window, and in which layout."""

LANDSCAPE = (1280.0, 720.0)
PORTRAIT = (540.0, 960.0)
SMALLEST_CANVAS = (800.0, 450.0)
"""The long and the short side that every layout fits."""
SMALLEST_SCALE = 0.8
"""In density-independent pixels for each unit of the canvas. The smallest text is then 12 sp."""
WIDE_FROM = (1000.0, 600.0)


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

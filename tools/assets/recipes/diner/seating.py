"""The table and the chairs. A chair's back has the shape of its colour's badge."""

from tools.assets.kit.shape import Shape
from tools.assets.kit.solids import Outline, arc, extrusion, lathe, plate
from tools.assets.kit.trimmings import DOWN, contact_shadow, dot, laid, oblong, panel
from tools.assets.registry import Recipes

TABLE_TOP = 0.62
SEAT = 0.35
TRIANGLE = [(-0.33, -0.2), (0.33, -0.2), (0, 0.34)]
CHAIRS: dict[str, tuple[str, Outline]] = {
    "red": ("guest_red", arc(0.27, steps=10)),
    "blue": ("guest_blue", oblong(0.48, 0.48)),
    "yellow": ("guest_yellow", TRIANGLE),
}

recipes = Recipes()


def star(radius: float, colour: str) -> Shape:
    circle = arc(radius, 90, 450, 10)
    return plate([(x, y) if n % 2 == 0 else (x * 0.52, y * 0.52) for n, (x, y) in enumerate(circle)], colour)


@recipes.model("diner/table")
def table() -> Shape:
    edge = laid(extrusion(oblong(1.14, 1.14, 0.12, 2), 0.1, "rose"), TABLE_TOP - 0.055).without(DOWN)
    top = laid(panel(1.0, 1.0, "white", 0.09), TABLE_TOP).shaded(0.22)
    leg = lathe([(0.3, 0), (0.07, 0.09), (0.06, 0.55)], "steel", 7).shaded(0.8, 0.3)
    return edge.shaded(0.1, 0.6) + top + leg


@recipes.model("diner/table_shadow")
def table_shadow() -> Shape:
    return contact_shadow(1.45, height=0.02)


def _chair(colour: str, back: Outline, inlay: Shape) -> Shape:
    """The inlay is on both sides of the back."""
    stem = lathe([(0.2, 0), (0.045, 0.06), (0.045, 0.25)], "steel", 5).shaded(0.8, 0.4)
    cushion = lathe([(0.28, 0.23), (0.3, 0.31), (0.26, SEAT), (0, SEAT)], colour, 10).shaded(0.15, 0.6)
    post = extrusion(oblong(0.07, 0.3), 0.05, "steel").at(0.11, 0.38, -0.28).without(DOWN).without((0, 1, 0))
    face = inlay.shaded(0.1).at(z=0.045)
    rest = extrusion(back, 0.08, colour).without(DOWN).shaded(0.1, 0.35) + face + face.turned(y=180)
    return stem + cushion + post.paired() + rest.turned(x=-6).at(0, 0.66, -0.31)


@recipes.model("diner/chair")
def plain_chair() -> Shape:
    """White, like a page that no guest has coloured yet."""
    pad = laid(dot(0.245, "white", 10).turned(z=18), SEAT + 0.005).shaded(0.15)
    return _chair("fur_smoke", oblong(0.54, 0.36, 0.12, 2), panel(0.46, 0.28, "white", 0.09)) + pad


def _declare_chair(name: str, colour: str, back: Outline) -> None:
    @recipes.model(f"diner/chair_{name}")
    def chair() -> Shape:
        badge = plate(back, "white").scaled(0.42)
        return _chair(colour, back, badge) + laid(badge, SEAT + 0.005).shaded(0.1)


for chair_name, (chair_colour, chair_back) in CHAIRS.items():
    _declare_chair(chair_name, chair_colour, chair_back)


@recipes.model("diner/star")
def run_star() -> Shape:
    return (star(0.18, "dark") + star(0.13, "lemon").at(z=0.005)).shaded(0.2)


@recipes.model("diner/reserved")
def reserved() -> Shape:
    """A ring round a chair, and an arrow that points at its seat."""
    ring = lathe([(0.5, 0.03), (0.39, 0.03)], "white", 12) + lathe([(0.55, 0.03), (0.5, 0.03)], "berry", 12)
    arrow = lathe([(0, 0.52), (0.2, 0.8), (0.08, 0.8), (0.08, 1.0), (0, 1.0)], "berry", 6).shaded(0.0, 0.6)
    return ring.shaded(0.2) + arrow

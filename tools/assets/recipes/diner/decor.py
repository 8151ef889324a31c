"""What hangs on the diner's walls and stands about. A wall's things have their backs at Z = 0."""

from tools.assets.kit.greenery import flower, leaf, pot, puff
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, extrusion, lathe, plate, sheet, tube
from tools.assets.kit.trimmings import BACK, DOWN, contact_shadow, dot, heart, laid, oblong, panel, paw
from tools.assets.recipes.diner.buildings import DOORWAY
from tools.assets.recipes.diner.seating import star
from tools.assets.recipes.diner.stations import block
from tools.assets.registry import Recipes

PANE = (1.7, 1.1)
PANE_MIDDLE = 1.6

recipes = Recipes()


def on_pane(shape: Shape, layer: int) -> Shape:
    return shape.at(0, PANE_MIDDLE, 0.06 + 0.006 * layer)


@recipes.model("diner/window")
def window() -> Shape:
    frame = extrusion(oblong(PANE[0] + 0.2, PANE[1] + 0.2, 0.25), 0.1, "white").without(BACK)
    sky = panel(*PANE, "pane", 0.16).shaded(0.3, 0.0)
    hill = plate(
        [(-0.8, -0.53), (0.8, -0.53), (0.84, -0.3), (0.4, -0.16), (-0.2, -0.34), (-0.84, -0.22)], "grass"
    )
    cloud = join(
        dot(size, "white").at(x, y)
        for x, y, size in ((-0.55, 0.2, 0.1), (-0.4, 0.24, 0.15), (-0.25, 0.2, 0.1))
    )
    sill = block(PANE[0] + 0.3, 0.07, 0.2, "white", 0).at(0, PANE_MIDDLE - 0.7, 0.1)
    glass = on_pane(sky, 0) + on_pane((hill + cloud).shaded(0.1), 1)
    return frame.at(y=PANE_MIDDLE) + glass + on_pane(panel(0.06, PANE[1], "white"), 6) + sill


@recipes.model("diner/blind")
def blind() -> Shape:
    slat = panel(PANE[0] + 0.14, 0.13, "white").shaded(0.1, 0.45)
    slats = join(slat.painted("coral" if n % 2 else "cream").at(y=0.52 - 0.13 * n) for n in range(7))
    pull = panel(0.02, 0.18, "white").at(0.6, -0.41) + dot(0.05, "coral", 6).at(0.6, -0.5, 0.004)
    return on_pane(slats + pull, 10) + block(PANE[0] + 0.24, 0.14, 0.2, "coral").at(
        0, PANE_MIDDLE + 0.56, 0.1
    )


@recipes.model("diner/door")
def door() -> Shape:
    """Stands open, outwards."""
    width, height = DOORWAY
    jamb = block(0.14, height, 0.32, "coral", 0).at(width / 2, 0, -0.1)
    lintel = block(width + 0.3, 0.2, 0.36, "coral").at(0, height - 0.05, -0.1)
    porthole = dot(0.21, "white", 10) + dot(0.16, "pane", 10).at(z=0.004)
    face = (porthole.at(y=1.25) + panel(0.56, 0.22, "steel").at(y=0.18)).shaded(0.15).at(z=0.035)
    leaf_ = (
        (block(0.66, height - 0.08, 0.06, "red", 0) + face)
        .at(x=-0.33)
        .turned(y=-68)
        .at(width / 2 - 0.06, 0, -0.24)
    )
    badge = (dot(0.27, "white", 12) + paw(0.36, "coral").at(z=0.006)).shaded(0.15).at(0, height + 0.2, 0.09)
    return (jamb + leaf_).paired() + lintel + badge


@recipes.model("diner/sign")
def sign() -> Shape:
    """Its name is a label in the scene."""
    board = extrusion(oblong(3.1, 0.86, 0.4), 0.16, "berry").without(BACK)
    face = panel(2.86, 0.62, "cream", 0.28).at(z=0.085).shaded(0.1)
    bulbs = join(dot(0.04, "lemon", 5).at(0.3 * n, y, 0.085) for n in range(-4, 5) for y in (-0.37, 0.37))
    stars = star(0.3, "egg").turned(z=15).at(-1.55, 0.3, 0.1) + star(0.2, "mint").turned(z=-15).at(
        1.56, -0.2, 0.1
    )
    legs = block(0.1, 0.6, 0.1, "white", 0).at(x=0.9).paired()
    return (board + face + (bulbs + stars).shaded(0.1)).at(y=0.98) + legs + contact_shadow(1.9, 0.6, 0.06)


def _framed(width: float, height: float, frame: str, ground: str, picture: Shape) -> Shape:
    border = extrusion(oblong(width, height), 0.06, frame).without(BACK).at(z=0.03)
    return border + (panel(width - 0.14, height - 0.14, ground) + picture.at(z=0.005)).shaded(0.15).at(
        z=0.065
    )


@recipes.model("diner/picture_sundae")
def picture_sundae() -> Shape:
    cone = plate([(0, -0.34), (0.15, 0.02), (-0.15, 0.02)], "toast")
    scoops = dot(0.17, "pink", 10).at(0, 0.1, 0.003) + dot(0.05, "red", 6).at(0, 0.29, 0.006)
    return _framed(0.7, 0.95, "gold", "teal", cone + scoops)


@recipes.model("diner/picture_heart")
def picture_heart() -> Shape:
    return _framed(0.7, 0.8, "white", "rose", heart(0.42, "cream"))


@recipes.model("diner/picture_burger")
def picture_burger() -> Shape:
    layers = (("lettuce", 0.7, -0.02), ("coffee", 0.64, -0.1), ("toast", 0.6, -0.19))
    bun = plate(arc(0.31, 0, 180, 6), "toast").scaled(1, 0.8, 1).at(y=0.02)
    filling = join(panel(width, 0.085, colour).at(y=y) for colour, width, y in layers)
    record = dot(0.3, "ink", 12) + dot(0.11, "coral").at(z=0.004)
    records = record.at(-0.95, 0.12, 0.02) + record.painted("gold").at(0.95, -0.1, 0.02)
    return (
        _framed(1.1, 0.85, "gold", "denim", bun + filling)
        + records.shaded(0.15)
        + dot(0.11, "red").at(0.95, -0.1, 0.03)
    )


@recipes.model("diner/easel")
def easel() -> Shape:
    """A portrait of a cat. It stands on the floor."""
    ear = plate([(0.04, 0.16), (0.22, 0.04), (0.21, 0.3)], "fur_ginger")
    eye = dot(0.03, "eye", 6).at(0.09, 0.0, 0.004)
    cat = dot(0.23, "fur_ginger", 12) + (ear + eye).paired() + heart(0.07, "berry").at(0, -0.07, 0.004)
    leg = tube([(0.34, 0, 0), (0.06, 1.45, 0)], 0.035, "wood", 4)
    front = leg.paired() + _framed(0.8, 0.85, "gold", "sky", cat.at(y=-0.04)).at(0, 0.92, 0.03)
    prop = tube([(0, 0, -0.55), (0, 1.3, -0.3)], 0.035, "wood", 4)
    return front.turned(x=-12) + prop + contact_shadow(0.65, height=0.02)


@recipes.model("diner/clock")
def clock() -> Shape:
    rim = extrusion(arc(0.33, steps=12), 0.08, "teal").without(BACK).at(z=0.04)
    hands = panel(0.04, 0.2, "ink").at(y=0.09) + panel(0.16, 0.04, "ink").at(x=0.07)
    return rim + (dot(0.26, "white", 12) + hands.at(z=0.005)).shaded(0.15).at(z=0.085)


@recipes.model("diner/fern")
def fern() -> Shape:
    fronds = leaf(0.75, 0.3, "moss", 0.5).turned(x=-48).ring(5) + leaf(0.7, 0.26, "leaf").turned(
        x=-72, y=30
    ).ring(3)
    return pot(0.3, 0.45, "white", 7) + fronds.at(y=0.4) + contact_shadow(0.6, height=0.02)


def _declare_flowers(name: str, trough: str, colours: tuple[str, str]) -> None:
    @recipes.model(f"diner/{name}")
    def flowers() -> Shape:
        bush = puff(0.3, "moss", 5, 3).scaled(1.3, 0.8, 0.8).without(DOWN)
        bushes = join(bush.at(0.55 * n, 0.42) for n in (-1, 0, 1))
        heads = join(
            flower(0.17, colours[n % 2])
            .turned(x=22)
            .at(0.29 * n - 0.72, 0.68 - 0.04 * (n % 2), 0.14 * (n % 2) - 0.04)
            for n in range(6)
        )
        return block(1.8, 0.38, 0.44, trough, 0) + bushes + heads


_declare_flowers("daisy_trough", "terracotta", ("white", "pink"))
_declare_flowers("poppy_trough", "white", ("coral", "lilac"))


@recipes.model("diner/dance_floor")
def dance_floor() -> Shape:
    """A rug like a record."""
    bands = ((1.25, 0.9, "plum"), (0.9, 0.86, "lilac"), (0.86, 0.5, "plum"), (0.5, 0, "pink"))
    grooves = join(lathe([(outer, 0.014), (inner, 0.014)], colour, 18) for outer, inner, colour in bands)
    return (grooves + laid(star(0.3, "cream"), 0.018)).shaded(0.15)


@recipes.model("diner/rainy_pane")
def rainy_pane() -> Shape:
    streak = panel(0.03, 0.24, "ice").turned(z=-18)
    streaks = join(streak.at(0.17 * n - 0.68, 0.33 - 0.22 * (n * 3 % 4)) for n in range(9))
    return on_pane(panel(*PANE, "fur_smoke", 0.16).shaded(0.2, 0.0), 3) + on_pane(streaks.shaded(0.1), 4)


@recipes.model("diner/sunset_pane")
def sunset_pane() -> Shape:
    sun = dot(0.3, "yogurt", 12).at(0.35, -0.15).shaded(0.0)
    return on_pane(panel(*PANE, "cheddar", 0.16).shaded(0.3, 0.0), 3) + on_pane(sun, 4)


@recipes.model("diner/night_pane")
def night_pane() -> Shape:
    stars = join(star(0.1, "lemon").at(x, y) for x, y in ((-0.55, 0.25), (-0.25, -0.2), (0.25, -0.05)))
    return on_pane(panel(*PANE, "navy", 0.16), 3) + on_pane(
        (stars + dot(0.17, "yogurt", 10).at(0.55, 0.22)).shaded(0.0), 4
    )


@recipes.model("diner/sunbeam")
def sunbeam() -> Shape:
    """From a window's two panes down to the floor."""
    top, reach = PANE_MIDDLE + PANE[1] / 2, 3.3
    shaft = sheet([[(x, 0.03, reach) for x in (0.05, 0.85)], [(x, top, 0.12) for x in (0.05, 0.85)]], "halo")
    pool = laid(panel(0.8, 2.0, "halo"), 0.03).at(0.45, 0, reach - 1.0).shaded(0.2)
    return (shaft.shaded(0.1, 0.55) + pool).paired().made_of("palette_mist")

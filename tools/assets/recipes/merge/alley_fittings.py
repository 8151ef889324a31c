"""What hangs on the alley restaurant: its windows, Grandma's photograph, its lights and its sign."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Point, Shape, join
from tools.assets.kit.solids import arc, box, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import dot, halo, oblong, panel, scalloped
from tools.assets.recipes.merge.alley_house import BACK, CORNER, FRONT, SIDE, WING_END, on_wings, spaced
from tools.assets.recipes.merge.scenery import (
    boarded,
    cobweb,
    crack,
    dusty,
    finished,
    patch,
    picture,
    rod,
    slat,
    stroke,
    sunlit,
)
from tools.assets.registry import Recipes

_SILL = 0.85
_LANTERNS: tuple[Point, ...] = (
    (CORNER + 0.1, 2.1, BACK + 0.5),
    (SIDE - 0.15, 1.7, -0.5),
    (SIDE - 0.15, 1.45, 1.0),
    (SIDE - 0.15, 1.5, 2.45),
)

recipes = Recipes()


def _window(frame: str, glass: str) -> Shape:
    bars = panel(0.06, 1.3, frame) + panel(1.5, 0.06, frame).at(y=0.18)
    return (picture(1.64, 1.44, frame, glass) + bars.at(z=0.07)).at(y=_SILL + 0.72)


@recipes.model("merge/alley/windows")
def windows() -> Shape:
    view = plate(scalloped(0.3, 5, 0.08, 2), "white").scaled(1.2, 0.6, 1).at(0.3, 1.55, 0.06)
    curtain = plate([(0.8, 2.3), (0.15, 2.3), (0.36, 1.85), (0.68, 1.55), (0.62, 1.15), (0.8, 1.15)], "egg")
    valance = join(
        plate([(0.14, 0.16), (-0.14, 0.16), *arc(0.14, 180, 360, 3)], ("tomato", "white")[n % 2]).at(
            x, 2.22, 0.14
        )
        for n, x in enumerate(spaced(1.9, 0.28))
    )
    bloom = plate(scalloped(0.16, 5, 0.07, 2), "white") + dot(0.05, "egg", 5).at(z=0.01)
    plants = join(
        cel(ellipsoid(0.2, "moss", 6, 3)).at(x, _SILL + 0.1, 0.22)
        + sunlit(Shape(bloom.painted(colour).pieces[:1] + bloom.pieces[1:]))
        .turned(x=-40)
        .at(x, _SILL + 0.28, 0.36)
        for x, colour in zip(spaced(1.5, 0.37), ("tomato", "white", "rose", "white"), strict=True)
    )
    trough = slat(1.6, 0.28, 0.32, "terracotta").at(0, _SILL - 0.26, 0.2)
    window = sunlit(_window("white", "eye_blue") + view + curtain.paired().at(z=0.1) + valance)
    pane = patch([(0, 0), (0.45, -0.45), (1.05, 0.25), (0.6, 0.7)], "halo", 0.03).shaded(0.25)
    panes = join(
        pane.at(x + along * 0.68, 0, z + along * 0.8) for x, z in ((0, 0), (0.53, -0.53)) for along in (0, 1)
    )
    sunshine = panes.at(-4.1, 0, -1.0).paired().made_of("palette_mist")
    return finished(on_wings(window + trough + plants) + sunshine)


@recipes.model("merge/alley/windows_ruined")
def windows_ruined() -> Shape:
    boards = boarded(1.85).scaled(1, 1.25, 1).at(0, 1.65, 0.12) + slat(1.8, 0.22, 0.05, "wood").turned(
        z=-4
    ).at(0, 0.9, 0.12)
    decay = crack(0.6).painted("stone").at(0.35, 2.2, 0.08) + cobweb(0.7).at(-0.8, 2.3, 0.24)
    return finished(on_wings(_window("rye", "slate") + boards + decay))


@recipes.model("merge/alley/photograph")
def photograph() -> Shape:
    ear = plate([(0.05, 0.14), (0.21, 0.05), (0.2, 0.27)], "fur_grey")
    lens = dot(0.07, "dark") + dot(0.05, "white").at(z=0.003) + dot(0.025, "eye", 5).at(z=0.006)
    face = dot(0.21, "fur_grey", 10).scaled(1.1, 0.9, 1) + ear.paired() + lens.at(0.09, 0, 0.004).paired()
    shawl = plate(arc(0.24, 0, 180, 5), "plum").at(y=-0.37)
    return finished(sunlit(picture(0.72, 0.9, "gold", "blush") + shawl.at(z=0.055) + face.at(z=0.06)))


def _wiring(colour: str) -> Shape:
    post = slat(0.13, 2.0, 0.13, colour).at(SIDE, 0, FRONT)
    wire = [(SIDE, 2.4, WING_END), *((x, y + 0.36, z) for x, y, z in _LANTERNS[1:]), (SIDE, 2.0, FRONT)]
    return (post + cel(tube(wire, 0.025, "ink", 3))).paired()


def _lights(lantern: Callable[[int], Shape], garland: Callable[[int], Shape], post: str) -> Shape:
    glow = halo(0.75, 0.9).turned(x=-45)
    lanterns = join((lantern(n) + glow).at(*place) for n, place in enumerate(_LANTERNS))
    eave = join(garland(n).at(x, 2.47, BACK + 0.3) for n, x in enumerate(spaced(2 * CORNER - 0.6, 0.4)))
    return finished(_wiring(post) + lanterns.paired() + sunlit(cel(eave)))


@recipes.model("merge/alley/lights_silk")
def lights_silk() -> Shape:
    def lantern(_: int) -> Shape:
        red = lathe([(0.28, -0.04), (0.27, 0.3), (0.1, 0.36), (0, 0.36)], "tomato", 4)
        blue = lathe([(0, -0.34), (0.3, -0.34), (0.28, -0.04)], "guest_blue", 4)
        tassel = panel(0.08, 0.26, "egg").at(0, -0.46, 0.2)
        return (red + blue).turned(y=20) + tassel + dot(0.1, "lamplight").at(0, 0.12, 0.29)

    def ribbon(n: int) -> Shape:
        return panel(0.3, 0.16, ("tomato", "egg", "guest_blue", "white", "moss")[n % 5])

    return _lights(lantern, ribbon, "crust")


@recipes.model("merge/alley/lights_bulbs")
def lights_bulbs() -> Shape:
    def lamp(_: int) -> Shape:
        shade = lathe([(0, 0.05), (0.33, 0.05), (0.2, 0.26), (0, 0.34)], "ketchup", 8).turned(x=-30)
        return shade + sunlit(cel(ellipsoid(0.19, "lemon", 7, 4))).at(0, -0.1, 0.08)

    def bulb(n: int) -> Shape:
        return dot(0.125, "chocolate").at(z=-0.01) + dot(0.1, ("lemon", "white")[n % 2])

    return _lights(lamp, bulb, "ketchup")


@recipes.model("merge/alley/lights_paper")
def lights_paper() -> Shape:
    def globe(n: int) -> Shape:
        moon = sunlit(ellipsoid((0.32, 0.29, 0.32), ("white", "pink", "lemon", "white")[n], 9, 4))
        return moon + patch(arc(0.11, steps=6), "walnut", 0.3)

    def pennant(n: int) -> Shape:
        return plate([(-0.18, 0.08), (0, -0.28), (0.18, 0.08)], ("rose", "egg", "teal")[n % 3])

    return _lights(globe, pennant, "white")


@recipes.model("merge/alley/lights_ruined")
def lights_ruined() -> Shape:
    torn = dusty(ellipsoid((0.24, 0.28, 0.24), "tomato", 7, 4)) + crack(0.4).turned(x=-35).at(0, 0.3, 0.15)
    hanging = torn.turned(z=20) + cel(rod((-0.08, 0.25, 0), (-0.12, 0.7, 0), 0.02, "ink"))
    leaning = slat(0.13, 1.7, 0.13, "rye").turned(z=-14).at(-SIDE, 0, FRONT)
    fallen = torn.turned(z=70).at(SIDE - 0.5, 0.22, 2.1)
    return finished(hanging.at(CORNER, 1.75, BACK + 0.5) + leaning + fallen)


def _bowl(colour: str) -> Shape:
    wisps = join(
        stroke([(x, 0.05), (x + 0.04, 0.14), (x - 0.02, 0.22), (x + 0.02, 0.3)], 0.05, colour)
        for x in (-0.13, 0, 0.13)
    )
    return (plate(arc(0.26, 180, 360, 6), colour) + wisps).at(y=-0.03)


def _sign(outline: list[tuple[float, float]], rim: str, ground: str, mark: str, studs: str = "") -> Shape:
    """Leans back towards the camera. The scene writes the name on it."""
    board = extrusion(outline, 0.1, rim) + plate([(x * 0.95, y * 0.8) for x, y in outline], ground).at(z=0.06)
    board += _bowl(mark).at(1.5, 0, 0.07).paired()
    if studs:
        board += join(dot(0.055, studs, 5).at(x, y, 0.07) for x in spaced(3.7, 0.3) for y in (-0.45, 0.45))
    return finished(sunlit(board.turned(x=-45)))


_CLOUD = [(x * 2.1, y * 0.6) for x, y in scalloped(1, 12, 0.12, 3)]
_SIGNS = {
    "silk": partial(_sign, list(oblong(4.0, 1.0)), "cheddar", "espresso", "cheddar"),
    "bulbs": partial(_sign, list(oblong(4.0, 1.08, 0.25)), "ketchup", "tomato", "egg", "lemon"),
    "paper": partial(_sign, _CLOUD, "rose", "white", "rose"),
}
for _name, _make in _SIGNS.items():
    recipes.model(f"merge/alley/sign_{_name}")(_make)


@recipes.model("merge/alley/sign_ruined")
def sign_ruined() -> Shape:
    edges = pairwise((-0.42, -0.14, 0.14, 0.42))
    planks = join(
        box((3.5 - 0.3 * n % 0.5, high - low - 0.02, 0.08), "fur_sable", 0).at(y=(low + high) / 2)
        for n, (low, high) in enumerate(edges)
    )
    return finished((planks + crack(0.6).at(1.4, 0.42, 0.05)).turned(x=-45))

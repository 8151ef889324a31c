"""The glasshouse's walls of glass, and the chandeliers that hang from its arch."""

from tools.assets.kit.cel import cel
from tools.assets.kit.greenery import flower
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate, torus, tube
from tools.assets.kit.trimmings import archway, bead, dot, panel, scalloped
from tools.assets.recipes.merge.scenery import (
    ball,
    boarded,
    cobweb,
    dusty,
    finished,
    picture,
    rod,
    slat,
    stain,
    stroke,
    sunlit,
)
from tools.assets.registry import Recipes

_EAVES = 2.1
_SILL = 0.4
_BAYS = [(x, 0.0, 0.0) for x in (-2.82, -1.87, 1.87, 2.82)] + [(-3.65, 0.35, 45.0), (-4.35, 1.05, 45.0)]
"""Each narrow window's x, z and turn. The right wing is the door."""
_FAN = 1.3

recipes = Recipes()


def _in_bays(windows: list[Shape]) -> Shape:
    return join(windows[n % len(windows)].turned(y=turn).at(x, 0, z) for n, (x, z, turn) in enumerate(_BAYS))


def _as_door(shape: Shape) -> Shape:
    return shape.turned(y=-45).at(4, 0, 0.7)


def _ironwork() -> Shape:
    crown = [(x, y + _EAVES - 0.25) for x, y in arc(_FAN + 0.12, 10, 170, 10)]
    back = extrusion([(-3.3, 0), (3.3, 0), (3.3, _EAVES), *crown, (-3.3, _EAVES)], 0.12, "white")
    wings = _as_door(slat(2, _EAVES, 0.12, "white")).paired()
    plinth = slat(6.6, _SILL - 0.1, 0.22, "brick") + _as_door(slat(2, _SILL - 0.1, 0.22, "brick")).scaled(
        -1, 1, 1
    )
    return back + wings + plinth


def _glazing(glass: str, fan: tuple[str, ...]) -> Shape:
    rim = arc(_FAN, 0, 180, 8)
    wedges = join(
        plate([(0, 0), rim[n], rim[n + 1]], fan[n % len(fan)])
        + stroke([(0, 0), rim[n]], 0.06, "white").at(z=0.01)
        for n in range(8)
    )
    lower = join(panel(0.58, 1.36, glass).at(0.66 * n - 0.99, _SILL + 0.68, 0.07) for n in range(4))
    return wedges.at(0, _EAVES - 0.25, 0.07) + lower


def _window(glass: str) -> Shape:
    bars = panel(0.05, 1.6, "white").at(y=0.8) + panel(0.8, 0.05, "white").at(y=1.1)
    return (plate(archway(0.78, 1.6, 6), glass) + bars.at(z=0.02)).at(0, _SILL, 0.07)


@recipes.model("merge/glasshouse/panes")
def panes() -> Shape:
    glint = stroke([(-0.24, 0), (0.24, 0.55)], 0.13, "ice") + stroke(
        [(-0.1, -0.1), (0.24, 0.29)], 0.05, "ice"
    )
    glints = join(glint.at(x, 0.85, 0.08) for x in (-0.99, 0.33))
    sun = plate(arc(0.42, 0, 180, 6), "orange").at(0, _EAVES - 0.25, 0.1)
    spike = lathe([(0.05, 0), (0.1, 0.12), (0, 0.36)], "gold", 5)
    spikes = join(
        spike.at(x, y, z) for x, y, z in ((3.3, _EAVES, 0), (2.35, _EAVES, 0), (4.68, _EAVES, 1.38))
    )
    leaves = (
        plate(archway(1.4, 1.95, 6), "teal")
        + plate(archway(0.5, 0.95, 4), "pane").at(0.31, 0.7, 0.01).paired()
    )
    door = (
        leaves
        + panel(0.04, 1.9, "slate").at(0, 0.95, 0.01)
        + dot(0.06, "gold", 5).at(0.12, 0.58, 0.01).paired()
    )
    posy = plate(scalloped(0.24, 5, 0.07, 2), "moss") + plate(scalloped(0.12, 5, 0.04, 2), "pink").at(
        0.04, 0, 0.02
    )
    roses = join(
        posy.turned(z=70 * n).at(1.5 + 0.3 * n, _EAVES + 0.04 * (n % 2), 0.12 + 0.03 * (n % 2))
        for n in range(6)
    )
    windows = _in_bays([_window("pane") + glint.at(0, 0.75, 0.08)]) + _glazing("pane", ("sky", "butter"))
    trim = glints + sun + (spikes + roses).paired() + spike.at(y=_EAVES + _FAN - 0.14)
    return finished(sunlit(_ironwork() + windows + trim + _as_door(door.at(z=0.07))))


@recipes.model("merge/glasshouse/panes_ruined")
def panes_ruined() -> Shape:
    shards = [(x * (1, 0.45)[n % 2], y * (1.9, 0.8)[n % 2]) for n, (x, y) in enumerate(stain(0.36, 5, 10))]
    hole = plate(shards, "fur_black").at(z=0.1)
    grimy = dusty(_window("teal"))
    windows = _in_bays(
        [grimy + hole.at(y=1.3), grimy + boarded(0.95).at(0, 1.3, 0.14), grimy + hole.at(y=0.9), grimy]
    )
    strand = join(
        plate(stain(0.2, n, 5), "pickle").at(0.1 * (n % 2), -0.22 * n, 0.13 + n / 200) for n in range(5)
    )
    ivy = join(strand.at(x, y) for x, y in ((-3.2, 2.1), (-1.4, 2.2), (1.3, 2.4), (2.4, 2.1)))
    door = plate(archway(1.4, 1.95, 6), "fur_black").at(z=0.07) + boarded(1.6).at(0, 1, 0.12)
    holes = hole.scaled(1.4, 1, 1).at(-0.5, 2.5) + hole.at(0.9, 1.2) + cobweb(0.9).at(-1.3, 1.8, 0.12)
    frame = dusty(_ironwork() + _glazing("teal", ("teal", "mustard", "teal")))
    return finished(sunlit(frame + windows + ivy + holes + _as_door(door)))


def _hung(lamp: Shape, colour: str) -> Shape:
    """A lamp that hangs from its own origin, put on the arch's bracket, with the old photograph."""
    bracket = tube([(0, 3.05, 0.1), (0, 3.2, 0.6), (0, 2.95, 1.1), (0, 2.6, 1.1)], 0.04, colour, 4)
    face = dot(0.11, "rye") + plate([(0.02, 0.08), (0.11, 0.02), (0.11, 0.18)], "rye").paired()
    photo = picture(0.66, 0.52, "gold", "crumb") + face.at(0.13, -0.04, 0.06).paired()
    return finished(cel(bracket) + lamp.at(0, 2.65, 1.1) + sunlit(photo).at(2.35, 1.55, 0.16))


@recipes.model("merge/glasshouse/chandelier_candles")
def chandelier_candles() -> Shape:
    stem = lathe([(0, -1.05), (0.2, -0.8), (0.06, -0.55), (0.14, -0.3), (0, 0)], "cheddar", 7)
    arm = tube([(0.1, -0.7, 0), (0.45, -0.92, 0), (0.8, -0.85, 0), (0.9, -0.62, 0)], 0.06, "cheddar", 4)
    candle = cylinder(0.075, 0.3, "white", 5).at(0.9, -0.62) + cel(
        cylinder(0.15, 0.05, "cheddar", 6).at(0.9, -0.66)
    )
    flame = cel(lathe([(0, 0), (0.09, 0.09), (0, 0.3)], "orange", 5).at(0.9, -0.31))
    drop = cel(lathe([(0, -0.26), (0.08, -0.16), (0, 0)], "lilac", 4).at(0.7, -0.92))
    return _hung(stem + (arm + candle + flame + drop).ring(6), "caramel")


@recipes.model("merge/glasshouse/chandelier_flowers")
def chandelier_flowers() -> Shape:
    wreath = torus(0.78, 0.14, "moss", 12, 4).at(y=-0.6)
    cords = cel(rod((0, 0, 0), (0.75, -0.55, 0), 0.025, "pine").ring(3))
    blooms = cel((flower(0.22, "pink").at(0.78, -0.44)).ring(6))
    bell = lathe([(0, -0.3), (0.2, -0.32), (0.15, -0.1), (0, 0)], "lemon", 6) + bead(0.11, "white").at(
        0, -0.38, 0.05
    )
    return _hung(wreath + cords + blooms + bell.scaled(1.15).at(0.9, -0.72).turned(y=30).ring(6), "pine")


@recipes.model("merge/glasshouse/chandelier_stars")
def chandelier_stars() -> Shape:
    points = [(x * (1, 0.5)[n % 2], y * (1, 0.5)[n % 2]) for n, (x, y) in enumerate(arc(0.27, 90, 450, 10))]
    star = extrusion(points, 0.08, "egg").turned(x=-35)
    drops = ((-1.05, 0.55), (-0.62, 1.05), (0.62, 1.05), (1.05, 0.55))
    stars = join(
        star.at(x, -drop - 0.2) + panel(0.035, drop - 0.15, "navy").at(x, -drop / 2 - 0.075, -0.03)
        for x, drop in drops
    )
    beam = tube(
        [(-1.1, -0.2, 0), (-0.55, -0.08, 0), (0, 0, 0), (0.55, -0.08, 0), (1.1, -0.2, 0)], 0.05, "navy", 4
    )
    craters = join(
        dot(r, "fry", 6).at(z=0.4).turned(x=x, y=y) for r, x, y in ((0.09, -55, -25), (0.06, -25, 25))
    )
    moon = (ellipsoid(0.39, "lamplight", 12, 6) + craters).at(y=-0.62) + panel(0.035, 0.3, "navy").at(y=-0.15)
    return _hung(stars + cel(beam) + moon, "navy")


@recipes.model("merge/glasshouse/chandelier_ruined")
def chandelier_ruined() -> Shape:
    chain = cel(tube([(0, 3.05, 0.1), (0, 3.1, 0.6), (0.1, 2.7, 1), (0.1, 2.2, 1)], 0.04, "iron", 4))
    stubs = cylinder(0.06, 0.2, "white", 4).at(0.55).ring(3)
    hoop = (torus(0.55, 0.07, "cheddar", 9, 4) + stubs).turned(z=-48).at(0.45, 1.8, 1)
    return finished(
        dusty(chain + hoop + ball(0.14, "iron").at(0.1, 2.25, 1)) + cobweb(0.6).at(0.12, 2.75, 1.05)
    )

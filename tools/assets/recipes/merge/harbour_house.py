"""The noodle house itself: its wall, its awnings and its lanterns. The wall's foot is the origin."""

from collections.abc import Callable

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, lathe, plate, tube
from tools.assets.kit.trimmings import canopy, dot, laid, oblong, panel
from tools.assets.recipes.merge.harbour_pier import fish
from tools.assets.recipes.merge.scenery import (
    block,
    boarded,
    cobweb,
    crack,
    dusty,
    finished,
    patch,
    picture,
    rod,
    slat,
    stain,
    stroke,
    sunlit,
)
from tools.assets.registry import Recipes

WIDTH, HEIGHT = 6.4, 2.9
_DOOR = 2.35
_LINE = [(3.2, 2.8, 0.2), (3.75, 2.5, 0.2), (4.35, 2.4, 0.2), (4.95, 2.5, 0.2), (5.5, 2.8, 0.2)]
_WALL_HOOKS = [(x, 2.35, 0.75) for x in (-3.2, 3.15)]
_RAIL_HOOKS = [(x, 0.6, 6.5) for x in (-3.1, 1.2, 5.5)]
"""On the sea's side of the posts, where a lantern hides no guest."""

recipes = Recipes()


def _wall() -> Shape:
    seams = join(panel(WIDTH, 0.035, "cheddar").at(0, 0.3 * n, 0.11) for n in range(1, 9))
    corners = block(0.22, HEIGHT, 0.32, "white").at(x=WIDTH / 2 - 0.1).paired()
    doorway = slat(1.15, 1.7, 0.1, "white") + panel(0.9, 1.55, "chocolate").at(0, 0.8, 0.06)
    return slat(WIDTH, HEIGHT, 0.2, "fry") + seams + corners + doorway.at(_DOOR, 0, 0.13)


def _roof(colour: str, seam: str, marks: Shape) -> Shape:
    """The marks are painted on it, about its middle and the right way up."""
    ribs = join(panel(0.06, 2, seam).at(x=0.5 * n) for n in range(-6, 7))
    slope = slat(WIDTH + 0.2, 0.12, 2, colour) + laid(ribs + marks.at(z=0.01), 0.125)
    chimney = block(0.5, 0.75, 0.5, "white") + patch(oblong(0.28, 0.28), "espresso", 0.76)
    return (slope.at(z=-1).turned(x=8) + chimney.at(-2.4, 0.1, -1.2)).at(y=HEIGHT - 0.12)


def _emblem() -> Shape:
    """A steaming bowl."""
    vapour = stroke([(0, 0.05), (0.06, 0.17), (-0.06, 0.33), (0, 0.45)], 0.08, "cheddar")
    bowl = plate(arc(0.48, 180, 360, 8), "tomato") + join(vapour.at(x=x) for x in (-0.24, 0, 0.24))
    return dot(0.72, "white", 18) + bowl.at(z=0.01) + fish(1, "white").at(x=1.4).paired()


@recipes.model("merge/harbour/wall")
def wall() -> Shape:
    flaps = join(panel(0.29, 0.75, "navy").at(x, 1.2) for x in (-0.31, 0, 0.31))
    curtain = flaps + fish(0.7, "white").at(0, 1.15, 0.01)
    return finished(
        sunlit(_wall() + curtain.at(_DOOR, 0, 0.22)) + _roof("orange", "caramel", _emblem().at(y=0.1))
    )


def _cloth(stripes: int, colours: tuple[str, str]) -> Shape:
    pole = box((WIDTH + 0.3, 0.14, 0.3), "white", 0.05).at(y=HEIGHT)
    return pole + cel(canopy(WIDTH + 0.2, 0.6, 0.35, stripes, colours, 4)).at(0, HEIGHT, 0.15)


@recipes.model("merge/harbour/awning_striped")
def awning_striped() -> Shape:
    return finished(_cloth(13, ("tomato", "white")))


@recipes.model("merge/harbour/awning_tiled")
def awning_tiled() -> Shape:
    rib = rod((0, 0.03, 0), (0, -0.33, 0.7), 0.09, "denim") + dot(0.085, "white", 6).at(0, -0.35, 0.78)
    ribs = cel(join(rib.at(x=0.46 * n) for n in range(-7, 8)))
    roof = box((WIDTH + 0.3, 0.1, 0.82), "navy", 0).turned(x=27).at(0, -0.2, 0.33)
    ridge = tube(
        [(-3.5, 0.35, 0), (-3.1, 0.14, 0), (0, 0.08, 0), (3.1, 0.14, 0), (3.5, 0.35, 0)], 0.12, "navy"
    )
    beams = join(panel(0.43, 0.16, ("teal", "tomato")[n % 2]).at(0.43 * n, -0.52, 0.66) for n in range(-7, 8))
    return finished((ribs + roof + ridge + beams).at(0, HEIGHT, 0.1))


@recipes.model("merge/harbour/awning_sails")
def awning_sails() -> Shape:
    def sail(colour: str, mark: str) -> Shape:
        outline = [
            (-1.08, 0),
            (1.08, 0),
            (1.08, -0.95),
            (0.55, -0.76),
            (0, -0.7),
            (-0.55, -0.76),
            (-1.08, -0.95),
        ]
        hem = stroke([(x, y + 0.05) for x, y in outline[2:]], 0.12, mark)
        return plate(outline, colour) + (hem + fish(0.9, mark).at(y=-0.34)).at(z=0.01)

    sails = sail("white", "teal").at(x=2.17) + sail("teal", "white") + sail("white", "teal").at(x=-2.17)
    spars = join(rod((x, 0.05, 0.03), (x, -1.05, 0.03), 0.05, "wood") for x in (-3.26, -1.085, 1.085, 3.26))
    yard = box((WIDTH + 0.4, 0.16, 0.3), "wood", 0.06).at(y=HEIGHT)
    return finished(yard + cel(sails + spars).turned(x=-55).at(0, HEIGHT, 0.17))


@recipes.model("merge/harbour/awning_ruined")
def awning_ruined() -> Shape:
    def rag(number: int) -> Shape:
        drop = (0.9, 0.45, 1.15, 0.6)[number % 4]
        outline = [
            (-0.25, 0),
            (0.25, 0),
            (0.25, -drop),
            (0.08, -drop * 0.7),
            (-0.04, -drop * 0.95),
            (-0.25, -0.4),
        ]
        return plate(outline, ("jam", "white")[number % 2]).turned(x=-25).at(0.5 * number - 3, 0, 0.18)

    holes = join(
        plate(stain(0.55, n), "black").at(x, y) for n, (x, y) in enumerate(((-1.1, -0.3), (1.9, 0.3)))
    )
    rags = join(rag(n) for n in (0, 1, 2, 3, 5, 6, 9, 10, 11, 12)) + box((WIDTH, 0.14, 0.2), "walnut", 0)
    marks = join(
        plate(stain(0.5, n), "white").at(x, y, 0.115) for n, (x, y) in enumerate(((-1, 1.7), (1, 1.3)))
    )
    decay = crack(1.1).at(0.7, 2.5, 0.13) + cobweb(0.9).at(-3, 2.1, 0.2) + boarded(1.3).at(_DOOR, 0.9, 0.25)
    return finished(
        dusty(_wall() + _roof("teal", "navy", holes) + marks + rags.turned(z=-3).at(0, HEIGHT - 0.15, 0.2))
        + decay
    )


def _lit(lantern: Callable[[int], Shape]) -> Shape:
    """A lantern that hangs from its own origin, put on each hook, with the mast and the seascape."""
    hooks = [*_LINE[1:4], *_WALL_HOOKS, *_RAIL_HOOKS]
    lanterns = join(sunlit(lantern(n)).scaled(1.15).at(*hook) for n, hook in enumerate(hooks))
    rigging = cylinder(0.07, 2.9, "walnut", 5).at(5.5, 0, 0.2) + cel(tube(_LINE, 0.025, "chocolate", 3))
    waves = panel(0.62, 0.2, "guest_blue").at(0, -0.15, 0.07) + dot(0.12, "orange").at(0.1, 0, 0.06)
    seascape = sunlit(picture(0.76, 0.64, "walnut", "ice") + waves).at(1.27, 1.2, 0.16)
    return finished(rigging + lanterns + seascape)


@recipes.model("merge/harbour/lanterns_paper")
def lanterns_paper() -> Shape:
    def lantern(number: int) -> Shape:
        globe = ellipsoid((0.26, 0.25, 0.26), ("tomato", "orange")[number % 2], 8, 5).at(y=-0.3)
        glow = dot(0.13, "lamplight").at(z=0.26).turned(x=-30).at(y=-0.3)
        cap = cylinder(0.1, 0.08, "chocolate", 5).at(y=-0.08)
        return globe + glow + cap + panel(0.07, 0.3, "egg").at(0, -0.68, 0.1)

    return _lit(lantern)


@recipes.model("merge/harbour/lanterns_ship")
def lanterns_ship() -> Shape:
    def lantern(_: int) -> Shape:
        glass = lathe([(0.13, -0.62), (0.2, -0.42), (0.15, -0.16)], "lemon", 6).shaded(0)
        hood = lathe([(0, -0.18), (0.17, -0.18), (0, 0.03)], "navy", 6)
        flame = dot(0.085, "white", 6).scaled(1, 1.5, 1).at(0, -0.42, 0.21)
        return glass + hood + flame + cel(cylinder(0.18, 0.08, "navy", 6).at(y=-0.7))

    return _lit(lantern)


@recipes.model("merge/harbour/lanterns_fish")
def lanterns_fish() -> Shape:
    def lantern(number: int) -> Shape:
        colour = ("shrimp", "egg", "pink")[number % 3]
        tail = plate([(0.2, 0), (0.5, 0.2), (0.43, 0), (0.5, -0.2)], "tomato")
        eye = dot(0.07, "white", 6).at(-0.16, 0.03, 0.15) + dot(0.04, "ink", 5).at(-0.16, 0.03, 0.16)
        scales = join(stroke(arc(0.12, -60, 60, 2), 0.04, "white").at(x, 0, 0.165) for x in (-0.1, 0.02))
        body = ellipsoid((0.32, 0.2, 0.15), colour, 8, 4) + tail + eye + scales
        return body.turned(z=-35).turned(x=-30).at(y=-0.3)

    return _lit(lantern)


@recipes.model("merge/harbour/lanterns_ruined")
def lanterns_ruined() -> Shape:
    mast = cylinder(0.07, 2.3, "walnut", 5).turned(z=9).at(5.5, 0, 0.2)
    line = tube([_LINE[0], (3.6, 2, 0.2), (4.3, 1.7, 0.2), (5.15, 2.2, 0.2)], 0.025, "chocolate", 3)
    husk = ellipsoid((0.28, 0.24, 0.28), "blush", 6, 4)
    cap = cylinder(0.1, 0.1, "black", 5).at(y=0.22)
    torn = (
        husk
        + cap
        + panel(0.07, 0.3, "egg").at(0, -0.36, 0.1)
        + plate(stain(0.15, 2, 6), "black").at(z=0.27).turned(x=-35)
    )
    husks = torn.at(3.7, 1.72, 0.2) + torn.turned(z=30).at(4.5, 1.55, 0.2)
    return finished(dusty(mast + cel(line) + husks))

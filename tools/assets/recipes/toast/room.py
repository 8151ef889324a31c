"""The toast shop's shell, in bays that stand side by side, and what hangs on its wall."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, extrusion, plate, tube
from tools.assets.kit.trimmings import BACK, archway, canopy, heart, laid, oblong, panel
from tools.assets.recipes.toast.joinery import block, disc, loaf_outline, mascot, patch
from tools.assets.registry import Recipes

BAY = 9.0
COUNTER_DEPTH = 3.4
COUNTER_HEIGHT = 1.6
WALL_HEIGHT = 6.6
TILE = 1.125

recipes = Recipes()


def _counter(top: Shape) -> Shape:
    """Its top is the origin. Cupboards face the cook."""
    edge = COUNTER_DEPTH / 2
    rims = patch(BAY, 0.14, 0.004, "crust").at(z=0.07 - edge) + panel(BAY, 0.22, "crust").at(0, -0.1, edge)
    body = panel(BAY, COUNTER_HEIGHT, "ketchup").shaded(0.4).at(0, -COUNTER_HEIGHT / 2, edge - 0.1)
    door = panel(2.0, 0.95, "red", 0.12).shaded(0.1) + panel(0.6, 0.11, "cream", 0.05).at(0, 0.24, 0.02)
    doors = join(door.at(2.25 * n - 3.375, -0.88, edge - 0.08) for n in range(4))
    kick = panel(BAY, 0.16, "dark").at(0, 0.08 - COUNTER_HEIGHT, edge - 0.06)
    return cel(top.at(y=-0.006) + rims + body + doors + kick)


@recipes.model("toast/counter_wood")
def counter_wood() -> Shape:
    width = COUNTER_DEPTH / 5
    planks = join(
        patch(BAY, width, 0, "oak").shaded(0.2 + 0.1 * (n % 2)).at(z=width * (n - 2)) for n in range(5)
    )
    seams = join(patch(BAY, 0.025, 0.003, "wood").at(z=width * (n - 1.5)) for n in range(4))
    joints = join(
        patch(0.025, width, 0.003, "wood").at(x, 0, width * (n - 2))
        for n, x in enumerate((-2.9, 1.6, -4.1, 3.2, -0.9))
    )
    return _counter(planks + seams + joints)


@recipes.model("toast/counter_steel")
def counter_steel() -> Shape:
    sheet = patch(BAY, COUNTER_DEPTH, 0, "steel").shaded(0.2)
    gleams = join(
        laid(plate([(0, -1.45), (width, -1.45), (width + 1.4, 1.45), (1.4, 1.45)], "ice"), 0.009).at(x=x)
        for x, width in ((-4.2, 0.5), (-3.5, 0.14), (2.2, 0.36))
    )
    rivets = join(laid(disc(0.05, "iron"), 0.012).at(n - 4, 0, 1.58) for n in range(9))
    return _counter(
        sheet + gleams + rivets + patch(0.05, COUNTER_DEPTH, 0.004, "pebble").at(x=4.475).paired()
    )


def _chequer(rows: int, colours: tuple[str, str]) -> Shape:
    """From the origin towards +Z. No tile lies over another, so each pixel is drawn once."""
    return join(
        patch(TILE, TILE, -0.006, colours[(row + column) % 2]).at(
            (column - 3.5) * TILE, 0, (row + 0.5) * TILE
        )
        for row in range(rows)
        for column in range(8)
    )


@recipes.model("toast/floor_shop")
def floor_shop() -> Shape:
    return cel(_chequer(4, ("cream", "salmon")))


@recipes.model("toast/floor_kitchen")
def floor_kitchen() -> Shape:
    return cel(_chequer(14, ("linen", "honey")))


@recipes.model("toast/wall")
def wall() -> Shape:
    """Stands on the origin. Only an upright window sees as high as its awning and its roof."""
    boards = join(
        panel(0.5, 1.2, "ketchup").shaded(0.15 + 0.13 * (n % 2)).at(n * 0.5 - 4.25, 0.6) for n in range(18)
    )
    stripes = join(
        panel(0.75, WALL_HEIGHT - 1.2, ("lemon", "yogurt")[n % 2])
        .shaded(0.1 - 0.1 * (n % 2))
        .at(n * 0.75 - 4.125, WALL_HEIGHT / 2 + 0.6)
        for n in range(12)
    )
    rails = block(BAY, 0.16, 0.2, "cream", 0).at(y=1.15) + block(BAY, 0.2, 0.1, "dark", 0)
    awning = canopy(BAY, 0.7, 0.7, 10, ("ketchup", "cream"), 4).shaded(0.15).at(y=WALL_HEIGHT + 0.1)
    shingle = [(x, y * 0.9) for x, y in arc(0.75, 180, 360, 4)] + [(0.75, 0.6), (-0.75, 0.6)]
    roof = join(
        plate(shingle, "toast")
        .shaded(0.15 + 0.14 * ((row + column) % 3))
        .at(column * 1.5 - 3.75 + 0.75 * (row % 2), WALL_HEIGHT + 0.3 + row * 1.1, row * 0.004 - 0.1)
        for row in range(10)
        for column in range(6)
    )
    return cel(boards + stripes + rails.without(BACK) + awning + roof)


def _framed(width: float, height: float, frame: str, inside: str) -> Shape:
    """Hangs about the origin. Its picture is at Z = 0.08."""
    border = extrusion(oblong(width, height, 0.16), 0.14, frame, 0.03).without(BACK)
    return border + panel(width - 0.24, height - 0.24, inside, 0.08).shaded(0.15).at(z=0.075)


@recipes.model("toast/window")
def window() -> Shape:
    hills = plate(arc(0.7, 0, 180, 6), "grass").at(-0.45, -0.88) + plate(arc(0.55, 0, 180, 6), "leaf").at(
        0.6, -0.88, 0.003
    )
    cloud = panel(0.7, 0.24, "white", 0.11).at(0.5, 0.2) + disc(0.2, "white").at(0.45, 0.33)
    bars = panel(0.08, 1.8, "cream") + panel(2.4, 0.08, "cream")
    view = (hills + cloud + bars.at(z=0.01)).shaded(0.1).at(z=0.085)
    valance = join(
        plate(arc(0.2, 180, 360, 4), ("ketchup", "white")[n % 2])
        .scaled(1, 1.7, 1)
        .at(0.4 * n - 1, 0.88, 0.12)
        for n in range(6)
    )
    return cel(
        _framed(2.6, 2.0, "cream", "sky") + view + valance + block(2.9, 0.12, 0.36, "crust").at(y=-1.06)
    )


@recipes.model("toast/door")
def door() -> Shape:
    frame = extrusion(archway(2.3, 3.9), 0.3, "cream", 0.04).without(BACK)
    leaf = plate(archway(1.95, 3.72), "crust").shaded(0.1).at(z=0.16)
    glass = plate(archway(1.35, 1.7), "sky").shaded(0.1).at(0, 1.7, 0.17) + mascot(0.8).at(0, 2.4, 0.18)
    fittings = panel(1.35, 0.85, "toast", 0.1).at(y=0.75) + disc(0.11, "gold").at(0.75, 1.45)
    mat = patch(2.2, 0.9, 0.01, "ketchup", 0.2) + laid(heart(0.55, "cream"), 0.03)
    return cel(frame + leaf + glass + fittings.at(z=0.17) + mat.at(z=0.7))


@recipes.model("toast/menu_board")
def menu_board() -> Shape:
    """In pictures, so that it needs no translation."""
    toast = plate(loaf_outline(0.62), "toast") + plate(loaf_outline(0.5), "butter").at(z=0.004)
    cheese = toast + panel(0.32, 0.32, "cheddar").turned(z=20).at(z=0.008)
    egg = toast + disc(0.2, "white").at(z=0.008) + disc(0.1, "egg").at(z=0.012)
    sticks = join(panel(0.08, 0.4, "egg").turned(z=-9 * n).at(0.1 * n, 0.12) for n in (-1, 0, 1))
    fries = sticks + plate([(-0.17, -0.3), (0.17, -0.3), (0.24, 0.08), (-0.24, 0.08)], "ketchup").at(z=0.004)
    price = panel(0.42, 0.07, "cream", 0.03).at(0.1, -0.45) + disc(0.08, "gold").at(-0.25, -0.45)
    dishes = join((dish.at(y=0.14) + price).at(x=n - 1) for n, dish in enumerate((cheese, egg, fries)))
    return cel(_framed(3.4, 1.6, "crust", "slate") + dishes.shaded(0.1).at(z=0.085))


@recipes.model("toast/sign")
def sign() -> Shape:
    """A label in the scene gives its words."""
    bulbs = join(disc(0.05, "lamplight").at(0.4 * n - 1.2, y, 0.08) for n in range(8) for y in (-0.42, 0.42))
    emblem = mascot(1.45).turned(z=8).at(-1.95, 0.05, 0.12)
    return cel(_framed(4.0, 1.3, "cream", "ketchup") + bulbs.shaded(0) + emblem)


@recipes.model("toast/poster")
def poster() -> Shape:
    hearts = heart(0.26, "ketchup").at(0.42, 0.56, 0.09) + heart(0.18, "ketchup").at(-0.44, 0.6, 0.09)
    return cel(_framed(1.5, 1.8, "crust", "cream") + mascot(0.95).at(0, -0.12, 0.085) + hearts)


@recipes.model("toast/bunting")
def bunting() -> Shape:
    """Half a bay wide, hung from the origin's height."""
    knots = [(0.5 * n - 2.25, 0.075 * ((0.5 * n - 2.25) ** 2 - 2.25**2), 0.1) for n in range(10)]
    flags = join(
        plate([(-0.2, 0), (0, -0.5), (0.2, 0)], ("ketchup", "white", "crust")[n % 3])
        .turned(z=8.5 * knot[0])
        .at(*knot)
        for n, knot in enumerate(knots[1:-1])
    )
    return cel(tube(knots, 0.02, "dark", 3) + flags.shaded(0.1))

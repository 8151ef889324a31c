"""The alley restaurant's tables, each with two seats, and the dishes on Grandma's menu."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, lathe, plate
from tools.assets.kit.trimmings import dot, oblong, panel, scalloped
from tools.assets.recipes.merge.alley_house import spaced
from tools.assets.recipes.merge.scenery import (
    SEAT,
    TABLE_TOP,
    block,
    cobweb,
    dusty,
    finished,
    patch,
    picture,
    rod,
    seated,
    shadow,
    slab,
    slat,
    steam,
    stroke,
    sunlit,
)
from tools.assets.registry import Recipes

recipes = Recipes()


def _legs(apart: float, height: float, colour: str) -> Shape:
    return cel(slat(0.09, height, 0.09, colour).at(apart, 0, apart).ring(4))


def _chair(colour: str, cushion: str) -> Shape:
    seat = slat(0.52, 0.07, 0.52, colour) + patch(oblong(0.4, 0.4), cushion, 0.075)
    return (
        _legs(0.2, SEAT - 0.07, colour)
        + seat.at(y=SEAT - 0.07)
        + slat(0.52, 0.42, 0.06, colour).at(0, SEAT, -0.3)
    )


def _timber_table() -> Shape:
    grain = join(patch(oblong(1.1, 0.025), "crust", TABLE_TOP + 0.004).at(z=z) for z in (-0.15, 0.15))
    return _legs(0.36, 0.52, "bulgogi") + slat(1.15, 0.1, 0.92, "caramel").at(y=TABLE_TOP - 0.1) + grain


@recipes.model("merge/alley/table_timber")
def table_timber() -> Shape:
    mat = patch(oblong(2.65, 1.5), "pickle", 0.018) + patch(oblong(2.45, 1.3), "cabbage", 0.022)
    stool = slat(0.48, SEAT - 0.1, 0.48, "bulgogi") + slat(0.54, 0.1, 0.54, "jam").at(y=SEAT - 0.1)
    return finished(mat + _timber_table() + seated(stool) + shadow(1.2, 0.9))


@recipes.model("merge/alley/table_stall")
def table_stall() -> Shape:
    hoop = cel(lathe([(0.385, 0.1), (0.385, 0.17)], "white", 9))
    drum = cylinder(0.37, TABLE_TOP - 0.06, "tomato", 9) + hoop
    top = cylinder(0.58, 0.06, "guest_blue", 12) + patch(arc(0.49, steps=12), "ice", 0.064)
    stool = lathe([(0, 0), (0.31, 0), (0.24, SEAT), (0, SEAT)], "tomato", 7) + patch(
        arc(0.06, steps=5), "jam", SEAT + 0.004
    )
    return finished(drum + top.at(y=TABLE_TOP - 0.06) + seated(stool) + shadow(2.2, 1.0))


@recipes.model("merge/alley/table_picnic")
def table_picnic() -> Shape:
    rug = patch([(x * 1.38, z * 0.85) for x, z in scalloped(1, 10, 0.1, 3)], "pink", 0.02)
    cloth = slab(oblong(1.1, 0.95), 0.2, "white").at(y=TABLE_TOP - 0.2)
    checks = join(patch(oblong(0.19, 0.95), "seafoam", TABLE_TOP + 0.004).at(x=x) for x in (-0.37, 0, 0.37))
    checks += join(patch(oblong(1.1, 0.17), "mint", TABLE_TOP + 0.008).at(z=z) for z in (-0.31, 0, 0.31))
    checks += join(
        patch(oblong(0.19, 0.17), "teal", TABLE_TOP + 0.012).at(x, 0, z)
        for x in (-0.37, 0, 0.37)
        for z in (-0.31, 0, 0.31)
    )
    return finished(
        rug + _legs(0.36, 0.45, "white") + cloth + checks + seated(_chair("white", "egg")) + shadow(1.2, 0.9)
    )


@recipes.model("merge/alley/tables_ruined")
def tables_ruined() -> Shape:
    chair = dusty(_chair("crust", "crust"))
    lame = dusty(_timber_table()).turned(z=17).at(y=-0.06) + cobweb(0.45).at(-0.1, 0.5, 0.48)
    upturned = dusty(_timber_table()).turned(z=180).turned(y=22).at(y=TABLE_TOP)
    sheet = lathe([(0.85, 0), (0.68, 0.6), (0.4, 0.72), (0.3, 1.0), (0, 1.05)], "linen", 7).scaled(
        1.1, 1, 0.8
    )
    shadows = join(shadow(1.5, 1.0).at(x, 0, z) for x, z in ((-2.9, 0.4), (3.2, 0.8), (-0.4, 0.7)))
    chairs = chair.turned(x=-90).turned(y=-60).at(-1.7, 0.33, 1.2) + chair.turned(z=12).turned(y=-30).at(
        1.3, 0, 0.6
    )
    return finished(
        lame.at(-2.9, 0, 0.4) + upturned.at(-0.4, 0, 0.7) + sheet.at(3.2, 0, 0.8) + chairs + shadows
    )


def _dumplings() -> Shape:
    bun = cel(lathe([(0.1, 0), (0.11, 0.06), (0, 0.16)], "white", 5))
    basket = cylinder(0.25, 0.09, "toast", 8) + patch(arc(0.21, steps=8), "crust", 0.093)
    return basket + bun.at(0, 0.09, 0.11).ring(3)


def _noodles() -> Shape:
    bowl = lathe([(0, 0), (0.12, 0), (0.25, 0.17), (0, 0.17)], "white", 8)
    soup = patch(arc(0.21, steps=8), "cheddar", 0.174) + patch(arc(0.07, steps=5), "moss", 0.178).at(x=-0.08)
    return (
        bowl
        + soup
        + patch(arc(0.07, steps=5), "white", 0.178).at(0.06, 0, 0.06)
        + cel(rod((0, 0.17, -0.05), (0.22, 0.36, -0.15), 0.018, "ketchup"))
    )


def _rice_cakes() -> Shape:
    cakes = join(
        patch(oblong(0.15, 0.05), "foam", 0.068).turned(y=35).at(z=0.1).turned(y=90 * n) for n in range(4)
    )
    return cylinder(0.25, 0.06, "leaf", 8) + patch(arc(0.2, steps=8), "tomato", 0.064) + cakes


@recipes.model("merge/alley/dish_dumplings")
def dish_dumplings() -> Shape:
    return finished(_dumplings())


@recipes.model("merge/alley/dish_noodles")
def dish_noodles() -> Shape:
    return finished(_noodles())


@recipes.model("merge/alley/dish_rice_cakes")
def dish_rice_cakes() -> Shape:
    return finished(_rice_cakes())


@recipes.model("merge/alley/menu")
def menu() -> Shape:
    """Each dish, seen from above its plate, on a board."""
    board = picture(2.3, 1.05, "crust", "slate")
    for x, dish in zip(spaced(2.1, 0.7), (_dumplings(), _noodles(), _rice_cakes()), strict=True):
        board += cel(dish).scaled(1.25).turned(x=50).scaled(1, 1.3, 0.2).at(x, 0.04, 0.13)
        board += panel(0.4, 0.08, "egg").at(x, -0.36, 0.06)
    return finished(sunlit(board))


@recipes.model("merge/alley/menu_ruined")
def menu_ruined() -> Shape:
    scrawl = join(
        stroke([(-0.6, y), (-0.2, y + 0.03), (0.1, y - 0.02), (end, y)], 0.05, "pebble")
        for y, end in ((0.2, 0.6), (0, 0.3))
    )
    board = picture(1.7, 0.85, "rye", "iron") + scrawl.at(z=0.06) + cobweb(0.5).at(-0.8, 0.38, 0.07)
    return finished(board.turned(z=-13))


def _cart(body: str, top: str, wheels: str) -> Shape:
    wheel = (
        dot(0.22, "chocolate", 10) + dot(0.16, wheels, 10).at(z=0.01) + dot(0.05, "chocolate", 5).at(z=0.02)
    )
    frame = slat(1.7, 0.4, 0.6, body).at(y=0.14) + block(1.9, 0.08, 0.72, top, 0.04).at(y=0.54)
    return frame + wheel.at(0.55, 0.22, 0.34).paired()


@recipes.model("merge/alley/cart")
def cart() -> Shape:
    """Shows the dishes to the street."""
    hem = join(plate(arc(0.12, 180, 360, 3), "white").at(x, 0.54, 0.37) for x in spaced(1.9, 0.24))
    dishes = (
        _dumplings().scaled(1.3).at(x=-0.62) + _noodles().scaled(1.2) + _rice_cakes().scaled(1.25).at(x=0.62)
    )
    return finished(
        _cart("tomato", "egg", "white")
        + sunlit(hem)
        + dishes.at(y=0.62)
        + steam(0.22).at(-0.7, 1.05)
        + shadow(1.9, 0.8)
    )


@recipes.model("merge/alley/cart_ruined")
def cart_ruined() -> Shape:
    empty = _cart("tomato", "egg", "white") + cylinder(0.28, 0.12, "toast", 8).at(-0.4, 0.62)
    return finished(dusty(empty).turned(z=-7) + shadow(1.9, 0.8))

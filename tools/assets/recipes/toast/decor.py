"""What makes the toast shop lived in. None of it is played with."""

from tools.assets.kit.cel import cel
from tools.assets.kit.greenery import leaf, pot, puff
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import box, cylinder, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import heart, laid, panel
from tools.assets.recipes.toast.joinery import (
    block,
    disc,
    loaf_outline,
    mascot,
    outlined,
    patch,
    round_shadow,
    shadow,
    slab,
)
from tools.assets.registry import Recipes

recipes = Recipes()


def _jar(radius: float, height: float, filling: str, lid: str) -> Shape:
    glass = lathe(
        [(radius * 0.85, 0), (radius, 0.08), (radius, height - 0.1), (radius * 0.8, height)], filling, 14
    )
    label = panel(radius * 1.05, height * 0.42, "cream", 0.04) + disc(radius * 0.25, filling).at(z=0.005)
    cap = cylinder(radius * 0.88, 0.13, lid, 14, 0.03).at(y=height)
    return round_shadow(radius) + glass + cap + label.shaded(0.1).at(0, height * 0.42, radius + 0.005)


@recipes.model("toast/jars")
def jars() -> Shape:
    pickles, jam = _jar(0.3, 0.75, "moss", "gold"), _jar(0.27, 0.52, "berry", "white")
    return outlined(
        pickles.at(x=-0.62) + jam.at(0, 0, 0.1) + _jar(0.26, 0.66, "caramel", "ketchup").at(x=0.6)
    )


@recipes.model("toast/bottles")
def bottles() -> Shape:
    def bottle(colour: str) -> Shape:
        body = lathe([(0.19, 0), (0.22, 0.06), (0.22, 0.62), (0.14, 0.74)], colour, 14)
        nozzle = lathe([(0.15, 0.72), (0.15, 0.82), (0.06, 0.84), (0.025, 1.08), (0, 1.08)], "cream", 8)
        return round_shadow(0.22) + body + nozzle + heart(0.2, "white").at(0, 0.36, 0.225)

    return outlined(bottle("ketchup").at(x=-0.26) + bottle("egg").at(0.26, 0, 0.12))


def _crate(width: float, depth: float, height: float) -> Shape:
    slats = join(panel(width - 0.16, 0.03, "walnut").at(0, height * n / 3, depth / 2 + 0.005) for n in (1, 2))
    inside = patch(width - 0.2, depth - 0.2, height, "dark")
    return shadow(width, depth, 0.1) + block(width, height, depth, "wood", 0.04) + slats + inside


@recipes.model("toast/bread_crate")
def bread_crate() -> Shape:
    def loaf(crust: str, crumb: str) -> Shape:
        return extrusion(loaf_outline(0.68), 0.8, crust, 0.04) + plate(loaf_outline(0.56), crumb).at(z=0.405)

    loaves = loaf("caramel", "foam").at(-0.38, 0.5) + loaf("crust", "latte").at(0.38, 0.5)
    return outlined(_crate(1.7, 1.05, 0.3) + loaves)


@recipes.model("toast/potato_crate")
def potato_crate() -> Shape:
    places = (
        (-0.35, 0.42, -0.25),
        (0.3, 0.42, -0.28),
        (-0.3, 0.42, 0.22),
        (0.33, 0.42, 0.2),
        (0, 0.66, -0.02),
    )
    potato = ellipsoid((0.32, 0.22, 0.23), "honey", 8, 5) + laid(disc(0.03, "wood"), 0.215).at(0.08, 0, 0.04)
    heap = join(potato.turned(y=50 * n).at(*place) for n, place in enumerate(places))
    return outlined(_crate(1.45, 1.2, 0.4) + heap)


@recipes.model("toast/cheese_wheel")
def cheese_wheel() -> Shape:
    wedge = laid(extrusion([(0, 0), (0.75, -0.05), (0.72, 0.25), (0.55, 0.5)], 0.32, "egg", 0.02), 0.16)
    holes = join(
        laid(disc(size, "mustard"), 0.325).at(x, 0, z)
        for x, z, size in ((0.5, -0.12, 0.08), (0.56, -0.33, 0.05))
    )
    wheel = cylinder(0.58, 0.4, "cheddar", 22, 0.07) + laid(
        disc(0.33, "ketchup") + mascot(0.4).at(z=0.004), 0.405
    )
    return outlined(round_shadow(0.58) + wheel + (wedge + holes).at(-0.3, 0, 1.15))


@recipes.model("toast/butter_dish")
def butter_dish() -> Shape:
    butter = block(0.55, 0.24, 0.36, "lemon", 0.04).at(-0.08, 0.08)
    pat = block(0.08, 0.24, 0.34, "lemon", 0.02).turned(z=-35).at(0.25, 0.1)
    return outlined(shadow(1.0, 0.68) + slab(1.0, 0.68, 0.08, "white") + butter + pat)


@recipes.model("toast/utensils")
def utensils() -> Shape:
    crock = lathe([(0.28, 0), (0.34, 0.6), (0.28, 0.6), (0, 0.4)], "cream", 10) + heart(0.26, "ketchup").at(
        0, 0.3, 0.335
    )
    slots = join(panel(0.035, 0.24, "iron").at(0.09 * n, 1.25, 0.03) for n in (-1, 0, 1))
    stem = cylinder(0.04, 1.1, "walnut", 5)
    turner = stem + box((0.36, 0.42, 0.04), "steel", 0.02).at(y=1.25) + slots
    spoon = stem.painted("oak") + ellipsoid((0.15, 0.22, 0.05), "oak", 8, 4).at(y=1.2)
    return outlined(round_shadow(0.32) + crock + turner.turned(z=13) + spoon.turned(z=-14))


@recipes.model("toast/towel")
def towel() -> Shape:
    stripes = join(patch(1.0, 0.08, 0.06, "ketchup").at(z=z) for z in (-0.4, -0.26, 0.26, 0.4))
    return outlined(slab(1.1, 1.2, 0.06, "white", 0.08) + stripes)


@recipes.model("toast/napkins")
def napkins() -> Shape:
    paper = block(0.56, 0.62, 0.2, "white", 0.02)
    return outlined(
        shadow(0.7, 0.42, 0.1) + block(0.7, 0.46, 0.42, "ketchup") + paper + mascot(0.3).at(0, 0.23, 0.215)
    )


@recipes.model("toast/order_pad")
def order_pad() -> Shape:
    lines = join(patch(0.55, 0.035, 0.07, "sky").at(z=0.17 * n - 0.14) for n in range(4))
    pad = slab(0.8, 1.05, 0.07, "white", 0.06) + block(0.82, 0.1, 0.2, "ketchup", 0.03).at(z=-0.44)
    pencil = tube(
        [(0.62, 0.05, -0.4), (0.56, 0.05, 0.3), (0.55, 0.05, 0.45)], [0.05, 0.05, 0.01], "cheddar", 5
    )
    return outlined(shadow(0.8, 1.05, 0.1) + pad + lines + pencil)


@recipes.model("toast/herb_pot")
def herb_pot() -> Shape:
    leaves = leaf(0.55, 0.34, "moss").turned(x=-35).ring(6) + leaf(0.55, 0.3, "lettuce").turned(
        x=-68, y=20
    ).ring(4)
    return outlined(round_shadow(0.3) + pot(0.33, 0.48, "terracotta", 14)) + cel(leaves.at(y=0.45))


@recipes.model("toast/shrub")
def shrub() -> Shape:
    crown = puff(0.65, "leaf", 14, 7).at(y=1.45) + puff(0.42, "lettuce", 12, 6).at(0.2, 2.05, 0.1)
    return outlined(round_shadow(0.5) + pot(0.52, 0.8, "cream", 14) + crown.shaded(0.25))


@recipes.model("toast/floor_mat")
def floor_mat() -> Shape:
    border = patch(5.0, 2.6, 0.01, "ketchup", 0.5) + patch(4.7, 2.3, 0.02, "cream", 0.4)
    return outlined(border + patch(4.5, 2.1, 0.03, "ketchup", 0.32) + laid(mascot(1.5), 0.05))


@recipes.model("toast/flour_sack")
def flour_sack() -> Shape:
    sack = lathe([(0.5, 0), (0.68, 0.25), (0.66, 0.95), (0.22, 1.4), (0.38, 1.65), (0, 1.55)], "sand", 10)
    string = cylinder(0.27, 0.09, "ketchup", 8).at(y=1.36)
    return outlined(round_shadow(0.68) + sack + string + mascot(0.5).at(0, 0.6, 0.68))


def _coins(count: int) -> Shape:
    return join(cylinder(0.13, 0.045, "gold", 10).at(0.025 * (n % 2), 0.05 * n) for n in range(count))


@recipes.model("toast/tip_saucer")
def tip_saucer() -> Shape:
    saucer = lathe([(0.25, 0), (0.42, 0.1), (0.3, 0.05), (0, 0.05)], "white", 20)
    return outlined(saucer + _coins(2).at(-0.08, 0.05) + _coins(1).at(0.14, 0.05, 0.1))


@recipes.model("toast/tip_jar")
def tip_jar() -> Shape:
    savings = lathe([(0.36, 0), (0.42, 0.08), (0.42, 0.42)], "gold", 12)
    glass = lathe([(0.42, 0.42), (0.42, 0.72), (0.3, 0.84), (0.34, 0.94), (0.26, 0.94)], "ice", 12)
    inside = laid(disc(0.28, "mustard"), 0.9)
    return outlined(
        savings + glass + inside + heart(0.36, "ketchup").at(0, 0.42, 0.43) + _coins(3).at(0.55, 0, 0.3)
    )


@recipes.model("toast/tip_pig")
def tip_pig() -> Shape:
    nostrils = disc(0.03, "berry").at(0.06, 0, 0.125).paired()
    snout = (cylinder(0.17, 0.12, "rose", 8).turned(x=90) + nostrils).turned(x=-15).at(0, 0.55, 0.5)
    ear = lathe([(0.14, 0), (0, 0.26)], "rose", 5).turned(z=-25).at(0.28, 0.88, 0.14)
    side = (
        ear
        + ellipsoid(0.05, "ink", 6, 4).at(0.22, 0.76, 0.42)
        + cylinder(0.12, 0.2, "rose", 6).at(0.28, 0, 0.25)
    )
    coin = cylinder(0.17, 0.05, "gold", 10).turned(x=90).at(0, 1.06, -0.1)
    body = ellipsoid((0.56, 0.46, 0.56), "pink", 12, 7).at(y=0.55)
    return outlined(
        body + snout + side.paired() + coin + _coins(5).at(0.7, 0, 0.3) + _coins(2).at(0.5, 0, 0.6)
    )

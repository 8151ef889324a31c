"""The alley restaurant's stoves, with their backs at the origin, and its counters."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.kit.trimmings import archway, dot, heart, oblong, panel, scalloped
from tools.assets.recipes.merge.alley_house import spaced
from tools.assets.recipes.merge.scenery import (
    block,
    boarded,
    cobweb,
    crack,
    dusty,
    finished,
    patch,
    shadow,
    slat,
    stain,
    steam,
    sunlit,
)
from tools.assets.registry import Recipes

_HOB = 0.8
_TOP = 0.66

recipes = Recipes()


def _pot(radius: float, height: float, colour: str, soup: str) -> Shape:
    return cylinder(radius, height, colour, 9) + patch(arc(radius * 0.82, steps=9), soup, height + 0.005)


def _pan(radius: float, colour: str) -> Shape:
    """Hangs from the origin."""
    bowl = (
        dot(radius + 0.03, "chocolate", 10)
        + dot(radius, colour, 10).at(z=0.005)
        + dot(radius * 0.7, colour, 10).shaded(0.6).at(z=0.01)
    )
    return panel(0.07, 0.3, "chocolate").at(y=-0.15) + bowl.at(y=-0.28 - radius)


def _pans(colours: tuple[str, ...]) -> Shape:
    pans = join(_pan(0.2 - 0.03 * n, colour).at(0.45 * n, 0, 0.01) for n, colour in enumerate(colours))
    return sunlit(panel(0.45 * len(colours), 0.06, "chocolate").at(x=0.225 * (len(colours) - 1)) + pans).at(
        z=0.06
    )


def _range_shadow() -> Shape:
    return shadow(3.0, 0.8).at(z=0.6)


@recipes.model("merge/alley/stove_cauldrons")
def stove_cauldrons() -> Shape:
    flame = [(-0.17, 0), (0.17, 0), (0.2, 0.17), (0.1, 0.14), (0.02, 0.38), (-0.08, 0.18), (-0.18, 0.24)]
    fire = (
        plate(archway(0.6, 0.52, 5), "espresso")
        + plate(flame, "shrimp").at(z=0.01)
        + plate(flame, "egg").scaled(0.55).at(z=0.02)
    )
    bricks = join(
        panel(0.24, 0.1, "salmon").at(x, y) for x, y in ((0, 0.2), (0.1, 0.45), (1.25, 0.5), (-1.25, 0.3))
    )
    hearth = block(2.9, 0.66, 0.95, "brick", 0.08).at(z=0.5) + sunlit(fire.at(x=0.72).paired() + bricks).at(
        0, 0.02, 0.98
    )
    iron = lathe(
        [(0.36, 0), (0.52, 0.14), (0.42, 0.17), (0.4, 0.26), (0.15, 0.38), (0, 0.39)], "fur_black", 10
    )
    cauldron = iron + cel(cylinder(0.07, 0.12, "gold", 6)).at(y=0.38)
    chilli = plate([(-0.06, 0), (0.06, 0), (0.09, -0.16), (0.2, -0.3), (-0.02, -0.2)], "ketchup")
    string = join(chilli.scaled((1, -1)[n % 2], 1, 1).at(0, -0.14 * n, 0.002 * n) for n in range(5))
    larder = sunlit(string.at(-1.15, 2.3, 0.06) + string.at(-0.7, 2.3, 0.06)) + _pans(
        ("caramel", "gold", "caramel")
    ).at(0.1, 2.25)
    vapour = steam(0.36).at(-0.3, 1.15, 0.7)
    return finished(hearth + cauldron.at(0.72, 0.66, 0.52).paired() + vapour + larder + _range_shadow())


@recipes.model("merge/alley/stove_steel")
def stove_steel() -> Shape:
    door = panel(0.8, 0.42, "tomato", 0.06) + panel(0.4, 0.06, "white").at(0, 0.1, 0.01)
    front = join(door.at(x, 0.32) + dot(0.06, "ink", 6).at(x, 0.65) for x in spaced(2.8, 0.93))
    body = block(2.9, _HOB, 0.9, "steel").at(z=0.47) + sunlit(front).at(z=0.93)
    cakes = join(
        patch(oblong(0.2, 0.07), "foam", 0.115).turned(y=50 * n).at(x, 0, 0.13 * (-1) ** n)
        for n, x in enumerate(spaced(0.8, 0.16))
    )
    tray = slat(1.1, 0.1, 0.66, "iron") + patch(oblong(0.98, 0.54), "tomato", 0.105) + cakes
    pots = _pot(0.32, 0.42, "gold", "caramel").at(x=-0.95) + _pot(0.26, 0.22, "white", "egg").at(x=-0.25)
    hood = extrusion(
        [
            (-0.85, 0),
            (0.85, 0),
            (0.85, 0.16),
            (0.3, 0.5),
            (0.3, 0.72),
            (-0.3, 0.72),
            (-0.3, 0.5),
            (-0.85, 0.16),
        ],
        0.3,
        "tomato",
    )
    hood += panel(1.7, 0.1, "white").at(0, 0.07, 0.16)
    above = hood.at(-0.55, 1.7, 0.16) + _pans(("iron", "gold")).at(0.7, 2.2) + steam(0.3).at(-0.95, 1.35, 0.6)
    return finished(body + (tray.at(x=0.75) + pots).at(0, _HOB, 0.5) + above + _range_shadow())


@recipes.model("merge/alley/stove_mint")
def stove_mint() -> Shape:
    glass = panel(0.72, 0.44, "white", 0.08) + panel(0.58, 0.3, "cheddar", 0.06).at(z=0.01)
    knobs = join(dot(0.055, "gold", 6).at(x, 0.66) for x in spaced(1.5, 0.3))
    hob = patch(oblong(1.7, 0.7), "white", _HOB + 0.005)
    oven = (
        block(1.9, _HOB, 0.9, "teal", 0.09) + hob + sunlit(glass.at(0.43, 0.33).paired() + knobs).at(z=0.46)
    )
    pots = _pot(0.3, 0.28, "rose", "crumb").at(x=-0.42) + _pot(0.27, 0.08, "fur_black", "white").at(x=0.42)
    pots += patch(arc(0.1, steps=7), "cheddar", 0.09).at(x=0.42)
    door = (
        panel(0.86, 0.04, "chocolate").at(y=1.1)
        + panel(0.06, 0.3, "white").at(0.28, 0.82)
        + heart(0.26, "tomato").at(-0.1, 1.38)
    )
    fridge = block(0.9, 1.7, 0.8, "egg", 0.12) + sunlit(door).at(z=0.41)
    above = _pans(("rose", "white", "teal")).at(0.0, 2.25) + steam(0.3).at(0.05, 1.25, 0.6)
    return finished(
        (oven + pots.at(y=_HOB)).at(0.5, 0, 0.47) + fridge.at(-0.98, 0, 0.42) + above + _range_shadow()
    )


@recipes.model("merge/alley/stove_ruined")
def stove_ruined() -> Shape:
    rust = join(
        plate(stain(0.3, n), "crust").at(x, y, 0.46) for n, (x, y) in enumerate(((-0.8, 0.25), (0.75, 0.5)))
    )
    door = slat(0.7, 0.5, 0.05, "pebble").turned(x=25, z=-16).at(0.05, 0.02, 0.5)
    body = block(2.1, _HOB, 0.9, "fur_smoke") + rust + panel(0.7, 0.45, "espresso").at(0, 0.42, 0.465) + door
    burners = patch(arc(0.26, steps=8), "ink", _HOB + 0.005).at(x=0.5).paired()
    pot = dusty(_pot(0.28, 0.36, "gold", "gold")).turned(z=62).at(0.7, _HOB + 0.2)
    pipe = cylinder(0.14, 0.7, "iron", 6).at(-0.6, _HOB, -0.25) + cylinder(0.14, 0.7, "iron", 6).turned(
        z=-28
    ).at(-0.5, 1.6, -0.25)
    soot = plate(stain(0.75, 2), "fur_smoke").shaded(0.6).at(-0.5, 1.6, 0.03)
    crates = dusty(block(0.7, 0.5, 0.7, "toast") + block(0.55, 0.42, 0.55, "oak").turned(y=20).at(y=0.5))
    web = cobweb(0.6).at(-0.85, 1.5, 0.4)
    return finished(
        (body + burners + pot + pipe).at(-0.4, 0, 0.47)
        + soot
        + web
        + crates.at(1.15, 0, 0.5)
        + _range_shadow()
    )


def _flowers(vase: str, petals: str) -> Shape:
    bloom = sunlit(plate(scalloped(0.15, 5, 0.07, 2), petals) + dot(0.05, "egg", 5).at(z=0.01)).turned(x=-40)
    blooms = join(bloom.at(x, y, 0.12) for x, y in ((-0.14, 0.5), (0.14, 0.52), (0, 0.7)))
    jar = lathe([(0, 0), (0.1, 0), (0.18, 0.16), (0.08, 0.34), (0, 0.34)], vase, 7)
    return jar + cel(ellipsoid(0.19, "moss", 5, 3)).at(0, 0.46, -0.08) + blooms


def _till(colour: str) -> Shape:
    keys = join(
        patch(oblong(0.08, 0.07), "white", 0.185).at(x, 0, z) for x in (-0.13, 0, 0.13) for z in (0.03, 0.14)
    )
    screen = slat(0.46, 0.24, 0.12, colour) + panel(0.34, 0.12, "lime").at(0, 0.13, 0.065)
    return slat(0.52, 0.18, 0.44, colour) + keys + screen.at(0, 0.18, -0.15)


def _counter(body: Shape, front: Shape, things: tuple[Shape, Shape]) -> Shape:
    """The middle is left clear, for the cat behind it."""
    on_top = (things[0].at(x=-0.88) + things[1].at(x=0.9)).at(y=_TOP)
    return finished(body + sunlit(front).at(z=0.335) + on_top + shadow(2.6, 0.85))


@recipes.model("merge/alley/counter_chest")
def counter_chest() -> Shape:
    chest = slat(2.4, _TOP - 0.08, 0.65, "bulgogi") + block(2.6, 0.09, 0.78, "crust", 0.04).at(y=_TOP - 0.09)
    brass = plate(scalloped(0.19, 6, 0.06, 2), "egg") + dot(0.05, "espresso", 5).at(z=0.005)
    hinges = join(panel(0.1, 0.4, "egg").at(x, 0.28) for x in (-1.1, -0.4, 0.4, 1.1))
    beads = join(
        patch(arc(0.04, steps=5), "egg", 0.065).at(x, 0, z)
        for x in spaced(0.5, 0.12)
        for z in (-0.09, 0.02, 0.1)
    )
    abacus = slat(0.62, 0.06, 0.38, "espresso") + beads
    front = hinges + join(brass.at(x, 0.28) for x in (-0.75, 0, 0.75))
    return _counter(chest, front, (abacus, _flowers("seafoam", "blossom")))


@recipes.model("merge/alley/counter_stripes")
def counter_stripes() -> Shape:
    bar = slat(2.4, _TOP - 0.08, 0.65, "white") + block(2.6, 0.12, 0.8, "tomato", 0.06).at(y=_TOP - 0.12)
    stripes = join(panel(0.2, 0.54, "tomato").at(x, 0.28) for x in spaced(2.4, 0.4))
    return _counter(bar, stripes, (_till("cheddar"), _flowers("white", "lemon")))


@recipes.model("merge/alley/counter_tiles")
def counter_tiles() -> Shape:
    bar = slat(2.4, _TOP - 0.08, 0.65, "guest_blue") + block(2.6, 0.09, 0.78, "white", 0.04).at(y=_TOP - 0.09)
    tiles = join(dot(0.135, "white", 4).at(x, y) for x in spaced(2.4, 0.3) for y in (0.15, 0.42))
    return _counter(bar, tiles, (_till("teal"), _flowers("guest_blue", "tomato")))


@recipes.model("merge/alley/counter_ruined")
def counter_ruined() -> Shape:
    half = slat(1.25, 0.09, 0.72, "fur_sable")
    top = half.turned(z=-17).at(-0.6, 0.42) + half.turned(z=14).at(0.66, 0.44)
    ends = slat(0.6, 0.5, 0.62, "rye").at(x=0.95).paired() + crack(0.45).at(-0.95, 0.5, 0.32)
    return finished(ends + top + boarded(0.75).scaled(0.9).at(0.95, 0.27, 0.36) + shadow(2.5, 0.8))

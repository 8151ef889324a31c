"""The generators. Each stands on a plinth, which no item has, with a star for each level."""

from functools import partial

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.recipes.merge.items.posing import block, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()

_PLINTHS = ("walnut", "denim", "berry")
_TRIMS = ("iron", "steel", "egg")
_MOST = 720
"""There are only four on a board."""


def _on_plinth(solid: Shape, marks: Shape, level: int) -> Shape:
    plinth = block((1.12, 0.24, 0.62), _PLINTHS[level - 1], (0, -0.12, 0), 0.04)
    stars = join(
        plate(star(0.105, 0.05, 5), "lemon").at(0.25 * (n - (level - 1) / 2), -0.13, 0.316)
        for n in range(level)
    )
    return stood(plinth + solid, stars + marks, 0.96, pitch=24)


def _toolbox(level: int) -> Shape:
    trim, top = _TRIMS[level - 1], 0.3 + 0.07 * level
    chest = block((0.92, top, 0.44), "tomato", (0, top / 2, 0), 0.04) + block(
        (0.98, 0.13, 0.5), "ketchup", (0, top, 0), 0.04
    )
    handle = rod([(-0.2, top), (-0.17, top + 0.3), (0.17, top + 0.3), (0.2, top)], 0.048, trim, 5)
    clasps = block((0.11, 0.18, 0.04), trim, (0.26, top - 0.06, 0.26)).paired()
    hammer = rod([(0, 0), (0, 0.34)], 0.035, "maple", 4) + block((0.26, 0.12, 0.12), "steel", (0, 0.36, 0))
    brush = rod([(0, 0), (0, 0.22)], 0.035, "guest_blue", 4) + extrusion(
        [(-0.06, 0.2), (0.06, 0.2), (0.11, 0.42), (-0.11, 0.42)], 0.08, "egg"
    )
    extras = (hammer.turned(z=16).at(-0.33, top, -0.16), brush.turned(z=-16).at(0.33, top, -0.16))
    drawers = join(patch(0.3, 0.035, trim).at(0, 0.09 + 0.1 * n, 0.225) for n in range(level))
    return _on_plinth(chest + handle + clasps + join(extras[: level - 1]), drawers, level)


def _workbench(level: int) -> Shape:
    trim, high = _TRIMS[level - 1], 0.62 + 0.1 * level
    bench = (
        block((1.02, 0.12, 0.52), "maple", (0, 0.36, 0), 0.03)
        + block((0.12, 0.32, 0.4), "crust", (0.4, 0.16, 0)).paired()
    )
    board = block((0.86, high - 0.4, 0.06), "moss", (0, (high + 0.4) / 2, -0.22))
    wheel = extrusion(star(0.25, 0.19, 8), 0.04, "white").at(0.17, 0.46, 0.02)
    vice = block((0.2, 0.2, 0.2), "tomato", (-0.3, 0.5, 0.14))
    drawer = block((0.64, 0.2, 0.36), "caramel", (0, 0.19, 0)) + block(
        (0.18, 0.05, 0.05), trim, (0, 0.16, 0.2)
    )
    lamp = rod([(-0.46, 0.4), (-0.48, 0.92), (-0.28, 1)], 0.03, trim, 4) + lathe(
        [(0, 0.8), (0.16, 0.8), (0.06, 1), (0, 1)], trim, 6
    ).at(x=-0.24)
    return _on_plinth(
        bench + board + wheel + vice + join((drawer, lamp)[: level - 1]),
        spot(0.06, "iron").at(0.17, 0.5, 0.045),
        level,
    )


def _oven(level: int) -> Shape:
    trim, wide = _TRIMS[level - 1], 0.66 + 0.1 * level
    body = block((wide, 0.6, 0.48), "white", (0, 0.3, 0), 0.05) + block(
        (wide + 0.06, 0.08, 0.52), "teal", (0, 0.62, 0)
    )
    flue = lathe([(0.08, 0.64), (0.08, 0.88), (0.13, 0.9), (0.13, 0.98), (0, 0.98)], trim, 6).at(
        wide / 2 - 0.14, 0, -0.08
    )
    pot = cylinder(0.16, 0.16, "tomato", 8, 0.04).at(-0.24, 0.66) + ellipsoid(0.05, trim, 5, 3).at(
        -0.24, 0.85
    )
    loaf = (
        ellipsoid((0.13, 0.1, 0.1), "toast", 7, 4).at(0.1, 0.72, 0.12)
        + block((0.05, 0.58, 0.06), trim, (wide / 2, 0.29, 0.23)).paired()
    )
    fire = plate(
        [(-0.16, 0), (0.16, 0), (0.19, 0.13), (0.09, 0.08), (0, 0.21), (-0.09, 0.08), (-0.19, 0.13)], "egg"
    )
    door = (patch(wide - 0.16, 0.36, "teal"), patch(wide - 0.26, 0.26, "bulgogi"), fire.at(y=-0.13))
    marks = join(layer.at(0, 0.24, 0.245 + 0.004 * n) for n, layer in enumerate(door))
    knobs = join(spot(0.04, "tomato", 6).at(0.17 * (n - level / 2), 0.48, 0.245) for n in range(level + 1))
    return _on_plinth(body + flue + join((pot, loaf)[: level - 1]), marks + knobs, level)


def _basket(level: int) -> Shape:
    def oval(shape: Shape) -> Shape:
        return shape.scaled(1, 1, 0.6)

    wicker = oval(
        lathe([(0.36, 0), (0.47, 0.36), (0, 0.36)], "toast", 10)
        + cylinder(0.51, 0.08, "crust", 10).at(y=0.33)
    )
    weave = oval(
        join(
            lathe([(0.367 + 0.306 * y, y), (0.378 + 0.306 * y, y + 0.035)], "crust", 10) for y in (0.08, 0.19)
        )
    )
    handle = rod(
        [(x, 0.38 + 1.15 * y) for x, y in arc(0.45, 0, 180, 6)],
        0.042,
        ("crust", "steel", "egg")[level - 1],
        4,
    )
    produce = ellipsoid(0.18, "lettuce", 7, 4).at(-0.17, 0.5, 0.06) + ellipsoid(0.14, "tomato", 7, 4).at(
        0.2, 0.48, 0.12
    )
    aubergine = rod([(0.02, 0.42), (0.1, 0.74)], [0.08, 0.11], "plum").at(z=-0.1)
    bow = extrusion([(0, 0), (0.2, -0.11), (0.2, 0.11)], 0.06, "tomato").paired().at(0, 0.91, 0.07)
    return _on_plinth(wicker + handle + produce + join((aubergine, bow)[: level - 1]), weave, level)


for _name, _make in (("toolbox", _toolbox), ("workbench", _workbench), ("oven", _oven), ("basket", _basket)):
    for _level in (1, 2, 3):
        recipes.model(f"merge/items/{_name}_{_level}", _MOST)(partial(_make, _level))

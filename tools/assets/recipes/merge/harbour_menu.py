"""The noodle house's menu: its sign, and the dishes on the bar and before the guests."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, extrusion, plate, torus
from tools.assets.kit.trimmings import laid, panel
from tools.assets.recipes.merge.harbour_kitchen import WORKTOP, noodle_bowl
from tools.assets.recipes.merge.scenery import (
    ball,
    block,
    boarded,
    dusty,
    finished,
    patch,
    picture,
    rod,
    shadow,
    slat,
    stain,
    stroke,
)
from tools.assets.registry import Recipes

recipes = Recipes()


def _easel() -> Shape:
    return (
        picture(0.85, 1.15, "wood", "slate").at(y=0.68) + slat(0.08, 0.2, 0.08, "wood").at(x=0.36).paired()
    ).turned(x=-15)


@recipes.model("merge/harbour/menu")
def menu() -> Shape:
    bowl = noodle_bowl(0.72, "tomato", 14)
    curls = join(laid(stroke(arc(r, 20, 200, 5), 0.05, "crumb"), 0.585) for r in (0.3, 0.43, 0.56))
    prawn = cel(torus(0.13, 0.07, "shrimp", 6, 4).at(-0.15, 0.63, 0.33))
    lifted = join(panel(0.08, 0.85, ("crumb", "fry")[n % 2]).at(0.08 * n - 0.2, 1, -0.1) for n in range(5))
    sticks = join(rod((-0.45, 1.4, z), (0.75, 1.5 + z, z), 0.04, "chocolate") for z in (-0.05, 0.08))
    giant = (bowl + curls + prawn + lifted + cel(sticks)).at(y=0.4) + cylinder(0.45, 0.4, "navy", 8)
    entry = plate(arc(0.12, 180, 360, 4), "egg").at(-0.17, 0.05) + panel(0.26, 0.06, "white").at(x=0.16)
    entries = join(entry.at(0, 0.38 + 0.29 * n, 0.06) for n in range(3)).turned(x=-15)
    return finished(
        giant + (_easel() + entries).turned(y=-10).scaled(0.85).at(0.35, 0, 1.3) + shadow(1.2, 1.1)
    )


def _rice_ball(size: float) -> Shape:
    rice = extrusion(
        [(-0.5, 0), (0.5, 0), (0.56, 0.2), (0.12, 0.9), (-0.12, 0.9), (-0.56, 0.2)], 0.4, "white"
    )
    return (rice + panel(0.4, 0.42, "slate").at(0, 0.21, 0.21)).turned(x=-20).scaled(size)


def _kimchi(radius: float) -> Shape:
    leaves = ball(0.62, "tomato").scaled(1, 0.7, 1).at(y=0.3) + patch(stain(0.25, 2, 5), "lettuce", 0.76)
    return (cylinder(1, 0.16, "white", 8) + leaves).scaled(radius)


@recipes.model("merge/harbour/menu_spread")
def menu_spread() -> Shape:
    bowls = noodle_bowl(0.29, "navy").at(x=-1.55) + noodle_bowl(0.29, "white")
    sides = _kimchi(0.24).at(x=-0.78) + _rice_ball(0.36).at(x=0.68) + _rice_ball(0.36).at(x=1.12)
    return finished((bowls + sides).at(y=WORKTOP + 0.02))


@recipes.model("merge/harbour/dish_noodles")
def dish_noodles() -> Shape:
    return finished(noodle_bowl(0.21, "navy"))


@recipes.model("merge/harbour/dish_rice_ball")
def dish_rice_ball() -> Shape:
    return finished(cylinder(0.2, 0.03, "orange", 8) + _rice_ball(0.28).at(0, 0.04, 0.04))


@recipes.model("merge/harbour/menu_ruined")
def menu_ruined() -> Shape:
    crates = block(0.95, 0.7, 0.8, "oak") + block(0.65, 0.5, 0.6, "wood").turned(y=25).at(0.05, 0.7)
    fallen = _easel().turned(x=-55, y=-25).at(-0.1, 0.08, 1.6)
    return finished(dusty(crates + fallen) + boarded(0.85).at(0, 0.35, 0.42))

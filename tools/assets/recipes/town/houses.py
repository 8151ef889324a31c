"""The neighbours: pastel blocks 6 m square, which look well from all four sides."""

from dataclasses import dataclass

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import box, extrusion, plate
from tools.assets.kit.trimmings import BACK, DOWN, archway, canopy, dot, panel
from tools.assets.registry import Recipes

SIZE = 6.0
STOREY = 2.5


@dataclass(frozen=True)
class House:
    wall: str
    roof: str
    accent: str
    storeys: int
    has_gable: bool


HOUSES = {
    "sky": House("sky", "denim", "gold", 2, True),
    "lilac": House("lavender", "plum", "teal", 3, False),
    "peach": House("butter", "coral", "coral", 2, True),
    "mint": House("seafoam", "teal", "rose", 2, False),
}

recipes = Recipes()


def _window(accent: str) -> Shape:
    frame = plate(archway(1.0, 1.4, 4), "white").shaded(0.2).at(z=0.02)
    pane = plate(archway(0.8, 1.22, 4), "pane").shaded(0.5, 0.1).at(0, 0.08, 0.035)
    bars = panel(0.06, 1.25, "white").at(y=0.7) + panel(0.8, 0.06, "white").at(y=0.8)
    sill = box((1.2, 0.14, 0.22), accent, 0).without(BACK).without(DOWN).at(z=0.11)
    return frame + pane + bars.at(z=0.05) + sill


def _shop_front(house: House) -> Shape:
    door = plate(archway(1.3, 2.05, 6), "white") + plate(archway(1.08, 1.94, 6), house.roof).at(z=0.015)
    door += dot(0.24, "lamplight").at(0, 1.4, 0.03) + dot(0.06, "gold", 5).at(0.36, 0.85, 0.03)
    show = panel(2.9, 1.5, "white") + panel(2.7, 1.3, "pane").shaded(0.6, 0.1).at(z=0.015)
    wares = join(
        dot(0.2, colour).at(x, -0.45, 0.03) for x, colour in ((-0.8, "gold"), (0, "pink"), (0.8, "cream"))
    )
    shade = canopy(3.3, 0.8, 0.45, 7, (house.accent, "white")).at(0.9, 2.5)
    return (door.at(x=-1.7) + (show + wares).at(0.9, 1.3)).at(z=0.07) + shade


def _roof(house: House) -> Shape:
    chimney = box((0.7, 1.9, 0.7), "brick", 0).at(1.6, 1.1, -1) + box((0.9, 0.2, 0.9), "cream", 0).at(
        1.6, 2.1, -1
    )
    if not house.has_gable:
        cornice = box((SIZE + 0.5, 0.3, SIZE + 0.5), "white", 0.1)
        cap = box((SIZE + 0.1, 2.2, SIZE + 0.1), house.roof, 0.9, 2).without(DOWN).at(y=0.1)
        return cornice + cap + chimney
    gable = extrusion([(-3, 0), (3, 0), (0, 2.0)], SIZE - 0.04, house.wall).shaded(0.2)
    courses = join(
        box((1.45, 0.22, SIZE + 0.6), house.roof, 0.08).turned(z=-28).at(0.55 + n * 1.15, 1.85 - n * 0.8)
        for n in range(3)
    )
    attic = dot(0.45, "white", 10) + dot(0.33, "pane", 10).at(z=0.015)
    return gable + courses.paired() + attic.at(0, 0.75, SIZE / 2).ring(2) + chimney


def _declare(name: str, house: House) -> None:
    @recipes.model(f"town/house_{name}")
    def model() -> Shape:
        height = house.storeys * STOREY + 0.2
        walls = box((SIZE, height + 0.3, SIZE), house.wall, 0.15).at(y=height / 2 - 0.05).shaded(0.15, 0.4)
        plinth = box((SIZE + 0.1, 0.45, SIZE + 0.1), "stone", 0).at(y=0.2).without(DOWN)
        windows = join(
            _window(house.accent).at(x, 0.85 + storey * STOREY, SIZE / 2).turned(y=90 * side)
            for side in range(4)
            for storey in range(0 if side else 1, house.storeys)
            for x in ((-1.4, 1.4) if side else (-1.8, 0, 1.8))
        )
        return walls + plinth + windows + _shop_front(house).at(z=SIZE / 2) + _roof(house).at(y=height)


for house_name, house_plan in HOUSES.items():
    _declare(house_name, house_plan)

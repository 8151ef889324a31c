"""The three diners' floors and walls. Each is drawn with its kitchen at the back and its door on the left."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.assets.kit.shape import Floats, Shape, join
from tools.assets.kit.solids import Outline, arc, extrusion, plate
from tools.assets.kit.trimmings import BACK, DOWN, laid, panel
from tools.assets.registry import Recipes

WALL = 2.5
KITCHEN_WALL = 2.2
THICK = 0.22
DADO = 0.85
DOORWAY = (1.4, 1.95)
KITCHEN_DEPTH = 1.9
GROUND = -0.25
BEND = 1.6
"""The radius of the corner nearest to the camera."""
TILE = 0.8
DIM_REACH = 2.2
"""How far from a wall the floor is still in its shade."""

recipes = Recipes()


@dataclass(frozen=True)
class Building:
    left: float
    right: float
    back: float
    front: float
    kitchen_from: float
    """The kitchen lies behind the back wall, from here to the right."""
    tiles: tuple[str, str]
    paper: tuple[str, str]
    dado: str
    trim: str
    is_mirrored: bool = False
    """Then the kitchen is on the left, and the door at the back."""

    @property
    def door(self) -> float:
        return self.front - 1.0

    def placed(self, shape: Shape) -> Shape:
        return shape.scaled(-1, 1, 1).turned(y=90) if self.is_mirrored else shape


BUILDINGS = {
    "corner": Building(-4.8, 4.8, -4.0, 4.8, -1.0, ("cream", "mint"), ("blush", "blossom"), "mint", "rose"),
    "avenue": Building(-6.0, 6.0, -4.0, 4.8, -1.0, ("blush", "pink"), ("sky", "ice"), "blue", "denim", True),
    "hall": Building(-4.8, 6.4, -5.2, 6.0, 0.0, ("cream", "lilac"), ("butter", "cream"), "lilac", "plum"),
}


def flat(outline: Outline, colour: str, height: float = 0) -> Shape:
    """An (x, z) outline on the ground."""
    return laid(plate([(x, -z) for x, z in outline], colour), height).shaded(0.25)


def patch(left: float, back: float, right: float, front: float, colour: str, height: float = 0) -> Shape:
    return flat([(left, back), (right, back), (right, front), (left, front)], colour, height)


def _bend(plan: Building, radius: float) -> list[tuple[float, float]]:
    return [(plan.right - BEND + x, plan.front - BEND + z) for x, z in arc(radius, 0, 90, 6)]


def _chequers(
    left: float, back: float, right: float, front: float, colour: str, tile: float, parity: int = 1
) -> list[Shape]:
    across, along = round((right - left) / tile), round((front - back) / tile)
    wide, deep = (right - left) / across, (front - back) / along
    return [
        patch(0, 0, wide, deep, colour, 0.004).at(left + wide * column, 0, back + deep * row)
        for column in range(across)
        for row in range(along)
        if (column + row) % 2 == parity
    ]


def _floor(plan: Building) -> Shape:
    pale, strong = plan.tiles
    room = (plan.left, plan.back, plan.right, plan.front)
    tiles = join(_chequers(*room, pale, TILE, 0) + _chequers(*room, strong, TILE))

    def into_bend(points: Floats) -> Floats:
        beyond = points[:, [0, 2]] - (plan.right - BEND, plan.front - BEND)
        for point, (x, z) in zip(points, beyond, strict=True):
            if min(x, z) > 0 and (reach := math.hypot(x, z)) > BEND:
                point[[0, 2]] -= (x * (1 - BEND / reach), z * (1 - BEND / reach))
        return points

    kitchen = (plan.kitchen_from, plan.back - KITCHEN_DEPTH, plan.right, plan.back)
    lino = patch(*kitchen, "white") + join(_chequers(*kitchen, "steel", 0.63))
    runner = patch(plan.left - THICK, plan.door - 0.72, 2.0, plan.door + 0.72, "white", 0.008)
    runner += patch(plan.left - THICK, plan.door - 0.62, 1.9, plan.door + 0.62, "salmon", 0.012)
    return (tiles.warped(into_bend) + lino).shaded_by(lambda points: _lamplit(plan, points)) + runner


def _lamplit(plan: Building, points: Floats) -> Floats:
    """Brightest in the middle, and dim along the two walls. It stands in for lamps and their shadows."""
    x, z = points[:, 0], points[:, 2]
    across = (2 * x - plan.left - plan.right) / (plan.right - plan.left)
    along = (2 * z - plan.back - plan.front) / (plan.front - plan.back)
    shade: Floats = 0.08 + 0.16 * (across**2 + along**2)
    for from_wall in (x - plan.left, np.abs(z - plan.back)):
        shade += 0.3 * np.clip(1 - from_wall / DIM_REACH, 0, 1) ** 2
    return shade


def _kerb(plan: Building) -> Shape:
    """The near walls, cut down so that they hide nothing."""

    def band(out: float) -> list[tuple[float, float]]:
        start, end = (
            (plan.right + out, plan.back - KITCHEN_DEPTH - THICK),
            (plan.left - THICK, plan.front + out),
        )
        return [start, *_bend(plan, BEND + out), end]

    def course(inner: float, outer: float, foot: float, top: float, colour: str) -> Shape:
        outline = [(x, -z) for x, z in band(outer) + band(inner)[::-1]]
        return laid(extrusion(outline, top - foot, colour), (top + foot) / 2).without(DOWN)

    return course(0, THICK, GROUND, 0.1, plan.dado).shaded(0.2, 0.4) + course(
        -0.03, THICK + 0.04, 0.1, 0.18, "white"
    )


def _slab(start: float, end: float, foot: float, top: float, depth: float, colour: str) -> Shape:
    """Along X, with its face at Z = 0."""
    outline = [(start, foot), (end, foot), (end, top), (start, top)]
    return extrusion(outline, depth, colour).at(z=-depth / 2).without(DOWN).without(BACK)


def _wall(plan: Building, start: float, end: float) -> Shape:
    count = max(1, round((end - start) / 0.4))
    edges = [start + (end - start) * n / count for n in range(count + 1)]
    stripes = join(
        panel(right - left, WALL - DADO, plan.paper[1]).at((left + right) / 2, (WALL + DADO) / 2, 0.004)
        for left, right in list(pairwise(edges))[::2]
    )
    checks = join(
        panel((right - left) / 2, 0.12, plan.trim).at(left + (right - left) * share, DADO - drop, 0.036)
        for left, right in pairwise(edges)
        for share, drop in ((0.25, 0.06), (0.75, 0.18))
    )
    return (
        (_slab(start, end, GROUND, WALL, THICK, plan.paper[0]) + stripes).shaded(0.1, 0.35)
        + _slab(start, end, 0, DADO - 0.24, 0.03, plan.dado).at(z=0.03).shaded(0.2, 0.38)
        + _slab(start, end, DADO - 0.24, DADO, 0.03, "white").at(z=0.03).shaded(0.2)
        + checks.shaded(0.2)
    )


def _coping(plan: Building, start: float, end: float, height: float) -> Shape:
    return _slab(start, end, height, height + 0.12, THICK + 0.1, plan.trim).at(z=0.05).shaded(0.1, 0.4)


def _tiled(plan: Building, start: float, end: float) -> Shape:
    joints = join(
        panel(end - start, 0.02, "steel").at((start + end) / 2, 0.3 * n, 0.004) for n in range(1, 7)
    )
    stripe = panel(end - start, 0.28, plan.dado).at((start + end) / 2, 1.35, 0.008)
    wall = _slab(start, end, GROUND, KITCHEN_WALL, THICK, "white").shaded(0.2, 0.45)
    return wall + (joints + stripe).shaded(0.25) + _coping(plan, start, end, KITCHEN_WALL)


def _walls(plan: Building) -> Shape:
    # Turned to face +X, a wall's own X runs towards -Z.
    near, far = -plan.door - DOORWAY[0] / 2, -plan.door + DOORWAY[0] / 2
    ends = (-plan.front - THICK - 0.06, -plan.back + THICK)
    side = _wall(plan, ends[0], near) + _wall(plan, far, ends[1]) + _coping(plan, *ends, WALL)
    side += _slab(near, far, DOORWAY[1], WALL, THICK, plan.paper[0]).shaded(0.1, 0.2)
    back = _wall(plan, plan.left, plan.kitchen_from) + _coping(
        plan, plan.left, plan.kitchen_from + 0.04, WALL
    )
    rear = plan.back - KITCHEN_DEPTH
    kitchen = _tiled(plan, plan.kitchen_from, plan.right + THICK + 0.06).at(z=rear)
    kitchen += _tiled(plan, -plan.back + THICK, -rear + THICK).turned(y=90).at(x=plan.kitchen_from)
    divider = _slab(plan.kitchen_from, plan.right, 0, 0.62, 0.12, plan.dado).shaded(0.2, 0.38)
    divider += _slab(plan.kitchen_from, plan.right, 0.62, 0.68, 0.18, "white").at(z=0.03)
    return side.turned(y=90).at(x=plan.left) + (back + divider).at(z=plan.back) + kitchen


def _pavement(plan: Building) -> Shape:
    edges = (plan.left - 1.9, plan.back - 3.3, plan.right + 2.4, plan.front + 2.2)
    slabs = [
        slab
        for strip in (
            (edges[0], plan.front - 1.8, edges[2], edges[3]),
            (plan.right, edges[1], edges[2], plan.front - 1.8),
        )
        for slab in _chequers(*strip, "paving_rose", 1.0)
    ]
    step = patch(plan.left - 1.3, plan.door - 0.9, plan.left, plan.door + 0.9, "stone", -0.01)
    return (patch(*edges, "paving") + join(slabs)).at(y=GROUND) + step


def _declare(name: str, plan: Building) -> None:
    recipes.model(f"diner/{name}_floor")(lambda: plan.placed(_floor(plan) + _kerb(plan)))
    recipes.model(f"diner/{name}_walls")(lambda: plan.placed(_walls(plan)))
    recipes.model(f"diner/{name}_pavement")(lambda: plan.placed(_pavement(plan)))


for building_name, building in BUILDINGS.items():
    _declare(building_name, building)

"""Breadth-first search over a floor with furniture on it."""

from godot import Vector2i

SIZE = 110
STEPS = [Vector2i(1, 0), Vector2i(0, 1), Vector2i(-1, 0), Vector2i(0, -1)]


def run() -> int:
    blocked = [[x % 4 == 2 and (x + y) % 7 != 0 for x in range(SIZE)] for y in range(SIZE)]
    distances = {Vector2i.ZERO: 0}
    queue = [Vector2i.ZERO]
    for cell in queue:
        for step in STEPS:
            near = cell + step
            if (
                0 <= near.x < SIZE
                and 0 <= near.y < SIZE
                and not blocked[near.y][near.x]
                and near not in distances
            ):
                distances[near] = distances[cell] + 1
                queue.append(near)
    return sum(distances.values())

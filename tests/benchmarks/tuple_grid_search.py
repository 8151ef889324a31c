"""The same search with tuples for cells, as rules must write it, having no engine vectors."""

SIZE = 110
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def run() -> int:
    blocked = [[x % 4 == 2 and (x + y) % 7 != 0 for x in range(SIZE)] for y in range(SIZE)]
    distances = {(0, 0): 0}
    queue = [(0, 0)]
    for cell in queue:
        for across, down in STEPS:
            x, y = cell[0] + across, cell[1] + down
            if 0 <= x < SIZE and 0 <= y < SIZE and not blocked[y][x] and (x, y) not in distances:
                distances[x, y] = distances[cell] + 1
                queue.append((x, y))
    return sum(distances.values())

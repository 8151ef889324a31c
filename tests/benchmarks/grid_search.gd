extends RefCounted

const SIZE = 110
const STEPS: Array[Vector2i] = [Vector2i(1, 0), Vector2i(0, 1), Vector2i(-1, 0), Vector2i(0, -1)]


static func run() -> int:
	var blocked: Array[Array] = []
	for y in SIZE:
		var row: Array[bool] = []
		for x in SIZE:
			row.append(x % 4 == 2 and (x + y) % 7 != 0)
		blocked.append(row)
	var distances: Dictionary[Vector2i, int] = {Vector2i.ZERO: 0}
	var queue: Array[Vector2i] = [Vector2i.ZERO]
	for cell in queue:
		for step in STEPS:
			var near := cell + step
			if near.x >= 0 and near.x < SIZE and near.y >= 0 and near.y < SIZE:
				if not blocked[near.y][near.x] and not distances.has(near):
					distances[near] = distances[cell] + 1
					queue.append(near)
	var total := 0
	for distance: int in distances.values():
		total += distance
	return total

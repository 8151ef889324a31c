extends RefCounted


class Walker:
	var position: Vector3
	var velocity := Vector3.ZERO
	var goal: Vector3
	var speed: float

	func _init(start: Vector3, target: Vector3, pace: float) -> void:
		position = start
		goal = target
		speed = pace

	func step(delta: float) -> bool:
		var offset := goal - position
		if offset.length() < 0.2:
			goal = -goal
			return true
		velocity = velocity.move_toward(offset.normalized() * speed, 12.0 * delta)
		position += velocity * delta
		return false


static func run() -> int:
	var walkers: Array[Walker] = []
	for i in 100:
		walkers.append(Walker.new(Vector3(i % 7, 0, i % 5), Vector3(3, 0, i % 3), 2.0 + i * 0.02))
	var arrivals := 0
	for _frame in 600:
		for walker in walkers:
			if walker.step(1.0 / 60.0):
				arrivals += 1
	return arrivals

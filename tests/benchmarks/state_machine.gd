extends RefCounted

enum State { QUEUEING, WAITING, EATING, LEAVING }


class Guest:
	var state := State.QUEUEING
	var timer := 0.0
	var appetite: int
	var meals := 0

	func _init(hunger: int) -> void:
		appetite = hunger

	func enter(next: State) -> void:
		state = next
		timer = 0.0

	func update(delta: float) -> void:
		timer += delta
		match state:
			State.QUEUEING:
				if timer > 0.3:
					enter(State.WAITING)
			State.WAITING:
				if timer > 0.5:
					enter(State.EATING if appetite % 5 else State.LEAVING)
			State.EATING:
				if timer > appetite * 0.01:
					meals += 1
					enter(State.LEAVING)
			State.LEAVING:
				appetite += 1
				enter(State.QUEUEING)


static func run() -> int:
	var guests: Array[Guest] = []
	for number in 100:
		guests.append(Guest.new(number))
	for _frame in 800:
		for guest in guests:
			guest.update(1.0 / 60.0)
	var meals := 0
	for guest in guests:
		meals += guest.meals
	return meals

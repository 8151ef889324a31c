@tool
extends RefCounted
## A range that is kept in a variable or passed on. One in a loop's header never needs this.

const Py = preload("py.gd")

var start: int
var stop: int
var step: int


func _init(first: int, end: Variant = null, stride := 1) -> void:
	start = 0 if end == null else first
	stop = first if end == null else end
	step = stride


func _iter_init(state: Array) -> bool:
	state[0] = start - step
	return _iter_next(state)


func _iter_next(state: Array) -> bool:
	state[0] += step
	return state[0] < stop if step > 0 else state[0] > stop


func _iter_get(state: Variant) -> Variant:
	return state


func __len__() -> int:
	return maxi(-Py.Numbers.floor_divide(start - stop, step), 0)


func __contains__(value: Variant) -> bool:
	return Py.Numbers.in_range(value, start, stop, step)


func __getitem__(index: int) -> int:
	if index >= __len__() or index < -__len__():
		return Py.fail("IndexError: range object index out of range", 0)
	return start + step * posmod(index, __len__())


func __eq__(other: Variant) -> bool:
	return is_instance_of(other, get_script()) and range(start, stop, step) == Py.Lists.of(other)


func __repr__() -> String:
	return "range(%d, %d%s)" % [start, stop, "" if step == 1 else ", %d" % step]


static func __name__() -> String:
	return "range"

@tool
extends RefCounted
## A dict's keys(), values() or items() when kept or shown. It follows the dict, as Python's does.

const Py = preload("py.gd")

var _table: Dictionary
var _kind: String


func _init(table: Dictionary, kind: String) -> void:
	_table = table
	_kind = kind


func _contents() -> Array:
	if _kind != "items":
		return _table.keys() if _kind == "keys" else _table.values()
	return _table.keys().map(func(key: Variant) -> Array: return Py.tuple([key, _table[key]]))


func _iter_init(state: Array) -> bool:
	state[0] = _contents()
	state[0].reverse()
	return not _table.is_empty()


func _iter_next(state: Array) -> bool:
	state[0].pop_back()
	return not state[0].is_empty()


func _iter_get(remaining: Variant) -> Variant:
	return remaining[-1]


func __len__() -> int:
	return _table.size()


func __eq__(other: Variant) -> bool:
	var is_set_like := Py.Tables.is_set(other) or is_instance_of(other, get_script())
	if _kind == "values" or not is_set_like:
		return is_same(self, other)
	return Py.length(other) == __len__() and _contents().all(func(item: Variant) -> bool: return Py.contains(other, item))


func __repr__() -> String:
	return "dict_%s(%s)" % [_kind, Py.Show.repr(_contents())]

@tool
extends RefCounted
## Dicts and sets, and keys that Python finds equal where the engine would not.

const Py = preload("py.gd")

## For the contents of each frozen dataclass that is in use as a key, a weak reference to the one that stands for it.
static var _records := {}
static var _sweep_at := 256


static func new_set() -> Dictionary:
	var members: Dictionary[Variant, bool] = {}
	return members


static func is_set(value: Variant) -> bool:
	return value is Dictionary and value.get_typed_value_builtin() == TYPE_BOOL


static func set_of(items: Array) -> Dictionary:
	var members := new_set()
	for item: Variant in items:
		members[item if item is String else key(members, item)] = true
	return members


static func frozen_set_of(items: Array) -> Dictionary:
	var members := set_of(items)
	members.make_read_only()
	return members


## The table's own key that equals this one, or else this one as it must be stored.
static func key(table: Dictionary, wanted: Variant) -> Variant:
	if wanted is String or ((wanted is int or wanted is StringName) and table.has(wanted)):
		return wanted
	wanted = _storable(wanted)
	if table.has(wanted):
		return wanted
	if wanted is Dictionary:
		var position := Py.Lists.find(table.keys(), wanted)
		return table.keys()[position] if position >= 0 else wanted
	for spelling: Variant in _spellings(wanted, table):
		if table.has(spelling):
			return spelling
	return wanted


static func _storable(value: Variant) -> Variant:
	if value is Array or value is Dictionary:
		if not value.is_read_only():
			return Py.fail("TypeError: unhashable type: '%s'" % Py.type_name(value), value)
		return Py.tuple(value.map(_storable)) if value is Array else value
	if not Py.has_dunder(value, &"__is_hashable__"):
		return value
	var contents: Variant = _contents(value)
	var known: Variant = _records[contents].get_ref() if _records.has(contents) else null
	if known:
		return known
	if _records.size() >= _sweep_at:
		_sweep()
	_records[contents] = weakref(value)
	return value


## A value that the engine finds equal to another just when Python finds their sources equal.
static func _contents(value: Variant) -> Variant:
	value = Py.Enums.underlying(value)
	if value is bool or (value is float and value == floorf(value) and absf(value) < 9e18):
		return int(value)
	if value is Array or value is Dictionary:
		value = _storable(value)
		return value.map(_contents) if value is Array else _sorted_contents(value)
	if not Py.has_dunder(value, &"__is_hashable__"):
		return [&"object", value.get_instance_id()] if value is Object else value
	if not value.__is_hashable__():
		return Py.fail("TypeError: unhashable type: '%s'" % value.__name__(), value.get_instance_id())
	return [&"record", value.get_script().get_instance_id(), value.__compared__().map(_contents)]


static func _sorted_contents(members: Dictionary) -> Array:
	var texts := members.keys().map(_contents).map(var_to_str)
	texts.sort()
	return [&"set", texts]


static func _sweep() -> void:
	for contents: Variant in _records.keys():
		if _records[contents].get_ref() == null:
			_records.erase(contents)
	_sweep_at = maxi(256, _records.size() * 2)


## The other values that equal this one: 1, 1.0 and True are one key.
static func _spellings(value: Variant, table: Dictionary) -> Array:
	if value is Array:
		return _tuple_spellings(value, table)
	var plain: Variant = Py.Enums.underlying(value)
	if not (plain is bool or plain is int or plain is float and plain == floorf(plain)):
		return [value] if is_same(plain, value) else [value, plain]
	var whole := int(plain)
	if float(whole) != float(plain):
		return [value]
	return [whole, float(whole), bool(whole)] if whole == 0 or whole == 1 else [whole, float(whole)]


static func _tuple_spellings(parts: Array, table: Dictionary) -> Array:
	var found := [[]]
	for part: Variant in parts:
		var longer := []
		for spelling: Variant in _spellings(part, table):
			for start: Array in found:
				longer.append(start + [spelling])
		if longer.size() > table.size():  # Looking through the table is less work.
			return table.keys().filter(Py.equal.bind(parts)) + [parts]
		found = longer
	return found.map(Py.tuple)


static func equal(a: Dictionary, b: Dictionary) -> bool:
	if a.size() != b.size() or is_set(a) != is_set(b):
		return false
	for own: Variant in a:
		var other: Variant = key(b, own)
		if not b.has(other) or not Py.matches(a[own], b[other]):
			return false
	return true


static func pop(table: Dictionary, wanted: Variant, default: Variant = Py.UNBOUND) -> Variant:
	var value: Variant = table.get(wanted, default)
	if not table.erase(wanted) and is_same(default, Py.UNBOUND):
		return Py.fail("KeyError: " + Py.Show.repr(wanted))
	return value


static func popitem(table: Dictionary) -> Array:
	if table.is_empty():
		return Py.fail("KeyError: it is empty", [null, null])
	var last: Variant = table.keys()[-1]
	return Py.tuple([last, pop(table, last)])


## Adds another table's entries, or a list of pairs.
static func update(table: Dictionary, other: Variant) -> void:
	for entry: Variant in other:
		if other is Dictionary:
			table[entry if typeof(entry) == TYPE_STRING else key(table, entry)] = other[entry]
		else:
			var pair := Py.Lists.unpack(entry, 2, -1)
			table[key(table, pair[0])] = pair[1]


static func merged(table: Dictionary, other: Dictionary) -> Dictionary:
	var both := table.duplicate()
	update(both, other)
	return both


static func fromkeys(keys: Array, value: Variant) -> Dictionary:
	var table := {}
	for each: Variant in keys:
		table[key(table, each)] = value
	return table


static func without(table: Dictionary, keys: Array) -> Dictionary:
	var rest := table.duplicate()
	for each: Variant in keys:
		rest.erase(each)
	return rest


static func union(a: Dictionary, b: Dictionary) -> Dictionary:
	return _like(a, a.keys() + b.keys())


static func intersection(a: Dictionary, b: Dictionary) -> Dictionary:
	return _like(a, _members(a, b, true) if b.size() > a.size() else _members(b, a, true))


static func difference(a: Dictionary, b: Dictionary) -> Dictionary:
	return _like(a, _members(a, b, false))


static func symmetric_difference(a: Dictionary, b: Dictionary) -> Dictionary:
	return _like(a, _members(a, b, false) + _members(b, a, false))


static func intersection_update(a: Dictionary, b: Dictionary) -> void:
	a.assign(intersection(a, b))


static func difference_update(a: Dictionary, b: Dictionary) -> void:
	a.assign(difference(a, b))


static func symmetric_difference_update(a: Dictionary, b: Dictionary) -> void:
	a.assign(symmetric_difference(a, b))


static func issubset(a: Dictionary, b: Dictionary) -> bool:
	return _members(a, b, false).is_empty()


static func issuperset(a: Dictionary, b: Dictionary) -> bool:
	return issubset(b, a)


static func isdisjoint(a: Dictionary, b: Dictionary) -> bool:
	return _members(a, b, true).is_empty()


## The members of `a` that are, or are not, in `b`.
static func _members(a: Dictionary, b: Dictionary, shared: bool) -> Array:
	return a.keys().filter(func(member: Variant) -> bool: return b.has(key(b, member)) == shared)


static func _like(model: Dictionary, items: Array) -> Dictionary:
	return frozen_set_of(items) if model.is_read_only() else set_of(items)

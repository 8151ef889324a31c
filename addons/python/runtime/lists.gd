@tool
extends RefCounted
## Lists, tuples and slices.

const Py = preload("py.gd")


## A new list of whatever can be looped over.
static func of(source: Variant) -> Array:
	var items := []
	for item: Variant in Py.Enums.underlying(source):
		items.append(item)
	return items


static func strings(names: Array) -> Array:
	return Array(PackedStringArray(names))


static func find(items: Array, item: Variant, start := 0, end := items.size()) -> int:
	for position in range(start, end):
		if Py.matches(items[position], item):
			return position
	return -1


static func index(items: Array, item: Variant, start: Variant = null, end: Variant = null) -> int:
	var bounds := slice_bounds(items.size(), start, end, 1)
	var position := find(items, item, bounds[0], bounds[1])
	return position if position >= 0 else Py.fail("ValueError: %s is not in list" % Py.Show.repr(item), 0)


static func count(items: Array, item: Variant) -> int:
	return items.filter(Py.matches.bind(item)).size()


static func extend(items: Array, more: Array) -> void:
	items.append_array(more.duplicate() if is_same(items, more) else more)


static func insert(items: Array, position: int, item: Variant) -> void:
	items.insert(clampi(position + items.size() if position < 0 else position, 0, items.size()), item)


static func pop(items: Array, position: int) -> Variant:
	if position < items.size() and position >= -items.size():
		return items.pop_at(position)
	return Py.fail("IndexError: list index out of range" if items else "IndexError: pop from empty list")


static func remove(items: Array, item: Variant) -> void:
	var position := find(items, item)
	if position >= 0:
		items.remove_at(position)
	else:
		Py.fail("ValueError: list.remove(x): x not in list")


static func repeat_in_place(items: Array, times: int) -> void:
	var once := items.duplicate()
	if once.size() == 1:
		items.resize(maxi(times, 0))
		items.fill(once[0])
		return
	items.clear()
	for _turn in maxi(times, 0):
		items.append_array(once)


## A stable sort of the items by their ranks.
static func sort(items: Array, ranks: Array, reverse: bool) -> void:
	var pairs := []
	var is_uniform := ranks.is_empty() or typeof(ranks[0]) in [TYPE_INT, TYPE_FLOAT, TYPE_STRING]
	for position in ranks.size():
		pairs.append([ranks[position], -position if reverse else position])
		is_uniform = is_uniform and typeof(ranks[position]) == typeof(ranks[0])
	if is_uniform:
		pairs.sort()
	else:
		pairs.sort_custom(_precedes)
	if reverse:
		pairs.reverse()
	var before := items.duplicate()
	for position in pairs.size():
		items[position] = before[absi(pairs[position][1])]


static func _precedes(a: Array, b: Array) -> bool:
	return not Py.compare(b[0], &"__lt__", a[0]) if a[1] < b[1] else Py.compare(a[0], &"__lt__", b[0])


static func slice_bounds(size: int, start: Variant, stop: Variant, step: int) -> Array[int]:
	var low := 0 if step > 0 else -1
	var bounds: Array[int] = [low, size + low]
	if step < 0:
		bounds.reverse()
	if start != null:
		bounds[0] = clampi(start + size if start < 0 else start, low, size + low)
	if stop != null:
		bounds[1] = clampi(stop + size if stop < 0 else stop, low, size + low)
	return bounds


static func _positions(size: int, start: Variant, stop: Variant, step: Variant) -> Array:
	step = 1 if step == null else Py.Numbers.step(step)
	var bounds := slice_bounds(size, start, stop, step)
	return range(bounds[0], bounds[1], step)


static func slice(source: Variant, start: Variant, stop: Variant, step: Variant) -> Variant:
	if source is Object:
		return Py.fail("TypeError: only a list, a tuple or a str can be sliced", [])
	var part: Variant
	if step == null:
		var bounds := slice_bounds(len(source), start, stop, 1)
		var end := maxi(bounds[0], bounds[1])
		part = source.slice(bounds[0], end) if source is Array else source.substr(bounds[0], end - bounds[0])
	else:
		part = []
		for position: int in _positions(len(source), start, stop, step):
			part.append(source[position])
		part = part if source is Array else "".join(part)
	return Py.tuple(part) if source is Array and source.is_read_only() else part


static func set_slice(items: Array, start: Variant, stop: Variant, step: Variant, source: Variant) -> void:
	var given := of(source)
	if step == null or step == 1:
		var bounds := slice_bounds(items.size(), start, stop, 1)
		items.assign(items.slice(0, bounds[0]) + given + items.slice(maxi(bounds[0], bounds[1])))
		return
	var positions := _positions(items.size(), start, stop, step)
	if positions.size() != given.size():
		Py.fail("ValueError: cannot assign %d items to a stepped slice of %d" % [given.size(), positions.size()])
		return
	for turn in given.size():
		items[positions[turn]] = given[turn]


static func delete_slice(items: Array, start: Variant, stop: Variant, step: Variant) -> void:
	var positions := _positions(items.size(), start, stop, step)
	positions.sort()
	while positions:
		items.remove_at(positions.pop_back())


## One item for each target. The target at `star`, if that is not -1, gets a list of those left over.
static func unpack(source: Variant, targets: int, star: int) -> Array:
	var items := of(source)
	var needed := targets - int(star >= 0)
	if items.size() < needed or (star < 0 and items.size() > needed):
		Py.fail("ValueError: expected %d values to unpack, got %d" % [needed, items.size()])
		items.resize(needed)
	if star < 0:
		return items
	var end := items.size() - (needed - star)
	return items.slice(0, star) + [items.slice(star, end)] + items.slice(end)


static func check_same_length(lists: Array) -> void:
	if lists.any(func(items: Array) -> bool: return items.size() != lists[0].size()):
		Py.fail("ValueError: zip() arguments differ in length")


## zip(*rows)
static func transposed(rows: Array) -> Array:
	var columns := []
	for position: int in rows.map(Py.length).min() if rows else 0:
		columns.append(Py.tuple(rows.map(func(row: Variant) -> Variant: return row[position])))
	return columns

@tool
extends RefCounted
## str(), repr() and print().

const Decimal = preload("decimal.gd")
const Py = preload("py.gd")

const ESCAPES := {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}

## The containers being shown, so that one which holds itself ends.
static var _open := []


static func write(values: Array, separator: Variant, end: Variant) -> void:
	var line := (" " if separator == null else str(separator)).join(values.map(text))
	if end == null or end == "\n":
		print(line)
	else:
		printraw(line + end)


static func text(value: Variant) -> String:
	if Py.Enums.is_member(value):
		var owner := Py.Enums.owner_of(value)
		if owner.has_method(&"__str__"):
			return owner.call(&"__str__", value)
		if Py.Enums.shows_value(value):
			return text(Py.Enums.value_of(value))
		return Py.type_name(value) + "." + Py.Enums.name_of(value)
	if value is String or value is StringName:
		return value
	return value.__str__() if Py.has_dunder(value, &"__str__") else repr(value)


static func repr(value: Variant) -> String:
	match typeof(value):
		TYPE_NIL:
			return "None"
		TYPE_BOOL:
			return "True" if value else "False"
		TYPE_FLOAT:
			return _float(value)
		TYPE_STRING, TYPE_STRING_NAME:
			return _member(value) if Py.Enums.is_member(value) else _quoted(value)
		TYPE_ARRAY, TYPE_DICTIONARY:
			return _once(value, _container, "[...]" if value is Array else "{...}")
		TYPE_OBJECT:
			if Py.has_dunder(value, &"__repr__"):
				return value.__repr__()
			if Py.has_dunder(value, &"__name__"):
				return "<%s object at 0x%x>" % [Py.type_name(value), absi(value.get_instance_id())]
			return str(value) if is_instance_valid(value) else "None"
	return str(value)


static func record(value: Object) -> String:
	return _once(value, _fields, "...")


static func exception(name: String, arguments: Array) -> String:
	if arguments.size() > 1:
		return name + ": " + repr(Py.tuple(arguments))
	return name + ": " + (repr(arguments[0]) if name == "KeyError" else text(arguments[0]))


static func _once(value: Variant, show: Callable, again: String) -> String:
	for outer: Variant in _open:
		if is_same(outer, value):
			return again
	_open.append(value)
	var shown: String = show.call(value)
	_open.pop_back()
	return shown


static func _fields(value: Object) -> String:
	var parts: Array = value.__shown__().map(func(field: Array) -> String: return field[0] + "=" + repr(field[1]))
	return "%s(%s)" % [value.__name__(), ", ".join(parts)]


static func _container(value: Variant) -> String:
	var kind := Py.type_name(value)
	if value is Array:
		var items := ", ".join(value.map(repr))
		return "[%s]" % items if kind == "list" else "(%s,)" % items if value.size() == 1 else "(%s)" % items
	if kind == "dict":
		var entries: Array = value.keys().map(func(key: Variant) -> String: return repr(key) + ": " + repr(value[key]))
		return "{%s}" % ", ".join(entries)
	var members := "{%s}" % ", ".join(_in_table_order(value.keys()).map(repr)) if value else ""
	return members if members and kind == "set" else "%s(%s)" % [kind, members]


## CPython shows ints by their slot in its hash table, which is their low bits unless two collide.
static func _in_table_order(members: Array) -> Array:
	if members.all(func(member: Variant) -> bool: return member is int):
		var slots := 8
		while members.size() * 5 >= (slots - 1) * 3:
			slots *= 4
		Py.Lists.sort(members, members.map(func(n: int) -> int: return posmod(-2 if n == -1 else n, slots)), false)
	return members


static func _member(member: StringName) -> String:
	var owner := Py.Enums.owner_of(member)
	if owner.has_method(&"__repr__"):
		return owner.call(&"__repr__", member)
	return "<%s.%s: %s>" % [Py.type_name(member), Py.Enums.name_of(member), repr(Py.Enums.value_of(member))]


static func _float(value: float) -> String:
	if is_nan(value):
		return "nan"
	var minus := "-" if Py.Maths.copysign(1.0, value) < 0.0 else ""
	if is_inf(value):
		return minus + "inf"
	var number := Decimal.shortest(value)
	if number.point > 16 or number.point < -3:
		return minus + number.scientific(number.digits.length() - 1)
	return minus + number.fixed(maxi(number.digits.length() - number.point, 1))


static func _quoted(value: String) -> String:
	var quote := '"' if "'" in value and '"' not in value else "'"
	var body := ""
	for character in value:
		var code := character.unicode_at(0)
		if character in ESCAPES or character == quote:
			body += ESCAPES.get(character, "\\" + quote)
		elif code >= 32 and code < 127 or not Py.Text.fits(character, r"[\p{C}\p{Z}]"):
			body += character
		else:
			body += ("\\x%02x" if code < 0x100 else "\\u%04x" if code < 0x10000 else "\\U%08x") % code
	return quote + body + quote

@tool
extends RefCounted
## What compiled Python calls for anything that GDScript does differently.
##
## A list is an Array, and a tuple a read-only one. A dict is a Dictionary, and a set one whose
## values are typed as bool. An enum member is a StringName that [code]enums.gd[/code] knows.

const Enums = preload("enums.gd")
const ErrorLog = preload("error_log.gd")
const Lists = preload("lists.gd")
const Maths = preload("maths.gd")
const Numbers = preload("numbers.gd")
const Shutdown = preload("shutdown.gd")
const Tables = preload("tables.gd")
const Text = preload("text.gd")

## Stands for "no value", where None is a value.
const UNBOUND = &"<unbound>"
const MIRRORED = {&"__lt__": &"__gt__", &"__le__": &"__ge__", &"__gt__": &"__lt__", &"__ge__": &"__le__"}
const TYPE_NAMES := {TYPE_NIL: "NoneType", TYPE_STRING: "str", TYPE_STRING_NAME: "str", TYPE_CALLABLE: "function"}

# A game seldom needs these before its first frame, so they are parsed when first used.
static var Decimal: GDScript:
	get: return _part(&"decimal.gd")
static var Format: GDScript:
	get: return _part(&"format.gd")
static var Show: GDScript:
	get: return _part(&"show.gd")
static var Span: GDScript:
	get: return _part(&"range.gd")
static var View: GDScript:
	get: return _part(&"view.gd")

static var _parts := {}
static var _class_attributes := {}


static func _static_init() -> void:
	ErrorLog.install()
	Shutdown.watch("res://addons/python/runtime/py.gd")
	Shutdown.watch("res://addons/python/runtime/enums.gd")


## Raises. The engine cannot unwind, so the caller goes on with a stand-in value.
static func fail(message: String, stand_in: Variant = null) -> Variant:
	push_error(message)
	return stand_in


static func bound(value: Variant, variable: String) -> Variant:
	if is_same(value, UNBOUND):
		return fail("UnboundLocalError: %s has no value here" % variable)
	return value


## In a release build, a typed call on a null or freed object kills the process; one on a Variant null does not.
static func alive(object: Variant) -> Variant:
	return object if is_instance_valid(object) else fail("AttributeError: the object is None or has been freed")


## The same for an argument, which may be null.
static func unfreed(object: Variant) -> Variant:
	if is_instance_valid(object):
		return object
	return fail("ValueError: the object has been freed") if str(object) == "<Freed Object>" else null


## A bound method that keeps its object alive, which a plain Callable does not.
static func method(object: Object, name: StringName) -> Callable:
	return Callable(object, name).unbind(1).bind(object)


static func tuple(items: Array) -> Array:
	items.make_read_only()
	return items


static func has_dunder(value: Variant, name: StringName) -> bool:
	return typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value is not Script and value.has_method(name)


## type(object)
static func class_of(object: Variant) -> Script:
	var script: Script = alive(object).get_script()
	return script if script else fail("TypeError: type() needs an instance of your own class; use isinstance")


static func type_name(value: Variant) -> String:
	if Enums.is_member(value):
		return Enums.owner_of(value).__name__()
	match typeof(value):
		TYPE_ARRAY:
			return "tuple" if value.is_read_only() else "list"
		TYPE_DICTIONARY:
			return "dict" if not Tables.is_set(value) else "frozenset" if value.is_read_only() else "set"
		TYPE_OBJECT:
			if not is_instance_valid(value):
				return "NoneType"
			return value.__name__() if has_dunder(value, &"__name__") else value.get_class()
	return TYPE_NAMES.get(typeof(value), type_string(typeof(value)))


static func is_builtin(value: Variant, name: String) -> bool:
	var actual := type_name(Enums.underlying(value))
	return actual == name or name == "object" or (name == "int" and actual == "bool")


static func truth(value: Variant) -> bool:
	match typeof(value):
		TYPE_OBJECT:
			if has_dunder(value, &"__bool__"):
				return value.__bool__()
			return value.__len__() != 0 if has_dunder(value, &"__len__") else is_instance_valid(value)
		TYPE_NIL, TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_STRING_NAME, TYPE_ARRAY, TYPE_DICTIONARY:
			return true if Enums.underlying(value) else false
	return typeof(value) < TYPE_PACKED_BYTE_ARRAY or not value.is_empty()


static func length(value: Variant) -> int:
	return value.__len__() if has_dunder(value, &"__len__") else len(Enums.underlying(value))


static func item(container: Variant, index: Variant) -> Variant:
	if has_dunder(container, &"__getitem__"):
		return container.__getitem__(index)
	return container[Tables.key(container, index) if container is Dictionary else _comparable(index)]


static func equal(a: Variant, b: Variant) -> bool:
	if typeof(a) == typeof(b):
		if typeof(a) <= TYPE_STRING:
			return a == b
		if typeof(a) == TYPE_STRING_NAME and Enums.are_of_one_class(a, b):
			return a == b
	if typeof(a) == TYPE_OBJECT or typeof(b) == TYPE_OBJECT:
		var answer: Variant = _ask(a, &"__eq__", b)
		if not is_same(answer, UNBOUND):
			return answer
	if typeof(a) != typeof(b) or typeof(a) == TYPE_STRING_NAME:
		a = _comparable(a)
		b = _comparable(b)
		if typeof(a) != typeof(b):
			return (a is int or a is float) and (b is int or b is float) and a == b
	if a is Array:
		return a.is_read_only() == b.is_read_only() and a.size() == b.size() and _first_difference(a, b) < 0
	return Tables.equal(a, b) if a is Dictionary else a == b


## Equality as containers use it: an object is always found, whatever its __eq__ says.
static func matches(a: Variant, b: Variant) -> bool:
	return is_same(a, b) or equal(a, b)


static func records_equal(record: Object, other: Variant) -> Variant:
	var is_alike: bool = is_instance_valid(other) and other.get_script() == record.get_script()
	return equal(record.__compared__(), other.__compared__()) if is_alike else UNBOUND


static func compare(a: Variant, operator: StringName, b: Variant) -> bool:
	if typeof(a) == TYPE_OBJECT or typeof(b) == TYPE_OBJECT:
		var answer: Variant = _ask(a, operator, b)
		if not is_same(answer, UNBOUND):
			return answer
	if a is Array and b is Array:
		var index := _first_difference(a, b)
		return compare(a[index], operator, b[index]) if index >= 0 else compare(a.size(), operator, b.size())
	if _is_set_like(a) and _is_set_like(b):
		a = Tables.set_of(Lists.of(a))
		b = Tables.set_of(Lists.of(b))
		var is_within := Tables.issubset(a, b) if operator.begins_with("__l") else Tables.issubset(b, a)
		return is_within and (operator.ends_with("e__") or a.size() != b.size())
	a = _comparable(a)
	b = _comparable(b)
	var are_numbers := (a is int or a is float) and (b is int or b is float)
	if not are_numbers and (typeof(a) != typeof(b) or typeof(a) in [TYPE_NIL, TYPE_OBJECT, TYPE_STRING_NAME]):
		return fail("TypeError: cannot order %s and %s" % [type_name(a), type_name(b)], false)
	match operator:
		&"__lt__":
			return a < b
		&"__le__":
			return a <= b
		&"__gt__":
			return a > b
	return a >= b


static func contains(container: Variant, wanted: Variant) -> bool:
	container = Enums.underlying(container)
	if has_dunder(container, &"__contains__"):
		return container.__contains__(wanted)
	if container is String:
		return Text.find(container, Enums.underlying(wanted), null, null) >= 0
	if container is Dictionary:
		return container.has(Tables.key(container, wanted))
	return Lists.find(Lists.of(container) if container is not Array else container, wanted) >= 0


static func add(a: Variant, b: Variant) -> Variant:
	if has_dunder(a, &"__add__"):
		return a.__add__(b)
	var sum: Variant = _comparable(a) + _comparable(b)
	return tuple(sum) if a is Array and a.is_read_only() else sum


static func multiply(a: Variant, b: Variant) -> Variant:
	if b is Array or b is String:
		return multiply(b, a) if a is int or a is bool else fail("TypeError: a sequence needs an int to repeat it")
	if a is String:
		return a.repeat(maxi(b, 0))
	if a is not Array:
		return a.__mul__(b) if has_dunder(a, &"__mul__") else _comparable(a) * _comparable(b)
	var repeated: Array = a.duplicate()
	Lists.repeat_in_place(repeated, b)
	return tuple(repeated) if a.is_read_only() else repeated


## dataclasses.replace
static func replace(record: Object, changes: Dictionary) -> Variant:
	var arguments := []
	for name: String in record.__parameters__():
		arguments.append(changes.get(name, record.get(name)))
	return Callable(record.get_script(), &"new").callv(arguments)


static func class_attribute(owner: Script, name: StringName) -> Variant:
	while owner and not _class_attributes.has([owner.get_instance_id(), name]):
		owner = owner.get_base_script()
	# The editor runs no static initializer of a script that is not a tool.
	return _class_attributes[[owner.get_instance_id(), name]] if owner else null


static func set_class_attribute(owner: Script, name: StringName, value: Variant) -> void:
	_class_attributes[[owner.get_instance_id(), name]] = value


static func _part(file: StringName) -> GDScript:
	if not _parts.has(file):
		_parts[file] = load("res://addons/python/runtime/" + file)
	return _parts[file]


static func _is_set_like(value: Variant) -> bool:
	return Tables.is_set(value) or (typeof(value) == TYPE_OBJECT and is_instance_of(value, View))


## What either side's own method says of a comparison. UNBOUND stands for NotImplemented.
static func _ask(a: Variant, operator: StringName, b: Variant) -> Variant:
	var answer: Variant = a.call(operator, b) if has_dunder(a, operator) else UNBOUND
	var mirrored: StringName = MIRRORED.get(operator, operator)
	return b.call(mirrored, a) if is_same(answer, UNBOUND) and has_dunder(b, mirrored) else answer


static func _comparable(value: Variant) -> Variant:
	return int(value) if value is bool else Enums.underlying(value)


static func _first_difference(a: Array, b: Array) -> int:
	for index in mini(a.size(), b.size()):
		if not matches(a[index], b[index]):
			return index
	return -1

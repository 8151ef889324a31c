@tool
extends RefCounted
## Enum members are StringNames, which compare as fast as ints. Their names and values are kept here.

const Py = preload("py.gd")

## How far a member counts as its value: not at all, as in `class A(int, Enum)`, or as in an IntEnum.
enum { PLAIN, EQUALS_VALUE, SHOWS_VALUE }

static var _members := {}
static var _underlying := {}


static func define(owner: Script, values: Array, style: int) -> void:
	for index in values.size():
		var member: StringName = owner.__members__[index]
		if Py.Lists.find(values, values[index]) < index:
			Py.fail("ValueError: %s repeats a value; write it as an alias of the first member" % member)
		_members[member] = {"owner": owner, "value": values[index], "style": style}
		_underlying[member] = member if style == PLAIN else values[index]


static func is_member(value: Variant) -> bool:
	return typeof(value) == TYPE_STRING_NAME and _members.has(value)


static func belongs(value: Variant, owner: Script) -> bool:
	return is_member(value) and _members[value].owner == owner


static func are_of_one_class(a: StringName, b: StringName) -> bool:
	return _members.has(a) and _members.has(b) and _members[a].owner == _members[b].owner


static func owner_of(member: StringName) -> Script:
	return _members[member].owner


static func name_of(member: StringName) -> String:
	return member.substr(member.rfind(".") + 1)


static func value_of(member: StringName) -> Variant:
	return _members[member].value


static func shows_value(value: Variant) -> bool:
	return is_member(value) and _members[value].style == SHOWS_VALUE


## What a value counts as in comparisons. A StringName from the engine counts as a str.
static func underlying(value: Variant) -> Variant:
	if typeof(value) != TYPE_STRING_NAME:
		return value
	return _underlying[value] if _underlying.has(value) else String(value)


## An exported enum is stored as a number. `numbers` holds that of each member.
static func stored(members: Array, numbers: Array, number: int) -> StringName:
	var index := numbers.find(number)
	return members[index] if index >= 0 else Py.fail("ValueError: %d is not a stored member" % number, members[0])


static func named(owner: Script, name: String) -> StringName:
	var constants := owner.get_script_constant_map()
	var member: Variant = constants.get(name, constants.get(name + "_"))
	return member if is_member(member) else Py.fail("KeyError: " + Py.Show.repr(name), owner.__members__[0])


static func valued(members: Array, value: Variant) -> StringName:
	for member: StringName in members:
		if is_same(member, value) or Py.equal(value_of(member), value):
			return member
	var name: String = owner_of(members[0]).__name__()
	return Py.fail("ValueError: %s is not a valid %s" % [Py.Show.repr(value), name], members[0])

@tool
extends RefCounted
## Python's format specs, as in f"{price:>8,.2f}".

const Decimal = preload("decimal.gd")
const Py = preload("py.gd")

const BASES := {"": 10, "d": 10, "n": 10, "b": 2, "o": 8, "x": 16, "X": 16}
const SPEC := (
	r"(?s)\A(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<z>z)?(?<alternate>#)?(?<zero>0)?(?<width>\d+)?"
	+ r"(?<group>[,_])?(?:\.(?<precision>\d+))?(?<type>[bcdeEfFgGnosxX%])?\z"
)
const FIELD := r"\{\{|\}\}|\{(?<name>\w*)(?:!(?<conversion>[rs]))?(?::(?<spec>[^{}]*))?\}|[{}]"


## str.format, for plain fields such as {}, {0} and {name!r:>8}.
static func fill(template: String, names: Array, values: Array) -> String:
	var text := ""
	var done := 0
	var unnamed := 0
	for field in Py.Text.pattern(FIELD).search_all(template):
		text += template.substr(done, field.get_start() - done)
		done = field.get_end()
		if field.get_string() in ["{{", "}}"]:
			text += field.get_string()[0]
			continue
		if field.get_string() in ["{", "}"]:
			return Py.fail("ValueError: unmatched brace or nested field in " + Py.Show.repr(template), template)
		var name := field.get_string("name") if field.get_string("name") else str(unnamed)
		unnamed += int(field.get_string("name").is_empty())
		if name not in names:
			return Py.fail("KeyError: " + Py.Show.repr(name), template)
		var value: Variant = values[names.find(name)]
		if field.get_string("conversion"):
			value = Py.Show.repr(value) if field.get_string("conversion") == "r" else Py.Show.text(value)
		text += apply(value, field.get_string("spec"))
	return text + template.substr(done)


static func apply(value: Variant, text: String) -> String:
	if text.is_empty():
		return Py.Show.text(value)
	if typeof(value) == TYPE_STRING_NAME:
		value = Py.Enums.value_of(value) if Py.Enums.shows_value(value) else Py.Show.text(value)
	var spec := Py.Text.pattern(SPEC).search(text)
	var type := spec.get_string("type") if spec else "?"
	var is_whole := value is int or value is bool
	if spec and value is String and type in ["", "s"] and not _has_any(spec, ["sign", "z", "alternate", "group"]):
		var precision := spec.get_string("precision")
		if spec.get_string("align") != "=":
			return _pad("", value.left(precision.to_int()) if precision else value, spec, "<")
	elif spec and is_whole and (type in BASES or type == "c"):
		if not _has_any(spec, ["precision", "z"]) and (BASES.get(type) == 10 or spec.get_string("group") != ","):
			return _pad("", Py.Text.character(value), spec, ">") if type == "c" else _whole(int(value), spec)
	elif spec and (is_whole or value is float) and (type == "" or type in "eEfFgGn%"):
		return _fraction(float(value), spec)
	return Py.fail("ValueError: cannot format %s with '%s'" % [Py.Show.repr(value), text], "")


static func _has_any(spec: RegExMatch, parts: Array) -> bool:
	return parts.any(func(part: String) -> bool: return not spec.get_string(part).is_empty())


static func _whole(value: int, spec: RegExMatch) -> String:
	var type := spec.get_string("type")
	var base: int = BASES[type]
	var prefix := "0" + type if base != 10 and spec.get_string("alternate") else ""
	var digits := String.num_int64(value, base, type == "X").trim_prefix("-")
	return _number(value < 0, prefix, digits, "", 3 if base == 10 else 4, spec)


static func _fraction(value: float, spec: RegExMatch) -> String:
	var type := spec.get_string("type")
	value = value * 100.0 if type == "%" else value
	var text := "nan" if is_nan(value) else "inf" if is_inf(value) else _digits(value, spec)
	var is_negative := Py.Maths.copysign(1.0, value) < 0.0
	if spec.get_string("z") and text.get_slice("e", 0).lstrip("0.").is_empty():
		is_negative = false
	text = (text.to_upper() if type in "EFG" else text) + ("%" if type == "%" else "")
	var rest := text.lstrip("0123456789")
	return _number(is_negative, "", text.left(text.length() - rest.length()), rest, 3, spec)


static func _digits(value: float, spec: RegExMatch) -> String:
	var type := spec.get_string("type").to_lower()
	var precision := spec.get_string("precision").to_int() if spec.get_string("precision") else 6
	var keeps_zeros := not spec.get_string("alternate").is_empty()
	var exact := Decimal.exact(value)
	var text: String
	if type == "f" or type == "%":
		text = exact.rounded(precision).fixed(precision)
	elif type == "e":
		text = exact.rounded(precision + 1 - exact.point).scientific(precision)
	elif type == "" and not spec.get_string("precision"):
		text = Py.Show.repr(absf(value))
	else:
		precision = maxi(precision, 1)
		var near := exact.rounded(precision - exact.point)
		var count := precision if keeps_zeros else maxi(near.digits.length(), 1)
		var point := near.point if near.digits else 1
		var is_bare := type == ""  # It keeps one digit after the point, so it turns to exponents one place sooner.
		var is_fixed := point > -4 and point <= precision - int(is_bare)
		text = near.fixed(maxi(count - point, int(is_bare))) if is_fixed else near.scientific(count - 1)
	if keeps_zeros and "." not in text:
		text = text.replace("e", ".e") if "e" in text else text + "."
	return text


static func _number(is_negative: bool, prefix: String, digits: String, rest: String, run: int, spec: RegExMatch) -> String:
	prefix = ("-" if is_negative else spec.get_string("sign").trim_prefix("-")) + prefix
	var separator := spec.get_string("group")
	var grouped := _grouped(digits, separator, run)
	if digits and _fill(spec) == "0" and _alignment(spec, ">") == "=":
		while prefix.length() + grouped.length() + rest.length() < spec.get_string("width").to_int():
			digits = "0" + digits
			grouped = _grouped(digits, separator, run)
	return _pad(prefix, grouped + rest, spec, ">")


static func _grouped(digits: String, separator: String, run: int) -> String:
	for position in range(digits.length() - run, 0, -run):
		digits = digits.insert(position, separator)
	return digits


static func _fill(spec: RegExMatch) -> String:
	return spec.get_string("fill") if spec.get_string("fill") else "0" if spec.get_string("zero") else " "


static func _alignment(spec: RegExMatch, usual: String) -> String:
	return spec.get_string("align") if spec.get_string("align") else "=" if spec.get_string("zero") and usual == ">" else usual


static func _pad(prefix: String, text: String, spec: RegExMatch, usual: String) -> String:
	var room := maxi(spec.get_string("width").to_int() - prefix.length() - text.length(), 0)
	var fill := _fill(spec)
	match _alignment(spec, usual):
		"<":
			return prefix + text + fill.repeat(room)
		"^":
			return fill.repeat(room >> 1) + prefix + text + fill.repeat(room - (room >> 1))
		"=":
			return prefix + fill.repeat(room) + text
	return fill.repeat(room) + prefix + text

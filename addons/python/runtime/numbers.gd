@tool
extends RefCounted
## Python's arithmetic and its conversions between numbers and text.

const Py = preload("py.gd")

const INT_LIMIT := 9223372036854775808.0
const PREFIXES := {2: "0b", 8: "0o", 16: "0x"}


static func zero_divisor() -> int:
	return Py.fail("ZeroDivisionError: division by zero", 1)


## Guards a modulus that is not positive. The lowest int % -1 would kill the process, and % 1 is 0 too.
static func checked_modulus(value: int) -> int:
	return 1 if value == -1 else value if value else zero_divisor()


## Guards the divisor of an integer vector.
static func whole_divisor(value: Variant) -> Variant:
	var has_zero: bool = value[value.abs().min_axis_index()] == 0 if typeof(value) > TYPE_FLOAT else value == 0
	return zero_divisor() if has_zero else value


static func step(size: int) -> int:
	return size if size else Py.fail("ValueError: a step must not be zero", 1)


static func floor_divide(a: Variant, b: Variant) -> Variant:
	if not b:
		return zero_divisor()
	if a is int and b is int:
		return -a if b == -1 else (a - posmod(a, b)) / b
	var remainder := fmod(a, b)
	var exact: float = (a - remainder) / b
	if remainder != 0.0 and (remainder < 0.0) != (b < 0):
		exact -= 1.0
	if exact == 0.0:
		return Py.Maths.copysign(0.0, float(a) / b)
	return floorf(exact) + (1.0 if exact - floorf(exact) > 0.5 else 0.0)


static func modulo(a: Variant, b: Variant) -> Variant:
	if not b:
		return zero_divisor()
	if a is int and b is int:
		return 0 if b == -1 else posmod(a, b)
	var remainder := fmod(a, b)
	if remainder == 0.0:
		return Py.Maths.copysign(0.0, b)
	return remainder + b if (remainder < 0.0) != (b < 0) else remainder


static func divmod(a: Variant, b: Variant) -> Array:
	return Py.tuple([floor_divide(a, b), modulo(a, b) if b else 0])


static func power(base: Variant, exponent: Variant, modulus: Variant = null) -> Variant:
	if modulus != null and (exponent < 0 or modulus == 0 or absi(modulus) > 3037000499):
		return Py.fail("ValueError: pow() needs a positive exponent and a modulus whose square fits in 64 bits", 0)
	if base is int and exponent is int and exponent >= 0:
		if modulus == null and absf(pow(base, exponent)) >= INT_LIMIT:
			return Py.fail("OverflowError: the power does not fit in 64 bits", 0)
		var result := 1
		while exponent > 0:
			base = posmod(base, modulus) if modulus else base
			if exponent & 1:
				result = posmod(result * base, modulus) if modulus else result * base
			base *= base
			exponent /= 2
		return posmod(result, modulus) if modulus else result
	if base == 0 and exponent < 0 and is_finite(exponent):
		return Py.fail("ZeroDivisionError: zero cannot be raised to a negative power", 0.0)
	return Py.Maths.checked_pow(base, exponent)


static func shift_left(value: int, places: int) -> int:
	if places < 0:
		return Py.fail("ValueError: negative shift count", 0)
	return value << places if places < 64 else 0


static func shift_right(value: int, places: int) -> int:
	return value >> mini(places, 63) if places >= 0 else Py.fail("ValueError: negative shift count", 0)


static func in_range(value: Variant, start: int, stop: Variant = null, stride := 1) -> bool:
	if stop == null:
		return in_range(value, 0, start)
	if not (value is int or value is float and is_integer(value)):
		return false
	var is_between: bool = start <= value and value < stop if stride > 0 else stop < value and value <= start
	return is_between and (int(value) - start) % stride == 0


static func rounded(value: Variant, places: Variant) -> Variant:
	if places == null:
		var nearest: Variant = value if value is int else roundf(value)
		return to_int(2.0 * roundf(value / 2.0) if absf(value - nearest) == 0.5 else nearest)
	if value is int and places >= 0 or not is_finite(value):
		return value
	var digits: Variant = Py.Decimal.exact(value).rounded(places)
	if value is int:
		return signi(value) * digits.fixed(0).to_int()
	return Py.Maths.copysign(digits.nearest_float(), value)


static func is_integer(value: float) -> bool:
	return is_finite(value) and value == floorf(value)


static func bit_length(value: int) -> int:
	return String.num_int64(absi(value), 2).length() if value else 0


## Guards an `int` variable, which in GDScript would drop a fraction in silence.
static func exact_int(value: Variant) -> int:
	value = Py.Enums.underlying(value)
	if value is int:
		return value
	return Py.fail("TypeError: %s is not an int; convert it with int(...)" % Py.Show.repr(value), 0)


static func to_int(value: Variant) -> int:
	value = Py.Enums.underlying(value)
	if value is String:
		return parse_int(value, 10)
	if value is float and not absf(value) < INT_LIMIT:
		var kind := "ValueError" if is_nan(value) else "OverflowError"
		return Py.fail("%s: cannot convert %s to a 64-bit integer" % [kind, Py.Show.repr(value)], 0)
	return int(value) if value is int or value is float or value is bool else exact_int(value)


static func parse_int(text: String, base: int) -> int:
	var digits := Py.Text.strip(text, null).to_lower()
	var is_negative := digits.begins_with("-")
	digits = digits.substr(int(is_negative or digits.begins_with("+")))
	if base in PREFIXES and digits.begins_with(PREFIXES[base]):
		digits = digits.substr(2).trim_prefix("_")
	var is_valid := base >= 2 and Py.Text.fits(digits, "[0-9a-z]+(_[0-9a-z]+)*")
	var value := 0
	for character in digits.replace("_", "") if is_valid else "":
		var digit := "0123456789abcdefghijklmnopqrstuvwxyz".find(character)
		is_valid = is_valid and digit < base
		if is_valid and value > floor_divide(9223372036854775807 - digit, base):
			return Py.fail("OverflowError: %s does not fit in 64 bits" % text, 0)
		value = value * base + digit
	if not is_valid:
		return Py.fail("ValueError: invalid literal for int() with base %d: %s" % [base, Py.Show.repr(text)], 0)
	return -value if is_negative else value


static func to_float(value: Variant) -> float:
	value = Py.Enums.underlying(value)
	if value is int or value is float or value is bool:
		return float(value)
	var text := Py.Text.strip(value, null).to_lower() if value is String else ""
	var direction := -1.0 if text.begins_with("-") else 1.0
	text = text.substr(int(text.begins_with("-") or text.begins_with("+")))
	if text in ["inf", "infinity", "nan"]:
		return NAN if text == "nan" else direction * INF
	if not Py.Text.fits(text, "(D\\.?|(D)?\\.D)(e[+-]?D)?".replace("D", "[0-9]+(?:_[0-9]+)*")):
		return Py.fail("ValueError: could not convert to float: " + Py.Show.repr(value), 0.0)
	return direction * Py.Decimal.parse(text.replace("_", "")).nearest_float()

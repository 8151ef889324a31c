@tool
extends RefCounted
## A float's exact decimal digits, without its sign. The engine's own printing and parsing can be
## off in the last place, and Python's are not.

const Decimal = preload("decimal.gd")

const LIMB := 1_000_000_000
const HIDDEN_BIT := 1 << 52
const INFINITY_BITS := 0x7ff << 52

## The value is 0.DIGITS times ten to the power of `point`. No zero leads or trails; zero has no digits.
var digits: String
var point: int


func _init(all_digits: String, point_after: int) -> void:
	var significant := all_digits.lstrip("0")
	digits = significant.rstrip("0")
	point = point_after - (all_digits.length() - significant.length()) if digits else 0


static func parse(text: String) -> Decimal:
	var mantissa := text.get_slice("e", 0)
	var exponent := clampf(text.get_slice("e", 1).to_float(), -9999, 9999) if "e" in text else 0.0
	return new(mantissa.replace(".", ""), mantissa.get_slice(".", 0).length() + int(exponent))


static func from_bits(bits: int) -> float:
	return PackedInt64Array([bits]).to_byte_array().decode_double(0)


static func to_bits(value: float) -> int:
	return PackedFloat64Array([absf(value)]).to_byte_array().decode_s64(0)


static func exact(value: Variant) -> Decimal:
	return parse(str(value).trim_prefix("-")) if value is int else _half_steps_above(to_bits(value), 0)


## The fewest digits that read back as this float.
static func shortest(value: float) -> Decimal:
	var quick := parse(String.num_scientific(absf(value)))
	if quick.digits.length() <= 15 and absf(value) > 1e-300 or value == 0.0:
		return quick
	var whole := exact(value)
	for count in range(15 if absf(value) > 1e-300 else 1, 17):
		var candidate := whole.rounded(count - whole.point)
		if candidate._side_of(to_bits(value)) == 0:
			return candidate
	return whole.rounded(17 - whole.point)


## The float with these bits, or the point halfway from it to the next.
static func _half_steps_above(bits: int, steps: int) -> Decimal:
	var exponent := maxi(bits >> 52, 1) - 1076
	var mantissa := 2 * (bits % HIDDEN_BIT + (HIDDEN_BIT if bits >= HIDDEN_BIT else 0)) + steps
	@warning_ignore("integer_division")
	var limbs: Array[int] = [mantissa % LIMB, mantissa / LIMB]
	var remaining := absi(exponent) if mantissa else 0
	while remaining > 0:
		var factor := (2 if exponent > 0 else 5) ** mini(remaining, 12)
		var carry := 0
		for index in limbs.size():
			carry += limbs[index] * factor
			limbs[index] = carry % LIMB
			@warning_ignore("integer_division")
			carry /= LIMB
		if carry:
			limbs.append(carry)
		remaining -= 12
	var text := ""
	for limb in limbs:
		text = str(limb).lpad(9, "0") + text
	return new(text, text.length() + mini(exponent, 0))


## Rounded half to even, to this many places after the point.
func rounded(places: int) -> Decimal:
	var kept := point + places
	if kept >= digits.length() or kept < 0:
		return self if kept >= 0 else new("", 0)
	var head := "0" + digits.left(kept)
	var tail := digits.substr(kept)
	if tail > "5" or (tail == "5" and head[-1] in "13579"):
		var stem := head.rstrip("9")
		head = stem.left(-1) + str(stem[-1].to_int() + 1)
	return new(head, point + 1)


func fixed(places: int) -> String:
	var padded := ("0".repeat(maxi(1 - point, 0)) + digits).rpad(maxi(point, 1) + places, "0")
	return padded.insert(maxi(point, 1), ".") if places > 0 else padded


func scientific(places: int) -> String:
	var padded := digits.rpad(places + 1, "0")
	return (padded.insert(1, ".") if places > 0 else padded) + "e%+03d" % (point - 1 if digits else 0)


func nearest_float() -> float:
	var exponent := point - digits.length()
	if digits.length() <= 15 and absi(exponent) <= 22:  # Both numbers are exact, so one rounding gives the nearest.
		var whole := float(digits.to_int())
		return whole * pow(10.0, exponent) if exponent >= 0 else whole / pow(10.0, -exponent)
	if point > 310 or point < -324:
		return INF if point > 0 else 0.0
	var half := point >> 1
	var guess := ("0." + digits.left(17)).to_float() * pow(10.0, half) * pow(10.0, point - half)
	var bits := mini(to_bits(guess), INFINITY_BITS - 1)
	var side := _side_of(bits)
	while side != 0 and bits < INFINITY_BITS:
		bits += side
		side = _side_of(bits)
	return from_bits(bits)


## 0 if this reads as the float with these bits, and otherwise whether it is below (-1) or above (1).
func _side_of(bits: int) -> int:
	if _order(_half_steps_above(bits, 1)) + bits % 2 > 0:
		return 1
	return -1 if bits > 0 and _order(_half_steps_above(bits - 1, 1)) - bits % 2 < 0 else 0


func _order(other: Decimal) -> int:
	if point != other.point:
		return signi(point - other.point)
	return 0 if digits == other.digits else 1 if digits > other.digits else -1

@tool
extends RefCounted
## The parts of Python's math module that differ from the engine's functions.

const Py = preload("py.gd")


static func _checked(result: float, is_finite_input: bool) -> float:
	if is_finite(result) or not is_finite_input:
		return result
	return _outside_domain() if is_nan(result) else Py.fail("OverflowError: math range error", 0.0)


static func _outside_domain() -> float:
	return Py.fail("ValueError: math domain error", 0.0)


static func checked_sqrt(x: float) -> float:
	return _outside_domain() if x < 0.0 else sqrt(x)


static func checked_asin(x: float) -> float:
	return _outside_domain() if absf(x) > 1.0 else asin(x)


static func checked_acos(x: float) -> float:
	return _outside_domain() if absf(x) > 1.0 else acos(x)


static func checked_exp(x: float) -> float:
	return _checked(exp(x), is_finite(x))


static func checked_pow(x: float, y: float) -> float:
	return _checked(pow(x, y), is_finite(x) and is_finite(y))


static func checked_fmod(x: float, y: float) -> float:
	return _checked(fmod(x, y), not is_nan(x) and not is_nan(y))


static func checked_log(x: float, base: Variant) -> float:
	if x <= 0.0 or (base != null and base <= 0):
		return _outside_domain()
	if base == null:
		return log(x)
	return log(x) / log(base) if base != 1 else float(Py.Numbers.zero_divisor())


static func log2(x: float) -> float:
	return _logarithm(x, 2.0)


static func log10(x: float) -> float:
	return _logarithm(x, 10.0)


## Exact for a whole power of the base, as C's functions are and a quotient of logarithms is not.
static func _logarithm(x: float, base: float) -> float:
	var rough := checked_log(x, base)
	var whole := roundf(rough)
	return whole + log(x / pow(base, whole)) / log(base) if absf(rough) < 300.0 and x > 0.0 else rough


static func whole_floor(x: Variant) -> int:
	return x if x is int else Py.Numbers.to_int(floorf(x))


static func whole_ceil(x: Variant) -> int:
	return x if x is int else Py.Numbers.to_int(ceilf(x))


static func whole_trunc(x: Variant) -> int:
	return Py.Numbers.to_int(x)


static func copysign(x: float, y: float) -> float:
	return -absf(x) if y < 0.0 or (y == 0.0 and 1.0 / y < 0.0) else absf(x)


static func modf(x: float) -> Array:
	var fraction := 0.0 if is_inf(x) else fmod(x, 1.0)
	return Py.tuple([copysign(fraction, x), copysign(x - fraction, x)])


static func isclose(a: float, b: float, relative: float, absolute: float) -> bool:
	var tolerance := maxf(relative * maxf(absf(a), absf(b)), absolute)
	return a == b or (is_finite(a) and is_finite(b) and absf(a - b) <= tolerance)


## Carries each square's rounding error along, as CPython does, to round the result correctly.
static func hypot(sides: Array) -> float:
	var total := 0.0
	var error := 0.0
	for side: float in sides:
		var square := side * side
		var sum := total + square
		error += _square_error(side) + (minf(total, square) - (sum - maxf(total, square)))
		total = sum
	var root := sqrt(total)
	if root == 0.0 or not is_finite(root):
		return root
	return root + (total - root * root - _square_error(root) + error) / (2.0 * root)


static func _square_error(x: float) -> float:
	var scaled := x * 134217729.0
	var high := scaled - (scaled - x)
	var low := x - high
	return high * high - x * x + 2.0 * high * low + low * low


static func dist(p: Array, q: Array) -> float:
	if p.size() != q.size():
		return Py.fail("ValueError: both points must have the same number of dimensions", 0.0)
	return hypot(range(p.size()).map(func(axis: int) -> float: return p[axis] - q[axis]))


static func prod(items: Array, start: Variant) -> Variant:
	for item: Variant in items:
		start = Py.multiply(start, item)
	return start


static func gcd(a: int, b: int) -> int:
	return gcd(b, a % b) if absi(b) > 1 else 1 if b else absi(a)


static func lcm(a: int, b: int) -> int:
	return absi(Py.Numbers.floor_divide(a, gcd(a, b)) * b) if a and b else 0


static func factorial(n: int) -> int:
	if n < 0 or n > 20:
		return Py.fail("ValueError: factorial() needs a number from 0 to 20", 1)
	return n * factorial(n - 1) if n else 1


static func comb(n: int, k: int) -> int:
	if n < 0 or k < 0:
		return Py.fail("ValueError: comb() needs numbers that are not negative", 0)
	var ways := int(k <= n)
	for turn in range(1, mini(k, n - k) + 1):
		var common := gcd(ways, turn)
		@warning_ignore("integer_division")
		ways = ways / common * ((n - turn + 1) / (turn / common))
	return ways


static func isqrt(n: int) -> int:
	var root := int(checked_sqrt(n))
	return root - 1 if root * root > n and n >= 0 else root

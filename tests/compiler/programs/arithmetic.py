import math
from math import floor, sqrt

LIMIT = 7
HALF = LIMIT / 2


def halve(x: float) -> float:
    return x / 2


def same(x: float) -> float:
    return x


def main() -> None:
    for a in (7, -7, 0, 12345678901):
        for b in (2, -2, 3, -1):
            print(a / b, a // b, a % b, divmod(a, b), a * b - a, a & b, a | b, a ^ b)
        print(
            a // 4, a % 4, a // -4, a % -4, a >> 2, a << 3, ~a, -a, +a, abs(a), a.bit_length(), a.bit_count()
        )
    for x in (7.5, -7.5, 0.0, 0.1, 1e16):
        for y in (2.0, -2.0, 0.3, 3):
            print(x / y, x // y, x % y, divmod(x, y))
    print(
        7 / 2,
        -7 // 2,
        -7 % 3,
        -8 >> 1,
        1 << 62,
        -1 << 3,
        HALF,
        LIMIT // 2,
        2 - (3 - 4),
        2 * (3 + 4),
        8 / (4 / 2),
    )
    print(2**10, 2**-1, (-2) ** 3, -(2**2), 2.0**3, 4**0.5, 3**39, 0**0, 2**3**2, pow(2, 5), pow(7, 100, 13))
    for n in (-1, 0, 3):
        print(2**n, 10**n * 2)
    for x in (0.5, 1.5, 2.5, -0.5, -1.5, 2.675, 0.125, 1234.5678, 0.49999999999999994, -0.001):
        print(round(x), round(x, 0), round(x, 2), round(x, -2), int(x), floor(x), math.ceil(x), math.trunc(x))
    print(round(25, -1), round(35, -1), round(-1251, -2), round(7), round(7, 2))
    print(
        halve(3),
        same(3),
        same(3.0),
        same(3) * 2,
        same(7) // 2,
        same(7) % 4,
        [1, 2.5],
        max(0, -1.5),
        min(2, 2.0),
    )
    total: float = 0
    print(total)
    total += 1
    print(total)
    total += 0.5
    print(total, sum([0.5, 0.25]), sum(x for x in [1.5] if x > 2), sum([True, False, True]), sum([1, 2], 10))
    print(
        True + True,
        True * 3,
        -True,
        True & False,
        True | False,
        True ^ True,
        int(True),
        float(False),
        True > False,
    )
    print(
        0.1 + 0.2, 1e22, 1e16, 1e15, 1e-5, 0.0001, 1 / 3, 5e-324, 1.7976931348623157e308, 123456789.123456789
    )
    print(
        0.0,
        -0.0,
        0.0 * -1,
        -1 * 0.0,
        math.inf,
        -math.inf,
        math.nan,
        math.nan == math.nan,
        1e23,
        2.2250738585072014e-308,
    )
    print(
        int("12"), int(" -1_000 "), int("+7"), int("ff", 16), int("0b101", 2), float("1.5"), float(" -2e3 ")
    )
    print(
        float("inf"),
        float(".5"),
        float("5."),
        float("0.30000000000000004"),
        float("1e-320"),
        float(3),
        float("1e999"),
    )
    print(
        sqrt(2),
        math.hypot(3, 4),
        math.hypot(0.1, 0.7),
        math.dist((0, 0), (1, 2)),
        math.log(8, 2),
        math.log10(1000),
    )
    print(
        math.log2(8), math.exp(1), math.e, math.pi, math.tau, math.sin(1), math.atan2(1, 2), math.degrees(1.1)
    )
    print(
        math.radians(33),
        math.gcd(12, -18),
        math.gcd(0, 5),
        math.lcm(4, 6),
        math.factorial(10),
        math.comb(40, 20),
    )
    print(
        math.isqrt(99),
        math.prod([2, 3]),
        math.copysign(2, -0.0),
        math.fmod(-7, 3),
        math.modf(-1.25),
        math.fabs(-2),
    )
    print(
        math.isclose(0.1 + 0.2, 0.3),
        math.isclose(1, 1.1, abs_tol=0.2),
        math.isnan(1),
        math.pow(2, 3),
        (2.0).is_integer(),
    )
    print(
        hex(255), hex(-1), bin(5), oct(8), 1 == 1.0, 1 < 2 < 3, 1 < 3 < 2, 3 in range(5), 4 in range(0, 9, 3)
    )

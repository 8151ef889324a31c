"""A hypothesis strategy for well-typed programs that always end and stay within 64 bits."""

import re

from hypothesis import strategies as st

PRELUDE = """\
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Point:
    x: int
    y: float


class Box:
    def __init__(self) -> None:
        self.n = 1
        self.f: float = 2
        self.items = [4, 5]

    def bump(self, by: int = 1, times: int = 1) -> int:
        self.n = (self.n + by * times) % 50
        self.items = [self.n, *self.items[:3]]
        return self.n


def say(n: int) -> int:
    print("say", n)
    return n


def main() -> None:
    i, j, s, b, box = 3, -7, "a,B c", True, Box()
    f: float = 1.5
    g = -0.25
    xs, table, seen, point = [3, -1, 2], {"a": 1}, {1, 2}, Point(1, 2.0)
    alias = xs
    maybe: int | None = None if say(0) else 4

    def poke(n: int) -> int:
        nonlocal j
        j = (j + n) % 9
        xs.reverse()
        return j

"""
EPILOGUE = (
    "    print(i, j, s, b, f, g, xs, alias, table, sorted(seen), point, maybe, box.n, box.f, box.items)\n"
)

LEAVES = {
    "int": ["i", "j", "box.n", "point.x", "0", "1", "2", "7", "(-3)", "say(5)", "poke(2)", "box.bump()"],
    "float": ["f", "g", "box.f", "point.y", "0.0", "0.5", "2.5", "(-1.75)", "0.1", "1e-05", "3.0"],
    "bool": ["b", "True", "False", "(maybe is None)"],
    "str": ["s", '""', '"a"', '"b,a"', '" 12 "', '"라떼"'],
    "list": ["xs", "alias", "box.items", "[1, 2, 3]"],
    "spec": ['""', '">7"', '"+.2f"', '"08.3f"', '",.1f"', '".3g"', '"^9.1e"', '".0%"'],
    "order": ["<", "<=", ">", ">=", "==", "!="],
    "bound": ["", "1", "-1", "-2", "9", "i", "j"],
}
FORMS = {
    "int": [
        "(<int> + <int>)",
        "(<int> - <int>)",
        "(<int> * <int> % 97)",
        "(<int> // (<int> or 3))",
        "(<int> // 4)",
        "(<int> % (<int> or -5))",
        "(<int> // <int>)",
        "(-<int>)",
        "(~<int>)",
        "(<int> & <int>)",
        "(<int> ^ <int>)",
        "(<int> >> 1)",
        "(<int> << 2)",
        "((<int> % 9) ** 2)",
        "abs(<int>)",
        "min(<int>, <int>)",
        "len(<list>)",
        "max(<list>, default=<int>)",
        "min(<list> + [0], key=lambda n: n % 3)",
        "len(<str>)",
        "sum(<list>)",
        "(<list> + [1])[-1]",
        "<list>[<int> % 2]",
        "round(<float> % 500)",
        "int(<float> % -500)",
        "(<int> + <bool>)",
        "(<int> if <bool> else <int>)",
        "(<int> and <int>)",
        "(<int> or <int>)",
        "say(<int>)",
        "poke(<int>)",
        "(i := <int> % 50)",
        "table.get(<str>, <int>)",
        "table.setdefault(<str>, <int> % 9)",
        "<str>.find(<str>)",
        "box.bump(times=<int>)",
        "box.bump(times=<int>, by=<int>)",
        "(maybe or <int>)",
        "<list>.count(<int>)",
        "sum(say(n) for n in list(<list>) if <bool>)",
        "next((say(n) for n in list(<list>) if n > <int>), 0)",
        "(lambda n: n + j)(<int>)",
    ],
    "float": [
        "(<float> + <float>)",
        "(<float> - <int>)",
        "(<float> * <float>)",
        "(<int> / (<int> or 2))",
        "(-<float>)",
        "(<float> / (<float> or 4))",
        "(<float> // (<float> or 0.3))",
        "(<float> % (<float> or -0.7))",
        "abs(<float>)",
        "round(<float>, <int> % 4)",
        "max(<float>, <int>)",
        "min(<int>, <float>, <float>)",
        "float(<int>)",
        "(<int> * <float>)",
        "(<float> if <bool> else <int>)",
        "(<float> or <int>)",
        "float(str(<float>))",
        "(<float> % 8) ** 2",
    ],
    "bool": [
        "(<int> <order> <int>)",
        "(<float> <order> <int>)",
        "(<int> <order> <float> <order> <int>)",
        "(not <int>)",
        "(<str> <order> <str>)",
        "(<list> <order> <list>)",
        "((<int>, <str>) <order> (<int>, <str>))",
        "bool(<list>)",
        "(Point(<int>, <float>) <order> point)",
        "(<bool> and <bool>)",
        "(<bool> or <bool>)",
        "(<int> in <list>)",
        "(<int> not in (<int>, <int>))",
        "(<str> in <str>)",
        "(<str> in table)",
        "(<int> in seen)",
        "(<float> in <list>)",
        "any(say(n) > <int> for n in list(<list>))",
        "all(n + m for n in list(<list>) for m in range(say(2)))",
        "(<int> in range(<int>, <int>))",
        "(maybe == <int>)",
        "(Point(<int>, <float>) in {point})",
    ],
    "str": [
        "(<str> + <str>)",
        "(<str> * (<int> % 3))",
        "<str>[<bound>:<bound>]",
        "<str>[<bound>:<bound>:-1]",
        "str(<float>)",
        "<str>.upper()",
        "<str>.strip()",
        "<str>.replace(<str>, <str>)[:9]",
        "repr(<str>)",
        "str(<list>)",
        "(<str> or <str>)",
        "format(<float>, <spec>)",
        "format(<int>, <spec>)",
        '"{}:{:>4}".format(<int>, <str>)',
        "<str>.join(<str>.split())",
        'f"{i}{say(j)}{xs}{poke(1)}{f:.1f}"',
        "(<str> if <bool> else <str>)",
        "str((<int>, <float>, <bool>))",
    ],
    "list": [
        "[<int>, <int>]",
        "(<list> + <list>)",
        "<list>[<bound>:<bound>]",
        "<list>[<bound>:<bound>:2]",
        "[*<list>, <int>]",
        "sorted(<list>)",
        "sorted(list(<list>), key=lambda n: n % 2, reverse=<bool>)",
        "list(reversed(<list>))",
        "[n + <int> for n in list(<list>) if <bool>]",
        "list(range(<int> % 5))",
        "(<list> or <list>)",
        "[n - m for n, m in zip(<list>, <list>)]",
        "[n * m % 7 for n, m in enumerate(<list>)]",
        "sorted(seen & set(<list>))",
    ],
}
SIMPLE = [
    "print(<int>, <float>)",
    "print(<bool>, <str>)",
    "print(<list>, <int>)",
    "print(<int> or <str>)",
    "i = <int> % 99",
    "j += <int> % 5",
    "f = <float> % 64",
    "f = <int> % 9",
    "g -= <float> % 3",
    "s = <str>[:12]",
    "b = <bool>",
    "xs.append(<int> % 99)",
    "xs += [<int> % 9]",
    "xs[<bound>:<bound>] = [<int> % 9]",
    "alias = <list>[:4] + [0]",
    "box.items[<int> % 2] = <int> % 99",
    "box.n += <int> % 5",
    "box.items[-1] -= <int> % 9",
    "box.f = <float> % 9",
    "table[<str>] = <int> % 99",
    "seen.add(<int> % 5)",
    "seen ^= {<int> % 5}",
    "i, j = <int> % 9, <int> % 9",
    "point = Point(<int> % 3, <float> % 3)",
    "maybe = <int> % 2 if <bool> else None",
    "del xs[4:]",
]
COMPOUND = [
    ["if <bool>:"], ["if <int>:", "else:"], ["if <bool>:", "elif <list> and <bool>:", "else:"],
    ["for k in range(<int> % 4):"], ["for k in <list>[:3]:", "else:"],
    ["match <int> % 3, <bool>:", "    case (0, _):", "    case (k, True) if k > <int>:", "    case _:"],
]  # fmt: skip


@st.composite
def programs(draw):
    def pick(choices):
        return choices[draw(st.integers(0, len(choices) - 1))]

    def fill(form, depth, allows_walrus=True):
        allows_walrus = allows_walrus and " for " not in form and "lambda" not in form

        def part(found):
            forms = [form for form in FORMS.get(found[1], []) if allows_walrus or ":=" not in form]
            if depth and forms and draw(st.integers(0, 3)):
                return fill(pick(forms), depth - 1, allows_walrus)
            return pick(LEAVES[found[1]])

        return re.sub(r"<(\w+)>", part, form)

    def block(indent, depth, in_loop):
        lines = []
        for _ in range(draw(st.integers(1, 2)) if indent > 1 else 8):
            if depth and draw(st.integers(0, 3)) == 3:
                for header in pick(COMPOUND):
                    lines.append("    " * indent + fill(header, 2))
                    if not header.startswith("match"):
                        lines += block(
                            indent + 1 + header.startswith(" "), depth - 1, in_loop or header[:4] == "for "
                        )
            else:
                exits = ["if <bool>: break", "if <bool>: continue"] * 3 if in_loop else []
                lines.append("    " * indent + fill(pick(SIMPLE + exits), 3))
        return lines

    return PRELUDE + "\n".join(block(1, 2, False)) + "\n" + EPILOGUE

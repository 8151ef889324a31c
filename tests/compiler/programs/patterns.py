from dataclasses import dataclass
from enum import Enum
from typing import assert_never


class Mood(Enum):
    CALM = 1
    CROSS = 2


@dataclass
class Walk:
    x: int
    y: int


@dataclass
class Say:
    text: str
    mood: Mood = Mood.CALM


def describe(value: object) -> str:
    match value:
        case None:
            return "none"
        case True:
            return "true"
        case 0 | 1:
            return "bit"
        case int(n) if n < 0:
            return f"negative {-n}"
        case int() | float():
            return "number"
        case "hi" as word:
            return word * 2
        case str():
            return "text"
        case []:
            return "empty"
        case [0, x] | [x, 0]:
            return f"axis {x}"
        case [first, *rest, last] if len(rest) > 1:
            return f"{first} {rest} {last}"
        case [Walk(x=0), [_, inner]]:
            return f"nested {inner}"
        case {"kind": kind, **others}:
            return f"{kind} {others}"
        case Walk(a, b) if a == b:
            return "diagonal"
        case Say(text, Mood.CROSS):
            return text.upper()
        case Mood.CALM:
            return "calm"
    return "other"


def run(command: Walk | Say) -> int:
    match command:
        case Walk(x, y):
            return x + y
        case Say(text=text):
            return len(text)
        case _:
            assert_never(command)


def main() -> None:
    values: list[object] = [
        None,
        True,
        False,
        1,
        1.0,
        -4,
        7,
        2.5,
        "hi",
        "ho",
        [],
        (0, 3),
        [4, 0],
        (1, 2, 3, 4),
        [1, 2],
    ]
    values += [
        [Walk(0, 1), (1, 2)],
        {"kind": 1, "b": 2},
        {"b": 2},
        Walk(1, 1),
        Walk(1, 2),
        Say("a", Mood.CROSS),
        Say("a"),
    ]
    for value in [*values, Mood.CALM, Mood.CROSS]:
        print(describe(value))
    print(run(Walk(1, 2)), run(Say("four")))
    for n in range(1, 8):
        match (n % 2, n % 3):
            case (0, 0):
                break
            case (0, _):
                continue
            case (_, left) if (twice := left * 2) > 2:
                print("twice", twice)
            case other:
                print(other)

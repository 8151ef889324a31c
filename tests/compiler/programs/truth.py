from dataclasses import dataclass


class Basket:
    def __init__(self, count: int) -> None:
        self.count = count

    def __len__(self) -> int:
        return self.count


@dataclass
class Cup:
    size: int = 0


def first(name: str | None, other: str) -> str:
    return (name or other).upper()


def main() -> None:
    values: list[object] = [
        0,
        1,
        0.0,
        -0.0,
        0.5,
        "",
        "0",
        [],
        [0],
        (),
        (0,),
        {},
        {1: 2},
        set(),
        None,
        True,
        False,
    ]
    for value in [*values, Cup(), range(0), range(1)]:
        print(bool(value), not value, "yes" if value else "no", value or "empty", value and "full")
    print(0 or 5, 3 or 5, 0 and 5, 3 and 5, "" or "b", None or 0, [] or [1], 1 and "x", 0.0 or 2, True or 1)
    print(bool(Basket(0)), bool(Basket(2)), not Basket(0), len(Basket(3)), first(None, "b"), first("a", "b"))
    count, name = 0, "cat"
    print(not count and name, not (count or name), (count or 4) + 1, count == 0 or name)
    maybe: int | None = None
    print(maybe is None, maybe == 0, maybe != 0, maybe or -1, count is None)
    mixed: list[object] = [1, 1.0, True, "1", (1,), [1], None]
    print([[a == b for b in mixed] for a in mixed])
    print([isinstance(v, int) for v in mixed], [isinstance(v, (float, str)) for v in mixed])
    print([isinstance(v, list | tuple) for v in mixed], [type(v).__name__ for v in mixed])

from dataclasses import dataclass
from typing import TypedDict


@dataclass(frozen=True)
class Cell:
    x: int
    y: float


class Row(TypedDict):
    name: str
    price: int


class Thing:
    pass


def main() -> None:
    prices = {"latte": 5200, "tea": 3000}
    prices["tea"] += 100
    prices.update({"mocha": 1})
    prices.update([("cake", 2)])
    print(
        prices,
        prices.get("x"),
        prices.get("x", 0),
        prices.setdefault("x", 4),
        prices.pop("x"),
        prices.pop("x", -1),
    )
    del prices["mocha"]
    print(
        list(prices),
        list(prices.values()),
        list(prices.items()),
        len(prices),
        "tea" in prices,
        2 in prices.values(),
    )
    print(
        {**prices, "tea": 0},
        prices | {"a": 1},
        dict(zip("ab", [1, 2])),
        dict(a=1),
        dict.fromkeys("ab", 0),
        {1: 2, 1: 3},
    )
    alias = prices
    alias |= {"z": 9}
    print(
        prices.popitem(),
        prices == alias.copy(),
        {1: 2, 3: 4} == {3: 4, 1: 2},
        max(prices, key=lambda k: prices[k]),
    )
    for name, price in prices.items():
        prices[name] = price + 1
    print(sorted(prices.items(), key=lambda pair: pair[1]), {v: k for k, v in prices.items()})
    names = prices.keys()
    prices["late"] = 0
    print(
        names,
        prices.values(),
        prices.items(),
        len(names),
        sorted(names),
        names & {"tea"},
        names - {"tea"} == names,
    )
    print(names == set(prices), names <= {"tea"}, min(prices, key=prices.__getitem__), "late" in names)
    kept: list[int] = []
    keep = kept.append
    keep(1)
    print(kept)
    groups: dict[int, list[str]] = {}
    for word in ("a", "bb", "c"):
        groups.setdefault(len(word), []).append(word)
    groups[1] += ["d"]
    print(groups)
    board = {(0, 0): "start"}
    x = 0
    board[x, x + 1] = "next"
    print(board, board[(x, 0)], (0, 1) in board, (1, 1) in board)
    cells = {Cell(1, 2): "a"}
    cells[Cell(1, 2.0)] = "b"
    cells[Cell(2, 2)] = "c"
    print(
        cells,
        Cell(2, 2) in cells,
        {(Cell(0, 0), 1): 1}[Cell(0, 0), 1],
        len({Cell(n % 300, 0) for n in range(900)}),
    )
    numbers: dict[float, str] = {1: "int"}
    numbers[1.0] = "float"
    points: dict[tuple[float, float], int] = {(1.0, 2.0): 1, (3, 4): 2}
    print(numbers, numbers.get(1.0), points[1, 2], points[3.0, 4.0], len({1, 1.0}))
    one, two = Thing(), Thing()
    print({one: 1, two: 2}[two], len({one, two, one}), one == two, one in [two, one])
    seen = {3, 1, 2}
    also = seen
    also |= {4}
    seen.add(1)
    seen.discard(9)
    seen.remove(2)
    print(
        seen,
        set(),
        seen & {1, 7},
        seen - {1},
        seen ^ {1, 5},
        seen | {0},
        seen <= {1, 3, 4},
        seen < seen,
        seen == {4, 3, 1},
    )
    seen -= {3}
    seen.update([6, 7])
    print(
        sorted(also),
        seen.issubset(range(9)),
        seen.isdisjoint([0]),
        seen.union([2]),
        sum(seen),
        max(seen),
        len(seen),
    )
    print({n % 3 for n in seen}, sorted(n * 2 for n in seen), any(n > 6 for n in seen), {10, 3, 100}, {"a"})
    whole = 0
    odd: set[int] = set()
    for n in seen:
        if n % 2:
            odd.add(n)
        else:
            whole += abs(n)
    print(sorted(odd), len([n for n in seen if n > 1]))
    frozen = frozenset([1, 2])
    print(whole, frozen, frozenset(), {frozen: 1}[frozenset([2, 1])], frozen | {3}, frozen == {1, 2})
    row: Row = {"name": "tea", "price": 3}
    row["price"] *= 2
    print(row, row["name"].upper(), row["price"] // 4)

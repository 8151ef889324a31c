log: list[str] = []
counter = 0


def note(name: str, value: int) -> int:
    log.append(name)
    return value


def bump() -> int:
    global counter
    counter += 10
    return counter


def show() -> None:
    print(" ".join(log))
    log.clear()


class Till:
    def __init__(self) -> None:
        self.total = 1
        self.items = [0, 0]

    def ring(self) -> int:
        self.total += 100
        self.items = [7, 7]
        return 1

    def me(self, name: str) -> "Till":
        log.append(name)
        return self

    def add(self, a: int, b: int = 0, c: int = 0) -> int:
        return a * 100 + b * 10 + c


def main() -> None:
    print(note("a", 1) + note("b", 2) * note("c", 3), counter + bump(), bump() + counter)
    show()
    till = Till()
    print(till.total + till.ring(), till.total, till.me("receiver").add(c=note("c", 3), a=note("a", 1)))
    show()
    till.total += till.ring()
    print(till.total)
    till.me("target").items[note("index", 0)] = note("value", 5)
    till.me("once").items[note("index", 1)] += note("value", 5)
    till.me("target").total = note("value", 2)
    show()
    print(
        {note("k1", 1): note("v1", 2), note("k2", 1): note("v2", 3)},
        {note("k", i): note("v", i) for i in range(2)},
    )
    show()
    print(note("a", 1) < note("b", 2) < note("c", 0) < note("d", 9), note("x", 0) and note("y", 1))
    print(
        note("then", 1) if note("test", 0) else note("else", 2), note("p", 1) in [note("q", 1), note("r", 2)]
    )
    show()
    print(any(note(f"n{i}", i) > 1 for i in range(5)), all(note(f"m{i}", i) < 1 for i in range(5)))
    print(any([note("e", i) > 0 for i in range(3)]), next(note("f", i) for i in range(5) if i > 2))
    print(
        next((i for i in range(3) if i > 5), None), any(note("g", i * j) for i in range(3) for j in range(3))
    )
    show()
    print(
        note("first", 1),
        [note("inner", i) for i in range(2)],
        note("last", 1),
        f"{note('s', 1)}{note('t', 2):>3}",
    )
    print(max([3, 1, 3], key=lambda n: note(f"key{n}", n)), sorted([2, 1], key=lambda n: note(f"s{n}", n)))
    show()
    x = 1
    print(x + (x := 5) + x, x)
    items = [1, 2, 3]
    index = 0
    index, items[index] = 2, 9
    a, b = 1, 2
    a, b = b, a + b
    print(items, a, b, items, items.pop(), len(items))
    while (size := len(items)) and note("loop", size) > sum(1 for _ in items) - 1:
        items.pop()
    if note("if", 0):
        pass
    elif any(note("elif", n) for n in (0, 1)):
        show()
    for n in (note("lazy", i) for i in range(3)):
        log.append(f"body{n}")
        if n == 1:
            break
    show()

from collections.abc import Callable

SQUARES = [n * n for n in range(4)]
total = 0
for step in SQUARES:
    total += step


def counter(start: int) -> Callable[[], int]:
    def tick() -> int:
        nonlocal start
        start += 1
        return start

    return tick


def remember(item: int, seen: list[int] = []) -> list[int]:
    seen.append(item)
    return seen


def greet(name: str, word: str = "hi", *, times: int = 1, end: str) -> str:
    return f"{word} {name}" * times + end


def twice(function: Callable[[int], int], value: int) -> int:
    return function(function(value))


def double(n: int) -> int:
    return n * 2


def main() -> None:
    if total > 0:
        inside = "kept"
    for i in range(3):
        last = i * 2
    print(inside, i, last, total, step)
    print([i for i in range(5)], i)
    one, other = counter(0), counter(10)
    print(one(), one(), other())
    late = [lambda: n for n in range(3)]
    early = [lambda n=n: n for n in range(3)]
    print([f() for f in late], [f() for f in early])
    calls: list[Callable[[], int]] = []
    for k in range(3):
        square = k * k
        calls.append(lambda: k + square)
    print([call() for call in calls])
    x = 1

    def read() -> int:
        return x + later

    x = 2
    later = 40
    print(read())

    def factorial(n: int) -> int:
        return 1 if n < 2 else n * factorial(n - 1)

    def outer(scale: int = 2, shift: int = x) -> int:
        found = 0

        def inner() -> None:
            nonlocal found, x
            found += scale + shift
            x += 1

        inner()
        inner()
        return found

    print(factorial(5), outer(), outer(shift=1), x)
    print(remember(1), remember(2), remember(3, []), greet("a", end="!"), greet(end="?", times=2, name="b"))
    print(twice(double, 3), twice(lambda n: n + x, 0), (lambda: 4)())
    for n in range(3):
        if n == 5:
            break
    else:
        print("no break")
    while True:
        n -= 1
        if n:
            continue
        break
    else:
        print("never")
    for n in range(3):
        n += 10
        print(n, end=" ")
    previous: int
    for n in range(3):
        if n:
            print(previous, end=",")
        previous = n
    del previous
    print()
    pair = (1, 2)
    print(twice(double, *[4]))
    print(greet("z", *("yo",), end=""), max(*pair), *pair, sep="-")


if __name__ == "__main__":
    main()

from collections.abc import Iterable, Sequence


def total(items: Iterable[int]) -> int:
    return sum(items)


def ends(items: Sequence[object]) -> str:
    return f"{items[0]} {items[-1]} {len(items)} {items[1:]}"


def main() -> None:
    a = [0, 1, 2, 3, 4, 5]
    bounds = [None, -9, -2, 0, 2, 9]
    for start in bounds:
        for stop in bounds:
            print(
                a[start:stop],
                a[start:stop:2],
                a[start:stop:-1],
                "abcdef"[start:stop:-2],
                tuple(a)[start:stop],
            )
    alias = a
    alias += [6]
    copy = a + [7]
    alias *= 2
    print(a, copy, a is alias, a is copy, a[-1], a[-14], a == alias)
    a[1:3] = [9]
    a[::4] = [7, 7, 7, 7]
    del a[0], a[-2:], a[::3]
    a.insert(-1, 8)
    a.insert(99, 1)
    a.extend(range(2))
    a.extend(a)
    a.remove(1)
    print(a, a.pop(), a.pop(0), a.index(8), a.count(1), 8 in a, 99 not in a)
    rows = [[0] * 2] * 2
    rows[0][0] = 1
    grid = [[0 for _ in range(2)] for _ in range(2)]
    grid[0][1] += 5
    print(rows, grid, [1] * -1, 2 * (1, 2), "ab" * 2, 0 * "a", list(zip(*grid)))
    pair = (1, "a")
    shared = pair
    longer: tuple[object, ...] = pair
    longer += (2.0,)
    print(
        pair, shared, longer, (), (1,), [(1, [2, (3,)])], (1, 2) < (1, 3), [1, 2] < [1], (1, "b") >= (1, "a")
    )
    head, *middle, tail = range(5)
    (p, q), r = (1, 2), [3]
    first, second = "xy"
    print(head, middle, tail, p, q, r, first, second, [*middle, 0, *range(2)], (*pair, 1))
    words = ["pear", "Fig", "apple", "kiwi", "plum", "date"]
    print(
        sorted(words),
        sorted(words, key=len),
        sorted(words, key=len, reverse=True),
        sorted(words, key=str.lower),
    )
    print(
        sorted(words, key=lambda w: (-len(w), w)),
        sorted([2, 1.5, 1, 1.0]),
        sorted(range(40), key=lambda n: n % 3),
    )
    print(sorted(range(40), key=lambda n: (n % 2, 0.5), reverse=True), sorted("cab"), sorted([True, False]))
    words.sort(reverse=True)
    words.reverse()
    print(words, min(words), max(words, key=len), min(words, key=len), max([0][:0], default=-1), min(3, 1, 2))
    for index, (word, size) in enumerate(zip(words, range(3)), start=1):
        print(index, word, size)
    print(
        list(reversed(words)),
        list(enumerate("ab")),
        list(zip("ab", [1, 2], strict=True)),
        list(range(5, 0, -2)),
    )
    print(
        list(map(str, a)),
        list(map(lambda n: n * 2, a)),
        list(filter(None, a)),
        list(filter(lambda n: n > 4, a)),
    )
    print(total(a), total(range(4)), total({1: 2}.values()), ends("abc"), ends((1, 2)), ends([1.0, None]))
    span = range(1, 10, 3)
    print(span, len(span), span[-1], 4 in span, list(span), [x * y for x in span if x > 1 for y in (1, -1)])
    row = [1, 2]
    for row[0], row[1] in zip([7, 8], row):
        print(row)
    queue = [1]
    for item in queue:
        if item < 4:
            queue.append(item + 1)
    source = queue
    for item in source:
        source = []
        print(item, end=" ")
    loop: list[object] = [1]
    loop.append(loop)
    print(queue, loop, [1.0, 2] == [1, 2.0], 1 in [1.0], [1.0].index(1), sum([[1], [2]], [0]))
    loop.clear()

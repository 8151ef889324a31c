def main() -> None:
    texts = [
        "",
        " ",
        "a",
        "Hello, World",
        "  two  words\t",
        "a,b,,c,",
        "카페 라떼",
        "42",
        "it's",
        "ABC",
        "aaa",
        "x\ny\r\n",
    ]
    for s in texts:
        print(repr(s), len(s), s.upper(), s.lower(), s.title(), s.capitalize(), s.swapcase(), s[::-1], s[:2])
        print(
            [
                s.strip(),
                s.lstrip(),
                s.rstrip(",c"),
                s.center(7, "*"),
                s.center(6),
                s.ljust(4),
                s.rjust(4, "."),
                s.zfill(4),
            ]
        )
        print(
            s.split(),
            s.split(","),
            s.split(",", 1),
            s.split(None, 1),
            s.rsplit(",", 2),
            s.rsplit(maxsplit=1),
            s.splitlines(),
        )
        print(
            s.partition(","),
            s.rpartition(","),
            s.replace("a", "bb"),
            s.replace("a", "", 1),
            s.replace("", "-"),
        )
        print(
            s.find("a"),
            s.find(""),
            s.rfind("a"),
            s.find("a", 1),
            s.count("aa"),
            s.count(""),
            "" in s,
            "a" in s,
        )
        print(
            s.startswith("a"),
            s.endswith(("c,", "d")),
            s.startswith(""),
            s.removeprefix("a"),
            s.removesuffix("d"),
        )
        print(
            s.isdigit(),
            s.isalpha(),
            s.isalnum(),
            s.isspace(),
            s.isupper(),
            s.islower(),
            s.isascii(),
            s < "a",
            list(s),
        )
    print(
        ord("가"),
        chr(0xB098),
        "-".join("abc"),
        ", ".join(str(n) for n in range(3)),
        "abc"[-1],
        "abc".index("c"),
    )
    print(
        ["a'b", 'a"b', "a'\"b", "\\", "\x01\x7f\xa0", "é😀"],
        "%d {x}",
        "tab\there",
        "\\n",
        'q"q',
        str(None),
        str([1.0]),
    )
    name, price, ratio = "라떼", 1234567, 0.4567
    print(
        f"{name}!{price}{ratio}{True}{None}{[name]}{{}} {name!r:>8} {price=} {ratio:.{2}f} {name:{'*'}^{6}}"
    )
    print(
        "{} {}".format(1, "a"),
        "{1} {0} {1:>3}".format(1, 2),
        "{a:.1f}".format(a=2),
        format(3.14159, ".2f"),
        f"",
    )
    for spec in (
        "",
        "5",
        "<5",
        "^6",
        "+",
        " ",
        "05",
        "+08,",
        ",",
        "_",
        "x",
        "#X",
        "#010b",
        "_b",
        "*=+7",
        ".2f",
        "e",
        "%",
    ):
        print([format(n, spec) for n in (0, 42, -42, 1234567)])
    for spec in (
        "",
        "8",
        ".0f",
        ".2f",
        "+.1f",
        "08.2f",
        ",.2f",
        ".1%",
        "e",
        ".2E",
        "g",
        ".3g",
        ".3",
        "#.0f",
        "z.1f",
        ",",
        "#g",
    ):
        print(
            [
                format(x, spec)
                for x in (0.0, -0.0, 0.5, 2.675, -0.04, 1234567.891, 1e-7, 1e21, 100.0, 999.95, float("inf"))
            ]
        )
    print(f"{name:5}|{name:>5}|{name:.1}|{True:>5}|{True:d}|{65:c}|{3:.1f}|{name:05}")
    print("a", "b", sep="", end="")
    print()
    print("", "x", "")

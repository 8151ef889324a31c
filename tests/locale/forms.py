"""A small table, and the ways in which spreadsheets and editors save it."""

import codecs
import csv
import io
import unicodedata

HEADER = ["keys", "ko", "en", "_note"]
ROWS = [
    ["SHOP_NAME", "똠양꿍 카페", "Tom Yum Cafe", "The sign"],
    ["SHOP_ORDER", "{drink:을} 주세요, 빨리요!", 'One "{drink}", please; quickly', "A customer; in a hurry"],
    ["SHOP_NOTICE", "오늘은\n쉬어요", "Closed\ntoday", "Two lines"],
    ["SHOP_SIGNS", "[b]50%[/b] { %s \\n", "[b]50%[/b] } %d C:\\new", "Only text"],
    ["SHOP_NEW", "새 메뉴", "", "Not translated yet"],
]
TABLE = [HEADER, *ROWS]


def texts_of(table):
    header, *rows = table
    columns = {name: index for index, name in enumerate(header) if name != "keys" and name[0] != "_"}
    return {name: {row[0]: row[index] for row in rows if row[index]} for name, index in columns.items()}


def written(table, separator=",", end="\n", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n", **dialect).writerows(table)
    return text.getvalue().replace("\n", end)


def saved(table, encoding="utf-8", **dialect):
    return written(table, **dialect).encode(encoding)


def with_header(table, change):
    return [[change(name) for name in table[0]], *table[1:]]


FORMS = {
    "plain": saved,
    "bom": lambda table: saved(table, "utf-8-sig"),
    "two boms": lambda table: codecs.BOM_UTF8 + saved(table, "utf-8-sig"),
    "korean excel": lambda table: saved(table, "cp949", end="\r\n"),
    "unicode text": lambda table: saved(table, "utf-16", separator="\t", end="\r\n"),
    "utf-16 big-endian": lambda table: codecs.BOM_UTF16_BE + saved(table, "utf-16-be"),
    "utf-16 with no bom": lambda table: saved(table, "utf-16-le", separator="\t"),
    "utf-16 big-endian with no bom": lambda table: saved(table, "utf-16-be"),
    "semicolons": lambda table: saved(table, separator=";"),
    "sep line": lambda table: b"sep=;\r\n" + saved(table, separator=";", end="\r\n"),
    "sep line with an odd separator": lambda table: b"sep=^\n" + saved(table, separator="^"),
    "crlf": lambda table: saved(table, end="\r\n"),
    "cr": lambda table: saved(table, end="\r"),
    "no last line end": lambda table: saved(table).rstrip(),
    "decomposed": lambda table: unicodedata.normalize("NFD", written(table)).encode(),
    "title rows": lambda table: saved([["번역; 초안, 3판"], [], ["keys", "are on the left"], *table]),
    "title with a lone quote": lambda table: b'Menu for 12" pizzas\n' + saved(table),
    "empty rows": lambda table: saved([row for line in table for row in (line, [], [" ", "", ""])]),
    "section titles": lambda table: saved([*table[:2], ["== 손님 =="], ["# draft", "초안"], *table[2:]]),
    "repeated header": lambda table: saved([*table[:2], table[0], *table[2:]]),
    "empty columns": lambda table: saved([["", row[0], "", *row[1:], "", ""] for row in table]),
    "reversed columns": lambda table: saved([row[::-1] for row in table]),
    "numbered rows": lambda table: saved([[number or "No", *row] for number, row in enumerate(table)]),
    "status column": lambda table: saved([[*table[0], "Status"], *([*row, "ok"] for row in table[1:])]),
    "no notes": lambda table: saved([row[:-1] for row in table]),
    "capital header": lambda table: saved(with_header(table, str.upper)),
    "spaced header": lambda table: saved(with_header(table, lambda name: f" {name}\u00a0")),
    "all quoted": lambda table: saved(table, quoting=csv.QUOTE_ALL),
    "padded cells": lambda table: saved(table, separator="\t", quoting=csv.QUOTE_ALL).replace(b"\t", b" , "),
}

"""A form that only tests use. It has had three versions, and uses every shape."""

from typing import Any

from scripts.common.saves.form import Form, Migration
from scripts.common.saves.shapes import Choice, Fields, Flag, ListOf, MapOf, Number, Text, Whole

FIRST = Fields({"owner": Text(), "coins": Whole(), "stars": ListOf(Whole(0, 3), 9)})
SECOND = Fields({"owner": Text(), "coins": Whole(), "stars": MapOf(Whole(0, 3), 9)})
THIRD = Fields(
    {
        "owner": Text(),
        "till": Fields({"coins": Whole(), "tip": Number(0.0, 1.3), "is_open": Flag()}),
        "stars": MapOf(Whole(0, 3), 9),
        "menu": ListOf(Choice(["tea", "toast"]), 4),
    }
)


def name_the_days(data: dict[str, Any]) -> dict[str, Any]:
    data["stars"] = {f"day {index + 1}": stars for index, stars in enumerate(data["stars"])}
    return data


def add_a_till(data: dict[str, Any]) -> dict[str, Any]:
    data["till"] = {"coins": data.pop("coins"), "tip": 0.0, "is_open": True}
    data["menu"] = ["tea"]
    return data


LEDGER = Form("ledger", "", THIRD, [Migration(FIRST, name_the_days), Migration(SECOND, add_a_till)])


def page(coins: int) -> dict[str, Any]:
    till: dict[str, Any] = {"coins": coins, "tip": 1.15, "is_open": coins % 2 == 0}
    return {"owner": f"고양이 {coins}", "till": till, "stars": {"day 1": coins % 4}, "menu": ["toast"]}

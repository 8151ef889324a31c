"""A restaurant game with no engine."""

from dataclasses import replace

from scripts.merge.rules.board import CELLS, COLUMNS
from scripts.merge.rules.game import Game
from scripts.merge.rules.goods import Chain, Generator
from scripts.merge.rules.moves import Move
from scripts.merge.rules.terms import Chapter, Renovation, Task, Terms


def rows_of(words):
    """The first cells of a board whose others are free."""
    cells = (words.split() + ["."] * CELLS)[:CELLS]
    return [" ".join(cells[start : start + COLUMNS]) for start in range(0, CELLS, COLUMNS)]


FLOOR = Renovation("floor", [Task("scrub", ["c2"], 2, 5), Task("sweep", ["c3", "c1"])], gift="oven")
TABLES = Renovation("tables", [Task("mend", ["t2"]), Task("lay", ["d2"])], styles=3, layouts=2)
SMALL = Terms(
    chains=[Chain(name, [f"{name}{level}" for level in range(1, 5)]) for name in "ctd"]
    + [Chain("rare", ["r1", "r2"], 20, True)],
    generators=[Generator("box", ["c", "t"]), Generator("oven", ["d"])],
    chapters=[
        Chapter("first", [FLOOR, TABLES]),
        Chapter("last", [Renovation("sign", [Task("paint", ["t3"])])]),
    ],
    first_board=rows_of("box"),
    talks=["tables", "last"],
    level_taps=[1000, 2000],
    free_slots=1,
    slot_prices=[7],
)


def game_with(words, **changes):
    return Game(replace(SMALL, first_board=rows_of(words), **changes), 1)


def play(game, act, *cells, **fields):
    assert game.play(Move(act, *cells, **fields)) is None
    return {event.name: event.details for event in game.take_events()}

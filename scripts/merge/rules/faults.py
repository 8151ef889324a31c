"""What a designer can get wrong in the terms, found before it could leave a player stuck."""

from dataclasses import dataclass
from enum import Enum, auto

from scripts.merge.rules.board import COLUMNS, ROWS, Board, Dust
from scripts.merge.rules.goods import Goods
from scripts.merge.rules.story import OPEN_TASKS, ORDER
from scripts.merge.rules.terms import Renovation, Terms

MOST_WANTS = 2
SHORTEST_CHAIN = 4
"""Guests order from the third level on."""


class Subject(Enum):
    """Within each, no two ids may be alike."""

    BOOK = auto()
    CHAIN = auto()
    ITEM = auto()
    """Or a generator."""
    STEP = auto()
    """A chapter or a renovation."""
    TASK = auto()
    TALK = auto()


@dataclass(frozen=True)
class Fault:
    text: str
    subject: Subject = Subject.BOOK
    id: str = ""
    """Of what must be mended."""


def faults_of(terms: Terms) -> list[Fault]:
    if not terms.chapters or not terms.generators:
        return [Fault("It needs a generator and a chapter.")]
    renovations = [each for chapter in terms.chapters for each in chapter.renovations]
    if clashes := _of_ids(terms, renovations):
        return clashes
    goods = Goods(terms.chains, terms.generators)
    found = _of_goods(goods) + _of_numbers(terms) + _of_first_board(terms, goods, renovations)
    return found + _of_story(terms, goods, renovations) + _of_tasks(goods, renovations)


def _of_ids(terms: Terms, renovations: list[Renovation]) -> list[Fault]:
    """Everything else goes by them."""
    items = [item for chain in terms.chains for item in chain.items]
    subjects = {
        Subject.CHAIN: [each.id for each in terms.chains],
        Subject.ITEM: items + [each.id for each in terms.generators],
        Subject.STEP: [each.id for each in terms.chapters] + [each.id for each in renovations],
        Subject.TASK: [task.id for each in renovations for task in each.tasks] + [ORDER],
        Subject.TALK: terms.talks,
    }
    return [
        Fault(f'The id "{name}" is used twice.' if name else "It needs an Id.", subject, name)
        for subject, ids in subjects.items()
        for index, name in enumerate(ids)
        if not name or name in ids[:index]
    ]


def _of_goods(goods: Goods) -> list[Fault]:
    names = [chain.id for chain in goods.chains]
    found: list[Fault] = []
    for chain in goods.chains:
        fewest = 1 if chain.is_rare else SHORTEST_CHAIN
        if len(chain.items) < fewest:
            found.append(Fault(f"Items needs {fewest} or more.", Subject.CHAIN, chain.id))
        elif not chain.is_rare and not goods.source_of(chain.items[0]):
            found.append(Fault("No generator drops this chain.", Subject.CHAIN, chain.id))
    for generator in goods.generators:
        if not generator.chains or not all(name in names for name in generator.chains):
            found.append(Fault("It needs Chains, all of them in the storybook.", Subject.ITEM, generator.id))
    return found


def _of_numbers(terms: Terms) -> list[Fault]:
    steps = [0, *terms.level_taps]
    found: list[Fault] = []
    if any(steps[index] >= taps for index, taps in enumerate(terms.level_taps)):
        found.append(Fault("Level Taps must be above 0, and each more than the one before."))
    if any(price <= 0 for price in terms.slot_prices):
        found.append(Fault("Slot Prices must all be above 0."))
    return found


def _of_first_board(terms: Terms, goods: Goods, renovations: list[Renovation]) -> list[Fault]:
    widths = [len(row.split()) for row in terms.first_board]
    if widths != [COLUMNS] * ROWS:
        return [Fault(f"First Board needs {ROWS} rows of {COLUMNS} words, but its rows have {widths}.")]
    board = Board()
    board.lay_out(terms.first_board)
    gifts = [each.gift for each in renovations]
    found: list[Fault] = []
    for cell, item in enumerate(board.items):
        is_dusty = board.dust[cell] is not Dust.NONE
        start = f'Row {cell // COLUMNS + 1} of First Board has "{item}"'
        if not goods.is_generator(item):
            if not goods.is_item(item) and (item != "" or is_dusty):
                found.append(Fault(f"{start}, which is no item."))
        elif is_dusty or item in gifts or item in board.items[:cell]:
            found.append(Fault(f"{start}. A generator can be there once, without dust, if it is no gift."))
    longest = max([0] + [len(chain.items) for chain in goods.chains])
    room = len(goods.generators) + OPEN_TASKS * MOST_WANTS + longest
    if board.dust.count(Dust.NONE) < room:
        found.append(Fault(f"First Board needs {room} cells without dust, to make the longest chain in."))
    return found


def _of_story(terms: Terms, goods: Goods, renovations: list[Renovation]) -> list[Fault]:
    bare = [each.id for each in terms.chapters if not each.renovations]
    found = [Fault("It needs a renovation.", Subject.STEP, name) for name in bare]
    for each in renovations:
        if not each.tasks:
            found.append(Fault("It needs a task.", Subject.STEP, each.id))
        if each.gift and not goods.is_generator(each.gift):
            found.append(Fault(f'Its gift, "{each.gift}", is not in the storybook.', Subject.STEP, each.id))
    steps = [each.id for each in terms.chapters] + [each.id for each in renovations]
    lost = [name for name in terms.talks if name not in steps]
    return found + [
        Fault(f'No chapter or renovation has the id "{name}".', Subject.TALK, name) for name in lost
    ]


def _of_tasks(goods: Goods, renovations: list[Renovation]) -> list[Fault]:
    found: list[Fault] = []
    for index, renovation in enumerate(renovations):
        for task in renovation.tasks:
            texts = [] if 1 <= len(task.wants) <= MOST_WANTS else [f"needs from 1 to {MOST_WANTS} items"]
            for item in task.wants:
                if reason := _why_not_made(item, goods, renovations[index:]):
                    texts.append(f'wants "{item}", which {reason}')
            found += [Fault(f'The task "{task.id}" {text}.', Subject.TASK, task.id) for text in texts]
    return found


def _why_not_made(item: str, goods: Goods, undone: list[Renovation]) -> str:
    if not goods.is_item(item):
        return "is in no chain of the storybook"
    source = goods.source_of(item)
    if not source:
        return "no generator drops"
    givers = [each.id for each in undone if each.gift == source]
    return f'cannot be made until "{givers[-1]}" has given the {source}' if givers else ""

"""The whole restaurant game: moves go in, and events come out. Time changes nothing in it."""

from scripts.common.event import Event
from scripts.common.journal import Journal
from scripts.merge.rules import market
from scripts.merge.rules.board import CELLS, Board, Dust
from scripts.merge.rules.dispenser import Dispenser
from scripts.merge.rules.goods import Goods
from scripts.merge.rules.market import MIDDLE, Market
from scripts.merge.rules.moves import Act, Move, Refusal
from scripts.merge.rules.story import Story
from scripts.merge.rules.terms import Task, Terms


class Game:
    def __init__(self, terms: Terms, seed: int, chapter_number: int = 1) -> None:
        """A later chapter begins with the first board, and the generators that were found before it."""
        self.terms = terms
        self.journal = Journal()
        self.goods = Goods(terms.chains, terms.generators)
        self.board = Board()
        self.story = Story(terms, self.goods)
        self.dispenser = Dispenser(terms, self.goods, seed)
        self.market = Market(terms, self.goods, self.board, self.journal)
        self.strays: list[str] = []
        """Saved items that a designer has since removed. They come back if their ids do."""
        self.moves = 0
        """In this sitting."""
        self.board.lay_out(terms.first_board)
        self.story.skip_to(chapter_number)
        self.deliver()

    def take_events(self) -> list[Event]:
        return self.journal.take_events()

    def close(self, is_won: bool) -> None:
        outcome, chapters = "won" if is_won else "lost", self.story.chapters_done
        self.journal.note(
            "ended",
            {"outcome": outcome, "score": len(self.story.styles), "chapters": chapters, "moves": self.moves},
        )

    def missing_for(self, task: Task) -> list[str]:
        """What is neither loose on the board nor in the inventory."""
        held = [self.board.loose_item(cell) for cell in range(CELLS)] + self.market.inventory
        missing: list[str] = []
        for item in task.wants:
            if item in held:
                held.remove(item)
            else:
                missing.append(item)
        return missing

    def twins_of(self, cell: int) -> list[int]:
        """The cells onto which what is there would merge."""
        item = self.board.loose_item(cell)
        if not self.goods.next_after(item):
            return []
        alike = [each for each in range(CELLS) if self.board.items[each] == item and each != cell]
        return [each for each in alike if self.board.dust[each] is not Dust.THICK]

    def refusal_of(self, move: Move) -> Refusal | None:
        if move.act in market.ACTS:
            return self.market.refusal_of(move)
        match move.act:
            case Act.DISPENSE if self.goods.is_generator(self.board.loose_item(move.cell)):
                return Refusal.BOARD_FULL if self.board.is_full else None
            case Act.DROP if move.target != move.cell and 0 <= move.target < CELLS:
                is_open = self.board.dust[move.target] is Dust.NONE or move.target in self.twins_of(move.cell)
                in_the_way = None if is_open else self.board.refusal_to_lift(move.target)
                return self.board.refusal_to_lift(move.cell) or in_the_way
            case Act.HAND_IN if (task := self._open_task(move.name)) is not None:
                return Refusal.ITEMS_MISSING if self.missing_for(task) else None
            case Act.FIX if (due := self.story.next_renovation) is not None and 0 <= move.choice < due.styles:
                return None if self.story.can_afford(due) else Refusal.TOO_FEW_STARS
            case Act.RESTYLE | Act.ARRANGE if 0 <= move.choice < self._choices_for(move):
                return None
            case Act.HEAR if self.story.talk_due:
                return None
        return Refusal.NOTHING_THERE

    def play(self, move: Move) -> Refusal | None:
        """A refused move changes nothing."""
        refusal = self.refusal_of(move)
        if refusal is not None:
            return refusal
        self.moves += 1
        if move.act in market.ACTS:
            self.market.play(move)
        elif move.act is Act.DISPENSE:
            self._dispense(move.cell)
        elif move.act is Act.DROP:
            self._drop(move.cell, move.target)
        else:
            self._go_on_with_story(move)
        self.deliver()
        return None

    def deliver(self) -> None:
        """A generator that was found while the board was full takes the first cell to come free."""
        returned = [item for item in self.strays if self.goods.is_item(item)]
        for item in [each for each in self.story.generators() if each not in self.board.items] + returned:
            if not self.board.is_full:
                self.journal.note("delivered", {"item": item, "cell": self.board.put_near(item, MIDDLE)})
                if item in self.strays:
                    self.strays.remove(item)

    def _open_task(self, name: str) -> Task | None:
        return next((task for task in self.story.open_tasks() if task.id == name), None)

    def _choices_for(self, move: Move) -> int:
        renovation = self.story.renovation(move.name)
        if renovation is None or move.name not in self.story.styles:
            return 0
        return renovation.styles if move.act is Act.RESTYLE else renovation.layouts

    def _dispense(self, source: int) -> None:
        generator = self.board.items[source]
        level = self.dispenser.level_of(generator)
        item = self.dispenser.drop(generator, self.story)
        cell, is_rare = self.board.put_near(item, source), self.goods.chain_of(item).is_rare
        self.journal.note("dispensed", {"item": item, "from": source, "cell": cell, "rare": int(is_rare)})
        self.market.discover(item)
        if self.dispenser.level_of(generator) > level:
            self.journal.note("levelled_up", {"item": generator, "cell": source, "level": level + 1})

    def _drop(self, source: int, cell: int) -> None:
        items = self.board.items
        if cell in self.twins_of(source):
            self._merge(source, cell)
            return
        items[source], items[cell] = items[cell], items[source]
        name = "swapped" if items[source] else "moved"
        self.journal.note(name, {"item": items[cell], "from": source, "cell": cell})

    def _merge(self, source: int, cell: int) -> None:
        item = self.goods.next_after(self.board.take(source))
        was_dusty = self.board.dust[cell] is Dust.THIN
        self.board.items[cell], self.board.dust[cell] = item, Dust.NONE
        level = self.goods.level_of(item)
        self.journal.note(
            "merged", {"item": item, "from": source, "cell": cell, "level": level, "freed": int(was_dusty)}
        )
        self.market.discover(item)
        for uncovered in self.board.thin_dust_round(cell):
            self.journal.note("uncovered", {"item": self.board.items[uncovered], "cell": uncovered})

    def _go_on_with_story(self, move: Move) -> None:
        story = self.story
        match move.act:
            case Act.HAND_IN if (task := self._open_task(move.name)) is not None:
                self._hand_in(task)
            case Act.FIX if (due := story.next_renovation) is not None:
                story.fix(due, move.choice)
                self.journal.note("fixed", {"renovation": due.id, "style": move.choice, "stars": due.cost})
            case Act.RESTYLE:
                story.styles[move.name] = move.choice
                self.journal.note("restyled", {"renovation": move.name, "style": move.choice})
            case Act.ARRANGE:
                story.layouts[move.name] = move.choice
                self.journal.note("arranged", {"renovation": move.name, "layout": move.choice})
            case _:
                story.heard.append(story.talk_due)
                self.journal.note("heard", {"talk": story.heard[-1]})

    def _hand_in(self, task: Task) -> None:
        for item in task.wants:
            cells = self.board.cells_of(item)
            if cells:
                self.journal.note("given", {"item": self.board.take(cells[0]), "cell": cells[0]})
            else:
                self.market.inventory.remove(item)
        self.story.hand_in(task)
        self.market.coins += task.coins
        self.journal.note("handed_in", {"task": task.id, "stars": task.stars, "coins": task.coins})

"""Coins, and all that they come from or go on: selling, the shop and the inventory."""

from scripts.common.journal import Journal
from scripts.merge.rules.board import CELLS, Board
from scripts.merge.rules.goods import Goods
from scripts.merge.rules.moves import Act, Move, Refusal
from scripts.merge.rules.terms import Terms

ACTS = [Act.SELL, Act.UNDO_SALE, Act.BUY, Act.STORE, Act.FETCH, Act.BUY_SLOT]
MIDDLE = CELLS // 2
HIGHEST_ON_SALE = 4


class Market:
    def __init__(self, terms: Terms, goods: Goods, board: Board, journal: Journal) -> None:
        self.coins = 0
        self.inventory: list[str] = []
        self.slots_bought = 0
        self.discovered: list[str] = []
        """Every item that the player has had."""
        self.last_sold = ""
        """Until it is taken back, or something else is sold."""
        self.sold_from = 0
        self._terms = terms
        self._goods = goods
        self._board = board
        self._journal = journal

    @property
    def slots(self) -> int:
        return self._terms.free_slots + self.slots_bought

    @property
    def slot_price(self) -> int | None:
        """Of the next one, if there is one."""
        prices = self._terms.slot_prices
        return prices[self.slots_bought] if self.slots_bought < len(prices) else None

    def offers(self) -> list[str]:
        """Level 1 is left out, since a generator gives it for nothing."""
        chains = [chain for chain in self._goods.chains if not chain.is_rare]
        return [
            item for chain in chains for item in chain.items[1:HIGHEST_ON_SALE] if item in self.discovered
        ]

    def refusal_of(self, move: Move) -> Refusal | None:
        match move.act:
            case Act.SELL | Act.STORE:
                is_crammed = move.act is Act.STORE and len(self.inventory) >= self.slots
                return self._refusal_to_part_with(move.cell) or (
                    Refusal.INVENTORY_FULL if is_crammed else None
                )
            case Act.UNDO_SALE if self.last_sold:
                return self._refusal_to_bring(self._goods.worth_of(self.last_sold))
            case Act.BUY if move.name in self.offers():
                return self._refusal_to_bring(self._goods.price_of(move.name))
            case Act.FETCH if 0 <= move.choice < len(self.inventory):
                return self._refusal_to_bring(0)
        price = self.slot_price
        if move.act is not Act.BUY_SLOT or price is None:
            return Refusal.NOTHING_THERE
        return Refusal.TOO_FEW_COINS if price > self.coins else None

    def play(self, move: Move) -> None:
        match move.act:
            case Act.SELL:
                self.last_sold, self.sold_from = self._board.take(move.cell), move.cell
                coins = self._goods.worth_of(self.last_sold)
                self.coins += coins
                self._journal.note("sold", {"item": self.last_sold, "cell": move.cell, "coins": coins})
            case Act.UNDO_SALE:
                self._bring("unsold", self.last_sold, self.sold_from, self._goods.worth_of(self.last_sold))
                self.last_sold = ""
            case Act.BUY:
                self._bring("bought", move.name, MIDDLE, self._goods.price_of(move.name))
            case Act.STORE:
                self.inventory.append(self._board.take(move.cell))
                self._journal.note("stored", {"item": self.inventory[-1], "cell": move.cell})
            case Act.FETCH:
                self._bring("fetched", self.inventory.pop(move.choice), MIDDLE, 0)
            case _:
                coins = self.slot_price or 0
                self.coins -= coins
                self.slots_bought += 1
                self._journal.note("slot_bought", {"slots": self.slots, "coins": coins})

    def discover(self, item: str) -> None:
        if item not in self.discovered:
            self.discovered.append(item)
            self._journal.note("discovered", {"item": item})

    def _refusal_to_part_with(self, cell: int) -> Refusal | None:
        is_generator = self._goods.is_generator(self._board.loose_item(cell))
        return Refusal.GENERATOR_STAYS if is_generator else self._board.refusal_to_lift(cell)

    def _refusal_to_bring(self, price: int) -> Refusal | None:
        if price > self.coins:
            return Refusal.TOO_FEW_COINS
        return Refusal.BOARD_FULL if self._board.is_full else None

    def _bring(self, event: str, item: str, near: int, coins: int) -> None:
        self.coins -= coins
        self._journal.note(event, {"item": item, "cell": self._board.put_near(item, near), "coins": coins})

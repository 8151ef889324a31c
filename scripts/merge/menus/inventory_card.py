"""The items that are put away, the empty slots, and the next slot to buy."""

from godot import exposed, onready

from scripts.common.icons import icon
from scripts.common.text import say
from scripts.merge.menus.page import Page
from scripts.merge.menus.shelf import Shelf
from scripts.merge.overlay import phrases
from scripts.merge.rules.moves import Act, Move


@exposed
class InventoryCard(Page):
    shelf = onready(Shelf, "%Shelf")

    def refresh(self) -> None:
        super().refresh()
        market, price = self.game.market, self.game.market.slot_price
        tiles = self.shelf.tiles(self._slots() + int(price is not None))
        for index, item in enumerate(market.inventory):
            level = self.game.goods.level_of(item)
            tiles[index].show_thing(self.portraits.of(item), phrases.title_of(item), level)
        for tile in tiles[len(market.inventory) : self._slots()]:
            tile.show_thing(icon("crate"), say("MERGE_INVENTORY_EMPTY"))
            tile.veil()
        if price is not None:
            tiles[-1].show_thing(icon("plus"), say("MERGE_INVENTORY_MORE"))
            tiles[-1].show_price(price, market.coins)
            tiles[-1].single_out()
        if tiles:
            self.first_focus = tiles[0]

    def _slots(self) -> int:
        """An old save may hold more than a designer has since allowed."""
        return max(self.game.market.slots, len(self.game.market.inventory))

    def _on_shelf_chosen(self, index: int) -> None:
        self.move_pressed.emit(Move(Act.FETCH, choice=index) if index < self._slots() else Move(Act.BUY_SLOT))

"""The items that coins can buy."""

from godot import Label, exposed, onready

from scripts.common.flourish import pop
from scripts.common.text import say
from scripts.merge.menus.page import Page
from scripts.merge.menus.shelf import Shelf
from scripts.merge.overlay import phrases
from scripts.merge.rules.moves import Act, Move


@exposed
class ItemShop(Page):
    about = onready(Label, "%About")
    shelf = onready(Shelf, "%Shelf")

    def __init__(self) -> None:
        super().__init__()
        self._offers: list[str] = []

    def present(self) -> None:
        # What the tasks need comes first. The order then holds, so that a second tap buys the same again.
        chains = [self.game.goods.chain_of(item).id for item in self._lacking()]
        offers = self.game.market.offers()
        useful = [item for item in offers if self.game.goods.chain_of(item).id in chains]
        self._offers = useful + [item for item in offers if item not in useful]
        super().present()

    def refresh(self) -> None:
        super().refresh()
        goods, lacking = self.game.goods, self._lacking()
        self.about.text = "MERGE_SHOP_ABOUT" if self._offers else "MERGE_SHOP_EMPTY"
        tiles = self.shelf.tiles(len(self._offers))
        for index, item in enumerate(self._offers):
            tile, note = tiles[index], say("MERGE_SHOP_WANTED") if item in lacking else ""
            tile.show_thing(self.portraits.of(item), phrases.title_of(item), goods.level_of(item), note)
            tile.show_price(goods.price_of(item), self.game.market.coins)
            if note:
                tile.single_out()
        if tiles:
            self.first_focus = tiles[0]

    def _lacking(self) -> list[str]:
        return [item for task in self.game.story.open_tasks() for item in self.game.missing_for(task)]

    def _on_shelf_chosen(self, index: int) -> None:
        pop(self.coins, 1.25)
        self.move_pressed.emit(Move(Act.BUY, name=self._offers[index]))

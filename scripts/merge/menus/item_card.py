"""An item's chain and where it comes from, or a generator's level and what it gives."""

from godot import Control, Label, ProgressBar, exposed, onready

from scripts.common.text import plain, say
from scripts.merge.menus.item_tile import ItemTile
from scripts.merge.menus.page import Page
from scripts.merge.menus.shelf import Shelf
from scripts.merge.overlay import phrases
from scripts.merge.overlay.item_picture import ItemPicture


@exposed
class ItemCard(Page):
    """A press on any tile that is known turns the card to that thing."""

    picture = onready(ItemPicture, "%Subject")
    kind = onready(Label, "%Kind")
    about = onready(Label, "%About")
    growth = onready(ProgressBar, "%Growth")
    caption = onready(Control, "%DropsCaption")
    shelf = onready(Shelf, "%Shelf")
    origin = onready(Control, "%Origin")
    source = onready(ItemTile, "%Source")
    origin_words = onready(Label, "%OriginWords")

    def __init__(self) -> None:
        super().__init__()
        self.subject = ""
        self._shelved: list[str] = []

    def refresh(self) -> None:
        super().refresh()
        is_item, level = self.game.goods.is_item(self.subject), phrases.level_of(self.game, self.subject)
        self.heading.text = phrases.title_of(self.subject)
        self.picture.show_item(self.portraits.of(self.subject, level), 0)
        self.origin.visible = is_item
        self.growth.visible = self.caption.visible = not is_item
        if is_item:
            self._show_chain(level)
            self._show_origin()
        else:
            self._show_generator(level)

    def _show_chain(self, level: int) -> None:
        goods, chain = self.game.goods, self.game.goods.chain_of(self.subject)
        self.kind.text = say("MERGE_CARD_KIND", {"chain": _name_of_chain(chain.id), "level": str(level)})
        key = "MERGE_CARD_MERGES" if goods.next_after(self.subject) else "MERGE_CARD_LAST"
        self.about.text = say(key, {"coins": str(goods.worth_of(self.subject))})
        self._shelved = chain.items
        for index, tile in enumerate(self.shelf.tiles(len(chain.items))):
            item = chain.items[index]
            title = phrases.title_of(item) if self._is_known(item) else say("MERGE_CARD_UNKNOWN")
            tile.show_thing(self.portraits.of(item), title, index + 1)
            if item == self.subject:
                tile.single_out()
                self.first_focus = tile
            elif not self._is_known(item):
                tile.veil()

    def _show_origin(self) -> None:
        source = self.game.goods.source_of(self.subject)
        self.source.visible = source != ""
        if not source:
            self.origin_words.text = say("MERGE_CARD_RARE")
            return
        level = self.game.dispenser.level_of(source)
        self.source.show_thing(self.portraits.of(source, level), phrases.title_of(source))
        is_found = source in self.game.story.generators()
        key = "MERGE_CARD_SOURCE_FOUND" if is_found else "MERGE_CARD_SOURCE_TO_COME"
        self.origin_words.text = say(key, {"item": phrases.name_of(source)})
        if not is_found:
            self.source.veil()

    def _show_generator(self, level: int) -> None:
        game, steps = self.game, self.game.terms.level_taps
        self.kind.text = say("MERGE_CARD_GENERATOR", {"level": str(level)})
        self.growth.value = game.dispenser.share_to_next_level(self.subject)
        self.about.text = say("MERGE_CARD_GROWN")
        if level <= len(steps):
            to_go = steps[level - 1] - game.dispenser.taps.get(self.subject, 0)
            self.about.text = say("MERGE_CARD_GROWS", {"count": str(to_go), "level": str(level + 1)})
        chains = [game.goods.chain(name) for name in game.goods.generator(self.subject).chains]
        self._shelved = [item for chain in chains for item in chain.items[:level]]
        for index, tile in enumerate(self.shelf.tiles(len(self._shelved))):
            item = self._shelved[index]
            tile.show_thing(self.portraits.of(item), phrases.title_of(item), game.goods.level_of(item))

    def _is_known(self, item: str) -> bool:
        """What a task asks for, or a generator gives, is no secret."""
        is_asked_for = any(item in task.wants for task in self.game.story.open_tasks())
        is_plain = item == self.subject or self.game.goods.level_of(item) == 1
        return is_plain or is_asked_for or item in self.game.market.discovered

    def _turn_to(self, name: str) -> None:
        self.subject = name
        self.present()
        if self.first_focus is not None:
            self.first_focus.grab_focus(True)

    def _on_shelf_chosen(self, index: int) -> None:
        item = self._shelved[index]
        if item != self.subject and (self._is_known(item) or self.game.goods.is_generator(self.subject)):
            self._turn_to(item)

    def _on_source_pressed(self) -> None:
        self._turn_to(self.game.goods.source_of(self.subject))


def _name_of_chain(chain: str) -> str:
    return plain(f"MERGE_CHAIN_{chain.upper()}")

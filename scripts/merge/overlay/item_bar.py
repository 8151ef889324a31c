"""The selected item and what can be done with it, or else the way to take back a sale."""

from godot import Control, Label, PanelContainer, ProgressBar, Signal, exposed, onready, signal

from scripts.common.text import say
from scripts.merge.overlay import phrases
from scripts.merge.overlay.fitted_button import FittedButton
from scripts.merge.rules.board import Dust
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move


@exposed
class ItemBar(PanelContainer):
    move_pressed: Signal[Move] = signal()
    item_pressed: Signal[str] = signal()

    title = onready(Label, "%ItemName")
    advice = onready(Label, "%Advice")
    info = onready(FittedButton, "%Info")
    level = onready(Label, "%InfoWords")
    store = onready(FittedButton, "%Store")
    sell = onready(FittedButton, "%Sell")
    worth = onready(Label, "%Worth")
    undo = onready(FittedButton, "%Undo")
    refund = onready(Label, "%Refund")
    growth = onready(Control, "%Growth")
    growth_words = onready(Label, "%GrowthWords")
    growth_bar = onready(ProgressBar, "%GrowthBar")

    def __init__(self) -> None:
        super().__init__()
        self.cell = -1
        self._item = ""

    def show_cell(self, game: Game, cell: int) -> None:
        is_seen = cell >= 0 and game.board.dust[cell] is not Dust.THICK
        self.cell, self._item = cell, game.board.items[cell] if is_seen else ""
        is_loose = game.goods.is_item(game.board.loose_item(cell))
        self.info.visible = self._item != ""
        self.store.visible = self.sell.visible = is_loose
        self.growth.visible = game.goods.is_generator(self._item)
        self.undo.visible = not self._item and game.market.last_sold != ""
        self.title.visible = self.info.visible or self.undo.visible
        self.advice.visible = not (is_loose or self.growth.visible or self.undo.visible)
        self.advice.text = say("MERGE_HUD_DUSTY" if self._item else "MERGE_HUD_NOTHING_SELECTED")
        if self._item:
            self._show_item(game)
        elif self.undo.visible:
            self.title.text = phrases.title_of(game.market.last_sold)
            self.refund.text = f"-{game.goods.worth_of(game.market.last_sold)}"

    def _show_item(self, game: Game) -> None:
        self.title.text = phrases.title_of(self._item)
        self.level.text = phrases.level_text(phrases.level_of(game, self._item))
        if self.growth.visible:
            self.growth_bar.value = game.dispenser.share_to_next_level(self._item)
            is_top = self.growth_bar.value == 1.0
            self.growth_words.text = say("MERGE_HUD_TOP_LEVEL" if is_top else "MERGE_HUD_NEXT_LEVEL")
        else:
            self.worth.text = str(game.goods.worth_of(self._item))

    def _on_info_pressed(self) -> None:
        self.item_pressed.emit(self._item)

    def _on_store_pressed(self) -> None:
        self.move_pressed.emit(Move(Act.STORE, self.cell))

    def _on_sell_pressed(self) -> None:
        self.move_pressed.emit(Move(Act.SELL, self.cell))

    def _on_undo_pressed(self) -> None:
        self.move_pressed.emit(Move(Act.UNDO_SALE))

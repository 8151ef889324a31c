"""Where earnings are spent."""

from typing import cast

from godot import (
    AnimationPlayer,
    Control,
    Label,
    PackedScene,
    ScrollContainer,
    Signal,
    TextureRect,
    export,
    exposed,
    onready,
    signal,
)

from scripts.common.card import Card
from scripts.common.counter import Counter
from scripts.common.flourish import pop
from scripts.common.text import plain, say
from scripts.common.upgrade_row import UpgradeRow
from scripts.common.ware import Ware


@exposed
class UpgradeShop(Card):
    upgrade_chosen: Signal[int] = signal()
    """Carries its place among the wares."""
    refused: Signal[()] = signal()
    left: Signal[()] = signal()

    upgrade_row = export(PackedScene)
    """One is made for each upgrade."""

    scroll = onready(ScrollContainer, "%Scroll")
    grid = onready(Control, "%Grid")
    wallet = onready(Counter, "%Wallet")
    bought_picture = onready(TextureRect, "%BoughtPicture")
    bought_words = onready(Label, "%BoughtWords")
    animations = onready(AnimationPlayer, "%Animations")

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[UpgradeRow] = []

    def show_wares(self, wares: list[Ware], wallet: int) -> None:
        """They are the same ones each time, in the same order."""
        for ware in wares[len(self._rows) :]:
            self._add_row(ware)
        self.first_focus = self._rows[0].buy
        self.wallet.jump_to(wallet)
        for index, row in enumerate(self._rows):
            row.show_ware(wares[index], wallet)

    def present(self) -> None:
        super().present()
        self.scroll.scroll_vertical = 0

    def step_aside(self, bought_id: str) -> None:
        """Fades out for a moment, to show the purchase in the room. Nothing can be bought meanwhile."""
        bought = next(row.ware for row in self._rows if row.ware.id == bought_id)
        self.bought_picture.texture = bought.icon
        self.bought_words.text = say("UPGRADES_BOUGHT", {"name": plain(bought.name_key)})
        self.animations.play("step_aside")
        self.animations.advance(0.0)

    def go_back(self) -> None:
        if self.animations.is_playing():
            self.animations.advance(self.animations.current_animation_length)
        else:
            self.left.emit()

    def _add_row(self, ware: Ware) -> None:
        row = cast(UpgradeRow, self.upgrade_row.instantiate())
        row.name = ware.id.capitalize()
        self.grid.add_child(row)
        row.stock(ware)
        row.buy.pressed.connect(lambda: self._on_buy_pressed(row))
        self._rows.append(row)

    def _on_buy_pressed(self, row: UpgradeRow) -> None:
        if self.animations.is_playing():
            return
        if row.can_buy:
            self.upgrade_chosen.emit(self._rows.index(row))
        else:
            pop(row.shortfall if row.shortfall.visible else row.pips, 1.2)
            self.refused.emit()

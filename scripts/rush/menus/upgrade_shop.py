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
from scripts.rush.campaign import Campaign
from scripts.rush.menus import phrases
from scripts.rush.menus.upgrade_row import UpgradeRow
from scripts.rush.rules.career import Career
from scripts.rush.upgrade import Upgrade


@exposed
class UpgradeShop(Card):
    upgrade_chosen: Signal[Upgrade] = signal()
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

    _career: Career

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[UpgradeRow] = []

    def stock(self, campaign: Campaign) -> None:
        for upgrade in campaign.upgrades:
            self._add_row(upgrade)
        self.first_focus = self._rows[0].buy

    def show_career(self, career: Career) -> None:
        self._career = career
        self.wallet.jump_to(career.wallet)
        for row in self._rows:
            row.show_career(career)

    def present(self) -> None:
        super().present()
        self.scroll.scroll_vertical = 0

    def step_aside(self, bought: Upgrade) -> None:
        """Fades out for a moment, to show the purchase in the room. Nothing can be bought meanwhile."""
        self.bought_picture.texture = bought.icon
        self.bought_words.text = say("RUSH_SHOP_BOUGHT", {"name": plain(phrases.upgrade_key(bought))})
        self.animations.play("step_aside")
        self.animations.advance(0.0)

    def go_back(self) -> None:
        if self.animations.is_playing():
            self.animations.advance(self.animations.current_animation_length)
        else:
            self.left.emit()

    def _add_row(self, upgrade: Upgrade) -> None:
        row = cast(UpgradeRow, self.upgrade_row.instantiate())
        row.name = upgrade.id.capitalize()
        self.grid.add_child(row)
        row.stock(upgrade)
        row.buy.pressed.connect(lambda: self._on_buy_pressed(row))
        self._rows.append(row)

    def _on_buy_pressed(self, row: UpgradeRow) -> None:
        if self.animations.is_playing():
            return
        if self._career.can_buy(row.upgrade.as_offer()):
            self.upgrade_chosen.emit(row.upgrade)
        else:
            pop(row.shortfall if row.shortfall.visible else row.pips, 1.2)
            self.refused.emit()

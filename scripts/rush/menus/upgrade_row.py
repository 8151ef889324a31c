"""One upgrade on sale."""

from typing import cast

from godot import (
    Button,
    Control,
    Label,
    Node,
    PanelContainer,
    Texture2D,
    TextureRect,
    export,
    exposed,
    onready,
)

from scripts.common.text import say
from scripts.common.wording import won
from scripts.rush.menus import phrases
from scripts.rush.rules.career import Career
from scripts.rush.upgrade import Upgrade


@exposed
class UpgradeRow(PanelContainer):
    """Its button takes the focus even when it cannot buy, so that a gamepad can scroll to every row."""

    owned_pip = export(Texture2D)
    """A rank that has been bought."""
    empty_pip = export(Texture2D)
    """One that has not."""

    picture = onready(TextureRect, "%Picture")
    pips = onready(Control, "%Pips")
    title = onready(Label, "%Name")
    detail = onready(Label, "%Detail")
    buy = onready(Button, "%Buy")
    shortfall = onready(Label, "%Shortfall")

    upgrade: Upgrade

    def __init__(self) -> None:
        super().__init__()
        self._career: Career | None = None

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._career is not None:
            self.show_career(self._career)

    def stock(self, upgrade: Upgrade) -> None:
        self.upgrade = upgrade
        self.picture.texture = upgrade.icon
        self.title.text = phrases.upgrade_key(upgrade)
        for _ in range(len(upgrade.prices) - 1):
            self.pips.add_child(self.pips.get_child(0).duplicate())

    def show_career(self, career: Career) -> None:
        self._career = career
        offer = self.upgrade.as_offer()
        for index, pip in enumerate(self.pips.get_children()):
            cast(TextureRect, pip).texture = (
                self.owned_pip if index < career.rank_of(offer) else self.empty_pip
            )
        self.detail.text = phrases.upgrade_detail(self.upgrade)
        price = career.price_of(offer)
        self.buy.text = "RUSH_SHOP_SOLD_OUT" if price is None else won(price)
        self.buy.theme_type_variation = "SmallButton" if career.can_buy(offer) else "Option"
        lacking = 0 if price is None else price - career.wallet
        self.shortfall.visible = lacking > 0
        self.shortfall.text = say("RUSH_SHOP_SHORT", {"amount": won(lacking)})

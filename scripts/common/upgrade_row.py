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
from scripts.common.ware import Ware
from scripts.common.wording import won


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

    ware: Ware

    def __init__(self) -> None:
        super().__init__()
        self.can_buy = False
        self._wallet: int | None = None

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._wallet is not None:
            self.show_ware(self.ware, self._wallet)

    def stock(self, ware: Ware) -> None:
        self.picture.texture = ware.icon
        self.title.text = ware.name_key
        for _ in range(len(ware.prices) - 1):
            self.pips.add_child(self.pips.get_child(0).duplicate())

    def show_ware(self, ware: Ware, wallet: int) -> None:
        self.ware, self._wallet = ware, wallet
        for index, pip in enumerate(self.pips.get_children()):
            cast(TextureRect, pip).texture = self.owned_pip if index < ware.owned else self.empty_pip
        self.detail.text = say(ware.detail_key, {"amount": str(ware.amount)})
        price = ware.price
        self.can_buy = price is not None and price <= wallet
        self.buy.text = "UPGRADES_SOLD_OUT" if price is None else won(price)
        self.buy.theme_type_variation = "SmallButton" if self.can_buy else "Option"
        lacking = 0 if price is None else price - wallet
        self.shortfall.visible = lacking > 0
        self.shortfall.text = say("UPGRADES_SHORT", {"amount": won(lacking)})

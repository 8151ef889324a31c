"""The title card, over a postcard of the cafe, or over the cafe itself once that is loaded."""

from typing import cast

from godot import (
    AnimationPlayer,
    Button,
    Control,
    PackedScene,
    Signal,
    Texture2D,
    TextureRect,
    export,
    exposed,
    load,
    onready,
    signal,
)

from scripts.app.catalogue import CAFE, SHOPS, Listing
from scripts.common.card import Card
from scripts.common.icons import icon
from scripts.common.services import Services


@exposed
class Title(Card):
    start_pressed: Signal[()] = signal()
    settings_pressed: Signal[()] = signal()
    shop_chosen: Signal[str] = signal()
    """Carries the shop's mode."""
    leave_requested: Signal[()] = signal()

    shop_button = export(PackedScene)
    """Leads to one of the town's other shops."""

    postcard = onready(TextureRect, "%Postcard")
    shops = onready(Control, "%Shops")
    animations = onready(AnimationPlayer, "%Animations")

    _postcard_path: str

    def move_in(self, services: Services) -> None:
        """Called once, at start-up."""
        self._postcard_path = self.postcard.texture.resource_path
        self.offer(SHOPS)

    def offer(self, listings: list[Listing]) -> None:
        """Adds a quiet button for each shop but the cafe, which has the big one."""
        for listing in listings:
            if listing.mode != CAFE.mode:
                self.shops.add_child(self._button_for(listing))
                self.shops.show()

    def show_postcard(self, is_shown: bool) -> None:
        """Its picture is too large to keep in memory while a shop is open."""
        self.postcard.visible = is_shown
        self.postcard.texture = cast(Texture2D, load(self._postcard_path) if is_shown else None)

    def go_back(self) -> None:
        self.leave_requested.emit()

    def present(self) -> None:
        super().present()
        self.animations.play("appear")
        self.animations.advance(0.0)

    def _button_for(self, listing: Listing) -> Button:
        button = cast(Button, self.shop_button.instantiate())
        button.name = listing.mode.capitalize()
        button.text = listing.name_key
        button.icon = icon(listing.mode)
        button.pressed.connect(lambda: self.shop_chosen.emit(listing.mode))
        return button

    def _on_start_pressed(self) -> None:
        self.start_pressed.emit()

    def _on_settings_pressed(self) -> None:
        self.settings_pressed.emit()

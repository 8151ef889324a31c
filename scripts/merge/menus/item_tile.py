"""One item, generator or slot on a card."""

from godot import Color, Control, Label, Signal, Texture2D, export, exposed, onready, signal

from scripts.merge.overlay.fitted_button import FittedButton
from scripts.merge.overlay.item_picture import ItemPicture


@exposed
class ItemTile(FittedButton):
    """It can always be pressed, so that a gamepad can scroll to it and a refusal can say why."""

    chosen: Signal[int] = signal()
    """Carries its place among its siblings."""

    shadow = export(Color, default=Color(0.0, 0.0, 0.0, 0.25))
    """Tints an item that the player has yet to discover."""
    too_dear = export(Color, default=Color(1.0, 1.0, 1.0, 0.45))
    """Tints one that the player cannot afford."""

    picture = onready(ItemPicture, "%ItemPicture")
    title = onready(Label, "%Title")
    note = onready(Label, "%Note")
    price_tag = onready(Control, "%PriceTag")
    price = onready(Label, "%Price")

    def show_thing(self, picture: Texture2D | None, title: str, level: int = 0, note: str = "") -> None:
        self.picture.show_item(picture, level)
        self.picture.portrait.self_modulate = Color.WHITE
        self.title.text, self.note.text = title, note
        self.note.visible = note != ""
        self.price_tag.hide()
        self.theme_type_variation = "CrumbButton"

    def show_price(self, price: int, coins: int) -> None:
        self.price_tag.show()
        self.price.text = f"{price:,}"
        self.price.theme_type_variation = "HudText" if price <= coins else "AlarmText"
        self.picture.portrait.self_modulate = Color.WHITE if price <= coins else self.too_dear

    def veil(self) -> None:
        self.picture.portrait.self_modulate = self.shadow

    def single_out(self) -> None:
        self.theme_type_variation = "CheddarButton"

    def _on_pressed(self) -> None:
        self.chosen.emit(self.get_index())

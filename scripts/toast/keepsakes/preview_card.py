"""Shows a picture card as it will be saved, takes its name, and says what became of the file."""

from godot import Control, Image, ImageTexture, Label, LineEdit, Signal, TextureRect, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.icons import icon
from scripts.common.saves.parcel import Receipt
from scripts.common.text import say


@exposed
class PreviewCard(Card):
    name_typed: Signal[()] = signal()
    another_name_pressed: Signal[()] = signal()
    save_pressed: Signal[()] = signal()

    picture = onready(TextureRect, "%Picture")
    heading = onready(Label, "%Heading")
    naming = onready(Control, "%Naming")
    name_field = onready(LineEdit, "%NameField")
    news_icon = onready(TextureRect, "%NewsIcon")
    news = onready(Label, "%News")

    @property
    def chosen_name(self) -> str:
        return self.name_field.text.strip() or self.name_field.placeholder_text

    def offer(self, heading: str, takes_name: bool) -> None:
        self.heading.text = heading
        self.naming.visible = takes_name
        self.picture.texture = None
        self._invite()
        self.present()

    def suggest_name(self, name: str) -> None:
        """It stays behind whatever is typed, and serves again if that is rubbed out."""
        self.name_field.placeholder_text = name
        self.name_field.text = name
        self._invite()

    def show_picture(self, picture: Image | None) -> None:
        if picture is None:
            self._tell("PICTURE_NOT_DRAWN", "warning")
            return
        shrinkable = Image()
        shrinkable.copy_from(picture)
        shrinkable.generate_mipmaps()
        self.picture.texture = ImageTexture.create_from_image(shrinkable)

    def show_receipt(self, receipt: Receipt) -> None:
        if receipt.setback is not None:
            self._tell(f"PICTURE_{receipt.setback.name}", "warning")
        elif receipt.folder:
            self._tell(say("PICTURE_SAVED", {"folder": receipt.folder, "name": receipt.name}), "check")
        elif receipt.name == receipt.path:
            self._tell(say("PICTURE_DOWNLOADED", {"name": receipt.name}), "check")
        else:
            self._tell("PICTURE_SAVED_AS_CHOSEN", "check")

    def _invite(self) -> None:
        self._tell("TOAST_SHARE_NAME_IT" if self.naming.visible else "TOAST_SHARE_DARE", "sparkle")

    def _tell(self, sentence: str, picture: str) -> None:
        self.news.text = sentence
        self.news_icon.texture = icon(picture)

    def _on_name_typed(self, name: str) -> None:
        font = self.name_field.get_theme_font("font")
        # Such as an emoji, which the font would draw as a box.
        drawable = "".join(letter for letter in name if font.has_char(ord(letter)))
        if drawable != name:
            caret = self.name_field.caret_column - len(name) + len(drawable)
            self.name_field.text = drawable
            self.name_field.caret_column = caret
        self._invite()
        self.name_typed.emit()

    def _on_another_name_pressed(self) -> None:
        self.another_name_pressed.emit()

    def _on_save_pressed(self) -> None:
        self.save_pressed.emit()

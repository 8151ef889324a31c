"""Short notices, one at a time, in a strip that the layout keeps clear of the action."""

from godot import (
    HORIZONTAL_ALIGNMENT_LEFT,
    Color,
    Control,
    Label,
    PanelContainer,
    Signal,
    TextureRect,
    Vector2,
    exposed,
    move_toward,
    onready,
    signal,
)

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.notice_queue import Notice, NoticeQueue

FADE_SECONDS = 0.2
TRIMMINGS = 76.0
"""The width of a toast without its words."""


@exposed
class Toasts(Control):
    warned: Signal[()] = signal()

    card = onready(PanelContainer, "%Card")
    picture = onready(TextureRect, "%Picture")
    label = onready(Label, "%Message")

    def __init__(self) -> None:
        super().__init__()
        self._queue = NoticeQueue()
        self._shown: Notice | None = None

    def _process(self, delta: float) -> None:
        self._queue.advance(delta)
        self._show_current()
        if self._shown is None and self.card.visible:
            self.card.modulate = Color(
                Color.WHITE, move_toward(self.card.modulate.a, 0.0, delta / FADE_SECONDS)
            )
            self.card.visible = self.card.modulate.a > 0.0

    def _notification(self, what: int) -> None:
        if what == Control.NOTIFICATION_THEME_CHANGED and self.is_node_ready():
            # The label hears of the change after its parent.
            self.call_deferred("_fit_words")

    def announce(self, message: str, picture: str, is_warning: bool = False) -> None:
        """Something happened. It waits for its turn."""
        self._queue.add(Notice(message, picture, is_warning))
        self._show_current()

    def warn(self, message: str) -> None:
        """Why a press did nothing. It is shown at once."""
        self._queue.cut_in(Notice(message, "warning", True))
        self._show_current()
        self.warned.emit()

    def clear(self) -> None:
        self._queue = NoticeQueue()
        self._shown = None
        self.card.hide()

    def _show_current(self) -> None:
        notice = self._queue.shown
        if notice is self._shown:
            return
        self._shown = notice
        if notice is not None:
            self.picture.texture = icon(notice.icon)
            self.label.text = notice.message
            self.card.theme_type_variation = "WarningToast" if notice.is_warning else "Toast"
            self.card.modulate = Color.WHITE
            self._fit_words()
            self.card.show()
            pop(self.card, 0.8)

    def _fit_words(self) -> None:
        """As wide as the words, and wrapped where the strip is narrower."""
        font, font_size = self.label.get_theme_font("font"), self.label.get_theme_font_size("font_size")
        words = font.get_string_size(self.label.text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, font_size)
        self.label.custom_minimum_size = Vector2(min(words.x + 2.0, self.size.x - TRIMMINGS), 0.0)

    def _on_resized(self) -> None:
        # A window passes through several sizes in one frame, and the card would keep the largest.
        if self.is_node_ready():
            self.call_deferred("_fit_words")

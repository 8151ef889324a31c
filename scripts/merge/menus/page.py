"""What the four cards share: a heading, the coins, and a page that scrolls once it outgrows the window."""

import math

from godot import (
    MOUSE_BUTTON_LEFT,
    Control,
    InputEvent,
    InputEventMouseButton,
    Label,
    Object,
    ScrollContainer,
    Signal,
    Vector2,
    exposed,
    onready,
    signal,
)

from scripts.common.card import Card
from scripts.common.flourish import pop
from scripts.merge.portraits import Portraits
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Move


@exposed
class Page(Card):
    move_pressed: Signal[Move] = signal()
    item_pressed: Signal[str] = signal()
    """For its card."""

    sheet = onready(Control, "%Sheet")
    heading = onready(Label, "%Heading")
    coins = onready(Label, "%Wallet")
    close = onready(Control, "%Close")
    scroll = onready(ScrollContainer, "%Scroll")
    body = onready(Control, "%Body")

    game: Game
    portraits: Portraits

    def _ready(self) -> None:
        self.body.minimum_size_changed.connect(self._fit, Object.CONNECT_DEFERRED)
        self.sheet.minimum_size_changed.connect(self._fit, Object.CONNECT_DEFERRED)
        self.sheet.get_parent_control().resized.connect(self._fit, Object.CONNECT_DEFERRED)

    def _gui_input(self, event: InputEvent) -> None:
        # One thumb cannot reach the close button, so a tap beside the sheet closes it too.
        if isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT:
            self.accept_event()
            if not event.pressed:
                self.dismiss()

    def present(self) -> None:
        self.first_focus = self.close
        self.refresh()
        super().present()
        self.scroll.scroll_vertical = 0
        pop(self.sheet, 0.92)

    def refresh(self) -> None:
        """Each card adds its own contents, and may choose the first focus."""
        self.coins.text = f"{self.game.market.coins:,}"

    def _fit(self) -> None:
        column = self.scroll.get_parent_control().get_parent_control()
        frame = self.sheet.get_theme_stylebox("panel").get_minimum_size().y
        trimmings = frame + column.get_combined_minimum_size().y - self.scroll.custom_minimum_size.y
        # A container drops fractions. One left in would come back in `trimmings`, and never settle.
        most = math.floor(self.sheet.get_parent_area_size().y - trimmings)
        self.scroll.custom_minimum_size = Vector2(0.0, min(self.body.get_combined_minimum_size().y, most))

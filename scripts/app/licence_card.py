"""A licence's text, a page at a time."""

from godot import (
    Control,
    Input,
    InputEvent,
    Label,
    ScrollContainer,
    ThemeDB,
    export,
    exposed,
    onready,
)

from scripts.app import licences
from scripts.common.card import Card, top_card
from scripts.common.text import say


@exposed
class LicenceCard(Card):
    scroll_speed = export(float, default=700.0, range=(100.0, 2000.0, 50.0))
    """Units of the canvas a second, while up or down is held."""

    heading = onready(Label, "%Heading")
    scroll = onready(ScrollContainer, "%Scroll")
    words = onready(Label, "%Words")
    pager = onready(Control, "%Pager")
    page_number = onready(Label, "%PageNumber")

    def __init__(self) -> None:
        super().__init__()
        self._pages = licences.pages_of(licences.OURS)
        self._page = 0

    def _ready(self) -> None:
        # The authors' names have accents that only the engine's own font can draw.
        self.words.add_theme_font_override("font", ThemeDB.fallback_font)

    def _process(self, delta: float) -> None:
        push = Input.get_axis("ui_up", "ui_down") or Input.get_axis("move_forward", "move_back")
        # Setting the position, even to what it is, takes the page from under a finger.
        if push != 0.0 and top_card() is self:
            self.scroll.scroll_vertical += round(push * self.scroll_speed * delta)

    def _input(self, event: InputEvent) -> None:
        if top_card() is not self:
            return
        if event.is_action_pressed("previous_tab"):
            self._turn(-1)
        elif event.is_action_pressed("next_tab"):
            self._turn(1)
        elif event.is_action_pressed("ui_page_up", True):
            self.scroll.scroll_vertical -= int(self.scroll.size.y)
        elif event.is_action_pressed("ui_page_down", True):
            self.scroll.scroll_vertical += int(self.scroll.size.y)
        elif not event.is_action("ui_up") and not event.is_action("ui_down"):
            return
        # Up and down scroll, and leave the focus where it is.
        self.get_viewport().set_input_as_handled()

    def read(self, name_key: str, source: str) -> None:
        self.heading.text = name_key
        self._pages = licences.pages_of(source)
        self._page = 0
        self.present()

    def present(self) -> None:
        self.pager.visible = len(self._pages) > 1
        self._turn(0)
        super().present()

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self._pages)
        self.words.text = self._pages[self._page]
        self.page_number.text = say(
            "CREDITS_PAGE", {"page": str(self._page + 1), "pages": str(len(self._pages))}
        )
        self.scroll.scroll_vertical = 0

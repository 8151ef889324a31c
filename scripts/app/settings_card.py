"""The settings screen: a few pages of rows, under tabs."""

from godot import (
    Button,
    Control,
    InputEvent,
    Label,
    Node,
    ProjectSettings,
    ScrollContainer,
    export,
    exposed,
    onready,
)

from scripts.app.licence_card import LicenceCard
from scripts.app.settings_rows.choice_row import ChoiceRow
from scripts.app.settings_rows.credit_row import CreditRow
from scripts.app.settings_rows.setting_row import SettingRow
from scripts.common import text
from scripts.common.card import Card, top_card
from scripts.common.input.key_panel import KeyPanel
from scripts.common.saves.progress_panel import ProgressPanel
from scripts.common.screen_shape import TEXT_SIZES
from scripts.common.services import Services
from scripts.common.settings import display
from scripts.common.settings.preferences import QUALITIES

TEXT_SIZE_KEYS = ["SETTINGS_TEXT_NORMAL", "SETTINGS_TEXT_LARGE", "SETTINGS_TEXT_LARGEST"]


@exposed
class SettingsCard(Card):
    tabs = export(list[Button])
    """Each one's tooltip is the key of its page's name."""
    pages = export(list[Control])
    """In the order of their tabs."""

    page_name = onready(Label, "%PageName")
    scroll = onready(ScrollContainer, "%Scroll")
    language = onready(ChoiceRow, "%Language")
    text_size = onready(ChoiceRow, "%TextSize")
    quality = onready(ChoiceRow, "%Quality")
    fullscreen = onready(Control, "%Fullscreen")
    key_panel = onready(KeyPanel, "%KeyPanel")
    progress_panel = onready(ProgressPanel, "%ProgressPanel")
    version = onready(Label, "%Version")
    licence_card = onready(LicenceCard, "%LicenceCard")

    def __init__(self) -> None:
        super().__init__()
        self._page = 0

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._show_version()

    def _unhandled_input(self, event: InputEvent) -> None:
        turn = int(event.is_action_pressed("next_tab")) - int(event.is_action_pressed("previous_tab"))
        if turn != 0 and top_card() is self:
            self._turn_to((self._page + turn) % len(self.pages))
            self.tabs[self._page].grab_focus()
            self.get_viewport().set_input_as_handled()

    def move_in(self, services: Services) -> None:
        """Called once, before it is first shown."""
        self._offer_languages()
        for size, key in zip(TEXT_SIZES, TEXT_SIZE_KEYS, strict=True):
            self.text_size.offer(size, key)
        for quality in QUALITIES:
            self.quality.offer(quality, f"SETTINGS_QUALITY_{quality.upper()}")
        for page in self.pages:
            for row in page.get_children():
                if isinstance(row, SettingRow):
                    row.follow(services.settings)
                elif isinstance(row, CreditRow):
                    row.opened.connect(self.licence_card.read)
        self.key_panel.move_in(services)
        self.progress_panel.move_in(services)
        self._show_version()

    def present(self) -> None:
        self.fullscreen.visible = display.offers_fullscreen()
        # A translator can add a column while the game runs.
        self._offer_languages()
        self._turn_to(0)
        super().present()

    def _offer_languages(self) -> None:
        for code in text.languages():
            self.language.offer(code, text.language_name(code))

    def _turn_to(self, page: int) -> None:
        self._page = page
        for index, tab in enumerate(self.tabs):
            tab.set_pressed_no_signal(index == page)
            self.pages[index].visible = index == page
        self.page_name.text = self.tabs[page].tooltip_text
        self.scroll.scroll_vertical = 0

    def _show_version(self) -> None:
        version: str = ProjectSettings.get_setting("application/config/version")
        self.version.text = text.say("CREDITS_VERSION", {"version": version})

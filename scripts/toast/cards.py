"""The screens between days."""

from typing import cast

from godot import Control, Node, Signal, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.icons import lend_icon
from scripts.common.services import Services
from scripts.common.toasts import Toasts
from scripts.common.upgrade_shop import UpgradeShop
from scripts.toast.cookbook import Cookbook
from scripts.toast.equipment import Equipment
from scripts.toast.menus import news, phrases
from scripts.toast.menus.career_card import CareerCard
from scripts.toast.menus.day_card import DayCard
from scripts.toast.menus.day_result import DayResult
from scripts.toast.menus.home_card import HomeCard
from scripts.toast.rules.career import Career
from scripts.toast.setting import Setting


@exposed
class Cards(Control):
    """Leads from one card to the next. One is open at a time, and Back retraces the way to it."""

    level_chosen: Signal[int] = signal()
    """A day's number, FREE_KITCHEN or CHALLENGE."""
    upgrade_chosen: Signal[Equipment] = signal()
    share_pressed: Signal[()] = signal()
    """On the challenge's result."""
    exit_pressed: Signal[()] = signal()
    counted: Signal[()] = signal()
    star_landed: Signal[()] = signal()
    ranked_up: Signal[()] = signal()
    achieved: Signal[()] = signal()
    refused: Signal[()] = signal()

    home = onready(HomeCard, "%HomeCard")
    day_card = onready(DayCard, "%DayCard")
    upgrade_shop = onready(UpgradeShop, "%UpgradeShop")
    result = onready(DayResult, "%DayResult")
    toasts = onready(Toasts, "%AwardToasts")

    _cookbook: Cookbook

    def __init__(self) -> None:
        super().__init__()
        self._career = Career()
        self._trail: list[Card] = []
        """It ends with the open card."""
        self._left_focus: list[Control | None] = []
        """Where the focus was on each card before that one."""

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._trail:
            self.call_deferred("_fill_open_card")

    def move_in(self, services: Services, cookbook: Cookbook) -> None:
        """Called once."""
        self._cookbook = cookbook

    def welcome(self, career: Career, date: int) -> None:
        """The player comes from the title or the free kitchen. A newcomer goes straight to work."""
        self._career, self.home.date = career, date
        if career == Career():
            self.level_chosen.emit(1)
        else:
            self._start_at(self.home)

    def put_away(self) -> None:
        """A day begins."""
        if self._trail:
            self._trail[-1].dismiss()
        self._trail, self._left_focus = [], []

    def show_result(self, setting: Setting, career: Career, is_relaxed: bool) -> None:
        """`career` has the day banked, and the setting's has not."""
        self._career, self.home.date = career, setting.date
        self.result.show_day(setting, career, is_relaxed)
        self._start_at(self.result)
        self.result.make_entrance()

    def result_as_text(self) -> str:
        """For the terminal."""
        return self.result.as_text()

    def show_purchase(self, career: Career, equipment: Equipment) -> None:
        """It was bought."""
        self.announce_achievements(self._career, career)
        self._career = career
        self._fill_open_card()
        self.upgrade_shop.step_aside(equipment.id)

    def announce_achievements(self, before: Career, after: Career) -> None:
        """Those earned outside a day, which no result will show."""
        for achievement in news.achievements(self._cookbook, before, after):
            lend_icon(achievement.id, achievement.icon)
            self.toasts.announce(phrases.achievement_news([achievement]), achievement.id)
            self.achieved.emit()

    def _start_at(self, card: Card) -> None:
        self.put_away()
        self._go_on_to(card)

    def _go_on_to(self, card: Card) -> None:
        if self._trail:
            self._left_focus.append(self.get_viewport().gui_get_focus_owner())
            self._trail[-1].dismiss()
        self._trail.append(card)
        self._fill_open_card()
        card.present()

    def _fill_open_card(self) -> None:
        card = self._trail[-1] if self._trail else None
        if isinstance(card, CareerCard):
            card.show_career(self._cookbook, self._career)
        elif card is self.upgrade_shop:
            wares = [phrases.ware_of(each, self._career) for each in self._cookbook.equipment]
            self.upgrade_shop.show_wares(wares, self._career.wallet)

    def _on_card_left(self) -> None:
        self._trail.pop().dismiss()
        self._fill_open_card()
        self._trail[-1].present()
        focus = self._left_focus.pop()
        if focus is not None:
            focus.grab_focus(True)

    def _on_result_left(self) -> None:
        self._start_at(self.home)

    def _on_page_pressed(self, page: str) -> None:
        self._go_on_to(cast(Card, self.get_node(page)))

    def _on_day_picked(self, number: int) -> None:
        self.day_card.number = number
        self._go_on_to(self.day_card)

    def _on_upgrade_chosen(self, index: int) -> None:
        self.upgrade_chosen.emit(self._cookbook.equipment[index])

    def _on_start_pressed(self, number: int) -> None:
        self.level_chosen.emit(number)

    def _pass_on(self, signal_name: str) -> None:
        """The scene binds the name of one of the signals above that carry nothing."""
        self.emit_signal(signal_name)

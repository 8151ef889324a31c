"""The toast shop's first card: the next day, the rank, and the ways to everything else."""

from godot import Button, Control, Signal, exposed, onready, signal

from scripts.common.counter import Counter
from scripts.common.text import say
from scripts.toast.cookbook import Cookbook
from scripts.toast.menus import phrases
from scripts.toast.menus.career_card import CareerCard
from scripts.toast.menus.day_panel import DayPanel
from scripts.toast.menus.rank_panel import RankPanel
from scripts.toast.rules.career import Career
from scripts.toast.setting import CHALLENGE, FREE_KITCHEN


@exposed
class HomeCard(CareerCard):
    start_pressed: Signal[int] = signal()
    day_picked: Signal[int] = signal()
    """Its briefing comes first."""
    page_pressed: Signal[str] = signal()
    """Carries the name of the card to open, which each button binds in the scene."""

    wallet = onready(Counter, "%Wallet")
    day_panel = onready(DayPanel, "%DayPanel")
    rank_panel = onready(RankPanel, "%RankPanel")
    challenge = onready(Button, "%Challenge")
    affordable = onready(Control, "%Affordable")

    def __init__(self) -> None:
        super().__init__()
        self.date = 0
        """Today's, as YYYYMMDD."""

    def _ready(self) -> None:
        self.first_focus = self.day_panel.start

    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        self.wallet.jump_to(career.wallet)
        self.day_panel.show_day(cookbook, career.day, career)
        self.rank_panel.show_rank(cookbook, career, career)
        has_best = career.challenge_date == self.date and career.challenge_best > 0
        key = "TOAST_HOME_CHALLENGE_BEST" if has_best else phrases.day_key(cookbook.challenge)
        self.challenge.text = say(key, {"best": str(career.challenge_best)})
        prices = [career.price_of(each.id, each.prices) for each in cookbook.equipment]
        self.affordable.visible = any(price is not None and price <= career.wallet for price in prices)

    def _on_start_pressed(self, number: int) -> None:
        self.start_pressed.emit(number)

    def _on_free_kitchen_pressed(self) -> None:
        self.start_pressed.emit(FREE_KITCHEN)

    def _on_challenge_pressed(self) -> None:
        self.day_picked.emit(CHALLENGE)

    def _on_page_pressed(self, page: str) -> None:
        self.page_pressed.emit(page)

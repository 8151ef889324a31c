"""The screens between shifts: the levels, a level's briefing, the upgrades and the result."""

from godot import Control, Signal, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.services import Services
from scripts.common.upgrade_shop import UpgradeShop
from scripts.rush.campaign import Campaign
from scripts.rush.menus import phrases
from scripts.rush.menus.briefing import Briefing
from scripts.rush.menus.level_map import LevelMap
from scripts.rush.menus.result_card import ResultCard
from scripts.rush.rules.career import Career
from scripts.rush.setting import Setting
from scripts.rush.upgrade import Upgrade


@exposed
class Cards(Control):
    """Leads from one card to the next. One is open at a time."""

    level_shown: Signal[int] = signal()
    """The room behind the cards should become that level's."""
    level_chosen: Signal[int] = signal()
    upgrade_chosen: Signal[Upgrade] = signal()
    exit_pressed: Signal[()] = signal()
    counted: Signal[()] = signal()
    """Several times a second while the result counts up."""
    star_landed: Signal[int] = signal()
    """Carries 1, 2 or 3."""
    refused: Signal[()] = signal()
    """A locked level was pressed, or an upgrade that cannot be bought."""

    level_map = onready(LevelMap, "%LevelMap")
    briefing = onready(Briefing, "%Briefing")
    upgrade_shop = onready(UpgradeShop, "%UpgradeShop")
    result_card = onready(ResultCard, "%ResultCard")

    _campaign: Campaign
    _before_upgrades: Card

    def __init__(self) -> None:
        super().__init__()
        self._career = Career()
        self._open_card: Card | None = None

    def move_in(self, services: Services, campaign: Campaign) -> None:
        """Called once."""
        self._campaign = campaign
        self.level_map.lay_out(campaign)

    def welcome(self, career: Career) -> None:
        """The player has come in from the title. A newcomer has nothing to choose from yet."""
        self._show_career(career)
        if career.passed == 0 and career.wallet == 0:
            self._brief(1)
        else:
            self._open(self.level_map)

    def put_away(self) -> None:
        """A shift begins."""
        if self._open_card is not None:
            self._open_card.dismiss()
            self._open_card = None

    def show_result(self, setting: Setting, career: Career, is_new_best: bool, is_relaxed: bool) -> None:
        """`career` has the shift banked."""
        self._show_career(career)
        has_next = setting.number < len(self._campaign.levels) and career.is_open(setting.number + 1)
        self.result_card.show_shift(setting, self._campaign.level(setting.number + 1) if has_next else None)
        self.result_card.show_record(career.best_at(setting.number), is_new_best, is_relaxed)
        self._open(self.result_card)
        self.result_card.make_entrance()

    def result_as_text(self) -> str:
        return self.result_card.as_text()

    def show_purchase(self, career: Career, upgrade: Upgrade) -> None:
        """The upgrade was bought."""
        self._show_career(career)
        self.upgrade_shop.step_aside(upgrade.id)

    def _show_career(self, career: Career) -> None:
        self._career = career
        self.level_map.show_career(career)
        wares = [phrases.ware_of(upgrade, career) for upgrade in self._campaign.upgrades]
        self.upgrade_shop.show_wares(wares, career.wallet)
        self.result_card.wallet.jump_to(career.wallet)

    def _open(self, card: Card) -> None:
        self.put_away()
        self._open_card = card
        card.present()

    def _brief(self, number: int) -> None:
        self.briefing.show_level(self._campaign, number, self._career.best_at(number))
        self._open(self.briefing)

    def _on_level_picked(self, number: int) -> None:
        self.level_shown.emit(number)
        self._brief(number)

    def _on_start_pressed(self, number: int) -> None:
        self.level_chosen.emit(number)

    def _on_levels_pressed(self) -> None:
        self._open(self.level_map)

    def _on_upgrades_pressed(self) -> None:
        self._before_upgrades = self._open_card or self.level_map
        self._open(self.upgrade_shop)

    def _on_upgrades_left(self) -> None:
        self._open(self._before_upgrades)

    def _on_upgrade_chosen(self, index: int) -> None:
        self.upgrade_chosen.emit(self._campaign.upgrades[index])

    def _on_title_pressed(self) -> None:
        self.exit_pressed.emit()

    def _on_counted(self) -> None:
        self.counted.emit()

    def _on_star_landed(self, number: int) -> None:
        self.star_landed.emit(number)

    def _on_refused(self) -> None:
        self.refused.emit()

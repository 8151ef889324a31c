"""The screens between shifts: the levels, a level's briefing, the upgrades and the result."""

from godot import Control, Signal, exposed, signal

from scripts.common.services import Services
from scripts.rush.campaign import Campaign
from scripts.rush.rules.career import Career
from scripts.rush.setting import Setting
from scripts.rush.upgrade import Upgrade


@exposed
class Cards(Control):
    level_shown: Signal[int] = signal()
    """The room behind the cards should become that level's."""
    level_chosen: Signal[int] = signal()
    upgrade_chosen: Signal[Upgrade] = signal()
    exit_pressed: Signal[()] = signal()

    def move_in(self, services: Services, campaign: Campaign) -> None:
        """Called once."""

    def welcome(self, career: Career) -> None:
        """The player has come in from the title."""
        self.level_chosen.emit(1)

    def put_away(self) -> None:
        """A shift begins."""

    def show_result(self, setting: Setting, career: Career, is_new_best: bool, is_relaxed: bool) -> None:
        """`career` has the shift banked."""

    def result_as_text(self) -> str:
        return ""

    def show_purchase(self, career: Career, upgrade: Upgrade) -> None:
        """The upgrade was bought."""

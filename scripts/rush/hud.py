"""What is drawn over a shift."""

from godot import Control, Label, Signal, Vector2, export, exposed, onready, signal

from scripts.common.coin_shower import CoinShower
from scripts.common.event import Event
from scripts.common.flourish import pop
from scripts.common.input.hint import Hint
from scripts.common.services import Services
from scripts.common.shift_hud import ShiftHud
from scripts.common.text import say
from scripts.rush.controls import Controls
from scripts.rush.overlay.chain_tag import ChainTag
from scripts.rush.overlay.coach import Coach
from scripts.rush.overlay.goal_bar import GoalBar
from scripts.rush.overlay.rewards import Rewards
from scripts.rush.overlay.signs import Signs
from scripts.rush.rules.party import Party
from scripts.rush.rules.shift import ENDLESS_WALK_OUTS
from scripts.rush.setting import Setting

SERVICES = ["seated", "ordered", "delivered", "refreshed", "cleared"]
"""The events that pay, and make chains."""
SUM_HEIGHT = 3.0
"""Metres above the floor, which clears the hearts."""
COINS_HEIGHT = 0.8


@exposed
class Hud(ShiftHud):
    star_reached: Signal[int] = signal()
    """Carries how many stars there now are."""
    warned: Signal[()] = signal()
    coached: Signal[()] = signal()
    """The coach has begun a new line."""

    controls = export(Controls)
    """Knows where things are on the screen, and which party is in hand."""

    chain = onready(ChainTag, "%Chain")
    chances = onready(Control, "%Chances")
    chances_left = onready(Label, "%ChancesLeft")
    goals = onready(GoalBar, "%Goals")
    coach = onready(Coach, "%Coach")
    help = onready(Control, "%Help")
    hint = onready(Hint, "%Hint")
    signs = onready(Signs, "%Signs")
    rewards = onready(Rewards, "%Rewards")
    showers = onready(Control, "%Showers")

    _services: Services
    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self._parties: dict[int, Party] = {}
        self._tosses = 0

    def _ready(self) -> None:
        self.end()

    def _process(self, delta: float) -> None:
        shift, party_in_hand = self._setting.shift, self.controls.party_in_hand
        if not shift.terms.is_endless:
            self.clock.show_time(shift.time_left)
        self.goals.show_cash(self.money.shown)
        self.signs.follow(party_in_hand)
        self.coach.follow(delta)
        # The coach speaks in their place, which leaves the room its size.
        self.goals.visible = not self.coach.visible
        self.help.visible = not self.coach.visible
        self.hint.show_topic("RUSH" if party_in_hand is None else "SEATING")

    def move_in(self, services: Services) -> None:
        """Called once."""
        self._services = services

    def begin(self, setting: Setting) -> None:
        """Forgets the last shift."""
        self._setting = setting
        self._parties = {}
        terms = setting.shift.terms
        self.money.jump_to(0)
        self.chain.hide()
        self.clock.visible = not terms.is_endless
        self.chances.visible = terms.is_endless
        self._show_chances()
        self.goals.begin(terms.goal, terms.expert_goal)
        self.toasts.clear()
        self.rewards.clear()
        self.signs.begin(setting, self.controls.troupe, self.controls.room.camera)
        self.coach.begin(setting, self.controls, self._services.inputs.devices)
        self.show()
        self.set_process(True)
        self._process(0.0)

    def end(self) -> None:
        self.hide()
        self.set_process(False)

    def warn(self, reason: str) -> None:
        """Why a press did nothing."""
        self.toasts.warn(reason)
        self.warned.emit()

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""
        shift = self._setting.shift
        self.money.count_to(shift.takings.cash)
        if event.name == "arrived":
            self._parties.update({party.number: party for party in shift.parties})
        elif event.name in SERVICES:
            chain = event.number("chain")
            self.chain.show_chain(shift.takings)
            self.rewards.float_sum(
                self._over(event), event.number("cash"), "chain" if chain > 1 else "", chain
            )
        elif event.name == "matched":
            self.rewards.float_sum(self._over(event), event.number("cash"), "match", event.number("run"))
        elif event.name == "left":
            self._show_walk_out(self._parties[event.number("party")], event.number("penalty"))
        if event.name in ("matched", "cleared"):
            self._toss_coins(self._over(event, COINS_HEIGHT))

    def _over(self, event: Event, height: float = SUM_HEIGHT) -> Vector2:
        return self.controls.aim.point_of(self._setting.shift.tables[event.number("table")], height)

    def _toss_coins(self, origin: Vector2) -> None:
        """The showers take turns, so that coins in the air are not snatched back."""
        self._tosses += 1
        shower = self.showers.get_child(self._tosses % self.showers.get_child_count())
        if isinstance(shower, CoinShower):
            shower.toss(origin)

    def _show_walk_out(self, party: Party, penalty: int) -> None:
        if penalty > 0:
            self.rewards.float_sum(self.controls.aim.point_of(party, SUM_HEIGHT), -penalty, "storm", 1)
        self.toasts.announce(say("RUSH_NEWS_LEFT"), "storm", True)
        self._show_chances()
        pop(self.chances, 1.3)

    def _show_chances(self) -> None:
        self.chances_left.text = str(max(0, ENDLESS_WALK_OUTS - self._setting.shift.takings.walk_outs))

    def _on_star_reached(self, stars: int) -> None:
        self.toasts.announce(say(f"RUSH_NEWS_STARS_{stars}"), "star")
        self.star_reached.emit(stars)

    def _on_coach_spoke(self) -> None:
        self.coached.emit()

"""How the shift went."""

from godot import (
    AnimationPlayer,
    Button,
    Control,
    Label,
    Node,
    Signal,
    TextureRect,
    Timer,
    exposed,
    onready,
    signal,
)

from scripts.common.card import Card
from scripts.common.counter import Counter
from scripts.common.icons import icon
from scripts.common.shield import Shield
from scripts.common.text import plain, say
from scripts.common.wording import without_glue, won
from scripts.rush.level import Level
from scripts.rush.menus import phrases
from scripts.rush.menus.receipt import Receipt, count_up
from scripts.rush.menus.stars import Stars
from scripts.rush.setting import Setting


@exposed
class ResultCard(Card):
    next_pressed: Signal[int] = signal()
    again_pressed: Signal[int] = signal()
    """Like `next_pressed`, it carries the level to play."""
    upgrades_pressed: Signal[()] = signal()
    levels_pressed: Signal[()] = signal()
    counted: Signal[()] = signal()
    star_landed: Signal[int] = signal()

    heading = onready(Label, "%Heading")
    detail = onready(Label, "%Detail")
    wallet = onready(Counter, "%Wallet")
    glad_cat = onready(Control, "%GladCat")
    sleepy_cat = onready(Control, "%SleepyCat")
    rays = onready(Control, "%Rays")
    ceiling = onready(Control, "%Ceiling")
    receipt = onready(Receipt, "%Receipt")
    stars = onready(Stars, "%Stars")
    total = onready(Counter, "%Total")
    record = onready(Control, "%Record")
    record_picture = onready(TextureRect, "%RecordPicture")
    record_words = onready(Label, "%RecordWords")
    onward = onready(Button, "%Next")
    again = onready(Button, "%Again")
    shield = onready(Shield, "%Shield")
    star_beat = onready(Timer, "%StarBeat")
    animations = onready(AnimationPlayer, "%Animations")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self._detail_key = ""
        self._record_key = ""
        self._best = 0

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._record_key:
            self._word()

    def show_shift(self, setting: Setting, next_level: Level | None) -> None:
        """`next_level` is None unless it is open."""
        self._setting = setting
        is_won = setting.shift.is_won
        outcome = "ENDLESS" if setting.level.is_endless else "WON" if is_won else "LOST"
        opens_endless = is_won and next_level is not None and next_level.is_endless
        self.heading.text = f"RUSH_RESULT_{outcome}"
        self._detail_key = "RUSH_RESULT_ENDLESS_OPEN" if opens_endless else f"RUSH_RESULT_{outcome}_DETAIL"
        for cheer in [self.glad_cat, self.rays, self.ceiling]:
            cheer.visible = is_won
        self.sleepy_cat.visible = not is_won
        self.receipt.count(setting.shift.takings)
        count_up(self.total, setting.shift.takings.cash)
        self.stars.show_level(setting.level, 0)
        self.onward.visible = next_level is not None
        self.first_focus = self.onward if is_won and self.onward.visible else self.again
        for button in [self.onward, self.again]:
            button.theme_type_variation = "SmallButton" if button is self.first_focus else "QuietButton"

    def show_record(self, best: int, is_new: bool, is_relaxed: bool) -> None:
        """Follows `show_shift`. Without a best so far there is nothing to tell."""
        self._record_key = (
            "RUSH_RESULT_RELAXED"
            if is_relaxed
            else "RUSH_RESULT_NEW_RECORD"
            if is_new
            else "RUSH_RESULT_BEST"
        )
        self._best = best
        self._word()
        self.record_picture.texture = icon("leaf" if is_relaxed else "trophy")
        self.record.theme_type_variation = "MintTag" if is_new else "Tag"
        self.record.visible = is_relaxed or best > 0

    def make_entrance(self) -> None:
        """Follows the first `present`. Coming back from the upgrades, the card is simply there."""
        self.shield.put_up()
        self.star_beat.stop()
        self.animations.play("appear")
        self.animations.advance(0.0)

    def go_back(self) -> None:
        if not self.shield.visible:
            self.levels_pressed.emit()

    def as_text(self) -> str:
        level = self._setting.level
        lines = [
            phrases.level_heading(level, self._setting.number),
            plain(self.heading.text),
            *self.receipt.as_lines(),
            f"{plain('RUSH_RESULT_TOTAL')}: {self.total.final_text()}",
            plain("RUSH_RESULT_GOALS", {"goal": won(level.goal), "expert": won(level.expert_goal)}),
            plain("RUSH_RESULT_STARS", {"stars": str(level.stars_for(self.total.value))}),
        ]
        return without_glue("\n".join(lines))

    def _word(self) -> None:
        takings = self._setting.shift.takings
        lacking = won(self._setting.level.goal - takings.cash)
        self.detail.text = say(self._detail_key, {"served": str(takings.served), "amount": lacking})
        self.record_words.text = say(self._record_key, {"best": won(self._best)})

    def _on_shield_lowered(self) -> None:
        self.star_beat.start()

    def _on_star_beat(self) -> None:
        if self.stars.count < self._setting.level.stars_for(self.total.value):
            self.stars.land_one()
            self.star_beat.start()

    def _on_star_landed(self, number: int) -> None:
        if self.visible:
            self.star_landed.emit(number)

    def _on_total_ticked(self) -> None:
        if self.visible:
            self.counted.emit()

    def _on_next_pressed(self) -> None:
        self.next_pressed.emit(self._setting.number + 1)

    def _on_again_pressed(self) -> None:
        self.again_pressed.emit(self._setting.number)

    def _on_upgrades_pressed(self) -> None:
        self.upgrades_pressed.emit()

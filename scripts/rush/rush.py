"""The diner: passes time to the rules, their events on to the room and the screens, and keeps the career."""

from typing import cast

from godot import export, exposed, onready

from scripts.common.services import Services
from scripts.common.shop import Shop
from scripts.rush.bot import Bot
from scripts.rush.campaign import Campaign
from scripts.rush.cards import Cards
from scripts.rush.controls import Controls
from scripts.rush.diner_floor import DinerFloor
from scripts.rush.hud import Hud
from scripts.rush.room import Room
from scripts.rush.rules.career import Career
from scripts.rush.rules.save_form import CAREER_FORM
from scripts.rush.rules.shift import Shift
from scripts.rush.setting import Setting
from scripts.rush.sounds import Sounds
from scripts.rush.troupe import Troupe
from scripts.rush.upgrade import Upgrade


@exposed
class Rush(Shop):
    campaign = export(Campaign)
    """The levels, the upgrades and the pay."""

    room = onready(Room, "%Room")
    troupe = onready(Troupe, "%Troupe")
    controls = onready(Controls, "%Controls")
    hud = onready(Hud, "%Hud")
    cards = onready(Cards, "%Cards")
    sounds = onready(Sounds, "%Sounds")
    bot = onready(Bot, "%Bot")

    setting: Setting
    shift: Shift

    def _physics_process(self, delta: float) -> None:
        if self.is_playing:
            self.shift.advance(self.round_seconds(delta))
            self._pass_on_events()

    def move_in(self, services: Services) -> None:
        super().move_in(services)
        self.controls.move_in(services)
        self.hud.move_in(services)
        self.cards.move_in(services, self.campaign)

    def open_doors(self) -> None:
        career = self._career()
        self._show_room(min(career.passed + 1, len(self.campaign.levels)), career)
        self.sounds.open_for_cards()
        self.cards.welcome(career)

    def start_round(self, seed: int, level: int, is_for_bot: bool) -> None:
        self.abandon_round()
        super().start_round(seed, level, is_for_bot)
        self._set_up(level, self.campaign.bots_career(level) if is_for_bot else self._career(), seed)
        self.sounds.begin(self.setting)
        self.cards.put_away()
        self.controls.take_over(self.setting)
        self.hud.begin(self.setting)

    def abandon_round(self) -> None:
        if not self.is_playing:
            return
        self._stop()
        self.sounds.close()
        self.shift.close()
        self.report(self.shift.take_events())

    def start_bot(self) -> None:
        self.bot.play(self.setting)

    def _career(self) -> Career:
        return Career.from_save(self.services.saves.load(CAREER_FORM))

    def _show_room(self, level: int, career: Career) -> None:
        """The room behind the cards, as the next shift will find it."""
        self._set_up(level, career, 0)

    def _set_up(self, number: int, career: Career, seed: int) -> None:
        level = self.campaign.level(number)
        floor = cast(DinerFloor, level.floor.instantiate())
        floor.furnish(number, career.ranks, level.weather)
        self.room.lay(floor)
        self.shift = Shift(self.campaign.terms(number, floor.plan(), career), seed)
        self.setting = Setting(self.shift, floor, number, level, career)
        self.room.begin(self.setting)
        self.troupe.begin(self.setting)

    def _stop(self) -> None:
        self.is_playing = False
        self.controls.let_go()
        self.hud.end()

    def _pass_on_events(self) -> None:
        for event in self.shift.take_events():
            self.happened.emit(event)
            self.room.hear(event)
            self.troupe.hear(event)
            self.controls.hear(event)
            self.hud.hear(event)
            self.sounds.hear(event)
        if self.shift.is_over:
            self._finish()

    def _finish(self) -> None:
        self._stop()
        career = self.setting.career if self.is_for_bot else self._career()
        shift = self.shift
        is_new_best = career.add_shift(
            self.setting.number, shift.takings.cash, shift.is_won, self.sets_record
        )
        if not self.is_for_bot:
            self.services.saves.store(CAREER_FORM, career.as_save())
        self.cards.show_result(self.setting, career, is_new_best, self.is_relaxed)
        self.finished.emit(self.cards.result_as_text())

    def _on_level_shown(self, level: int) -> None:
        self._show_room(level, self._career())

    def _on_upgrade_chosen(self, upgrade: Upgrade) -> None:
        career = self._career()
        if career.buy(upgrade.as_offer()):
            self.services.saves.store(CAREER_FORM, career.as_save())
            self._show_room(self.setting.number, career)
            self.cards.show_purchase(career, upgrade)
            self.sounds.cue("Purchase")

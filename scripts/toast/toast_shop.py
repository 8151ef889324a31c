"""The toast shop: passes time to the rules, their events on to the other parts, and keeps the career."""

from collections.abc import Callable

from godot import Time, export, exposed, onready

from scripts.common.event import Event
from scripts.common.services import Services
from scripts.common.shop import Shop
from scripts.toast.bot import Bot
from scripts.toast.cards import Cards
from scripts.toast.controls import Controls
from scripts.toast.cookbook import Cookbook
from scripts.toast.customers import Customers
from scripts.toast.equipment import Equipment
from scripts.toast.hud import Hud
from scripts.toast.kitchen import Kitchen
from scripts.toast.rules.career import Career, Tally
from scripts.toast.rules.day import Day
from scripts.toast.rules.save_form import TOAST_FORM
from scripts.toast.rules.terms import Occasion
from scripts.toast.setting import CHALLENGE, FREE_KITCHEN, Setting
from scripts.toast.sharing import Sharing
from scripts.toast.sounds import Sounds

OCCASIONS = {FREE_KITCHEN: Occasion.FREE, CHALLENGE: Occasion.CHALLENGE}


@exposed
class ToastShop(Shop):
    cookbook = export(Cookbook)
    """The food, the customers and the days."""

    kitchen = onready(Kitchen, "%Kitchen")
    customers = onready(Customers, "%Customers")
    controls = onready(Controls, "%Controls")
    hud = onready(Hud, "%Hud")
    cards = onready(Cards, "%Cards")
    sharing = onready(Sharing, "%Sharing")
    sounds = onready(Sounds, "%Sounds")
    bot = onready(Bot, "%Bot")

    setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.today: Callable[[], int] = _today
        """As YYYYMMDD. It seeds the challenge."""

    def _physics_process(self, delta: float) -> None:
        # Nothing burns while an invention is being named.
        if self.is_playing and not self.sharing.is_open:
            self.setting.day.advance(self.round_seconds(delta))
            self._pass_on_events()

    def move_in(self, services: Services) -> None:
        super().move_in(services)
        self.kitchen.staging.customer_at = self.customers.place_of
        self.controls.move_in(services)
        self.hud.move_in(services)
        self.cards.move_in(services, self.cookbook)

    def open_doors(self) -> None:
        career = self._career()
        self._set_up(career.day, career, 0)
        self.sounds.open_for_cards()
        self.cards.welcome(career, self.setting.date)

    def start_round(self, seed: int, level: int, is_for_bot: bool) -> None:
        self.abandon_round()
        super().start_round(seed, level, is_for_bot)
        self._set_up(level, self.cookbook.bots_career(level) if is_for_bot else self._career(), seed)
        self.sounds.begin(self.setting)
        self.cards.put_away()
        self.controls.take_over(self.setting)
        self.hud.begin(self.setting)

    def abandon_round(self) -> None:
        if not self.is_playing:
            return
        self._stop()
        self.sounds.close()
        self.setting.day.close()
        self.report(self.setting.day.take_events())

    def start_bot(self) -> None:
        self.bot.play(self.setting)

    def _career(self) -> Career:
        return Career.from_save(self.services.saves.load(TOAST_FORM))

    def _store(self, career: Career) -> None:
        if not self.is_for_bot:
            self.services.saves.store(TOAST_FORM, career.as_save())

    def _set_up(self, number: int, career: Career, seed: int) -> None:
        occasion, date = OCCASIONS.get(number, Occasion.DAY), self.today()
        plan = self.cookbook.plan(number) if occasion is Occasion.DAY else self.cookbook.challenge
        day = Day(self.cookbook.terms(occasion, plan, career), date if number == CHALLENGE else seed)
        self.setting = Setting(day, self.cookbook, number, plan, career, date)
        self.kitchen.begin(self.setting)
        self.customers.begin(self.setting)

    def _stop(self) -> None:
        self.is_playing = False
        self.controls.let_go()
        self.hud.end()

    def _pass_on_events(self) -> None:
        for event in self.setting.day.take_events():
            self.happened.emit(event)
            self.kitchen.hear(event)
            self.customers.hear(event)
            self.controls.hear(event)
            self.hud.hear(event)
            self.sounds.hear(event)
            self._hear(event)

    def _hear(self, event: Event) -> None:
        if event.name == "ended":
            self._finish()
        elif event.name == "invented":
            before, career = self._career(), self._career()
            career.count(Tally.INVENTIONS)
            self._store(career)
            self.sharing.show_invention(self.setting)
            self.cards.announce_achievements(before, career)

    def _finish(self) -> None:
        self._stop()
        setting = self.setting
        career = Career.from_save(setting.career.as_save()) if self.is_for_bot else self._career()
        if setting.number == CHALLENGE:
            career.add_challenge(setting.date, setting.day, self.sets_record)
        else:
            career.add_day(setting.number, setting.day)
        self._store(career)
        self.cards.show_result(setting, career, self.is_relaxed)
        self.finished.emit(self.cards.result_as_text())

    def _on_moved(self) -> None:
        """So that a move shows in the frame of its press."""
        self._pass_on_events()

    def _on_free_kitchen_left(self) -> None:
        self.abandon_round()
        self.open_doors()

    def _on_share_pressed(self) -> None:
        self.sharing.show_challenge(self.setting, self.is_relaxed)

    def _on_upgrade_chosen(self, equipment: Equipment) -> None:
        career = self._career()
        if career.buy(equipment.id, equipment.prices):
            self._store(career)
            self._set_up(career.day, career, 0)
            self.kitchen.go_to(equipment.station)
            self.cards.show_purchase(career, equipment)
            self.sounds.cue("Purchase")


def _today() -> int:
    date = Time.get_date_dict_from_system()
    return int(date["year"]) * 10000 + int(date["month"]) * 100 + int(date["day"])

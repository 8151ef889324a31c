"""The cafe: passes time and commands to the rules, and their events on to the room and the screens."""

from godot import Node, Signal, export, exposed, onready, randi, signal

from scripts.cafe import phrases
from scripts.cafe.bot import Bot
from scripts.cafe.controls import Controls
from scripts.cafe.crowd import Crowd
from scripts.cafe.end_card import EndCard
from scripts.cafe.hud import Hud
from scripts.cafe.player import Player
from scripts.cafe.room import Room
from scripts.cafe.rules.record import Record
from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.rules.visit import Stage
from scripts.cafe.shift_plan import ShiftPlan
from scripts.cafe.station import Station
from scripts.common.event import Event
from scripts.common.follow_camera import FollowCamera
from scripts.common.services import Services
from scripts.common.shop import Shop
from scripts.common.text import say

GESTURES = {
    Job.TAKE_ORDER: "bow",
    Job.START_DRINK: "brew",
    Job.FINISH_DRINK: "bow",
    Job.DELIVER: "bow",
    Job.CLEAN: "wipe",
}
"""What the cat does to show each job."""


@exposed
class Cafe(Shop):
    round_started: Signal[()] = signal()
    title_shown: Signal[()] = signal()
    refused: Signal[()] = signal()

    plan = export(ShiftPlan)
    """The menu and the timings."""

    room = onready(Room, "%Room")
    player = onready(Player, "%Player")
    crowd = onready(Crowd, "%Crowd")
    controls = onready(Controls, "%Controls")
    camera = onready(FollowCamera, "%Camera")
    hud = onready(Hud, "%Hud")
    end_card = onready(EndCard, "%EndCard")
    bot = onready(Bot, "%Bot")

    shift: Shift

    def _ready(self) -> None:
        self.plan.lend_icons()
        self.stay_behind_title()

    def _physics_process(self, delta: float) -> None:
        self.shift.advance(self.round_seconds(delta))
        self._pass_on_events()
        self.hud.show_time(self.shift.time_left)
        self.hud.show_offer(self.controls.offered_job)
        for customer in self.crowd.customers():
            customer.show_patience(self.shift)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._show_shift()

    def move_in(self, services: Services) -> None:
        super().move_in(services)
        self.controls.move_in(services)
        self.hud.move_in(services)
        self.hud.pause_pressed.connect(self._on_pause_pressed)

    def stay_behind_title(self) -> bool:
        """Customers come and sit in a shift that nobody works and nothing records."""
        self._reset(randi(), False)
        self.player.look.reset(-self.room.cat_start.global_basis.z)
        self.camera.show_postcard()
        self.title_shown.emit()
        return True

    def start_round(self, seed: int, level: int, is_for_bot: bool) -> None:
        self._reset(seed, True)
        super().start_round(seed, level, is_for_bot)
        self.controls.take_over(self.shift)
        self.camera.follow()
        self.round_started.emit()

    def abandon_round(self) -> None:
        if not self.is_playing:
            return
        self.is_playing = False
        self.shift.close()
        self.report(self.shift.take_events())

    def start_bot(self) -> None:
        self.bot.play(self.shift)

    def _reset(self, seed: int, is_playing: bool) -> None:
        self.abandon_round()
        self.shift = Shift(self.plan.terms(len(self.room.tables)), seed)
        self.controls.let_go()
        self.crowd.clear(seed)
        self.crowd.let_talk(is_playing)
        self.player.place(self.room.cat_start.global_position, self.room.cat_start.global_basis.z)
        self.hud.visible = is_playing
        self.hud.toasts.clear()
        self.end_card.dismiss()
        self._show_shift()

    def _pass_on_events(self) -> None:
        events = self.shift.take_events()
        for event in events:
            self._stage(event)
            if self.is_playing:
                self._announce(event)
        if events:
            self._show_shift()

    def _stage(self, event: Event) -> None:
        match event.name:
            case "arrived":
                self.crowd.admit(self.shift.visit_of(event.number("customer")))
            case "delivered":
                visit = self.shift.visit_of(event.number("customer"))
                self.crowd.see_off(visit, self.plan.drink_named(visit.drink).look)
                self.room.tables[visit.seat].show_sale()
            case "cleaned":
                self.room.tables[event.number("seat")].show_wiping()
            case "left":
                self.crowd.walk_out(self.shift.visit_of(event.number("customer")))
            case _:
                pass

    def _announce(self, event: Event) -> None:
        self.happened.emit(event)
        self.hud.announce(event, self.shift)
        if event.name == "ended":
            self._show_end_card()
        elif event.name == "delivered":
            table = self.room.tables[self.shift.visit_of(event.number("customer")).seat]
            self.hud.coins.toss(
                self.camera.unproject_position(table.chair.global_position + table.basis.y * 1.4)
            )

    def _show_shift(self) -> None:
        held = self.shift.held_order()
        drink = None if held is None else self.plan.drink_named(held.drink)
        stage = None if held is None else held.stage
        self.room.bar.machine.brew(drink if stage is Stage.BREWING else None)
        self.player.look.carry(drink.look if drink is not None and stage is Stage.READY else None)
        self.room.menu_board.show_menu(self.plan.drinks)
        for table in self.room.tables:
            table.dirt.visible = table.seat in self.shift.dirty_seats
        for customer in self.crowd.customers():
            customer.speak()
        self.hud.show_shift(self.shift)

    def _show_end_card(self) -> None:
        self.is_playing = False
        self.controls.let_go()
        self.crowd.let_talk(False)
        if self.shift.is_won:
            self.player.look.face(self.camera.global_basis.z)
            self.player.look.perform("cheer")
        self.hud.hide()
        self.end_card.show_shift(self.shift)
        self._keep_record()
        self.end_card.present()
        self.finished.emit(self.end_card.as_text())

    def _keep_record(self) -> None:
        record = Record.from_save(self.services.saves.load(RECORD_FORM))
        is_new_best = self.sets_record and record.add_shift(self.shift.takings, self.shift.is_won)
        if self.sets_record:
            self.services.saves.store(RECORD_FORM, record.as_save())
        self.end_card.show_record(record.best_score, is_new_best, self.is_relaxed)

    def _refuse(self, reason: str) -> None:
        self.hud.toasts.warn(reason)
        self.player.look.perform("shrug")
        self.refused.emit()

    def _on_customer_sat_down(self, customer: int) -> None:
        self.shift.sit_down(customer)

    def _on_station_chosen(self, station: Station) -> None:
        self.player.look.open_towards(self.camera.global_basis.z)
        result = station.work(self.shift)
        if isinstance(result, Refusal):
            self._refuse(phrases.reason(result, self.shift))
        else:
            self.player.look.perform(GESTURES[result])
            self._pass_on_events()

    def _on_found_nothing_near(self) -> None:
        self._refuse(say("REFUSAL_TOO_FAR"))

    def _on_found_no_way(self) -> None:
        self._refuse(say("REFUSAL_NO_WAY"))

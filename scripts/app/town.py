"""Where the player is: at the title, in a round, or in its pause."""

from godot import OS, Node, Signal, export, exposed, randi, signal

from scripts.app.catalogue import CAFE, SHOPS
from scripts.app.options import Options
from scripts.app.pause_card import PauseCard
from scripts.app.title import Title
from scripts.app.window_fit import WindowFit
from scripts.cafe.cafe import Cafe
from scripts.common.card import top_card
from scripts.common.event import Event
from scripts.common.services import Services
from scripts.common.shop import scene_run_alone


@exposed
class Town(Node):
    happened: Signal[Event] = signal()
    round_finished: Signal[str] = signal()
    """Carries the end card as plain text."""
    quit_confirmed: Signal[()] = signal()

    cafe = export(Cafe)
    """The shop that lives behind the title."""
    title = export(Title)
    """Shown whenever no shop is open."""
    pause_card = export(PauseCard)
    """Shown while a round stands still."""
    window_fit = export(WindowFit)
    """Turns a phone's screen for each shop."""

    _services: Services
    _options: Options

    def open(self, services: Services, options: Options) -> None:
        self._services = services
        self._options = options
        for listing in SHOPS:
            services.saves.register(listing.form)
        self.title.move_in(services)
        self.pause_card.move_in(services)
        self.cafe.move_in(services)
        self.cafe.happened.connect(self._on_happened)
        self.cafe.finished.connect(self._on_finished)
        self.cafe.restart_requested.connect(self.start_round)
        self.cafe.pause_requested.connect(self.pause)
        self.cafe.exit_requested.connect(self.show_title)
        self.window_fit.hold(CAFE.orientation)
        if options.mode is None and not options.autoplay and not scene_run_alone():
            self.title.present()
        else:
            self.start_round()

    def start_round(self) -> None:
        self.title.dismiss()
        self.pause_card.dismiss()
        self._services.inputs.let_go()
        self.cafe.start_round(randi() if self._options.seed is None else self._options.seed)
        if self._options.autoplay:
            self.cafe.start_bot()

    def show_title(self) -> None:
        self.pause_card.dismiss()
        self.cafe.show_behind_title()
        self.title.present()

    def pause(self) -> None:
        if self.cafe.is_playing:
            self.pause_card.present()

    def toggle_pause(self) -> None:
        if top_card() is self.pause_card:
            self.pause_card.dismiss()
        else:
            self.pause()

    def abandon_round(self) -> None:
        self.cafe.abandon_round()

    def _on_leave_requested(self) -> None:
        # A page is left by closing its tab.
        if not OS.has_feature("web"):
            self._services.question.ask(
                "ASK_QUIT", "ASK_QUIT_DETAIL", "ASK_QUIT_YES", self._on_quit_confirmed
            )

    def _on_quit_confirmed(self) -> None:
        self.quit_confirmed.emit()

    def _on_happened(self, event: Event) -> None:
        self.happened.emit(event)

    def _on_finished(self, end_card: str) -> None:
        self.round_finished.emit(end_card)

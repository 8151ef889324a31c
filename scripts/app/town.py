"""Where the player is: at the title, in one of the shops, or in a pause."""

from typing import cast

from godot import (
    OS,
    Environment,
    Node,
    PackedScene,
    Signal,
    export,
    exposed,
    is_instance_valid,
    load,
    randi,
    signal,
    start,
)

from scripts.app.catalogue import CAFE, SHOPS, Listing, listing_of
from scripts.app.curtain import Curtain
from scripts.app.options import Options
from scripts.app.pause_card import PauseCard
from scripts.app.teardown import empty_containers
from scripts.app.title import Title
from scripts.app.window_fit import WindowFit
from scripts.cafe.cafe import Cafe
from scripts.common import mistakes
from scripts.common.card import top_card
from scripts.common.event import Event
from scripts.common.services import Services
from scripts.common.shop import Shop, scene_run_alone


@exposed
class Town(Node):
    happened: Signal[Event] = signal()
    round_finished: Signal[str] = signal()
    """Carries the end card as plain text."""
    quit_confirmed: Signal[()] = signal()
    failed: Signal[str] = signal()
    """A shop's scene has a mistake in it."""

    shop = export(Shop)
    """The one shop in the tree. At first it is the cafe, which lives behind the title."""
    title = export(Title)
    """Shown whenever no shop is open."""
    pause_card = export(PauseCard)
    """Shown while a round stands still."""
    curtain = export(Curtain)
    """Falls while a shop loads."""
    window_fit = export(WindowFit)
    """Turns a phone's screen for each shop."""

    _services: Services
    _options: Options

    def __init__(self) -> None:
        super().__init__()
        self._listing = CAFE
        self._level = 1
        self._last_light: Environment | None = None

    def open(self, services: Services, options: Options) -> None:
        self._services = services
        self._options = options
        for listing in SHOPS:
            services.saves.register(listing.form)
        self.title.move_in(services)
        self.pause_card.move_in(services)
        self._welcome_shop()
        mode = options.mode or next((each.mode for each in SHOPS if each.scene == scene_run_alone()), "")
        if mode or options.autoplay:
            self._enter(listing_of(mode or CAFE.mode), options.level or (1 if options.autoplay else None))
        else:
            self.title.present()

    def visit(self, mode: str) -> None:
        listing = listing_of(mode)
        if listing is self._listing:
            self._enter(listing, None)
        else:
            start(self.curtain.cover(lambda: self._enter(listing, None)))

    def show_title(self) -> None:
        if self._listing is CAFE:
            self._return_to_title()
        else:
            start(self.curtain.cover(self._return_to_title))

    def restart(self) -> None:
        self._start_round(self._level)

    def pause(self) -> None:
        if self.shop.is_playing:
            self.pause_card.present()

    def toggle_pause(self) -> None:
        if top_card() is self.pause_card:
            self.pause_card.dismiss()
        else:
            self.pause()

    def abandon_round(self) -> None:
        if is_instance_valid(self.shop):
            self.shop.abandon_round()

    def _enter(self, listing: Listing, level: int | None) -> None:
        if not self._bring(listing):
            return
        self.title.dismiss()
        if level is None:
            self.shop.open_doors()
        else:
            self._start_round(level)

    def _return_to_title(self) -> None:
        self.pause_card.dismiss()
        if self._bring(CAFE):
            cast(Cafe, self.shop).show_behind_title()
            self.title.present()

    def _start_round(self, level: int) -> None:
        options = self._options
        self._level = level
        self.pause_card.dismiss()
        self._services.inputs.let_go()
        self.shop.start_round(randi() if options.seed is None else options.seed, level, options.autoplay)
        if options.autoplay:
            self.shop.start_bot()

    def _bring(self, listing: Listing) -> bool:
        """Puts that shop in the place of the present one, unless its scene cannot be played."""
        if listing is self._listing:
            return True
        shop = cast(Shop, cast(PackedScene, load(listing.scene)).instantiate())
        if report := mistakes.report(shop):
            shop.free()
            self.failed.emit(report)
            return False
        self.shop.abandon_round()
        self._services.inputs.let_go()
        # The engine leaks the textures of a sky that is freed before its first frame, as with `--mode`.
        self._last_light = self.get_viewport().find_world_3d().environment
        place = self.shop.get_index()
        self.get_parent().remove_child(self.shop)
        empty_containers(self.shop)
        self.shop.free()
        shop.process_mode = Node.PROCESS_MODE_PAUSABLE
        self.get_parent().add_child(shop)
        self.get_parent().move_child(shop, place)
        self.shop, self._listing = shop, listing
        self._welcome_shop()
        return True

    def _welcome_shop(self) -> None:
        self.window_fit.hold(self._listing.orientation)
        self.shop.move_in(self._services)
        self.shop.happened.connect(self._on_happened)
        self.shop.finished.connect(self._on_finished)
        self.shop.level_chosen.connect(self._start_round)
        self.shop.restart_requested.connect(self.restart)
        self.shop.pause_requested.connect(self.pause)
        self.shop.exit_requested.connect(self.show_title)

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

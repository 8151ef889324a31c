"""Where the player is: at the title, in one of the shops, or in a pause."""

from typing import TYPE_CHECKING, cast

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
)

from scripts.app.catalogue import CAFE, SHOPS, Listing, Orientation, listing_of
from scripts.app.curtain import Curtain
from scripts.app.options import Options
from scripts.app.pause_card import PauseCard
from scripts.app.teardown import empty_containers
from scripts.app.title import Title
from scripts.app.window_fit import WindowFit
from scripts.common import run_alone
from scripts.common.card import top_card
from scripts.common.event import Event
from scripts.common.services import Services

if TYPE_CHECKING:
    from scripts.common.shop import Shop


@exposed
class Town(Node):
    happened: Signal[Event] = signal()
    round_finished: Signal[str] = signal()
    """Carries the end card as plain text."""
    quit_confirmed: Signal[()] = signal()
    failed: Signal[str] = signal()
    """A shop's scene has a mistake in it."""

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
        self.shop: Shop | None = None
        """The one shop in the tree. None is loaded until the player enters it."""
        self._listing: Listing | None = None
        self._level = 1
        self._last_light: Environment | None = None

    @property
    def is_at_rest(self) -> bool:
        """At a menu, in a pause, or in a shop that waits for the player."""
        if self.curtain.visible:
            return False
        return self.shop is None or self.get_tree().paused or self.shop.is_still

    def open(self, services: Services, options: Options) -> None:
        self._services = services
        self._options = options
        for listing in SHOPS:
            services.saves.register(listing.form)
        self.title.move_in(services)
        self.pause_card.move_in(services)
        mode = options.mode or next((each.mode for each in SHOPS if each.scene == run_alone.scene()), "")
        if mode or options.autoplay:
            self._enter(listing_of(mode or CAFE.mode), options.level or (1 if options.autoplay else None))
        else:
            self._present_title()

    def visit(self, mode: str) -> None:
        listing = listing_of(mode)
        if listing is self._listing:
            self._enter(listing, None)
        else:
            self.curtain.cover(lambda: self._enter(listing, None))

    def show_title(self) -> None:
        if self.shop is not None and self.shop.stay_behind_title():
            self._present_title()
        else:
            self.curtain.cover(self._return_to_title)

    def restart(self) -> None:
        self._start_round(self._level)

    def pause(self) -> None:
        if self.shop is not None and self.shop.is_playing:
            self.pause_card.present()

    def toggle_pause(self) -> None:
        if top_card() is self.pause_card:
            self.pause_card.dismiss()
        else:
            self.pause()

    def abandon_round(self) -> None:
        if is_instance_valid(self.shop) and self.shop is not None:
            self.shop.abandon_round()

    def _enter(self, listing: Listing, level: int | None) -> None:
        shop = self.shop if listing is self._listing else self._bring(listing)
        if shop is None:
            return
        self.title.dismiss()
        if level is None:
            shop.open_doors()
        else:
            self._start_round(level)

    def _return_to_title(self) -> None:
        self._send_shop_away()
        self._present_title()

    def _present_title(self) -> None:
        self.pause_card.dismiss()
        self.window_fit.hold(Orientation.EITHER)
        self.title.show_postcard(self.shop is None)
        self.title.present()

    def _start_round(self, level: int) -> None:
        assert self.shop is not None
        options = self._options
        self._level = level
        self.pause_card.dismiss()
        self._services.inputs.let_go()
        self.shop.start_round(randi() if options.seed is None else options.seed, level, options.autoplay)
        if options.autoplay:
            self.shop.start_bot()

    def _bring(self, listing: Listing) -> "Shop | None":
        """Puts that shop in the place of the present one, unless its scene cannot be played."""
        from scripts.common import mistakes

        self._send_shop_away()
        self.title.show_postcard(False)
        self._services.settings.prepare_graphics()
        scene = load(listing.scene)
        if not isinstance(scene, PackedScene):
            self.failed.emit(
                f"{listing.scene} cannot be loaded. The first error above names the file at fault."
            )
            return None
        shop = cast("Shop", scene.instantiate())
        # A shop with a part missing never enters the tree, where it would bury the cause under errors.
        if report := mistakes.report(shop):
            shop.free()
            self.failed.emit(report)
            return None
        shop.process_mode = Node.PROCESS_MODE_PAUSABLE
        self.add_sibling(shop)
        self.shop, self._listing = shop, listing
        self.window_fit.hold(listing.orientation)
        self._welcome(shop)
        return shop

    def _send_shop_away(self) -> None:
        shop = self.shop
        if shop is None:
            return
        shop.abandon_round()
        self._services.inputs.let_go()
        # The engine leaks the textures of a sky that is freed before its first frame.
        self._last_light = self.get_viewport().find_world_3d().environment
        self.shop, self._listing = None, None
        self.get_parent().remove_child(shop)
        empty_containers(shop)
        shop.free()

    def _welcome(self, shop: "Shop") -> None:
        self.pause_card.offer_restart(shop.can_restart)
        shop.move_in(self._services)
        shop.happened.connect(self._on_happened)
        shop.finished.connect(self._on_finished)
        shop.level_chosen.connect(self._start_round)
        shop.restart_requested.connect(self.restart)
        shop.pause_requested.connect(self.pause)
        shop.exit_requested.connect(self.show_title)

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

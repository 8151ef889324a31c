"""Stars, coins, the open tasks, the selected item, and the way to the task list, shop and inventory."""

from collections.abc import Callable

from godot import (
    MOUSE_BUTTON_LEFT,
    Color,
    Control,
    Input,
    Label,
    Node,
    Rect2,
    Signal,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.common.card import top_card
from scripts.common.coin_shower import CoinShower
from scripts.common.event import Event
from scripts.common.flourish import pop
from scripts.common.notice_queue import Notice
from scripts.common.services import Services
from scripts.common.shop_hud import ShopHud
from scripts.common.text import say
from scripts.merge.countertop import Countertop
from scripts.merge.overlay.coach import Coach
from scripts.merge.overlay.fitted_button import FittedButton
from scripts.merge.overlay.item_bar import ItemBar
from scripts.merge.overlay.lesson import Cue, cue_for
from scripts.merge.overlay.news import news_of
from scripts.merge.overlay.purse import Purse
from scripts.merge.overlay.spaces import Spaces
from scripts.merge.overlay.task_strip import TaskStrip
from scripts.merge.portraits import Portraits
from scripts.merge.rules.moves import Act, Move, Refusal
from scripts.merge.setting import Setting
from scripts.merge.stage import Stage

FADE_SECONDS = 0.15


@exposed
class Hud(ShopHud):
    move_pressed: Signal[Move] = signal()
    renovate_pressed: Signal[()] = signal()
    tasks_pressed: Signal[()] = signal()
    shop_pressed: Signal[()] = signal()
    inventory_pressed: Signal[()] = signal()
    item_pressed: Signal[str] = signal()
    """For its card."""
    spaces_changed: Signal[Rect2, Rect2, Rect2] = signal()
    """For `Stage.fit`."""
    star_landed: Signal[()] = signal()
    coached: Signal[()] = signal()

    stage = export(Stage)
    """Says whether the camera is at the board."""
    countertop = export(Countertop)
    """Says where each cell is on the screen."""
    portraits = export(Portraits)
    """Draws the items that the tasks ask for."""

    spaces = onready(Spaces, "%Spaces")
    purse = onready(Purse, "%Purse")
    unsaved = onready(Control, "%Unsaved")
    strip = onready(TaskStrip, "%TaskStrip")
    item_bar = onready(ItemBar, "%ItemBar")
    tasks_button = onready(FittedButton, "%Tasks")
    shop_button = onready(FittedButton, "%Shop")
    inventory_button = onready(FittedButton, "%Inventory")
    stored = onready(Label, "%Stored")
    coach = onready(Coach, "%Coach")
    star_shower = onready(CoinShower, "%StarShower")
    coin_shower = onready(CoinShower, "%CoinShower")

    _services: Services
    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.gesture_for: Callable[[Move], list[Vector2]] = lambda move: []
        """Set by the controls, for the hand of the coach."""
        self._has_begun = False
        self._is_in_view = True
        self._held_news: list[Notice] = []
        """What happened while the camera was in the restaurant."""

    def _ready(self) -> None:
        self.stage.arrived.connect(self._on_camera_arrived)
        self.spaces.changed.connect(self._on_spaces_changed)
        self.strip.move_pressed.connect(lambda move: self.move_pressed.emit(move))
        self.strip.item_pressed.connect(lambda item: self.item_pressed.emit(item))
        self.strip.renovate_pressed.connect(lambda: self.renovate_pressed.emit())
        self.item_bar.move_pressed.connect(lambda move: self.move_pressed.emit(move))
        self.item_bar.item_pressed.connect(lambda item: self.item_pressed.emit(item))
        self.tasks_button.pressed.connect(lambda: self.tasks_pressed.emit())
        self.shop_button.pressed.connect(lambda: self.shop_pressed.emit())
        self.inventory_button.pressed.connect(lambda: self.inventory_pressed.emit())
        self.star_shower.coin_landed.connect(lambda: self.star_landed.emit())
        self.coin_shower.coin_landed.connect(lambda: self.coin_landed.emit())
        self.coach.spoke.connect(lambda: self.coached.emit())

    def _process(self, delta: float) -> None:
        self.coach.visible = self.coach.cue.line != "" and not self.toasts.card.visible
        move = self.coach.cue.move
        is_busy = top_card() is not None or Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
        self.coach.point([] if move is None or is_busy else self._points_for(move), delta)

    @property
    def is_still(self) -> bool:
        """Nothing on it moves or fades, and it is not waiting for the camera."""
        movers = [self.purse.stars, self.purse.coins, self.strip.renovate, *self.strip.chips]
        is_busy = self.stage.is_moving or self.coach.hand.visible or self.toasts.card.visible
        is_busy = is_busy or any(mover.is_processing() for mover in movers)
        return not is_busy and not self.get_tree().get_processed_tweens()

    @property
    def foot_of_room(self) -> float:
        """On the canvas: how far down the room is clear of the coach and the toasts."""
        cards = [card for card in [self.coach, self.toasts.card] if card.visible]
        return min([self.toasts.global_position.y] + [card.get_global_rect().position.y for card in cards])

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._has_begun:
            self.call_deferred("refresh")

    def move_in(self, services: Services) -> None:
        self._services = services

    def begin(self, setting: Setting) -> None:
        self._setting, self._has_begun = setting, True
        self._held_news = []
        self.toasts.clear()
        self.purse.begin(setting.game)
        self.item_bar.cell = -1
        self.unsaved.visible = not setting.is_saved and not setting.is_for_bot
        if self.unsaved.visible:
            self._held_news.append(Notice(say("MERGE_NEWS_UNSAVED"), "warning"))
        # Whether a talk comes first is not settled yet, so any news waits.
        self._is_in_view = False
        self.refresh()
        self.call_deferred("_follow_camera")

    def hear(self, event: Event) -> None:
        match event.name:
            case "handed_in":
                origin = self.strip.point_of(str(event.details["task"]))
                if origin is None:
                    origin = self.strip.get_global_rect().get_center()
                self.star_shower.toss(origin, event.number("stars"))
                self.coin_shower.toss(origin, event.number("coins"))
            case "sold":
                self.coin_shower.toss(self.countertop.point_of(event.number("cell")), event.number("coins"))
            case "stored" | "fetched":
                pop(self.inventory_button, 1.2)
        news = news_of(event, self._setting.game)
        if news is not None:
            self._held_news.append(news)
        # A move's last event is still to find its task in the strip.
        if event.name != "given":
            self.refresh()

    def refresh(self) -> None:
        game = self._setting.game
        self.purse.show_game(game)
        self.strip.show_game(game, self.portraits)
        self.item_bar.show_cell(game, self.item_bar.cell)
        self.stored.text = f"{len(game.market.inventory)}/{game.market.slots}"
        self.coach.give(cue_for(game) if self._is_in_view else Cue())
        while self._held_news and self._is_in_view:
            news = self._held_news.pop(0)
            self.toasts.announce(news.message, news.icon)

    def make_way(self, is_in_restaurant: bool) -> None:
        """The renovation screen takes its place, or gives it back."""
        if is_in_restaurant:
            self.toasts.clear()
        self._follow_camera()

    def warn(self, refusal: Refusal) -> None:
        if not self.spaces.visible:
            self._place_toasts(self.spaces.close_up.get_global_rect())
        self.toasts.warn(say(f"MERGE_REFUSAL_{refusal.name}"))

    def select(self, cell: int) -> None:
        """Shows what is there, with its buttons. -1 is nothing."""
        if self._has_begun:
            self.item_bar.show_cell(self._setting.game, cell)

    def is_on_inventory(self, point: Vector2) -> bool:
        """An item that is dropped there is stored."""
        return self.spaces.visible and self.inventory_button.get_global_rect().has_point(point)

    def point_of_button(self, move: Move) -> Vector2 | None:
        """Of the button on screen that makes that move or leads to it, if there is one."""
        match move.act:
            case Act.HAND_IN:
                return self.strip.point_of(move.name)
            case Act.FIX | Act.RESTYLE | Act.ARRANGE:
                return self.strip.renovate.middle()
            case Act.SELL if move.cell == self.item_bar.cell:
                return self.item_bar.sell.middle()
            case Act.STORE if move.cell == self.item_bar.cell:
                return self.item_bar.store.middle()
            case Act.UNDO_SALE:
                return self.item_bar.undo.middle()
            case Act.BUY:
                return self.shop_button.middle()
            case Act.FETCH | Act.BUY_SLOT:
                return self.inventory_button.middle()
        return None

    def _follow_camera(self) -> None:
        self._is_in_view = not self.stage.is_in_restaurant and not self.stage.is_moving
        # Only a visible container is laid out, and the board needs its place while it slides in.
        self.spaces.visible = not self.stage.is_in_restaurant
        self.spaces.modulate = Color.WHITE if self._is_in_view else Color.TRANSPARENT
        self.spaces.mouse_behavior_recursive = (
            Control.MOUSE_BEHAVIOR_INHERITED if self._is_in_view else Control.MOUSE_BEHAVIOR_DISABLED
        )
        self.refresh()

    def _place_toasts(self, space: Rect2) -> None:
        """At its foot. They are outside the part that makes way, so that a refusal shows on any screen."""
        self.toasts.global_position = Vector2(space.position.x, space.end.y)
        self.toasts.size = Vector2(space.size.x, 0.0)

    def _on_camera_arrived(self) -> None:
        self._follow_camera()
        if self._is_in_view:
            self._place_toasts(self.spaces.room.get_global_rect())
            self.spaces.modulate = Color.TRANSPARENT
            self.create_tween().tween_property(self.spaces, "modulate", Color.WHITE, FADE_SECONDS)

    def _points_for(self, move: Move) -> list[Vector2]:
        button = self.point_of_button(move)
        return self.gesture_for(move) if button is None else [button]

    def _on_spaces_changed(self, room: Rect2, board: Rect2, close_up: Rect2) -> None:
        self._place_toasts(room)
        self.spaces_changed.emit(room, board, close_up)

"""The task list, the shop, the inventory and an item's card."""

from godot import Control, Node, Signal, export, exposed, onready, signal

from scripts.common.event import Event
from scripts.merge.menus.inventory_card import InventoryCard
from scripts.merge.menus.item_card import ItemCard
from scripts.merge.menus.item_shop import ItemShop
from scripts.merge.menus.page import Page
from scripts.merge.menus.task_list import TaskList
from scripts.merge.portraits import Portraits
from scripts.merge.rules.moves import Move
from scripts.merge.setting import Setting


@exposed
class Cards(Control):
    """The rules refuse what a card asks for just as they do any move, and the HUD's toast says why."""

    move_pressed: Signal[Move] = signal()
    renovate_pressed: Signal[()] = signal()

    portraits = export(Portraits)
    """Draws the items that the cards show."""

    task_list = onready(TaskList, "%TaskList")
    shop = onready(ItemShop, "%ItemShop")
    inventory = onready(InventoryCard, "%InventoryCard")
    item_card = onready(ItemCard, "%ItemCard")

    def __init__(self) -> None:
        super().__init__()
        self._pages: list[Page] = []

    def _ready(self) -> None:
        self._pages = [self.task_list, self.shop, self.inventory, self.item_card]
        for page in self._pages:
            page.move_pressed.connect(lambda move: self.move_pressed.emit(move))
            page.item_pressed.connect(self.show_item)
        self.task_list.renovate_pressed.connect(lambda: self.renovate_pressed.emit())

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self.call_deferred("_refresh")

    def begin(self, setting: Setting) -> None:
        """Play begins, from a save or afresh."""
        self.put_away()
        for page in self._pages:
            page.game, page.portraits = setting.game, self.portraits

    def hear(self, event: Event) -> None:
        """Of the rules."""
        self._refresh()

    def show_tasks(self) -> None:
        self._show_alone(self.task_list)

    def show_shop(self) -> None:
        self._show_alone(self.shop)

    def show_inventory(self) -> None:
        self._show_alone(self.inventory)

    def show_item(self, name: str) -> None:
        """Of an item or a generator."""
        self.item_card.subject = name
        self.item_card.present()

    def put_away(self) -> None:
        for page in reversed(self._pages):
            page.dismiss()

    def _show_alone(self, page: Page) -> None:
        """Two fingers can ask for two cards at once, and the later might be drawn under the earlier."""
        self.put_away()
        page.present()

    def _refresh(self) -> None:
        for page in self._pages:
            if page.visible:
                page.refresh()

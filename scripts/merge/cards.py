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
        for page in self._pages:
            page.dismiss()
            page.game, page.portraits = setting.game, self.portraits

    def hear(self, event: Event) -> None:
        """Of the rules."""
        self._refresh()

    def show_tasks(self) -> None:
        self.task_list.present()

    def show_shop(self) -> None:
        self.shop.present()

    def show_inventory(self) -> None:
        self.inventory.present()

    def show_item(self, name: str) -> None:
        """Of an item or a generator."""
        self.item_card.subject = name
        self.item_card.present()

    def _refresh(self) -> None:
        for page in self._pages:
            if page.visible:
                page.refresh()

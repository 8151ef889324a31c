"""What a task asks for, with a tick on each thing that the player has."""

from typing import cast

from godot import HBoxContainer, PackedScene, Vector2, export, exposed

from scripts.common.pool import show_copies
from scripts.merge.overlay.item_picture import ItemPicture
from scripts.merge.portraits import Portraits
from scripts.merge.rules.game import Game
from scripts.merge.rules.terms import Task


@exposed
class Wants(HBoxContainer):
    picture_scene = export(PackedScene)
    """One is made for each item."""

    def show_task(self, task: Task, game: Game, portraits: Portraits) -> None:
        missing = [] if task.id in game.story.handed_in else game.missing_for(task)
        for index, picture in enumerate(show_copies(self, self.picture_scene, len(task.wants))):
            item = task.wants[index]
            is_had = task.wants[index:].count(item) > missing.count(item)
            cast(ItemPicture, picture).show_item(portraits.of(item), game.goods.level_of(item), is_had)

    def resize_pictures(self, side: float) -> None:
        for picture in self.get_children():
            cast(ItemPicture, picture).custom_minimum_size = Vector2(side, side)

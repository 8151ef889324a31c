"""Tiles in rows."""

from typing import cast

from godot import HFlowContainer, PackedScene, Signal, export, exposed, signal

from scripts.common.pool import show_copies
from scripts.merge.menus.item_tile import ItemTile


@exposed
class Shelf(HFlowContainer):
    chosen: Signal[int] = signal()

    tile_scene = export(PackedScene)
    """One is made for each thing on the shelf."""

    def tiles(self, count: int) -> list[ItemTile]:
        made = self.get_child_count()
        tiles = [cast(ItemTile, copy) for copy in show_copies(self, self.tile_scene, count)]
        for tile in tiles[made:]:
            tile.chosen.connect(lambda index: self.chosen.emit(index))
        return tiles

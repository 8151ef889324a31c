"""Small pictures in a line that wraps."""

from typing import cast

from godot import HFlowContainer, PackedScene, Texture2D, TextureRect, export, exposed

from scripts.common.pool import show_copies


@exposed
class PictureStrip(HFlowContainer):
    picture_scene = export(PackedScene)
    """One is made for each picture."""

    def show_pictures(self, pictures: list[Texture2D]) -> None:
        for index, copy in enumerate(show_copies(self, self.picture_scene, len(pictures))):
            cast(TextureRect, copy).texture = pictures[index]

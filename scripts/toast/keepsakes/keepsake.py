"""A picture card, drawn off screen."""

from godot import Image, Label, RenderingServer, SubViewport, Vector2i, exposed, onready

from scripts.common.text import plain
from scripts.toast.keepsakes.captions import date_parts


@exposed
class Keepsake(SubViewport):
    """Its labels have their own sizes, so that the picture is the same at any text size."""

    date = onready(Label, "%Date")

    _picture_size: Vector2i

    def _ready(self) -> None:
        # It gives its memory back until there is something to show.
        self._picture_size, self.size = self.size, Vector2i(2, 2)

    def show_date(self, date: int) -> None:
        self.size = self._picture_size
        self.date.text = plain("TOAST_KEEPSAKE_DATE", date_parts(date))

    def develop(self) -> Image | None:
        """None where the engine draws nothing. Containers need a frame after a change, before this."""
        if not RenderingServer.get_video_adapter_name():
            return None
        self.render_target_update_mode = SubViewport.UPDATE_ONCE
        RenderingServer.force_draw(False)
        picture = self.get_texture().get_image()
        picture.convert(Image.FORMAT_RGB8)
        return picture

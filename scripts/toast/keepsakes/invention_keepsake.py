"""The picture card of a sandwich from the free kitchen."""

from godot import (
    Camera3D,
    Control,
    Label,
    PackedScene,
    SubViewport,
    Vector2,
    Vector2i,
    export,
    exposed,
    onready,
)

from scripts.toast.food.dish import Dish
from scripts.toast.food.larder import Larder
from scripts.toast.food.stacking import height_of
from scripts.toast.keepsakes.captions import helpings_of
from scripts.toast.keepsakes.helping import Helping
from scripts.toast.keepsakes.keepsake import Keepsake
from scripts.toast.rules.dishes import Plate
from scripts.toast.setting import Setting


@exposed
class InventionKeepsake(Keepsake):
    helping_scene = export(PackedScene)
    """One ingredient's picture."""
    photo_size = export(Vector2i, default=Vector2i(1416, 990))
    """In pixels. The studio takes tens of megabytes at this size, so it stays tiny until it is needed."""
    closest_view = export(float, default=2.35, range=(1.0, 5.0, 0.05))
    """Metres from the photograph's top to its bottom, for a low sandwich."""
    room_for_plate = export(float, default=1.4, range=(0.5, 3.0, 0.05))
    """A tall sandwich gets a view of its own height and this many metres."""
    footroom = export(float, default=0.74, range=(0.0, 2.0, 0.01))
    """Metres from the middle of the plate to the photograph's bottom."""
    widest_helping = export(float, default=56.0, range=(24.0, 64.0, 1.0))
    """They shrink from this to fit their row."""
    largest_title = export(int, default=44, range=(20, 80, 1))
    """The name's font shrinks from this size to fit on one line."""

    studio = onready(SubViewport, "%Studio")
    dish = onready(Dish, "%Dish")
    camera = onready(Camera3D, "%Camera")
    title = onready(Label, "%Title")
    helpings = onready(Control, "%Helpings")

    def show_plate(self, plate: Plate, setting: Setting) -> None:
        self.show_date(setting.date)
        self._list(helpings_of(plate))
        larder = Larder(setting.cookbook)
        self.dish.lay(plate, larder)
        height = height_of(plate.sandwich.pieces, larder)
        self.camera.size = max(self.closest_view, height + self.room_for_plate)
        self.camera.v_offset = self.camera.size / 2.0 - self.footroom
        self.studio.size = self.photo_size
        self.studio.render_target_update_mode = SubViewport.UPDATE_ONCE

    def show_name(self, name: str) -> None:
        lettering = self.title.label_settings
        self.title.text = name
        width = lettering.font.get_string_size(name, font_size=self.largest_title).x
        room = self.title.size.x - 2.0 * lettering.outline_size
        lettering.font_size = int(self.largest_title * min(1.0, room / max(width, 1.0)))

    def _list(self, counts: dict[str, int]) -> None:
        while self.helpings.get_child_count() < len(counts):
            self.helpings.add_child(self.helping_scene.instantiate())
        foods = list(counts)
        side = min(self.widest_helping, self.title.size.x // len(foods))
        for index, helping in enumerate(self.helpings.get_children()):
            assert isinstance(helping, Helping)
            helping.visible = index < len(foods)
            helping.custom_minimum_size = Vector2(side, side)
            if helping.visible:
                helping.show_food(foods[index], counts[foods[index]])

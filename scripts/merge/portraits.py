"""Pictures of the items and generators, drawn from their models into one texture."""

import math
from typing import cast

from godot import (
    AtlasTexture,
    Basis,
    Camera3D,
    CanvasItem,
    CanvasTexture,
    Image,
    ImageTexture,
    Mesh,
    MeshInstance3D,
    Node,
    Node3D,
    PackedScene,
    Rect2,
    Rect2i,
    RenderingServer,
    SubViewport,
    Vector2,
    Vector2i,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.merge.data.storybook import Storybook


@exposed
class Portraits(Node):
    """The studio is freed once it has drawn. Where the engine draws nothing, the pictures stay blank."""

    side = export(int, default=128, range=(32, 256, 16))
    """Of one picture, in pixels."""
    fill = export(float, default=0.94, range=(0.5, 1.0, 0.01))
    """The share of its picture that a model spans, whatever its own size."""

    studio = onready(SubViewport, "%Studio")
    camera = onready(Camera3D, "%Camera")

    def __init__(self) -> None:
        super().__init__()
        self._sheet = CanvasTexture()
        # The sheet's own filter keeps small pictures smooth in whichever control shows them.
        self._sheet.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
        self._pictures: dict[str, list[AtlasTexture]] = {}
        self._frames: dict[AtlasTexture, Rect2] = {}

    def draw_all(self, storybook: Storybook) -> None:
        """Called once."""
        sitters = {item.id: [item.model] for chain in storybook.chains for item in chain.items}
        for source in storybook.generators:
            sitters[source.id] = source.models
        columns = math.ceil(math.sqrt(sum(len(models) for models in sitters.values())))
        seat = 0
        for name, models in sitters.items():
            self._pictures[name] = []
            for model in models:
                place = Vector2(seat % columns, seat // columns)
                picture = self._picture_at(place)
                self._pictures[name].append(picture)
                middle = Vector2(place.x + 0.5 - columns / 2, columns / 2 - place.y - 0.5)
                self._frames[picture] = self._pose(model, middle)
                seat += 1
        drawn = Image.create_empty(columns * self.side, columns * self.side, False, Image.FORMAT_RGBA8)
        if RenderingServer.get_video_adapter_name():
            self._develop(drawn, columns)
        drawn.generate_mipmaps()
        self._sheet.diffuse_texture = ImageTexture.create_from_image(drawn)
        self.studio.queue_free()

    def of(self, name: str, generator_level: int = 1) -> AtlasTexture:
        pictures = self._pictures[name]
        return pictures[min(generator_level, len(pictures)) - 1]

    def frame_of(self, name: str, generator_level: int = 1) -> Rect2:
        """What its picture covers, in metres rightwards and upwards from its model's origin."""
        return self._frames[self.of(name, generator_level)]

    def _picture_at(self, place: Vector2) -> AtlasTexture:
        picture = AtlasTexture()
        picture.atlas = self._sheet
        picture.region = Rect2(place * self.side, Vector2(self.side, self.side))
        return picture

    def _pose(self, model: PackedScene, middle: Vector2) -> Rect2:
        stand = Node3D()
        stand.add_child(model.instantiate())
        self.studio.add_child(stand)
        outline = _outline(stand, self.camera.basis)
        scale = self.fill / max(outline.size.x, outline.size.y, 0.01)
        offset = middle - outline.get_center() * scale
        stand.scale = Vector3.ONE * scale
        stand.position = self.camera.basis * Vector3(offset.x, offset.y, 0)
        # The renderer learns of a place as a node enters the tree, and of a move only when the frame ends.
        self.studio.remove_child(stand)
        self.studio.add_child(stand)
        return Rect2(outline.get_center(), Vector2.ZERO).grow(0.5 / scale)

    def _develop(self, sheet: Image, columns: int) -> None:
        """A row at a time, since a multisampled picture of the whole sheet would take over 30 MB."""
        self.studio.size = Vector2i(sheet.get_width(), self.side)
        window = self.get_viewport().get_viewport_rid()
        usual_mode = RenderingServer.viewport_get_update_mode(window)
        RenderingServer.viewport_set_update_mode(window, RenderingServer.VIEWPORT_UPDATE_DISABLED)
        for row in range(columns):
            # A picture is one metre square in the studio.
            self.camera.v_offset = columns / 2 - row - 0.5
            self.studio.render_target_update_mode = SubViewport.UPDATE_ONCE
            RenderingServer.force_draw(False)
            strip = self.studio.get_texture().get_image()
            strip.convert(Image.FORMAT_RGBA8)
            sheet.blit_rect(strip, Rect2i(Vector2i.ZERO, strip.get_size()), Vector2i(0, row * self.side))
        RenderingServer.viewport_set_update_mode(window, usual_mode)


def _outline(model: Node3D, view: Basis) -> Rect2:
    """What its points span as the camera sees them, which for a leaning model is far less than its box."""
    low, high = Vector3.INF, -Vector3.INF
    for node in model.find_children("*", "MeshInstance3D", True, False):
        part = cast(MeshInstance3D, node)
        placing = part.global_transform
        for surface in range(0 if part.mesh is None else part.mesh.get_surface_count()):
            for point in cast(list[Vector3], part.mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX]):
                seen = placing * point * view
                low, high = low.min(seen), high.max(seen)
    return Rect2(low.x, low.y, high.x - low.x, high.y - low.y) if low.is_finite() else Rect2()

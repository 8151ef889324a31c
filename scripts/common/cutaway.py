"""Scenery that gets out of the camera's way."""

from dataclasses import dataclass

from godot import (
    AABB,
    BaseMaterial3D,
    Color,
    Label3D,
    Material,
    MeshInstance3D,
    Node3D,
    Vector3,
    export,
    exposed,
    move_toward,
)

from scripts.common.batch import Batch, drawn_models
from scripts.common.follow_camera import FollowCamera

FADE_SECONDS = 0.2
EYE_HEIGHT = 0.8
EDGE_ON = 1.0
"""Metres behind a wall from which the camera still sees little more than its edge."""


@dataclass
class Surface:
    mesh: MeshInstance3D
    index: int
    own_override: Material
    see_through: BaseMaterial3D
    colour: Color


@exposed
class Cutaway(Batch):
    """Everything under this node fades out while it stands between the camera and whoever it follows.

    Its shadow stays, so that the light in the room does not jump as the camera turns.
    Materials are faded, because the Compatibility renderer ignores a mesh's own transparency.
    """

    margin = export(float, default=0.15, range=(0.0, 4.0, 0.05))
    """Metres by which the line of sight must clear it."""
    is_wall = export(bool, default=False)
    """Also fades whenever the camera is behind it and the target in front (+Z), as in a doll's house."""

    def __init__(self) -> None:
        super().__init__()
        self._opacity = 1.0
        self._is_first_frame = True
        self._bounds = AABB()
        self._parts: list[AABB] = []
        self._surfaces: list[Surface] = []
        self._contents: list[Node3D] = []

    def _ready(self) -> None:
        # Measured before the merge, while each prop still has a box of its own.
        for model in drawn_models(self):
            self._measure(model)
        super()._ready()
        for model in drawn_models(self):
            if model != self.shadow:
                self._prepare_to_fade(model)
        for child in self.get_children():
            if isinstance(child, Node3D) and child.visible and child != self.shadow:
                self._contents.append(child)
        # One frame of barely fading compiles the see-through shaders now, and not in the middle of play.
        self._fade_to(0.99)

    def _process(self, delta: float) -> None:
        if self._is_first_frame:
            self._is_first_frame = False
            return
        opacity = move_toward(self._opacity, 0.0 if self._is_in_the_way() else 1.0, delta / FADE_SECONDS)
        if opacity != self._opacity:
            self._fade_to(opacity)

    def _measure(self, mesh: MeshInstance3D) -> None:
        box = self.global_transform.affine_inverse() * mesh.global_transform * mesh.get_aabb()
        self._parts.append(box)
        self._bounds = self._bounds.merge(box) if self._bounds.has_surface() else box

    def _prepare_to_fade(self, mesh: MeshInstance3D) -> None:
        for index in range(mesh.get_surface_override_material_count()):
            material = mesh.get_active_material(index)
            copy = material.duplicate() if isinstance(material, BaseMaterial3D) else None
            if isinstance(copy, BaseMaterial3D):
                if copy.transparency == BaseMaterial3D.TRANSPARENCY_DISABLED:
                    copy.depth_draw_mode = BaseMaterial3D.DEPTH_DRAW_ALWAYS
                copy.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
                own_override = mesh.get_surface_override_material(index)
                self._surfaces.append(Surface(mesh, index, own_override, copy, copy.albedo_color))

    def _is_in_the_way(self) -> bool:
        camera = self.get_viewport().get_camera_3d()
        if not isinstance(camera, FollowCamera) or not camera.is_following:
            return False
        lens = self.to_local(camera.global_position)
        eyes = self.to_local(camera.target.global_position + Vector3.UP * EYE_HEIGHT)
        is_indoors = eyes.z > 0.0 and self._bounds.position.x < eyes.x < self._bounds.end.x
        if self.is_wall and is_indoors and lens.z < -EDGE_ON:
            return True
        return self._blocks(self._bounds, lens, eyes) and any(
            self._blocks(part, lens, eyes) for part in self._parts
        )

    def _blocks(self, box: AABB, lens: Vector3, eyes: Vector3) -> bool:
        # Stopping short keeps a wall that the target merely stands in front of.
        short_of_eyes = eyes.move_toward(lens, self.margin * 2.0)
        grazes = box.grow(self.margin).intersects_segment(lens, short_of_eyes) is not None
        return grazes or box.intersects_segment(lens, eyes) is not None

    def _fade_to(self, opacity: float) -> None:
        self._opacity = opacity
        for node in self._contents:
            node.visible = opacity > 0.0
        for surface in self._surfaces:
            surface.see_through.albedo_color = Color(surface.colour, surface.colour.a * opacity)
            material = surface.own_override if opacity == 1.0 else surface.see_through
            surface.mesh.set_surface_override_material(surface.index, material)
        for label in self.find_children("*", "Label3D", True, False):
            if isinstance(label, Label3D):
                label.modulate = Color(label.modulate, opacity)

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

from scripts.common.follow_camera import FollowCamera

FADE_SECONDS = 0.2
EYE_HEIGHT = 0.8


@dataclass
class Surface:
    mesh: MeshInstance3D
    index: int
    own_override: Material
    see_through: BaseMaterial3D
    colour: Color


@exposed
class Cutaway(Node3D):
    """Everything under this node fades out while it stands between the camera and whoever it follows.

    Materials are faded, because the Compatibility renderer ignores a mesh's own transparency.
    """

    margin = export(float, default=0.15, range=(0.0, 4.0, 0.05))
    """Metres by which the line of sight must clear it."""

    def __init__(self) -> None:
        super().__init__()
        self._opacity = 1.0
        self._bounds = AABB()
        self._parts: list[AABB] = []
        self._surfaces: list[Surface] = []

    def _ready(self) -> None:
        for node in self.find_children("*", "MeshInstance3D", True, False):
            if isinstance(node, MeshInstance3D):
                self._add(node)

    def _process(self, delta: float) -> None:
        opacity = move_toward(self._opacity, 0.0 if self._is_in_the_way() else 1.0, delta / FADE_SECONDS)
        if opacity != self._opacity:
            self._fade_to(opacity)

    def _add(self, mesh: MeshInstance3D) -> None:
        box = self.global_transform.affine_inverse() * mesh.global_transform * mesh.get_aabb()
        self._parts.append(box)
        self._bounds = self._bounds.merge(box) if self._bounds.has_surface() else box
        for index in range(mesh.get_surface_override_material_count()):
            material = mesh.get_active_material(index)
            copy = material.duplicate() if isinstance(material, BaseMaterial3D) else None
            if isinstance(copy, BaseMaterial3D):
                copy.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
                own_override = mesh.get_surface_override_material(index)
                self._surfaces.append(Surface(mesh, index, own_override, copy, copy.albedo_color))

    def _is_in_the_way(self) -> bool:
        camera = self.get_viewport().get_camera_3d()
        if not isinstance(camera, FollowCamera) or not camera.is_following:
            return False
        lens = self.to_local(camera.global_position)
        eyes = self.to_local(camera.target.global_position + Vector3.UP * EYE_HEIGHT)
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
        self.visible = opacity > 0.0
        for surface in self._surfaces:
            surface.see_through.albedo_color = Color(surface.colour, surface.colour.a * opacity)
            material = surface.own_override if opacity == 1.0 else surface.see_through
            surface.mesh.set_surface_override_material(surface.index, material)
        for node in self.find_children("*", "Label3D", True, False):
            if isinstance(node, Label3D):
                node.modulate = Color(node.modulate, opacity)

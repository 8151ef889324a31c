"""Draws many props that never move as if they were one."""

from godot import (
    ArrayMesh,
    BaseMaterial3D,
    GeometryInstance3D,
    Material,
    MeshInstance3D,
    Node,
    Node3D,
    SurfaceTool,
    exposed,
)

STILL = "still"
"""The group of nodes whose models never move, hide or change."""
SHADOWLESS = "shadowless"
"""The group of still nodes that cast no shadow, which halves what they cost."""
SUNLIT = "sunlit"
"""The group of still nodes that no shadow falls on, which a `SceneryLight` draws for half the cost."""
LOOK = "MergedLook"
SUNLIT_LOOK = "MergedSunlit"


@exposed
class Batch(Node3D):
    """At load, merges the still models under this node: one draw call a material, and one for their shadow.

    The props stay in the tree with their colliders and markers, and only stop drawing themselves.
    """

    shadow: MeshInstance3D

    def _ready(self) -> None:
        surfaces: dict[Material, SurfaceTool] = {}
        sunlit: dict[Material, SurfaceTool] = {}
        casters: dict[Material, SurfaceTool] = {}
        for model in drawn_models(self):
            if self._can_merge(model):
                for index in range(model.mesh.get_surface_count()):
                    is_solid = not _is_see_through(model.get_active_material(index))
                    is_sunlit = is_solid and self._belongs(model, SUNLIT)
                    self._append(model, index, sunlit if is_sunlit else surfaces)
                    if is_solid and self._casts_shadow(model):
                        self._append(model, index, casters)
                model.layers = 0
        self._add_merged(LOOK, surfaces)
        if sunlit:
            self._add_merged(SUNLIT_LOOK, sunlit)
        self.shadow = self._add_merged("MergedShadow", casters)
        self.shadow.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY

    def _can_merge(self, model: MeshInstance3D) -> bool:
        # A mirrored model would turn inside out.
        is_mirrored = model.global_basis.determinant() < 0.0
        return self._belongs(model, STILL) and isinstance(model.mesh, ArrayMesh) and not is_mirrored

    def _casts_shadow(self, model: MeshInstance3D) -> bool:
        is_off = model.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
        return not is_off and not self._belongs(model, SHADOWLESS)

    def _belongs(self, node: Node, group: str) -> bool:
        return node.is_in_group(group) or (node != self and self._belongs(node.get_parent(), group))

    def _append(self, model: MeshInstance3D, index: int, surfaces: dict[Material, SurfaceTool]) -> None:
        material = model.get_active_material(index)
        if material not in surfaces:
            surfaces[material] = SurfaceTool()
            surfaces[material].set_material(material)
        place = self.global_transform.affine_inverse() * model.global_transform
        surfaces[material].append_from(model.mesh, index, place)

    def _add_merged(self, name: str, surfaces: dict[Material, SurfaceTool]) -> MeshInstance3D:
        mesh = ArrayMesh()
        for surface in surfaces.values():
            surface.commit(mesh)
        merged = MeshInstance3D()
        merged.name = name
        merged.mesh = mesh
        merged.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
        self.add_child(merged)
        return merged


def drawn_models(parent: Node) -> list[MeshInstance3D]:
    """The models under a node that are neither hidden nor already merged."""
    models: list[MeshInstance3D] = []
    for child in parent.get_children():
        if isinstance(child, Node3D) and child.visible:
            if (
                isinstance(child, MeshInstance3D)
                and child.layers
                and child.get_surface_override_material_count()
            ):
                models.append(child)
            models += drawn_models(child)
    return models


def _is_see_through(material: Material) -> bool:
    return isinstance(material, BaseMaterial3D) and material.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA

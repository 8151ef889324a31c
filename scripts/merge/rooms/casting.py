"""Casts any number of a room's models as one mesh, which takes one draw call for each material."""

from dataclasses import dataclass

from godot import ArrayMesh, Material, MeshInstance3D, Node3D, SurfaceTool, Transform3D

MOVING = "moving"
"""The group of nodes that draw themselves, so that they can be animated."""


@dataclass(frozen=True)
class Placed:
    model: MeshInstance3D
    place: Transform3D


def models_under(node: Node3D, place: Transform3D) -> list[Placed]:
    """With the node itself at `place`. Hidden children are left out."""
    if node.is_in_group(MOVING):
        return []
    found: list[Placed] = []
    if isinstance(node, MeshInstance3D) and node.mesh is not None:
        found.append(Placed(node, place))
    for child in node.get_children():
        if isinstance(child, Node3D) and child.visible:
            found += models_under(child, place * child.transform)
    return found


def place_in(ancestor: Node3D, node: Node3D) -> Transform3D:
    """It needs no tree, and holds while the stage scales the room to nothing."""
    parent = node.get_parent()
    if parent is ancestor or not isinstance(parent, Node3D):
        return node.transform
    return place_in(ancestor, parent) * node.transform


def cast_as_one(models: list[Placed]) -> ArrayMesh:
    surfaces: dict[Material, SurfaceTool] = {}
    for each in models:
        for index in range(each.model.mesh.get_surface_count()):
            material = each.model.get_active_material(index)
            if material not in surfaces:
                surfaces[material] = SurfaceTool()
                surfaces[material].set_material(material)
            surfaces[material].append_from(each.model.mesh, index, each.place)
    mesh = ArrayMesh()
    for surface in surfaces.values():
        surface.commit(mesh)
    return mesh

"""Draws the items' models. All those of about the same number of triangles share one draw call."""

import math
from dataclasses import dataclass

from godot import (
    Basis,
    Color,
    Material,
    Mesh,
    MeshInstance3D,
    Node,
    Node3D,
    PackedScene,
    ShaderMaterial,
    Transform3D,
    Vector3,
    export,
    exposed,
)

from scripts.merge.board.copies import Copies
from scripts.merge.board.vertex_sheet import VertexSheet, blank_mesh

PITCH = math.pi / 4
"""The countertop faces the camera, so a model is tipped forward to stand upright in the world."""


@dataclass(frozen=True)
class Part:
    copies: Copies
    placing: Transform3D
    first_row: int


@exposed
class Models(Node3D):
    """A model with materials of its own keeps them, and takes its own draw calls."""

    cel = export(Material)
    """Meshes that have only this material are shared."""
    shared = export(ShaderMaterial)
    """What draws them in its place."""
    drop = export(float, default=0.09, range=(0.0, 0.5, 0.01))
    """From the middle of a cell down to a model's origin."""

    def __init__(self) -> None:
        super().__init__()
        self._sheet = VertexSheet()
        self._parts: dict[PackedScene, list[Part]] = {}
        self._by_rows: dict[int, Copies] = {}
        self._all: list[Copies] = []

    def _ready(self) -> None:
        self.shared.set_shader_parameter("points", self._sheet.points)
        self.shared.set_shader_parameter("normals", self._sheet.normals)

    def add(self, model: PackedScene, pose: Transform3D, dustiness: float, flash: float) -> None:
        if model not in self._parts:
            sample = model.instantiate()
            self._parts[model] = self._parts_of(sample, Transform3D.IDENTITY)
            sample.free()
        for part in self._parts[model]:
            part.copies.add(pose * part.placing, Color(part.first_row, dustiness, flash, 0.0))

    def finish(self) -> None:
        self._sheet.send()
        for copies in self._all:
            copies.finish()

    def _parts_of(self, node: Node, above: Transform3D) -> list[Part]:
        placing = above * node.transform if isinstance(node, Node3D) else above
        parts: list[Part] = []
        if isinstance(node, MeshInstance3D) and node.mesh is not None and node.visible:
            parts.append(self._part_for(node, placing))
        for child in node.get_children():
            parts += self._parts_of(child, placing)
        return parts

    def _part_for(self, node: MeshInstance3D, placing: Transform3D) -> Part:
        standing = Transform3D(Basis(Vector3.RIGHT, PITCH), Vector3(0.0, -self.drop, 0.0))
        is_plain = node.mesh.get_surface_count() == 1 and node.get_active_material(0) is self.cel
        first_row = self._sheet.rows_used
        rows = self._sheet.add(node.mesh, placing) if is_plain else 0
        if rows == 0:
            return Part(self._copies_of(node.mesh, node.material_override), standing * placing, 0)
        if rows not in self._by_rows:
            self._by_rows[rows] = self._copies_of(blank_mesh(rows), self.shared)
        return Part(self._by_rows[rows], standing, first_row)

    def _copies_of(self, mesh: Mesh, material: Material) -> Copies:
        copies = Copies()
        copies.use(mesh)
        copies.material_override = material
        self.add_child(copies)
        self._all.append(copies)
        return copies

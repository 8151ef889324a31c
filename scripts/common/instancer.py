"""Draws all the copies of a model at once, while each stays a node that can move, hide and be edited."""

from godot import (
    GeometryInstance3D,
    Mesh,
    MeshInstance3D,
    MultiMesh,
    MultiMeshInstance3D,
    Node,
    Node3D,
    Transform3D,
    Vector3,
    exposed,
)

from scripts.common.rehearsal import SPECK, Rehearsal

INSTANCED = "instanced"
"""The group of nodes whose models are drawn by an instancer."""
WHOLE_SHOP = 100.0
"""In metres."""


@exposed
class Instancer(Node3D):
    """Takes over the instanced models under its parent at load: one draw call for each that shows."""

    def __init__(self) -> None:
        super().__init__()
        self._copies: dict[MultiMesh, list[MeshInstance3D]] = {}

    def _ready(self) -> None:
        by_mesh: dict[Mesh, list[MeshInstance3D]] = {}
        for model in _instanced_models(self.get_parent(), False):
            model.layers = 0
            by_mesh.setdefault(model.mesh, []).append(model)
        rehearsal = Rehearsal()
        for mesh, models in by_mesh.items():
            drawn = _copies_of(mesh, len(models))
            self.add_child(drawn)
            self._copies[drawn.multimesh] = models
            rehearsal.add_child(_understudy(mesh))
        self.add_child(rehearsal)
        self._follow()

    def _process(self, delta: float) -> None:
        self._follow()

    def _follow(self) -> None:
        to_local = self.global_transform.affine_inverse()
        for multimesh in self._copies:
            shown = 0
            for model in self._copies[multimesh]:
                if model.is_visible_in_tree():
                    multimesh.set_instance_transform(shown, to_local * model.global_transform)
                    shown += 1
            multimesh.visible_instance_count = shown


def _copies_of(mesh: Mesh, count: int) -> MultiMeshInstance3D:
    multimesh = MultiMesh()
    multimesh.transform_format = MultiMesh.TRANSFORM_3D
    multimesh.mesh = mesh
    multimesh.instance_count = count
    drawn = MultiMeshInstance3D()
    drawn.multimesh = multimesh
    return drawn


def _understudy(mesh: Mesh) -> MultiMeshInstance3D:
    """It is drawn at load even if the real copies are hidden or out of view."""
    speck = _copies_of(mesh, 1)
    speck.multimesh.set_instance_transform(0, Transform3D().scaled(Vector3.ONE * SPECK))
    speck.extra_cull_margin = WHOLE_SHOP
    speck.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
    return speck


def _instanced_models(node: Node, is_in_group: bool) -> list[MeshInstance3D]:
    is_in_group = is_in_group or node.is_in_group(INSTANCED)
    models: list[MeshInstance3D] = []
    if is_in_group and isinstance(node, MeshInstance3D):
        models.append(node)
    for child in node.get_children():
        models += _instanced_models(child, is_in_group)
    return models

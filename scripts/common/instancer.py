"""Draws all the copies of a model at once, while each stays a node that can move, hide and be edited."""

from godot import Mesh, MeshInstance3D, MultiMesh, MultiMeshInstance3D, Node, Node3D, exposed

INSTANCED = "instanced"
"""The group of nodes whose models are drawn by an instancer."""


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
        for mesh, models in by_mesh.items():
            self._copies[self._add_multimesh(mesh, len(models))] = models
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

    def _add_multimesh(self, mesh: Mesh, count: int) -> MultiMesh:
        multimesh = MultiMesh()
        multimesh.transform_format = MultiMesh.TRANSFORM_3D
        multimesh.mesh = mesh
        multimesh.instance_count = count
        drawn = MultiMeshInstance3D()
        drawn.multimesh = multimesh
        self.add_child(drawn)
        return multimesh


def _instanced_models(node: Node, is_in_group: bool) -> list[MeshInstance3D]:
    is_in_group = is_in_group or node.is_in_group(INSTANCED)
    models: list[MeshInstance3D] = []
    if is_in_group and isinstance(node, MeshInstance3D):
        models.append(node)
    for child in node.get_children():
        models += _instanced_models(child, is_in_group)
    return models

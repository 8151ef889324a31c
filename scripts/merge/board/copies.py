"""Copies of one mesh, listed afresh for each picture and drawn in one call."""

from godot import AABB, Color, Mesh, MultiMesh, MultiMeshInstance3D, Transform3D, Vector3, exposed

EVERYWHERE = AABB(Vector3(-50, -50, -10), Vector3(100, 100, 20))
"""Saves working out the bounds, which a shader that moves the vertices would make wrong anyway."""
MOST = 320


@exposed
class Copies(MultiMeshInstance3D):
    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def use(self, mesh: Mesh) -> None:
        self.multimesh = MultiMesh()
        self.multimesh.transform_format = MultiMesh.TRANSFORM_3D
        self.multimesh.use_custom_data = True
        self.multimesh.custom_aabb = EVERYWHERE
        self.multimesh.mesh = mesh
        self.multimesh.instance_count = MOST
        self.multimesh.visible_instance_count = 0

    def add(self, pose: Transform3D, details: Color) -> None:
        """The shader gets the details as INSTANCE_CUSTOM."""
        if self.count < MOST:
            self.multimesh.set_instance_transform(self.count, pose)
            self.multimesh.set_instance_custom_data(self.count, details)
            self.count += 1

    def finish(self) -> None:
        """Shows what has been added since the last call, and nothing else."""
        self.multimesh.visible_instance_count = self.count
        self.visible = self.count > 0
        self.count = 0

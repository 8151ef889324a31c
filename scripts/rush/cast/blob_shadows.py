"""Everyone's soft shadow, in one draw call."""

from godot import Basis, MultiMeshInstance3D, Node3D, Transform3D, Vector3, exposed

from scripts.common.animal_look import SHADOW_HEIGHT


@exposed
class BlobShadows(MultiMeshInstance3D):
    def lay_under(self, figures: list[Node3D]) -> None:
        blobs = self.multimesh
        if blobs.instance_count < len(figures):
            blobs.instance_count = 2 * len(figures)
        blobs.visible_instance_count = len(figures)
        for index, figure in enumerate(figures):
            drawn = figure.get_global_transform_interpolated()
            feet = drawn.origin
            size = drawn.basis.y.length() / (1.0 + max(0.0, feet.y))
            place = Vector3(feet.x, SHADOW_HEIGHT, feet.z)
            blobs.set_instance_transform(index, Transform3D(Basis.from_scale(Vector3.ONE * size), place))

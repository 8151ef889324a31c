"""What lies round a diner."""

from typing import cast

from godot import BaseMaterial3D, Color, MeshInstance3D, exposed

from scripts.common.batch import LOOK, Batch


@exposed
class Outdoors(Batch):
    def tint(self, colour: Color) -> None:
        """Lamplight and other unlit things keep their colour."""
        look = cast(MeshInstance3D, self.get_node(LOOK))
        for index in range(look.mesh.get_surface_count()):
            shared = look.mesh.surface_get_material(index)
            if (
                isinstance(shared, BaseMaterial3D)
                and shared.shading_mode != BaseMaterial3D.SHADING_MODE_UNSHADED
            ):
                tinted = shared.duplicate()
                tinted.albedo_color = shared.albedo_color * colour
                look.set_surface_override_material(index, tinted)

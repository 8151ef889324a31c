"""Keeps a room's look, and lights its merged scenery for much less."""

from godot import (
    ArrayMesh,
    Color,
    DirectionalLight3D,
    Environment,
    Light3D,
    Material,
    MeshInstance3D,
    Node,
    OmniLight3D,
    ShaderMaterial,
    Vector3,
    WorldEnvironment,
    export,
    exposed,
)

from scripts.common.batch import LOOK, SUNLIT_LOOK


@exposed
class SceneryLight(Node):
    """At load, copies the lights and the fog into two cheap materials, and gives those to the batches.

    Put it last among its siblings, so that they have been merged.
    """

    world = export(WorldEnvironment)
    """Gives the ambient light and the depth fog."""
    sun = export(DirectionalLight3D)
    """The light that casts the shadows."""
    lamp = export(OmniLight3D)
    """The one other light that reaches the group `sunlit`."""
    plain = export(Material)
    """The material that is replaced."""
    shaded = export(ShaderMaterial)
    """What replaces it where shadows fall."""
    sunlit = export(ShaderMaterial)
    """What replaces it in the group `sunlit`."""

    def _ready(self) -> None:
        air = self.world.environment
        self._copy_lights(air)
        if air.fog_enabled and air.fog_mode == Environment.FOG_MODE_DEPTH:
            self._take_over_fog(air)
        self._repaint(LOOK, self.shaded)
        self._repaint(SUNLIT_LOOK, self.sunlit)

    def _copy_lights(self, air: Environment) -> None:
        self.sunlit.set_shader_parameter(
            "ambient", _linear(air.ambient_light_color, air.ambient_light_energy)
        )
        self.sunlit.set_shader_parameter("sun", _shine(self.sun))
        self.sunlit.set_shader_parameter("towards_sun", self.sun.global_basis.z)
        self.sunlit.set_shader_parameter("lamp", _shine(self.lamp))
        if self.lamp is not None:
            self.sunlit.set_shader_parameter("lamp_position", self.lamp.global_position)
            self.sunlit.set_shader_parameter("lamp_range", self.lamp.omni_range)

    def _take_over_fog(self, air: Environment) -> None:
        """The engine's fog lengthens every shader and repaints the background. What moves needs none."""
        for material in [self.shaded, self.sunlit]:
            material.set_shader_parameter("fog_colour", air.fog_light_color)
            material.set_shader_parameter("fog_density", air.fog_density)
            material.set_shader_parameter("fog_begin", air.fog_depth_begin)
            material.set_shader_parameter("fog_end", air.fog_depth_end)
        # The scene's own keeps its fog for the next visit.
        clear = air.duplicate()
        clear.fog_enabled = False
        self.world.environment = clear

    def _repaint(self, name: str, material: Material) -> None:
        for look in self.get_parent().find_children(name, "MeshInstance3D", True, False):
            mesh = look.mesh if isinstance(look, MeshInstance3D) else None
            if isinstance(mesh, ArrayMesh):
                for index in range(mesh.get_surface_count()):
                    if mesh.surface_get_material(index) == self.plain:
                        mesh.surface_set_material(index, material)


def _shine(light: Light3D | None) -> Vector3:
    if light is None or not light.visible:
        return Vector3.ZERO
    return _linear(light.light_color, light.light_energy)


def _linear(colour: Color, energy: float) -> Vector3:
    light = colour.srgb_to_linear()
    return Vector3(light.r, light.g, light.b) * energy

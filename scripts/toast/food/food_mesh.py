"""Several models drawn as one, with a food material of their own."""

from dataclasses import dataclass
from typing import Any

from godot import (
    ArrayMesh,
    MeshInstance3D,
    ShaderMaterial,
    SurfaceTool,
    Texture2D,
    Transform3D,
    export,
    exposed,
)

from scripts.toast.food.larder import Stock


@dataclass
class Portion:
    stock: Stock
    place: Transform3D


@exposed
class FoodMesh(MeshInstance3D):
    look = export(ShaderMaterial)
    """Copied once for each picture that the models are painted with, which is once for the palette."""

    def __init__(self) -> None:
        super().__init__()
        self._looks: list[ShaderMaterial] = []

    def merge(self, portions: list[Portion]) -> None:
        """It forgets what `tune` has set."""
        tools: dict[Texture2D | None, SurfaceTool] = {}
        for portion in portions:
            for surface in portion.stock.surfaces:
                if surface.picture not in tools:
                    tools[surface.picture] = SurfaceTool()
                tools[surface.picture].append_from(surface.mesh, 0, portion.place * surface.place)
        merged = ArrayMesh()
        self._looks = []
        for picture, tool in tools.items():
            look = self.look.duplicate()
            look.set_shader_parameter("picture", picture)
            self._looks.append(look)
            tool.set_material(look)
            tool.commit(merged)
        self.mesh = merged

    def tune(self, parameter: str, value: Any) -> None:
        for look in self._looks:
            look.set_shader_parameter(parameter, value)

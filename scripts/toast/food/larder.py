"""The ingredients' models, made ready for the food material the first time that each is asked for."""

from dataclasses import dataclass, field
from enum import IntEnum

from godot import (
    ArrayMesh,
    BaseMaterial3D,
    Color,
    Material,
    MeshDataTool,
    MeshInstance3D,
    Node,
    Node3D,
    PackedScene,
    ShaderMaterial,
    Texture2D,
    Transform3D,
)

from scripts.toast.cookbook import Cookbook
from scripts.toast.rules.menu import Shelf

INK = 0.022
"""Metres of a model's height that are its outline, which the next layer covers."""


class Kind(IntEnum):
    """How heat changes it. The food shader has the same numbers."""

    BREAD = 1
    CHEESE = 2
    FRIES = 3
    PLAIN = 4


KINDS = {Shelf.BREAD: Kind.BREAD, Shelf.CHEESE: Kind.CHEESE, Shelf.CUT: Kind.FRIES}


@dataclass
class Surface:
    mesh: ArrayMesh
    place: Transform3D
    picture: Texture2D | None


@dataclass
class Stock:
    surfaces: list[Surface] = field(default_factory=list)
    thickness: float = 0.0


class Larder:
    def __init__(self, cookbook: Cookbook) -> None:
        self.cookbook = cookbook
        self._stocks: dict[PackedScene, Stock] = {}
        self._stocks_by_food: dict[str, Stock] = {}
        """A dragged piece asks for each layer's thickness many times a frame."""

    def shelf_of(self, food: str) -> Shelf:
        return self.cookbook.ingredient(food).shelf

    def stock_of(self, food: str) -> Stock:
        if food not in self._stocks_by_food:
            kind = KINDS.get(self.shelf_of(food), Kind.PLAIN)
            self._stocks_by_food[food] = self.prepared(self.cookbook.ingredient(food).model, kind)
        return self._stocks_by_food[food]

    def prepared(self, model: PackedScene, kind: Kind) -> Stock:
        if model not in self._stocks:
            self._stocks[model] = Stock()
            root = model.instantiate()
            _gather(root, Transform3D(), kind, self._stocks[model])
            root.free()
        return self._stocks[model]


def _gather(node: Node, parent: Transform3D, kind: Kind, stock: Stock) -> None:
    place = parent * node.transform if isinstance(node, Node3D) else parent
    if isinstance(node, MeshInstance3D):
        mesh = node.mesh
        if isinstance(mesh, ArrayMesh):
            stock.thickness = max(stock.thickness, (place * mesh.get_aabb()).end.y - INK)
            for index in range(mesh.get_surface_count()):
                material = node.get_active_material(index)
                stock.surfaces.append(
                    Surface(_marked(mesh, index, material, kind), place, _picture_of(material))
                )
    for child in node.get_children():
        _gather(child, place, kind, stock)


def _marked(mesh: ArrayMesh, index: int, material: Material, kind: Kind) -> ArrayMesh:
    """Each vertex takes its material's colour and its kind along, so that unlike things can be merged."""
    colour = material.albedo_color if isinstance(material, BaseMaterial3D) else Color(1.0, 1.0, 1.0)
    mark = Color(colour.r, colour.g, colour.b, kind.value / 4.0)
    vertices = MeshDataTool()
    vertices.create_from_surface(mesh, index)
    for vertex in range(vertices.get_vertex_count()):
        vertices.set_vertex_color(vertex, mark)
    marked = ArrayMesh()
    vertices.commit_to_surface(marked)
    return marked


def _picture_of(material: Material) -> Texture2D | None:
    if isinstance(material, BaseMaterial3D):
        return material.albedo_texture
    palette = material.get_shader_parameter("palette") if isinstance(material, ShaderMaterial) else None
    return palette if isinstance(palette, Texture2D) else None

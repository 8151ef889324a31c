"""How a module under recipes/ says what it makes."""

import json
import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tools.assets.kit.glb import Part, glb, materials_of
from tools.assets.kit.shape import Shape
from tools.assets.kit.skin import Figure, skinned_glb

ATLAS = "assets/textures/palette.png"
MOST_TRIANGLES = 1500

Model = Shape | Part | Sequence[Part] | Figure


@dataclass(frozen=True)
class Product:
    content: bytes
    import_settings: str = ""
    """The engine's .import file, which is written only where there is none."""
    remark: str = ""


class Recipes:
    """Paths from the project's root, and how to make each. A module keeps one, named `recipes`."""

    def __init__(self) -> None:
        self.makers: dict[str, Callable[[], Product]] = {}

    def file(self, path: str, import_settings: str = "") -> Callable[[Callable[[], bytes]], None]:
        """Declares that the decorated function gives the bytes of `path`."""
        return lambda make: self._declare(path, lambda: Product(make(), import_settings))

    def model(self, name: str, most: int = MOST_TRIANGLES) -> Callable[[Callable[[], Model]], None]:
        """Declares assets/models/<name>.glb, of under `most` triangles."""
        path = f"assets/models/{name}.glb"
        return lambda make: self._declare(path, lambda: _model_product(path, make(), most))

    def _declare(self, path: str, make: Callable[[], Product]) -> None:
        if path in self.makers:
            raise ValueError(f"Two recipes make {path}.")
        self.makers[path] = make


def _model_product(path: str, model: Model, most: int) -> Product:
    figure = model if isinstance(model, Figure) else None
    if isinstance(model, Shape | Figure):
        model = Part("Mesh", model if isinstance(model, Shape) else model.whole())
    parts = [model] if isinstance(model, Part) else model
    triangles = sum(part.shape.triangles for top in parts for part in top.family())
    if triangles >= most:
        raise ValueError(f"It has {triangles} triangles, and must stay under {most}.")
    atlas = posixpath.relpath(ATLAS, posixpath.dirname(path))
    content = glb(parts, atlas) if figure is None else skinned_glb(figure, atlas)
    return Product(content, _import_settings(materials_of(parts)), f"{triangles} triangles")


def _import_settings(materials: list[str]) -> str:
    """Materials are swapped for the shared ones by name, so a replacement model keeps any of its own."""
    shared = {
        name: {"use_external/enabled": True, "use_external/path": f"res://assets/materials/{name}.tres"}
        for name in materials
    }
    return (
        '[remap]\n\nimporter="scene"\nimporter_version=1\ntype="PackedScene"\n\n[params]\n\n'
        "meshes/ensure_tangents=false\nmeshes/generate_lods=false\nmeshes/create_shadow_meshes=false\n"
        f"meshes/force_disable_compression=true\n_subresources={json.dumps({'materials': shared})}\n"
    )

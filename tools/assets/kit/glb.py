"""Writes shapes as a binary glTF file of named nodes, with the same bytes each time."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.assets.kit.palette import place_of
from tools.assets.kit.shape import Piece, Point, Shape

_FLOAT, _UNSIGNED_SHORT = 5126, 5123
_VERTICES, _INDICES = 34962, 34963


@dataclass(frozen=True)
class Part:
    """A node of a model. `at` is its pivot within its parent, and its shape is drawn about that pivot."""

    name: str
    shape: Shape
    at: Point = (0, 0, 0)
    children: Sequence["Part"] = ()

    def family(self) -> list["Part"]:
        return [self, *(part for child in self.children for part in child.family())]


def materials_of(parts: Sequence[Part]) -> list[str]:
    return sorted({piece.material for top in parts for part in top.family() for piece in part.shape.pieces})


def glb(parts: Sequence[Part], atlas_path: str) -> bytes:
    """`atlas_path` leads from the model to the palette, so that any 3D program shows it in colour."""
    document = _Document(materials_of(parts))
    roots = [document.add_node(part) for part in parts]
    surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0}
    tree = {
        "asset": {"version": "2.0", "generator": "Srolline Cafe"},
        "scene": 0,
        "scenes": [{"nodes": roots}],
        "images": [{"uri": atlas_path}],
        "textures": [{"source": 0}],
        "materials": [{"name": name, "pbrMetallicRoughness": surface} for name in document.materials],
        "buffers": [{"byteLength": len(document.data)}],
        **document.lists,
    }
    text = json.dumps(tree, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text
    body += struct.pack("<I4s", len(document.data), b"BIN") + document.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


class _Document:
    def __init__(self, materials: list[str]) -> None:
        self.materials = materials
        self.data = b""
        self.lists: dict[str, list[dict[str, Any]]] = {}

    def add_node(self, part: Part) -> int:
        node: dict[str, Any] = {"name": part.name, "translation": [round(x, 5) + 0.0 for x in part.at]}
        if part.shape.pieces:
            surfaces = [
                self._surface(pieces, index)
                for index, material in enumerate(self.materials)
                if (pieces := [piece for piece in part.shape.pieces if piece.material == material])
            ]
            node["mesh"] = self._add("meshes", {"name": part.name, "primitives": surfaces})
        if part.children:
            node["children"] = [self.add_node(child) for child in part.children]
        return self._add("nodes", node)

    def _surface(self, pieces: list[Piece], material: int) -> dict[str, Any]:
        corners = []
        for piece in pieces:
            u, lit, dim = place_of(piece.colour)
            uvs = np.column_stack([np.full(len(piece.points), u), lit + (dim - lit) * piece.shading()])
            corners.append(np.hstack([piece.points, piece.normals, uvs])[piece.faces.ravel()])
        # Rounding hides the last digits, in which one machine's sine differs from another's.
        rounded = np.floor(np.vstack(corners) * 8192 + 0.4871) / 8192
        vertices, indices = np.unique(rounded.astype("<f4"), axis=0, return_inverse=True)
        if len(vertices) >= 2**16:
            raise ValueError(f"A part has {len(vertices)} vertices, and 65,535 is the most. Split it.")
        return {
            "attributes": {
                "POSITION": self._accessor(vertices[:, :3], "VEC3"),
                "NORMAL": self._accessor(vertices[:, 3:6], "VEC3"),
                "TEXCOORD_0": self._accessor(vertices[:, 6:], "VEC2"),
            },
            "indices": self._accessor(indices.astype("<u2").reshape(-1, 1), "SCALAR"),
            "material": material,
        }

    def _accessor(self, values: NDArray[Any], kind: str) -> int:
        component, target = (_UNSIGNED_SHORT, _INDICES) if kind == "SCALAR" else (_FLOAT, _VERTICES)
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes, "target": target}
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        accessor = {
            "bufferView": self._add("bufferViews", view),
            "componentType": component,
            "count": len(values),
            "type": kind,
            "min": values.min(axis=0).tolist(),
            "max": values.max(axis=0).tolist(),
        }
        return self._add("accessors", accessor)

    def _add(self, kind: str, entry: dict[str, Any]) -> int:
        entries = self.lists.setdefault(kind, [])
        entries.append(entry)
        return len(entries) - 1

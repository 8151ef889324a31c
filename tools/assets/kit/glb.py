"""Writes shapes as a binary glTF file of named nodes, with the same bytes each time."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.assets.kit.palette import place_of
from tools.assets.kit.shape import Floats, Piece, Point, Shape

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
    document = Document(materials_of(parts))
    return document.packed([document.add_node(part) for part in parts], atlas_path)


def corners_of(pieces: Sequence[Piece]) -> Floats:
    """A row for each corner of each triangle: its position, its normal and its place in the palette."""
    corners = []
    for piece in pieces:
        u, lit, dim = place_of(piece.colour)
        uvs = np.column_stack([np.full(len(piece.points), u), lit + (dim - lit) * piece.shading()])
        corners.append(np.hstack([piece.points, piece.normals, uvs])[piece.faces.ravel()])
    return np.vstack(corners)


class Document:
    def __init__(self, materials: list[str]) -> None:
        self.materials = materials
        self.data = b""
        self.lists: dict[str, list[dict[str, Any]]] = {}

    def packed(self, roots: list[int], atlas_path: str) -> bytes:
        surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0}
        tree = {
            "asset": {"version": "2.0", "generator": "Srolline Cafe"},
            "scene": 0,
            "scenes": [{"nodes": roots}],
            "images": [{"uri": atlas_path}],
            "textures": [{"source": 0}],
            "materials": [{"name": name, "pbrMetallicRoughness": surface} for name in self.materials],
            "buffers": [{"byteLength": len(self.data)}],
            **self.lists,
        }
        text = json.dumps(tree, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

    def add_node(self, part: Part) -> int:
        node: dict[str, Any] = {"name": part.name, "translation": [round(x, 5) + 0.0 for x in part.at]}
        if part.shape.pieces:
            surfaces = [
                self.surface(corners_of(pieces), index)
                for index, material in enumerate(self.materials)
                if (pieces := [piece for piece in part.shape.pieces if piece.material == material])
            ]
            node["mesh"] = self.add("meshes", {"name": part.name, "primitives": surfaces})
        if part.children:
            node["children"] = [self.add_node(child) for child in part.children]
        return self.add("nodes", node)

    def surface(self, corners: Floats, material: int) -> dict[str, Any]:
        """Skinned corners have eight more columns: four bones, and their weights."""
        # Rounding hides the last digits, in which one machine's sine differs from another's.
        rounded = np.floor(corners * 8192 + 0.4871) / 8192
        vertices, indices = np.unique(rounded.astype("<f4"), axis=0, return_inverse=True)
        if len(vertices) >= 2**16:
            raise ValueError(f"A part has {len(vertices)} vertices, and 65,535 is the most. Split it.")
        attributes = {
            "POSITION": self.accessor(vertices[:, :3], "VEC3"),
            "NORMAL": self.accessor(vertices[:, 3:6], "VEC3"),
            "TEXCOORD_0": self.accessor(vertices[:, 6:8], "VEC2"),
        }
        if vertices.shape[1] > 8:
            attributes["JOINTS_0"] = self.accessor(vertices[:, 8:12].astype("<u2"), "VEC4")
            attributes["WEIGHTS_0"] = self.accessor(vertices[:, 12:], "VEC4")
        return {
            "attributes": attributes,
            "indices": self.accessor(indices.astype("<u2").reshape(-1, 1), "SCALAR"),
            "material": material,
        }

    def accessor(self, values: NDArray[Any], kind: str) -> int:
        component = _UNSIGNED_SHORT if values.dtype.kind == "u" else _FLOAT
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes}
        if kind != "MAT4":
            view["target"] = _INDICES if kind == "SCALAR" else _VERTICES
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        accessor = {
            "bufferView": self.add("bufferViews", view),
            "componentType": component,
            "count": len(values),
            "type": kind,
            "min": values.min(axis=0).tolist(),
            "max": values.max(axis=0).tolist(),
        }
        return self.add("accessors", accessor)

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        entries = self.lists.setdefault(kind, [])
        entries.append(entry)
        return len(entries) - 1

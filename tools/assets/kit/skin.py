"""A figure whose shapes hang on bones, written as one skinned mesh: one draw call however it moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.assets.kit.glb import Document, corners_of
from tools.assets.kit.shape import Floats, Point, Shape, join

_TUCKED_AWAY = 0.001


@dataclass(frozen=True)
class Bone:
    name: str
    parent: str | None
    at: Point
    """Its pivot, measured from the figure's origin."""
    is_hidden: bool = False
    """It rests shrunk to nothing, until an animation scales it up."""
    bends_with: str | None = None
    """A child that takes over more of the shape the further out it lies, as along a tail."""


class Figure:
    def __init__(self, bones: Sequence[Bone]) -> None:
        self.bones = {bone.name: bone for bone in bones}
        self.shapes: dict[str, Shape] = {}

    def add(self, bone: str, shape: Shape) -> None:
        """Hangs a shape, drawn where it sits on the standing figure, on a bone."""
        if bone not in self.bones:
            raise ValueError(f"The rig has no bone named {bone!r}. It has: {', '.join(self.bones)}.")
        self.shapes[bone] = self.shapes.get(bone, Shape()) + shape

    def whole(self) -> Shape:
        return join(self.shapes.values())


def skinned_glb(figure: Figure, atlas_path: str) -> bytes:
    """The engine imports it as Rig/Skeleton3D/Mesh, all in the material of its first piece."""
    bones = list(figure.bones.values())
    document = Document([figure.whole().pieces[0].material])
    joints = [document.add("nodes", _joint(figure, bone)) for bone in bones]
    corners = np.vstack([_weighted_corners(figure, bone) for bone in bones if bone.name in figure.shapes])
    mesh = document.add("meshes", {"name": "Mesh", "primitives": [document.surface(corners, 0)]})
    unposed = np.tile(np.eye(4, dtype="<f4").ravel(), (len(bones), 1))
    unposed[:, 12:15] -= np.array([bone.at for bone in bones]).round(5)
    binding = {"joints": joints, "inverseBindMatrices": document.accessor(unposed, "MAT4")}
    body = document.add("nodes", {"name": "Mesh", "mesh": mesh, "skin": document.add("skins", binding)})
    rig = document.add("nodes", {"name": "Rig", "children": [joints[0], body]})
    return document.packed([rig], atlas_path)


def _joint(figure: Figure, bone: Bone) -> dict[str, Any]:
    origin = (0, 0, 0) if bone.parent is None else figure.bones[bone.parent].at
    offset = [round(own - base, 5) + 0.0 for own, base in zip(bone.at, origin, strict=True)]
    node: dict[str, Any] = {"name": bone.name, "translation": offset}
    if bone.is_hidden:
        node["scale"] = [_TUCKED_AWAY] * 3
    if children := [index for index, other in enumerate(figure.bones.values()) if other.parent == bone.name]:
        node["children"] = children
    return node


def _weighted_corners(figure: Figure, bone: Bone) -> Floats:
    names = list(figure.bones)
    corners = corners_of(figure.shapes[bone.name].pieces)
    joints, weights = np.zeros((2, len(corners), 4))
    joints[:, 0] = names.index(bone.name)
    if bone.bends_with is not None:
        reach = np.linalg.norm(np.subtract(figure.bones[bone.bends_with].at, bone.at))
        outward = np.linalg.norm(corners[:, :3] - bone.at, axis=1) / reach
        weights[:, 1] = np.floor(np.clip(outward - 0.5, 0, 1) * 16 + 0.4871) / 16
        joints[weights[:, 1] > 0, 1] = names.index(bone.bends_with)
    weights[:, 0] = 1 - weights[:, 1]
    return np.hstack([corners, joints, weights])

"""The skeleton that every animal shares, and so every animation in assets/animations/animal.tres."""

from dataclasses import replace

from tools.assets.kit.shape import Point, Shape
from tools.assets.kit.skin import Bone, Figure

HEAD_HEIGHT = 0.89
EYE_LEVEL = -0.02
"""From the middle of the head."""
SHOULDER: Point = (0.2, 0.5, 0)
PAWS: Point = (0, 0.46, 0.4)

_HEAD: Point = (0, HEAD_HEIGHT, 0)
_BONES = (
    Bone("root", None, (0, 0, 0)),
    Bone("leg_l", "root", (0.115, 0.2, 0)),
    Bone("leg_r", "root", (-0.115, 0.2, 0)),
    Bone("body", "root", (0, 0.2, 0)),
    Bone("tail", "body", (0, 0.23, -0.18), bends_with="tail_tip"),
    Bone("tail_tip", "tail", (0.1, 0.24, -0.41)),
    Bone("arm_l", "body", SHOULDER),
    Bone("arm_r", "body", (-SHOULDER[0], SHOULDER[1], SHOULDER[2])),
    Bone("cloth", "arm_l", (0.33, 0.3, 0), is_hidden=True),
    Bone("paws", "body", PAWS),
    Bone("tray", "paws", PAWS, is_hidden=True),
    Bone("head", "body", (0, 0.6, 0)),
    Bone("ear_l", "head", _HEAD),
    Bone("ear_r", "head", _HEAD),
    Bone("eyes", "head", (0, HEAD_HEIGHT + EYE_LEVEL, 0)),
    Bone("happy_eyes", "head", _HEAD, is_hidden=True),
    Bone("smile", "head", _HEAD),
    Bone("frown", "head", _HEAD, is_hidden=True),
    Bone("mouth", "head", _HEAD, is_hidden=True),
)


class Animal(Figure):
    """Faces +Z, so its left is +X."""

    def __init__(self) -> None:
        super().__init__(_BONES)

    def add_hidden(self, bone: str, parent: str, at: Point, shape: Shape) -> None:
        """A bone of this animal's own, for something that a script or an animation brings out."""
        self.bones[bone] = Bone(bone, parent, at, is_hidden=True)
        self.add(bone, shape.at(*at))

    def add_to_head(self, shape: Shape, bone: str = "head") -> None:
        """For a shape drawn about the middle of the head."""
        self.add(bone, shape.at(y=HEAD_HEIGHT))

    def add_pair(self, limb: str, left: Shape, right: Shape | None = None) -> None:
        """Both are drawn as the left one."""
        self.add(f"{limb}_l", left)
        self.add(f"{limb}_r", (left if right is None else right).scaled(-1, 1, 1))

    def add_ears(self, x: float, y: float, left: Shape, right: Shape | None = None) -> None:
        """Ears drawn about their root, which is this far from the middle of the head."""
        y += HEAD_HEIGHT
        for name, side in (("ear_l", x), ("ear_r", -x)):
            self.bones[name] = replace(self.bones[name], at=(side, y, 0))
        self.add_pair("ear", left.at(x, y), None if right is None else right.at(x, y))

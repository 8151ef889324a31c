"""What an animal looks like and how it moves. Its body tells it what to do, in verbs."""

import math
from typing import cast

from godot import (
    AnimationPlayer,
    Engine,
    GeometryInstance3D,
    Node3D,
    PackedScene,
    Signal,
    Skeleton3D,
    Vector3,
    angle_difference,
    clampf,
    export,
    exposed,
    lerpf,
    onready,
    signal,
)

from scripts.common.holder import Holder
from scripts.common.mistakes import Mistake, lacks_row, missing_parts
from scripts.common.prop import Prop

SHORTEST_GESTURE = 0.2
"""Seconds for which a gesture shows even if the animal moves off, so that every press is seen."""
SLOWEST_STEPS = 0.6
SHADOW_HEIGHT = 0.04
"""Clear of a rug."""
TUCKED_AWAY = 0.001
TEMPLATE = "res://scenes/characters/animal.tscn"
PARTS = {"Model": "Node3D", "Model/Rig/Skeleton3D": "Skeleton3D"}


@exposed(tool=True)
class AnimalLook(Prop):
    """Faces +Z and stands on its origin. Poses and gestures are named in assets/animations/animal.tres."""

    stepped: Signal[()] = signal()

    name_key = export(str, default="")
    """The row of locale/ that names it as a customer, such as GUEST_RABBIT. Empty for a plain dog or cat."""
    turn_speed = export(float, default=13.0, range=(1.0, 30.0, 0.5))
    """How briskly the animal turns to face a new way."""
    lean = export(float, default=16.0, range=(0.0, 45.0, 1.0))
    """Degrees that it leans into a sharp turn."""
    natural_pace = export(float, default=3.0, range=(0.5, 8.0, 0.1))
    """Metres a second at which the walk plays as it was animated."""

    model = onready(Node3D, "Model")
    skeleton = onready(Skeleton3D, "Model/Rig/Skeleton3D")
    animations = onready(AnimationPlayer, "%Animations")
    arms = onready(AnimationPlayer, "%Arms")
    paws = onready(Holder, "%Paws")
    shadow = onready(Node3D, "%Shadow")

    def __init__(self) -> None:
        super().__init__()
        self.floor_height = 0.0
        """Where its shadow falls."""
        self._heading = 0.0
        self._pose = "idle"
        self._gesture = ""

    @property
    def is_idle(self) -> bool:
        return self._pose == "idle" and not self._gesture

    def _ready(self) -> None:
        if Engine.is_editor_hint():
            self.set_physics_process(False)
            return
        # Not a BoneAttachment3D, which logs a false error when freed in some release templates.
        self.skeleton.skeleton_updated.connect(self._on_skeleton_updated)
        # The soft disc underfoot stands in for a shadow, which would draw the whole animal twice.
        for mesh in self.model.find_children("*", "GeometryInstance3D"):
            cast(GeometryInstance3D, mesh).cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF

    def _physics_process(self, delta: float) -> None:
        weight = 1.0 - math.exp(-self.turn_speed * delta)
        turn = angle_difference(self.rotation.y, self._heading)
        self.rotation = Vector3(0.0, self.rotation.y + turn * weight, 0.0)
        roll = -math.radians(self.lean) * clampf(turn, -1.0, 1.0)
        self.model.rotation = Vector3(0.0, 0.0, lerpf(self.model.rotation.z, roll, weight))
        feet = self.global_position
        self.shadow.global_position = Vector3(feet.x, self.floor_height + SHADOW_HEIGHT, feet.z)
        self.shadow.scale = Vector3.ONE / (1.0 + max(0.0, feet.y - self.floor_height))

    def find_mistakes(self) -> list[Mistake]:
        found = [] if self.scene_file_path == TEMPLATE else missing_parts(self, PARTS)
        if self.name_key and lacks_row(self.name_key):
            found.append(
                Mistake(self, f"Its Name Key, {self.name_key}, is not a row of any table in locale/.")
            )
        return found

    def face(self, direction: Vector3) -> None:
        if not direction.is_zero_approx():
            self._heading = math.atan2(direction.x, direction.z)

    def open_towards(self, audience: Vector3, degrees: float = 35.0) -> None:
        """From side-on, turns a little that way as an actor would, so that the face is seen."""
        turn = angle_difference(self._heading, math.atan2(audience.x, audience.z))
        self._heading += math.radians(degrees) * math.sin(turn)

    def reset(self, facing: Vector3) -> None:
        """Stands facing that way at once, whatever it was doing."""
        self.face(facing)
        self.rotation = Vector3(0.0, self._heading, 0.0)
        self._gesture = ""
        self.pose("idle")

    def pose(self, animation: str, speed: float = 1.0) -> None:
        """Keeps this up until told otherwise. A gesture under way plays to its end first."""
        self._pose = animation
        if self._gesture:
            return
        self.animations.speed_scale = speed
        if self.animations.assigned_animation != animation:
            self.animations.play(animation)

    def perform(self, gesture: str) -> None:
        """Plays a gesture once, then goes back to the pose."""
        is_repeat = self._gesture == gesture
        self._gesture = gesture
        self.animations.speed_scale = 1.0
        self.animations.play(gesture, 0.05)
        if is_repeat:
            self.animations.seek(0.0)

    def walk(self, pace: float, gait: str = "walk") -> None:
        """Steps to match that many metres a second."""
        if self._gesture and self.animations.current_animation_position >= SHORTEST_GESTURE:
            self._gesture = ""
        self.pose(gait, max(SLOWEST_STEPS, pace / self.natural_pace))

    def jump(self) -> None:
        self._gesture = ""
        self.pose("jump")

    def carry(self, thing: PackedScene | None, grip: str = "carry") -> None:
        """Holds it out while the rest of the body carries on: on a tray beside the head, by default."""
        self.paws.hold(thing)
        if thing is None:
            self.arms.stop()
        else:
            self.arms.play(grip)

    def show_part(self, bone: str, is_shown: bool) -> None:
        """For a bone that no animation moves, such as a badge's."""
        size = 1.0 if is_shown else TUCKED_AWAY
        self.skeleton.set_bone_pose_scale(self.skeleton.find_bone(bone), Vector3.ONE * size)

    def put_foot_down(self) -> None:
        """Called from the gaits' own tracks."""
        self.stepped.emit()

    def _on_skeleton_updated(self) -> None:
        bone = self.skeleton.get_bone_global_pose(self.skeleton.find_bone("paws"))
        self.paws.transform = self.model.transform * bone

    def _on_animation_finished(self, animation: str) -> None:
        if animation == self._gesture:
            self._gesture = ""
            self.pose(self._pose)


def is_animal(scene: PackedScene | None) -> bool:
    if scene is None or scene.resource_path == TEMPLATE:
        return False
    root = scene.instantiate()
    has_look = isinstance(root, AnimalLook)
    root.free()
    return has_look

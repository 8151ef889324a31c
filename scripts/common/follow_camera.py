"""A camera that follows from behind and above, and turns by dragging."""

import math

from godot import (
    Basis,
    Camera3D,
    Node3D,
    Transform3D,
    Vector2,
    Vector3,
    clampf,
    export,
    exposed,
    lerp_angle,
    lerpf,
)

from scripts.common.route import on_floor

SWAY_DEGREES = 9.0
SWAY_SECONDS = 26.0


@exposed
class FollowCamera(Camera3D):
    target = export(Node3D)
    """Who is followed."""
    centre = export(Node3D)
    """The view leans towards this point, so that the room stays in the picture."""
    lean = export(float, default=0.35, range=(0.0, 1.0, 0.05))
    """How far it leans: 0 keeps the target in the middle of the screen."""
    longest_lean = export(float, default=2.2, range=(0.0, 6.0, 0.1))
    """Metres that the target may be from the middle of the view."""
    distance = export(float, default=11.0, range=(4.0, 20.0, 0.1))
    """Metres from the middle of the view."""
    pitch = export(float, default=36.0, range=(10.0, 80.0, 1.0))
    """Degrees above the horizon at the start of a round."""
    lowest_pitch = export(float, default=22.0, range=(5.0, 80.0, 1.0))
    """The lowest that a drag can bring the camera, in degrees."""
    highest_pitch = export(float, default=65.0, range=(5.0, 85.0, 1.0))
    """The highest that a drag can bring the camera, in degrees."""
    drag_speed = export(float, default=0.3, range=(0.05, 1.0, 0.01))
    """Degrees turned for each pixel dragged."""
    catch_up = export(float, default=8.0, range=(1.0, 30.0, 0.5))
    """How briskly the camera catches up."""
    postcard_distance = export(float, default=10.0, range=(4.0, 30.0, 0.1))
    """Metres from the centre, behind the title."""
    postcard_pitch = export(float, default=9.0, range=(0.0, 80.0, 1.0))
    """Degrees above the horizon, behind the title."""

    def __init__(self) -> None:
        super().__init__()
        self.is_following = False
        self._is_placed = False
        self._seconds = 0.0
        self._wanted_yaw = 0.0
        self._wanted_pitch = 0.0
        self._yaw = 0.0
        self._pitch = 0.0
        self._distance = 0.0
        self._focus = Vector3.ZERO

    def _physics_process(self, delta: float) -> None:
        self._seconds += delta
        weight = 1.0 - math.exp(-self.catch_up * delta) if self._is_placed else 1.0
        if self.is_following:
            feet = on_floor(self.target.global_position)
            to_centre = (on_floor(self.centre.global_position) - feet) * self.lean
            focus = (
                feet + to_centre.limit_length(self.longest_lean) + Vector3.UP * self.centre.global_position.y
            )
            self._ease(focus, self._wanted_yaw, self._wanted_pitch, self.distance, weight)
        else:
            sway = SWAY_DEGREES * math.sin(self._seconds * math.tau / SWAY_SECONDS)
            self._ease(self.centre.global_position, sway, self.postcard_pitch, self.postcard_distance, weight)
        if not self._is_placed:
            self._is_placed = True
            self.reset_physics_interpolation()

    def follow(self) -> None:
        """Swings round behind the target."""
        self.is_following = True
        self._wanted_yaw = 0.0
        self._wanted_pitch = self.pitch

    def show_postcard(self) -> None:
        """Pulls back to sway in front of the shop."""
        self.is_following = False

    def turn(self, pixels: Vector2) -> None:
        self._wanted_yaw -= pixels.x * self.drag_speed
        tilted = self._wanted_pitch + pixels.y * self.drag_speed
        self._wanted_pitch = clampf(tilted, self.lowest_pitch, self.highest_pitch)

    def over_floor(self, stick: Vector2) -> Vector3:
        """A direction on the screen, as a direction over the floor."""
        return Vector3(stick.x, 0.0, stick.y).rotated(Vector3.UP, self._yaw)

    def _ease(self, focus: Vector3, yaw: float, pitch: float, distance: float, weight: float) -> None:
        self._focus = self._focus.lerp(focus, weight)
        self._yaw = lerp_angle(self._yaw, math.radians(yaw), weight)
        self._pitch = lerpf(self._pitch, math.radians(pitch), weight)
        self._distance = lerpf(self._distance, distance, weight)
        facing = Basis.from_euler(Vector3(-self._pitch, self._yaw, 0.0))
        self.global_transform = Transform3D(facing, self._focus + facing.z * self._distance)

"""A camera that follows from behind and above. A drag, keys or a stick turn and zoom it."""

import math

from godot import (
    Basis,
    Camera3D,
    Input,
    Node3D,
    Transform3D,
    Vector2,
    Vector3,
    clampf,
    export,
    exposed,
    lerp_angle,
    lerpf,
    smoothstep,
)

from scripts.common.route import on_floor
from scripts.common.services import Services
from scripts.common.settings import motion
from scripts.common.settings.settings import Settings

SWAY_DEGREES = 9.0
SWAY_SECONDS = 26.0
SWOOP_SECONDS = 1.2
"""The move between the postcard and the shift starts gently, and is up to speed after this long."""
WIDESCREEN = 16.0 / 9.0


@exposed
class FollowCamera(Camera3D):
    target = export(Node3D)
    """Who is followed."""
    centre = export(Node3D)
    """The view leans towards this point, so that the room stays in the picture."""
    lean = export(float, default=0.72, range=(0.0, 1.0, 0.01))
    """How far it leans: 0 keeps the target in the middle. A closer or narrower view leans less."""
    longest_lean = export(float, default=3.4, range=(0.0, 6.0, 0.1))
    """Metres that the target may be from the middle of the view."""
    distance = export(float, default=12.6, range=(4.0, 30.0, 0.1))
    """Metres from the middle of the view, at the start of a round."""
    nearest = export(float, default=6.5, range=(2.0, 30.0, 0.1))
    """The closest zoom, in metres."""
    farthest = export(float, default=17.0, range=(4.0, 40.0, 0.1))
    """The widest zoom, in metres."""
    view_height = export(float, default=34.0, range=(15.0, 80.0, 0.5))
    """Degrees from the top of the view to the bottom."""
    least_view_width = export(float, default=38.0, range=(15.0, 80.0, 0.5))
    """A narrow window shows more above and below, so as to show this many degrees across."""
    pitch = export(float, default=30.0, range=(10.0, 80.0, 1.0))
    """Degrees above the horizon at the start of a round."""
    lowest_pitch = export(float, default=18.0, range=(5.0, 80.0, 1.0))
    """The lowest that a drag can bring the camera, in degrees."""
    highest_pitch = export(float, default=60.0, range=(5.0, 85.0, 1.0))
    """The highest that a drag can bring the camera, in degrees."""
    drag_speed = export(float, default=0.3, range=(0.05, 1.0, 0.01))
    """Degrees turned for each dp dragged."""
    stick_speed = export(Vector2, default=Vector2(120.0, 60.0))
    """Degrees a second that a key or a stick turns and tilts."""
    key_zoom = export(float, default=2.0, range=(1.1, 4.0, 0.1))
    """How much closer a second on the zoom key goes."""
    catch_up = export(float, default=5.0, range=(1.0, 30.0, 0.5))
    """How briskly the camera catches up with the target."""
    response = export(float, default=14.0, range=(1.0, 40.0, 0.5))
    """How briskly it answers a drag or a zoom."""
    postcard_distance = export(float, default=11.0, range=(4.0, 30.0, 0.1))
    """Metres from the centre, behind the title."""
    postcard_pitch = export(float, default=9.0, range=(0.0, 80.0, 1.0))
    """Degrees above the horizon, behind the title."""

    _settings: Settings

    def __init__(self) -> None:
        super().__init__()
        self.is_following = False
        self.is_steerable = False
        self._is_placed = False
        self._seconds = 0.0
        self._wanted_yaw = 0.0
        self._wanted_pitch = 0.0
        self._wanted_distance = 0.0
        self._yaw = 0.0
        self._pitch = 0.0
        self._distance = 0.0
        self._focus = Vector3.ZERO
        self._narrowness = 1.0

    def _physics_process(self, delta: float) -> None:
        self._seconds += delta
        self._fit_window()
        if self.is_steerable:
            stick = Input.get_vector("camera_left", "camera_right", "camera_up", "camera_down")
            self._turn(stick * self.stick_speed * delta)
            self._zoom(math.pow(self.key_zoom, Input.get_axis("zoom_out", "zoom_in") * delta))
        if self.is_following:
            self._ease(
                self._leaning_focus(), self._wanted_yaw, self._wanted_pitch, self._wanted_distance, delta
            )
        else:
            swing = 0.0 if motion.is_reduced() else SWAY_DEGREES
            sway = swing * math.sin(self._seconds * math.tau / SWAY_SECONDS)
            self._ease(self.centre.global_position, sway, self.postcard_pitch, self.postcard_distance, delta)
        if not self._is_placed:
            self._is_placed = True
            self.reset_physics_interpolation()

    def move_in(self, services: Services) -> None:
        """Called once, before `is_steerable` is set."""
        self._settings = services.settings
        services.inputs.pointer.dragged.connect(self._on_dragged)
        services.inputs.pointer.zoomed.connect(self._zoom)

    def follow(self) -> None:
        """Swings round behind the target."""
        self.is_following = True
        self._begin_swoop()
        self._wanted_yaw = 0.0
        self._wanted_pitch = self.pitch
        self._wanted_distance = self.distance

    def show_postcard(self) -> None:
        """Pulls back to sway in front of the shop."""
        self.is_following = False
        self._begin_swoop()

    def over_floor(self, stick: Vector2) -> Vector3:
        """A direction on the screen, as a direction over the floor."""
        return Vector3(stick.x, 0.0, stick.y).rotated(Vector3.UP, self._yaw)

    def _begin_swoop(self) -> None:
        """With reduced motion it is a cut."""
        self._seconds = SWOOP_SECONDS if motion.is_reduced() else 0.0
        self._is_placed = self._is_placed and not motion.is_reduced()

    def _on_dragged(self, step: Vector2) -> None:
        if self.is_steerable:
            self._turn(step * self.drag_speed)

    def _turn(self, degrees: Vector2) -> None:
        wishes = self._settings.preferences
        turn = degrees * wishes.camera_speed
        self._wanted_yaw -= -turn.x if wishes.invert_camera_x else turn.x
        tilted = self._wanted_pitch + (-turn.y if wishes.invert_camera_y else turn.y)
        self._wanted_pitch = clampf(tilted, self.lowest_pitch, self.highest_pitch)

    def _zoom(self, factor: float) -> None:
        """Above 1 goes closer."""
        if self.is_steerable:
            self._wanted_distance = clampf(self._wanted_distance / factor, self.nearest, self.farthest)

    def _fit_window(self) -> None:
        aspect = self.get_viewport().get_visible_rect().size.aspect()
        half_height = math.tan(math.radians(self.view_height) / 2.0)
        half_width = max(half_height * aspect, math.tan(math.radians(self.least_view_width) / 2.0))
        self.fov = math.degrees(2.0 * math.atan(half_width / aspect))
        self._narrowness = min(1.0, half_width / (half_height * WIDESCREEN))

    def _leaning_focus(self) -> Vector3:
        feet = on_floor(self.target.global_position)
        room_in_view = self._narrowness * min(1.0, self._wanted_distance / self.distance) ** 2
        to_centre = (on_floor(self.centre.global_position) - feet) * self.lean
        lean = to_centre.limit_length(self.longest_lean) * room_in_view
        return feet + lean + Vector3.UP * self.centre.global_position.y

    def _ease(self, focus: Vector3, yaw: float, pitch: float, distance: float, delta: float) -> None:
        step = delta * lerpf(0.1, 1.0, smoothstep(0.0, SWOOP_SECONDS, self._seconds))
        weight = self._weight(self.response, step)
        self._focus = self._focus.lerp(focus, self._weight(self.catch_up, step))
        self._yaw = lerp_angle(self._yaw, math.radians(yaw), weight)
        self._pitch = lerpf(self._pitch, math.radians(pitch), weight)
        self._distance = lerpf(self._distance, distance, weight)
        facing = Basis.from_euler(Vector3(-self._pitch, self._yaw, 0.0))
        self.global_transform = Transform3D(facing, self._focus + facing.z * self._distance)

    def _weight(self, briskness: float, seconds: float) -> float:
        return 1.0 - math.exp(-briskness * seconds) if self._is_placed else 1.0

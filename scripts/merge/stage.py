"""The camera. It frames the diorama in its space on the screen, and holds the countertop in front of it."""

from godot import (
    AABB,
    Camera3D,
    Node,
    Node3D,
    Rect2,
    Signal,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.common.settings import motion
from scripts.merge.board import framing
from scripts.merge.board.framing import Shot, Spaces
from scripts.merge.countertop import Countertop
from scripts.merge.diorama import Diorama

ROOM_DISTANCE = 200.0
COUNTERTOP_DISTANCE = 50.0
"""So far in front that no part of any room can come between."""
SUBJECT_MARGIN = 0.4
"""Metres that show on each side of what the camera closes in on."""


@exposed
class Stage(Node3D):
    """The diorama stays where it is, at its own size: it is the camera that slides and zooms."""

    arrived: Signal[()] = signal()
    """The camera has finished a move."""

    countertop = export(Countertop)
    """Is fitted into the board's space."""
    diorama = export(Diorama)
    """Is fitted into the room's space."""
    move_seconds = export(float, default=0.6, range=(0.1, 2.0, 0.05))
    """From the board to the restaurant, or back."""
    pan_metres = export(float, default=0.8, range=(0.0, 3.0, 0.1))
    """How far a finger can drag the room beyond its bounds."""
    closest = export(float, default=1.8, range=(1.0, 3.0, 0.05))
    """The most that `close_in_on` enlarges the room. It stops once the room is as tall as its space."""

    camera = onready(Camera3D, "%Camera")

    def __init__(self) -> None:
        super().__init__()
        self.is_in_restaurant = False
        self.is_moving = False
        self._spaces: Spaces | None = None
        self._subject: AABB | None = None
        self._panned = Vector2.ZERO
        self._shot = Shot()
        self._set_out_from = Shot()
        self._drawn_seconds = 0.0
        self._ticked_seconds = 0.0

    async def _ready(self) -> None:
        self._set_moving(False)
        self.get_viewport().size_changed.connect(self.reframe)
        await self.get_parent().ready
        self.reframe()

    def _process(self, delta: float) -> None:
        self._drawn_seconds += delta
        self.reframe()

    def _physics_process(self, delta: float) -> None:
        # Arriving on a tick keeps a bot's round the same at any frame rate.
        self._ticked_seconds += delta
        if self._ticked_seconds >= self.move_seconds or motion.is_reduced():
            self._set_moving(False)
            self.reframe()
            self.arrived.emit()

    def fit(self, room: Rect2, board: Rect2, close_up: Rect2) -> None:
        """Parts of the canvas. The last is for the room while the camera is in the restaurant."""
        if room.has_area() and board.has_area() and close_up.has_area():
            self._spaces = Spaces(room, board, close_up)
            self.reframe()

    def go_to_restaurant(self) -> None:
        """The room grows to fill the screen. After `close_in_on`, all of it shows again."""
        self._set_out(True, None)

    def close_in_on(self, subject: AABB) -> None:
        """In the restaurant, on that part of the world. The room's sides are cropped, but never that part."""
        self._set_out(True, subject)

    def go_to_board(self) -> None:
        self._set_out(False, None)

    def pan(self, step: Vector2) -> None:
        """A finger drags the room a little way, in units of the canvas."""
        if not self.is_moving:
            self._panned -= step * self._shot.metres_a_unit
            self.reframe()

    def reframe(self) -> None:
        """For when the diorama's bounds have changed."""
        if not self.is_node_ready() or not self.is_inside_tree() or not self.countertop.is_node_ready():
            return
        canvas = self.get_viewport().get_visible_rect().size
        spaces = self._spaces or framing.usual_spaces(canvas)
        self._shot = self._wanted_shot(spaces)
        if self.is_moving and not motion.is_reduced():
            self._shot = framing.between(
                self._set_out_from, self._shot, self._drawn_seconds / self.move_seconds
            )
        self.camera.size = canvas.y * self._shot.metres_a_unit
        self.camera.position = self._in_world(canvas / 2, ROOM_DISTANCE)
        self._hold_countertop(spaces, canvas)

    def _set_out(self, is_for_restaurant: bool, subject: AABB | None) -> None:
        self.is_in_restaurant = is_for_restaurant
        self._subject = subject
        self._panned = Vector2.ZERO
        self._set_out_from = self._shot
        self._drawn_seconds = 0.0
        self._ticked_seconds = 0.0
        self._set_moving(True)

    def _set_moving(self, is_moving: bool) -> None:
        self.is_moving = is_moving
        self.set_process(is_moving)
        self.set_physics_process(is_moving)

    def _wanted_shot(self, spaces: Spaces) -> Shot:
        room = framing.outline_of(self.diorama.global_transform * self.diorama.bounds(), self.camera.basis)
        subject = room
        if self._subject is not None:
            subject = framing.outline_of(self._subject, self.camera.basis).grow(SUBJECT_MARGIN)
        cropping = min(max(room.size.x / subject.size.x, 1.0), self.closest)
        space = spaces.close_up if self.is_in_restaurant else framing.space_over_board(room, spaces)
        metres_a_unit = framing.scale_to_fit(room, space, cropping)
        slack = ((room.size - space.size * metres_a_unit) / 2).max(Vector2.ZERO)
        aside = (subject.get_center() - room.get_center()).clamp(-slack, slack)
        reach = slack + Vector2.ONE * self.pan_metres
        self._panned = (aside + self._panned).clamp(-reach, reach) - aside
        corner = room.get_center() + aside + self._panned - space.get_center() * metres_a_unit
        return Shot(corner, metres_a_unit, 1.0 if self.is_in_restaurant else 0.0)

    def _hold_countertop(self, spaces: Spaces, canvas: Vector2) -> None:
        kitchen = framing.kitchen_of(spaces, canvas)
        slide = framing.way_out(kitchen, canvas) * self._shot.counter_gone
        self.countertop.lay_out(
            Rect2(spaces.board.position + slide, spaces.board.size),
            Rect2(kitchen.position + slide, kitchen.size),
            framing.way_out(kitchen, canvas).normalized(),
        )
        grid = self.countertop.grid
        self.countertop.visible = self._shot.counter_gone < 1.0
        # What happens on the board while it is away is shown once it is back.
        if self._shot.counter_gone >= 1.0:
            self.countertop.process_mode = Node.PROCESS_MODE_DISABLED
        elif self._shot.counter_gone <= 0.0:
            self.countertop.process_mode = Node.PROCESS_MODE_INHERIT
        self.countertop.basis = self.camera.basis.scaled(Vector3.ONE * grid.side * self._shot.metres_a_unit)
        self.countertop.position = self._in_world(grid.middle, ROOM_DISTANCE - COUNTERTOP_DISTANCE)

    def _in_world(self, point: Vector2, towards_camera: float) -> Vector3:
        seen = self._shot.corner + point * self._shot.metres_a_unit
        return self.camera.basis * Vector3(seen.x, -seen.y, towards_camera)

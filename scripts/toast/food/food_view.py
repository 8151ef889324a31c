"""What every piece of food on screen can do: fly, land and vanish. It moves on physics ticks."""

import math

from godot import Node3D, Signal, Transform3D, Vector3, export, exposed, onready, signal

from scripts.common.settings import motion

GONE = 0.05
"""The share of its size at which a thing that is leaving is last seen."""


@exposed
class FoodView(Node3D):
    landed: Signal[()] = signal()

    flight_seconds = export(float, default=0.22, range=(0.05, 1.0, 0.01))
    """For the shortest hop. A flight to another station takes about twice as long."""
    squishiness = export(float, default=0.3, range=(0.0, 0.6, 0.01))
    """The share of its height that it loses as it lands."""

    body = onready(Node3D, "%Body")

    def __init__(self) -> None:
        super().__init__()
        self.holder: Node3D | None = None
        """Where it belongs."""
        self._start = Transform3D()
        self._goal = Transform3D()
        self._flown = 1.0
        self._since_landing = 1.0
        self._is_leaving = False

    def _physics_process(self, delta: float) -> None:
        if self.holder is not None:
            self._goal = self.holder.global_transform
        if self._flown < 1.0:
            self._fly(delta)
        elif self.holder is not None:
            self.global_transform = self._goal
        self._since_landing += delta
        squish = (
            self.squishiness * math.exp(-9.0 * self._since_landing) * math.cos(24.0 * self._since_landing)
        )
        self.body.scale = Vector3(1.0 + squish * 0.4, 1.0 - squish, 1.0 + squish * 0.4)
        self.refresh(delta)

    def refresh(self, delta: float) -> None:
        """Shows what the rules say of it."""

    def appear_at(self, place: Transform3D) -> None:
        self.global_transform = place
        self._goal = place
        self.reset_physics_interpolation()

    def belong_to(self, holder: Node3D) -> None:
        if holder is not self.holder:
            self.fly_to(holder.global_transform)
            self.holder = holder

    def ride_at(self, point: Vector3) -> None:
        self.holder = None
        self._flown = 1.0
        self.global_position = point

    def fly_to(self, goal: Transform3D) -> None:
        self.holder = None
        self._start, self._goal = self.global_transform, goal
        self._flown = 0.0

    def leave_for(self, point: Vector3) -> None:
        """It shrinks on the way, and is then freed."""
        self.fly_to(Transform3D(self.global_basis.scaled(Vector3.ONE * GONE), point))
        self._is_leaving = True

    def squish(self) -> None:
        if not motion.is_reduced():
            self._since_landing = 0.0

    def _fly(self, delta: float) -> None:
        way = self._goal.origin - self._start.origin
        reach = min(math.hypot(way.x, way.z) / 4.0, 1.0)
        step = 1.0 if motion.is_reduced() else delta / (self.flight_seconds * (1.0 + 1.2 * reach))
        share = self._flown = min(self._flown + step, 1.0)
        place = self._start.interpolate_with(self._goal, share**5 if self._is_leaving else share)
        lift = (1.6 if self._is_leaving else 1.0) * reach * 4.0 * share * (1.0 - share)
        self.global_transform = Transform3D(place.basis, self._start.origin + way * share + Vector3.UP * lift)
        if share == 1.0:
            self.squish()
            self.landed.emit()
            if self._is_leaving:
                self.queue_free()

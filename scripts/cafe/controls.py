"""Turns keys, sticks and taps into walking, and into work at a station."""

from godot import (
    Input,
    InputEvent,
    Node3D,
    PhysicsRayQueryParameters3D,
    Plane,
    Signal,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.cafe.crowd import Crowd
from scripts.cafe.customer import Customer
from scripts.cafe.player import Player
from scripts.cafe.room import Room
from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.signpost import Signpost
from scripts.cafe.station import Station
from scripts.common.follow_camera import FollowCamera
from scripts.common.input.haptics import Haptics
from scripts.common.route import on_floor
from scripts.common.services import Services

FURNITURE_AND_CUSTOMERS = 0b10100
"""The physics layers that a tap can hit. It passes through walls, which fade when they are in the way."""
SIGHT = 100.0


@exposed
class Controls(Node3D):
    station_chosen: Signal[Station] = signal()
    """The cat is within reach of it, and the player wants to work there."""
    found_nothing_near: Signal[()] = signal()
    found_no_way: Signal[()] = signal()

    player = export(Player)
    """Who is moved."""
    camera = export(FollowCamera)
    """Keys and taps are relative to this view."""
    room = export(Room)
    """The stations, and the ways to them."""
    crowd = export(Crowd)
    """The customers who can be tapped."""
    signpost = export(Signpost)
    """The arrow over the next thing to do."""

    destination = onready(Node3D, "%Destination")

    _haptics: Haptics

    def __init__(self) -> None:
        super().__init__()
        self.offered_job: Job | None = None
        self.errand: Station | None = None
        self._shift: Shift | None = None

    def _physics_process(self, delta: float) -> None:
        shift = self._shift
        if shift is None:
            return
        stick = Input.get_vector("move_left", "move_right", "move_forward", "move_back")
        self.player.steer(self.camera.over_floor(stick))
        if not stick.is_zero_approx():
            self.errand = None
        self.destination.visible = self.player.is_on_route
        self._highlight(self._nearest_station(shift, True), shift)
        self.signpost.advise_on(shift)
        if self.errand is not None and not self.player.is_on_route:
            self._finish_errand(self.errand, shift)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("interact"):
            self.interact()
        elif event.is_action_pressed("jump") and self._shift is not None:
            self.player.jump()

    def move_in(self, services: Services) -> None:
        self._haptics = services.inputs.haptics
        services.inputs.pointer.tapped.connect(self.tap)
        self.camera.move_in(services)

    def take_over(self, shift: Shift) -> None:
        self._shift = shift
        self.camera.is_steerable = True

    def let_go(self) -> None:
        self._shift = None
        self.camera.is_steerable = False
        self.errand = None
        self.offered_job = None
        self.player.stop()
        self.destination.hide()
        self.signpost.advise_on(None)
        for station in self.room.stations:
            station.highlight.hide()

    def interact(self) -> None:
        """Works at the nearest station with a job. Failing that, the nearest one gets to say why not."""
        shift = self._shift
        if shift is None:
            return
        station = self._nearest_station(shift, True)
        if station is None:
            station = self._nearest_station(shift, False)
        if station is None:
            self._haptics.refuse()
            self.found_nothing_near.emit()
        else:
            self._work_at(station, shift)

    def tap(self, point: Vector2) -> None:
        shift = self._shift
        if shift is None:
            return
        station = self.station_under(point)
        here = self.player.global_position
        self.errand = None
        if station is None or station.job(shift) is Refusal.EMPTY_TABLE:
            spot = self._spot_under(point)
            if spot is not None:
                self._walk(self.room.path(here, spot))
        elif self.can_reach(station):
            self.player.stop()
            self.errand = station
            self._finish_errand(station, shift)
        else:
            self.errand = station
            self._walk(self.room.path_to(here, station))

    def can_reach(self, station: Station) -> bool:
        return self._distance_to(station) <= self.player.reach

    def station_under(self, point: Vector2) -> Station | None:
        """A customer and their speech bubble stand for their table, and the signpost for its station."""
        hit = self._cast_ray(point).get("collider")
        if self.signpost.is_at(point):
            return self.signpost.station
        # A bubble must not take a tap from the very thing that the player was told to tap.
        if isinstance(hit, Station) and hit is self.signpost.station:
            return hit
        for customer in self.crowd.customers():
            if customer.visit.is_present and customer.has_bubble_at(point):
                return customer.table
        if isinstance(hit, Customer):
            return hit.table if hit.visit.is_present else None
        return hit if isinstance(hit, Station) else None

    def _spot_under(self, point: Vector2) -> Vector3 | None:
        hit = self._cast_ray(point).get("position")
        if isinstance(hit, Vector3):
            return on_floor(hit)
        lens = self.camera.project_ray_origin(point)
        ground = Plane(Vector3.UP).intersects_ray(lens, self.camera.project_ray_normal(point))
        return ground if isinstance(ground, Vector3) else None

    def _cast_ray(self, point: Vector2) -> dict[str, object]:
        lens = self.camera.project_ray_origin(point)
        far = lens + self.camera.project_ray_normal(point) * SIGHT
        ray = PhysicsRayQueryParameters3D.create(lens, far, FURNITURE_AND_CUSTOMERS)
        ray.collide_with_areas = True
        return self.get_world_3d().direct_space_state.intersect_ray(ray)

    def _walk(self, path: list[Vector3]) -> None:
        self.player.walk_along(path)
        if path:
            self.destination.global_position = on_floor(path[-1])
            self.destination.reset_physics_interpolation()
            self.destination.show()

    def _finish_errand(self, station: Station, shift: Shift) -> None:
        if not self.can_reach(station):
            self.errand = None
            self._haptics.refuse()
            self.found_no_way.emit()
        # The cat waits at the table for a customer who is still on their way to it.
        elif station.job(shift) is not Refusal.NOT_SEATED:
            self._work_at(station, shift)

    def _work_at(self, station: Station, shift: Shift) -> None:
        # Otherwise the same job would be done again on arrival.
        if self.errand is station:
            self.errand = None
            self.player.stop()
        here = self.player.global_position
        self.player.look.face(station.nearest_edge(here) - here)
        job = station.job(shift)
        if job is Job.DELIVER:
            self._haptics.confirm()
        elif isinstance(job, Refusal):
            self._haptics.refuse()
        self.station_chosen.emit(station)
        # The work has changed what is on offer, or ended the shift.
        if self._shift is shift:
            self._highlight(self._nearest_station(shift, True), shift)

    def _nearest_station(self, shift: Shift, must_have_job: bool) -> Station | None:
        nearest: Station | None = None
        for station in self.room.stations:
            suits = self.can_reach(station) and (not must_have_job or isinstance(station.job(shift), Job))
            if suits and (nearest is None or self._distance_to(station) < self._distance_to(nearest)):
                nearest = station
        return nearest

    def _distance_to(self, station: Station) -> float:
        here = self.player.global_position
        return on_floor(station.nearest_edge(here) - here).length()

    def _highlight(self, target: Station | None, shift: Shift) -> None:
        self.offered_job = None
        for station in self.room.stations:
            station.highlight.visible = station is target
            job = station.job(shift)
            if station is target and isinstance(job, Job):
                self.offered_job = job

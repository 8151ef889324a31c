"""A party as it is drawn: tells each of its guests where to be, by the stage that the rules have it in."""

from godot import Marker3D, Vector3

from scripts.common.route import length_of, on_floor
from scripts.rush.cast import formation
from scripts.rush.cast.guest import Guest, Step
from scripts.rush.fixture import place_of, point_of
from scripts.rush.rules.party import LOW_HEARTS, Party, Stage
from scripts.rush.rules.ways import Point
from scripts.rush.setting import Setting

HUDDLED = 0.88
"""Their size until they have a table, which leaves a gap between one party and the next."""
LIFT = 0.7
LONGEST_LEAP = 2.6
"""Dropped further than this from their table, they land and run."""
FASTEST_RUN = 7.0
STROLL = 0.8
"""Of the guests' speed, for those who leave content."""
ENTRY_SECONDS = 0.16
"""Between one guest and the next, in the doorway."""
DOORSTEP = 0.7
GLAD_SECONDS = 0.9
SETTLING_SECONDS = 0.3
MOODS = {
    Stage.QUEUING: "idle",
    Stage.READING: "guest/read",
    Stage.ORDERING: "guest/hail",
    Stage.EATING: "guest/eat",
    Stage.GONE: "idle",
}
CROSS_MOODS = {Stage.QUEUING: "guest/fidget", Stage.ORDERING: "guest/clamour", Stage.HUNGRY: "impatient"}


class Company:
    def __init__(self, party: Party, guests: list[Guest], setting: Setting) -> None:
        self.party = party
        self.guests = guests
        self._shift = setting.shift
        self._floor = setting.floor
        self._speed = setting.shift.terms.timings.guest_speed
        self._place = -1
        """In the queue."""
        self._is_carried = False
        self._is_seated = False
        self._is_leaving = False
        self._settled = 0.0
        door = self._floor.door
        for guest, colour in zip(guests, party.colours, strict=True):
            guest.appear(self._doorstep(), door.global_basis.z, colour)
            guest.full_size = HUDDLED

    @property
    def is_gone(self) -> bool:
        return self._is_leaving and all(guest.is_gone for guest in self.guests)

    def middle(self) -> Vector3:
        total = Vector3.ZERO
        for guest in self.guests:
            total += guest.get_global_transform_interpolated().origin
        middle = on_floor(total / len(self.guests))
        return middle.lerp(self._table_centre(), self._settled) if self._settled > 0.0 else middle

    def follow(self, delta: float) -> None:
        if self.party.stage is Stage.GONE and not self._is_leaving:
            self._leave()
        elif self.party.table >= 0 and not self._is_seated and not self._is_leaving:
            self._take_seats()
        mood = self._mood()
        camera = self._floor.get_viewport().get_camera_3d()
        audience = Vector3.BACK if camera is None else camera.global_basis.z
        for guest in self.guests:
            guest.mood = mood
            guest.act(delta, audience)
        is_at_table = self._is_seated and self.guests[-1].is_settled
        self._settled = max(
            0.0, min(1.0, self._settled + (delta if is_at_table else -delta) / SETTLING_SECONDS)
        )

    def line_up(self, place: int) -> None:
        is_new = self._place < 0
        if place != self._place:
            self._place = place
            if not self._is_carried:
                self._go_to_place(False, ENTRY_SECONDS if is_new else 0.0)

    def dangle(self, over: Vector3) -> None:
        self._is_carried = True
        for index, guest in enumerate(self.guests):
            guest.dangle(
                on_floor(over) + self._queue_place().global_basis * self._rank(index) + Vector3.UP * LIFT
            )

    def put_down(self) -> None:
        if self._is_carried and self.party.stage is Stage.QUEUING:
            self._is_carried = False
            self._go_to_place(True, 0.0)

    def gladden(self, chair: int) -> None:
        """The guest in that chair or, for -1, all of them."""
        for guest, own in zip(self.guests, self.party.chairs, strict=True):
            if chair in (-1, own):
                guest.glad_seconds = GLAD_SECONDS

    def _mood(self) -> str:
        party = self.party
        if self._shift.is_over:
            return "sit" if self._is_seated else "idle"
        if party.is_waiting and party.patience <= LOW_HEARTS:
            return CROSS_MOODS[party.stage]
        if party.stage is Stage.EATING and party.seconds_left < GLAD_SECONDS:
            return "guest/rejoice"
        return MOODS.get(party.stage, "sit")

    def _go_to_place(self, is_hop: bool, seconds_apart: float) -> None:
        marker = self._queue_place()
        for index, guest in enumerate(self.guests):
            guest.facing = marker.global_basis.z
            step = Step(marker.global_transform * self._rank(index), is_hop or guest.is_aloft)
            guest.go([step], self._speed, index * seconds_apart)

    def _take_seats(self) -> None:
        self._is_seated = True
        start = self._centre()
        is_leap = self._is_carried and start.distance_to(self._table_centre()) <= LONGEST_LEAP
        way = [] if is_leap else self._way(start, self._shift.tables[self.party.table].stands)
        speed = self._speed_over(length_of([start, *way]))
        is_filing = bool(way) and not self._is_carried
        approaches = [guest.position.distance_to(way[0]) if way else 0.0 for guest in self.guests]
        waits = formation.waits(approaches, speed)
        for index, guest in enumerate(self.guests):
            chair = self._chair_of(index)
            guest.facing = chair.global_basis.z
            guest.full_size = 1.0
            steps = [Step(corner) for corner in way]
            if way:
                steps.insert(0, Step(on_floor(guest.position), guest.is_aloft))
                steps.append(Step(self._stand_by(chair, way[-1])))
            steps.append(Step(guest.seat_on(chair.global_position), True))
            guest.go(steps, speed, waits[index] if is_filing else 0.0)
        self._is_carried = False

    def _leave(self) -> None:
        is_angry = self.party.patience <= 0.0
        door = self._floor.door.global_position
        start = self._nearest_stand(door) if self._is_seated else self._centre()
        way = [*self._way(start, [point_of(door)]), self._doorstep()]
        speed = self._speed * (1.0 if is_angry else STROLL)
        if self._is_seated:
            way.insert(0, start)
        alightings = [self._alighting(index, start) for index in range(len(self.guests))]
        waits = formation.waits([place.distance_to(way[0]) for place in alightings], speed)
        for index, guest in enumerate(self.guests):
            guest.is_leaving = True
            guest.gait = "storm_off" if is_angry else "walk"
            steps = [Step(alightings[index], guest.is_aloft), *[Step(corner) for corner in way]]
            guest.go(steps, speed, 0.0 if self._is_carried else waits[index])
        self.guests[0].temper.emitting = is_angry
        self._is_leaving = True
        self._is_seated = False
        self._is_carried = False

    def _way(self, start: Vector3, ends: list[Point]) -> list[Vector3]:
        return [place_of(corner) for corner in self._shift.ways.between(point_of(start), ends)]

    def _speed_over(self, metres: float) -> float:
        """The rules time the walk from the podium. From anywhere else, they hurry to be as quick."""
        walk = self.party.walk
        if walk is None or not walk.ahead:
            return FASTEST_RUN
        allowed = length_of([place_of(point) for point in [walk.place, *walk.ahead]])
        return min(FASTEST_RUN, self._speed * max(1.0, metres / max(allowed, formation.FILE_GAP)))

    def _alighting(self, index: int, towards: Vector3) -> Vector3:
        """Where a guest comes down on the floor."""
        if self._is_seated:
            return self._stand_by(self._chair_of(index), towards)
        return on_floor(self.guests[index].position)

    def _stand_by(self, chair: Marker3D, coming_from: Vector3) -> Vector3:
        """Of the two corners of the table beside a chair, the nearer."""
        stands = sorted(self._stands(), key=lambda stand: stand.distance_to(chair.global_position))
        return min(stands[:2], key=lambda stand: stand.distance_to(coming_from))

    def _nearest_stand(self, place: Vector3) -> Vector3:
        return min(self._stands(), key=lambda stand: stand.distance_to(place))

    def _stands(self) -> list[Vector3]:
        return [place_of(stand) for stand in self._shift.tables[self.party.table].stands]

    def _rank(self, index: int) -> Vector3:
        """Where a guest stands within the party, which faces +Z."""
        across, ahead = formation.rank(index, len(self.guests))
        return Vector3(across, 0.0, ahead)

    def _centre(self) -> Vector3:
        total = Vector3.ZERO
        for guest in self.guests:
            total += guest.position
        return on_floor(total / len(self.guests))

    def _queue_place(self) -> Marker3D:
        return self._floor.queue_places()[max(0, self._place)]

    def _chair_of(self, index: int) -> Marker3D:
        return self._floor.tables()[self.party.table].chairs()[self.party.chairs[index]]

    def _table_centre(self) -> Vector3:
        return place_of(self._shift.tables[self.party.table].plan.centre)

    def _doorstep(self) -> Vector3:
        return self._floor.door.global_transform * Vector3(0.0, 0.0, -DOORSTEP)

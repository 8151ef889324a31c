"""A customer's body: walks in, sits, and leaves one way or the other."""

import math
from enum import Enum, auto
from typing import cast

from godot import (
    Area3D,
    CPUParticles3D,
    Engine,
    Marker3D,
    Node3D,
    PackedScene,
    Signal,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.cafe.rules.shift import Shift
from scripts.cafe.rules.visit import Stage, Visit
from scripts.cafe.speech_bubble import SpeechBubble
from scripts.cafe.table import Table
from scripts.common.animal_look import AnimalLook, is_animal
from scripts.common.mistakes import Mistake, missing_parts, mistakes_in
from scripts.common.route import Route, on_floor, sidestep

POP_SECONDS = 0.25
SMALLEST = 0.01
HOP_HEIGHT = 0.3
"""Metres, on the way on or off the chair."""
PARTS = {"%Figure": "Node3D", "%Overhead": "Marker3D", "%SpeechBubble": "Control"}


class Move(Enum):
    WALKING_IN = auto()
    CLIMBING_UP = auto()
    SITTING = auto()
    ENJOYING = auto()
    CLIMBING_DOWN = auto()
    WALKING_OUT = auto()
    VANISHING = auto()


@exposed(tool=True)
class Customer(Area3D):
    """Nothing blocks a customer, so every one reaches their seat. The area is there to be clicked."""

    sat_down: Signal[int] = signal()
    stepped: Signal[()] = signal()
    vanished: Signal[()] = signal()
    """In a happy puff, once served."""

    dog_looks = export(list[PackedScene])
    """The dogs of the town, who come in turn."""
    cat_looks = export(list[PackedScene])
    """The cats of the town, who come in turn."""
    walk_speed = export(float, default=2.8, range=(0.5, 8.0, 0.1))
    """Metres a second."""
    impatient_below = export(float, default=0.3, range=(0.0, 1.0, 0.05))
    """The share of patience at which the customer frets and the speech bubble turns urgent."""
    enjoying_time = export(float, default=1.2, range=(0.0, 3.0, 0.05))
    """Seconds from being served to the puff."""

    figure = onready(Node3D, "%Figure")
    overhead = onready(Marker3D, "%Overhead")
    temper = onready(CPUParticles3D, "%Temper")
    puff = onready(CPUParticles3D, "%Puff")
    sparkles = onready(CPUParticles3D, "%Sparkles")
    bubble = onready(SpeechBubble, "%SpeechBubble")

    visit: Visit
    table: Table
    _look: AnimalLook
    _cat: Node3D

    def __init__(self) -> None:
        super().__init__()
        self.is_talking = True
        self._move = Move.WALKING_IN
        self._route = Route([])
        self._size = SMALLEST
        self._was_impatient = False
        self._seconds_enjoyed = 0.0
        self.warnings: list[str] = []

    def _ready(self) -> None:
        if Engine.is_editor_hint():
            self.set_physics_process(False)
            self.set_process(False)

    def _physics_process(self, delta: float) -> None:
        stride = self.walk_speed * delta
        match self._move:
            case Move.WALKING_IN | Move.WALKING_OUT:
                self._walk(stride)
            case Move.CLIMBING_UP:
                if self._climb(self.table.chair, stride):
                    self._sit()
            case Move.SITTING:
                self._look.pose(self._mood())
                self.temper.emitting = self._was_impatient
            case Move.ENJOYING:
                self._enjoy(delta)
            case Move.CLIMBING_DOWN:
                if self._climb(self.table.approach, stride):
                    self._move = Move.WALKING_OUT
            case _:
                pass
        self._pop(delta)

    def _process(self, delta: float) -> None:
        camera = self.get_viewport().get_camera_3d()
        point = self.overhead.get_global_transform_interpolated().origin
        self.bubble.visible = self.is_talking and self._size == 1.0 and not camera.is_position_behind(point)
        if self.bubble.visible:
            self.bubble.float_over(camera)

    def _get_configuration_warnings(self) -> list[str]:
        return self.warnings

    def find_mistakes(self) -> list[Mistake]:
        found = missing_parts(self, PARTS)
        for field, looks in {"Dog Looks": self.dog_looks, "Cat Looks": self.cat_looks}.items():
            if not looks or not all(is_animal(look) for look in looks):
                found.append(Mistake(self, f"{field} needs an animal from scenes/characters/ in every slot."))
            else:
                found += [Mistake(self, fault) for look in looks for fault in mistakes_in(look)]
        return found

    def dress(self, visit: Visit, turn: int) -> None:
        looks = self.dog_looks if visit.species == "dog" else self.cat_looks
        self._look = cast(AnimalLook, looks[turn % len(looks)].instantiate())
        visit.name_key = self._look.name_key
        self._look.stepped.connect(self._on_stepped)
        self.figure.add_child(self._look)

    def walk_in(self, visit: Visit, table: Table, door: Vector3, path: list[Vector3], cat: Node3D) -> None:
        self.visit = visit
        self.table = table
        self._cat = cat
        self._route = Route(path)
        self.figure.scale = Vector3.ONE * self._size
        self.global_position = door
        self.reset_physics_interpolation()

    def walk_out(self, path: list[Vector3]) -> None:
        self._route = Route(path)
        self._move = Move.CLIMBING_DOWN
        self.temper.emitting = True

    def enjoy(self, cup: PackedScene) -> None:
        """A sip, a cheer and a puff."""
        self._move = Move.ENJOYING
        self.is_talking = False
        self.temper.emitting = False
        self._look.paws.hold(cup)
        self._look.pose("delighted")

    def speak(self) -> None:
        self.bubble.speak_for(self.visit, self._was_impatient)

    def show_patience(self, shift: Shift) -> None:
        share_left = shift.patience_left(self.visit) / shift.terms.patience
        is_impatient = share_left < self.impatient_below
        self.bubble.show_patience(self.visit.has_open_order, share_left, is_impatient)
        if is_impatient != self._was_impatient:
            self._was_impatient = is_impatient
            self.speak()

    def has_bubble_at(self, point: Vector2) -> bool:
        camera = self.get_viewport().get_camera_3d()
        return self.bubble.wants_room(camera) and self.bubble.area_over(camera).has_point(point)

    def _walk(self, stride: float) -> None:
        next_point = self._route.step(self.global_position, stride)
        heading = (next_point - on_floor(self.global_position)).normalized()
        self.global_position = next_point
        self._look.face(heading)
        self._look.walk(self.walk_speed, "walk" if self._move is Move.WALKING_IN else "storm_off")
        swerve = sidestep(next_point, heading, self._cat.global_position)
        # Only the figure swerves round the cat. The route underneath is never held up.
        self.figure.position = self.figure.position.move_toward(swerve, stride)
        if self._route.is_finished:
            self._move = Move.CLIMBING_UP if self._move is Move.WALKING_IN else Move.VANISHING

    def _climb(self, marker: Marker3D, stride: float) -> bool:
        """Moves on or off the chair, and tells whether it is done."""
        self._look.jump()
        self._look.face(on_floor(marker.global_position - self.global_position))
        self.global_position = self.global_position.move_toward(marker.global_position, stride)
        gap = self.table.chair.global_position.distance_to(self.table.approach.global_position)
        arc = math.sin(math.pi * min(1.0, self.global_position.distance_to(marker.global_position) / gap))
        drift = on_floor(self.figure.position).move_toward(Vector3.ZERO, stride)
        self.figure.position = drift + Vector3.UP * HOP_HEIGHT * arc
        return self.global_position.is_equal_approx(marker.global_position)

    def _sit(self) -> None:
        self._move = Move.SITTING
        self.figure.position = Vector3.ZERO
        self._look.face(self.table.chair.global_basis.z)
        self.sat_down.emit(self.visit.customer)

    def _mood(self) -> str:
        if self.visit.stage is Stage.WAITING:
            return "call"
        return "impatient" if self._was_impatient else "sit"

    def _enjoy(self, delta: float) -> None:
        self._seconds_enjoyed += delta
        if self.figure.visible and self._seconds_enjoyed >= self.enjoying_time:
            self.figure.hide()
            self.puff.restart()
            self.sparkles.restart()
            self.vanished.emit()
        if self._seconds_enjoyed > self.enjoying_time + max(self.puff.lifetime, self.sparkles.lifetime):
            self.queue_free()

    def _on_stepped(self) -> None:
        self.stepped.emit()

    def _pop(self, delta: float) -> None:
        growth = -delta if self._move is Move.VANISHING else delta
        self._size = min(1.0, self._size + growth / POP_SECONDS)
        if self._size < SMALLEST:
            self.queue_free()
        else:
            self.figure.scale = Vector3.ONE * self._size

"""Keeps guests ready out of sight, so that nothing has to be made in the frame that a party arrives."""

from typing import cast

from godot import Node, Node3D, PackedScene, export, exposed

from scripts.common.mistakes import mistakes_in
from scripts.rush.cast.guest import Guest
from scripts.rush.cast.guest_look import GUEST_TEMPLATE, GuestLook
from scripts.rush.guest_kind import GuestKind
from scripts.rush.level import Level


@exposed
class GreenRoom(Node3D):
    guest_scene = export(PackedScene)
    """A guest's body, which is given a look."""

    def __init__(self) -> None:
        super().__init__()
        self.on_stage: list[GuestLook] = []
        self._waiting: list[Guest] = []
        self._wanted: list[PackedScene] = []
        """Enough for the largest party of each of the level's kinds."""
        self._lacking: list[PackedScene] = []

    def _process(self, delta: float) -> None:
        if self._lacking:
            self.send_back([self._make(self._lacking.pop())])

    def expect(self, level: Level) -> None:
        self._wanted = []
        for index, kind in enumerate(level.kinds):
            if kind not in level.kinds[:index]:
                self._wanted += looks_for(kind, max(level.sizes))
        self._take_stock()

    def call_out(self, kind: GuestKind, count: int) -> list[Guest]:
        guests = [self._fetch(look) for look in looks_for(kind, count)]
        for guest in guests:
            guest.process_mode = Node.PROCESS_MODE_INHERIT
            guest.show()
            self.on_stage.append(guest.look)
        self._take_stock()
        return guests

    def send_back(self, guests: list[Guest]) -> None:
        for guest in guests:
            guest.process_mode = Node.PROCESS_MODE_DISABLED
            guest.hide()
            self._waiting.append(guest)
            if guest.look in self.on_stage:
                self.on_stage.remove(guest.look)

    def _fetch(self, look: PackedScene) -> Guest:
        for index, guest in enumerate(self._waiting):
            if guest.look_scene is look:
                return self._waiting.pop(index)
        return self._make(look)

    def _make(self, look: PackedScene) -> Guest:
        guest = cast(Guest, self.guest_scene.instantiate())
        self.add_child(guest, True)
        guest.take_on(look)
        return guest

    def _take_stock(self) -> None:
        self._lacking = list(self._wanted)
        for guest in self._waiting:
            if guest.look_scene in self._lacking:
                self._lacking.remove(guest.look_scene)


def looks_for(kind: GuestKind, count: int) -> list[PackedScene]:
    return [kind.looks[index % len(kind.looks)] for index in range(count)]


def faults_of(kind: GuestKind) -> list[str]:
    if not kind.looks or not all(_is_guest(look) for look in kind.looks):
        return [f"{kind.resource_path}: Looks needs a guest from scenes/characters/diner/ in every slot."]
    return [fault for look in kind.looks for fault in mistakes_in(look)]


def _is_guest(scene: PackedScene | None) -> bool:
    if scene is None or scene.resource_path == GUEST_TEMPLATE:
        return False
    root = scene.instantiate()
    has_look = isinstance(root, GuestLook)
    root.free()
    return has_look

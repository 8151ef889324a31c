"""The restaurant: one chapter's room, with its guests."""

from typing import cast

from godot import AABB, Node3D, Rect2, Signal, Vector2, Vector3, exposed, onready, signal

from scripts.common.event import Event
from scripts.merge.data.project import Trade
from scripts.merge.data.speaker import Speaker
from scripts.merge.data.talk import Talk
from scripts.merge.rooms.callers import Callers
from scripts.merge.rooms.company import Company
from scripts.merge.rooms.makeover import Makeover
from scripts.merge.rooms.piece import RUINED, Look, Piece
from scripts.merge.rooms.room import USUAL_BOUNDS, Room
from scripts.merge.setting import Setting

PLAN_MARGIN = 1.0
"""Metres of floor round the outermost tables of a floor plan."""
ELBOW_ROOM = 1.5
"""Metres round those who are talking."""


@exposed
class Diorama(Node3D):
    transformed: Signal[()] = signal()
    """A renovation has finished appearing."""

    makeover = onready(Makeover, "%Makeover")
    company = onready(Company, "%Company")
    callers = onready(Callers, "%Callers")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.room: Room | None = None
        self.chapter_number = 0
        """Of the room on show."""

    def begin(self, setting: Setting) -> None:
        """Play begins, from a save or afresh."""
        self._setting = setting
        self.makeover.abandon()
        self._open(setting.game.story.chapter_number)

    def hear(self, event: Event) -> None:
        """Of the rules."""
        if event.name == "fixed":
            self._fix(str(event.details["renovation"]))
        elif event.name in ("restyled", "arranged"):
            self.preview("", 0)
        elif event.name == "heard":
            self.callers.gather(self._family(), True)

    def show_room(self, chapter_number: int) -> None:
        """`begin` shows the chapter in play. This visits an earlier one, and comes back."""
        if chapter_number != self.chapter_number:
            self.makeover.finish()
            self._open(chapter_number)

    def bounds(self) -> AABB:
        """In its own space: what must stay in view."""
        return USUAL_BOUNDS if self.room is None else self.room.bounds

    def outline_of(self, renovation: str) -> AABB:
        """In the world: round that piece."""
        piece = self._piece_for(renovation)
        return self.global_transform * (self.bounds() if piece is None else piece.outline())

    def floor_plans(self, renovation: str) -> list[list[Vector2]]:
        """For each of that piece's layouts, where its tables stand: from 0 to 1 across the floor they use."""
        piece = self._piece_for(renovation)
        if piece is None:
            return []
        plans = [[Vector2(table.x, table.z) for table in tables] for tables in piece.table_places()]
        floor = Rect2(plans[0][0], Vector2.ZERO)
        for table in [each for plan in plans for each in plan]:
            floor = floor.expand(table)
        floor = floor.grow(PLAN_MARGIN)
        return [[(table - floor.position) / floor.size for table in plan] for plan in plans]

    def set_scene_for(self, talk: Talk) -> AABB:
        """Brings in its speakers, and returns the part of the world to look at."""
        self.callers.gather([line.speaker for line in talk.lines], True)
        outline = AABB(self.company.host.position, Vector3.ZERO)
        for place in self.callers.standing():
            outline = outline.expand(place)
        return self.global_transform * (
            outline.grow(ELBOW_ROOM) if self.callers.standing() else self.bounds()
        )

    def show_speaker(self, speaker: Speaker) -> None:
        self.callers.let_in(speaker, True)

    def preview(self, renovation: str, style: int) -> None:
        """Shows a style that is not chosen yet. An empty id goes back to what the rules have."""
        self._try_on(renovation, Look(style, self._look_of(renovation).layout))

    def _open(self, chapter_number: int) -> None:
        scene = self._setting.storybook.chapters[chapter_number - 1].room
        if self.room is not None and chapter_number != self.chapter_number:
            self.remove_child(self.room)
            self.room.queue_free()
            self.room = None
        self.chapter_number = chapter_number
        if self.room is None and scene is not None:
            self.room = cast(Room, scene.instantiate())
            self.add_child(self.room)
        if self.room is not None:
            for piece in self.room.pieces():
                piece.wear(self._look_of(piece.renovation.id))
            self.makeover.take_over(self.room)
            self.company.move_into(self.room)
            self._invite_guests(False)
            self.callers.move_into(self.room.callers_places())
            self.callers.gather(self._family(), False)

    def _fix(self, renovation: str) -> None:
        # Not the story's chapter, which has moved on already if no talk follows its last renovation.
        for index, chapter in enumerate(self._setting.game.terms.chapters):
            if any(each.id == renovation for each in chapter.renovations):
                self.show_room(index + 1)
        piece = self._piece_for(renovation)
        if piece is None:
            self.call_deferred("emit_signal", "transformed")
            return
        self._try_on(renovation, piece.look)
        self.makeover.fix(piece, self._look_of(renovation))

    def _try_on(self, renovation: str, tried: Look) -> None:
        for piece in self._pieces():
            look = tried if piece.renovation.id == renovation else self._look_of(piece.renovation.id)
            if piece.nearest_to(look) != piece.look:
                self.makeover.change(piece, look)
                self._invite_guests(True)

    def _pieces(self) -> list[Piece]:
        return [] if self.room is None else self.room.pieces()

    def _piece_for(self, renovation: str) -> Piece | None:
        return None if self.room is None else self.room.piece_for(renovation)

    def _family(self) -> list[Speaker]:
        """Those who had the story's last words stay on in its last room."""
        story = self._setting.game.story
        is_home = story.is_over and self.chapter_number == story.chapter_number
        talks = [talk for talk in self._setting.storybook.talks if talk.id == story.renovations[-1].id]
        return [line.speaker for talk in talks for line in reversed(talk.lines)] if is_home else []

    def _look_of(self, renovation: str) -> Look:
        story = self._setting.game.story
        return Look(story.styles.get(renovation, RUINED), story.layouts.get(renovation, 0))

    def _invite_guests(self, is_watched: bool) -> None:
        projects = [piece.renovation for piece in self._pieces()]
        done = [each for each in projects if each.id in self._setting.game.story.styles]
        has_menu = all(each in done for each in projects if each.trade is Trade.MENU)
        self.company.gather(len(done) / max(len(projects), 1), has_menu, is_watched)

    def _on_makeover_fixed(self) -> None:
        self._invite_guests(True)
        self.company.cheer()
        self.transformed.emit()

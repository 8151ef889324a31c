"""The speaker's head and shoulders, alive, in a little studio of their own."""

from typing import cast

from godot import Control, GeometryInstance3D, Material, Node, SubViewport, Vector3, export, exposed, onready

from scripts.common.animal_look import AnimalLook
from scripts.merge.data.line import Mood
from scripts.merge.data.speaker import Speaker

POSES = {
    Mood.CALM: "idle",
    Mood.GLAD: "savour",
    Mood.EAGER: "ask",
    Mood.PUZZLED: "ponder",
    Mood.CROSS: "impatient",
    Mood.SAD: "sulk",
}


@exposed
class Portrait(Control):
    first_sitter = export(Speaker)
    """Drawn once while the shop loads, so that the first talk compiles no shader."""
    finish = export(Material)
    """Worn by whoever sits."""
    facing = export(Vector3, default=Vector3(0.25, 0.0, 1.0))
    """A little towards their words."""

    studio = onready(SubViewport, "%Studio")
    backdrop = onready(Control, "%Backdrop")

    def __init__(self) -> None:
        super().__init__()
        self.speaker: Speaker | None = None
        self._look: AnimalLook | None = None

    def _ready(self) -> None:
        self._seat(self.first_sitter)
        self.studio.render_target_update_mode = SubViewport.UPDATE_ONCE
        self.studio.process_mode = Node.PROCESS_MODE_DISABLED

    def portray(self, speaker: Speaker, mood: Mood) -> None:
        self.studio.render_target_update_mode = SubViewport.UPDATE_ALWAYS
        self.studio.process_mode = Node.PROCESS_MODE_INHERIT
        self._seat(speaker).pose(POSES[mood])

    def rest(self) -> None:
        """Costs nothing until the next line."""
        self.studio.render_target_update_mode = SubViewport.UPDATE_DISABLED
        self.studio.process_mode = Node.PROCESS_MODE_DISABLED

    def _seat(self, speaker: Speaker) -> AnimalLook:
        if self._look is not None:
            if speaker is self.speaker:
                return self._look
            self._look.hide()
            self._look.queue_free()
        look = cast(AnimalLook, speaker.look.instantiate())
        self.studio.add_child(look)
        look.reset(self.facing)
        look.shadow.hide()
        for mesh in look.model.find_children("*", "GeometryInstance3D"):
            cast(GeometryInstance3D, mesh).material_override = self.finish
        self.backdrop.self_modulate = speaker.backdrop
        self.speaker, self._look = speaker, look
        return look

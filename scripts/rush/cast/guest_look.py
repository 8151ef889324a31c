"""An animal that can be dressed in any of the diner's colours."""

from typing import cast

from godot import Engine, Material, MeshInstance3D, Quaternion, Vector3, export, exposed

from scripts.common.animal_look import AnimalLook
from scripts.common.mistakes import Mistake
from scripts.rush.rules.terms import Colour

GUEST_TEMPLATE = "res://scenes/characters/diner/guest.tscn"
BADGES = {Colour.RED: "circle", Colour.BLUE: "square", Colour.YELLOW: "triangle"}
BONES = ["badge", "circle", "square", "triangle", "menu", "spoon"]
"""What a guest needs beyond the shared rig."""


@exposed(tool=True)
class GuestLook(AnimalLook):
    stature = export(float, default=0.85, range=(0.4, 1.2, 0.01))
    """Its size in the diner, where 1 is the waitress's."""
    red = export(Material)
    """Worn with the circle."""
    blue = export(Material)
    """Worn with the square."""
    yellow = export(Material)
    """Worn with the triangle."""

    def _ready(self) -> None:
        super()._ready()
        # In the editor this would be saved with the scene.
        if not Engine.is_editor_hint():
            self.wear(Colour.RED)

    def find_mistakes(self) -> list[Mistake]:
        if self.scene_file_path == GUEST_TEMPLATE:
            return []
        if found := super().find_mistakes():
            return found
        skeleton = self.get_node("Model/Rig/Skeleton3D")
        lacking = [bone for bone in BONES if skeleton.call("find_bone", bone) == -1]
        return [Mistake(self, f"Its model needs a bone named {bone}.") for bone in lacking]

    def wear(self, colour: Colour) -> None:
        outfit = {Colour.RED: self.red, Colour.BLUE: self.blue, Colour.YELLOW: self.yellow}[colour]
        for mesh in self.model.find_children("*", "MeshInstance3D"):
            cast(MeshInstance3D, mesh).material_override = outfit
        for each, badge in BADGES.items():
            self.show_part(badge, each is colour)

    def turn_badge(self, bearing: float) -> None:
        """Slides it round the hat to that side of the room, so that it is seen from behind too."""
        turn = Quaternion(Vector3.UP, bearing - self.rotation.y)
        self.skeleton.set_bone_pose_rotation(self.skeleton.find_bone("badge"), turn)

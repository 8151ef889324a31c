"""An animal with a tray for each paw, and shoes to change."""

from godot import AnimationPlayer, PackedScene, exposed, onready

from scripts.common.animal_look import AnimalLook
from scripts.common.holder import Holder

SHOES = ["trainer", "winged"]
"""The bones of each rank's pair, which go on over the plain ones."""


@exposed(tool=True)
class WaitressLook(AnimalLook):
    left_arm = onready(AnimationPlayer, "%LeftArm")
    left_paw = onready(Holder, "%LeftPaw")

    def put_on_shoes(self, rank: int) -> None:
        for index, pair in enumerate(SHOES):
            for side in ["l", "r"]:
                self.show_part(f"{pair}_{side}", index + 1 == min(rank, len(SHOES)))

    def carry_in(self, paw: int, thing: PackedScene | None) -> None:
        """Paw 0 is her right. She holds things high, so that her head hides neither."""
        arm = self.arms if paw == 0 else self.left_arm
        (self.paws if paw == 0 else self.left_paw).hold(thing)
        if thing is None:
            arm.stop()
        else:
            arm.play("waitress/carry_right" if paw == 0 else "waitress/carry_left")

    def _on_skeleton_updated(self) -> None:
        super()._on_skeleton_updated()
        bone = self.skeleton.get_bone_global_pose(self.skeleton.find_bone("left_paw"))
        self.left_paw.transform = self.model.transform * bone

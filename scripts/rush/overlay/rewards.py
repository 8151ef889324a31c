"""Floats a sum for each reward and penalty, so that none hides another."""

from typing import cast

from godot import Control, PackedScene, Rect2, Vector2, export, exposed

from scripts.rush.overlay.reward import Reward

HEADROOM = 40.0
"""Left above a new sum, for it to rise into."""


@exposed
class Rewards(Control):
    """Anchor it to the safe area, which the sums keep within."""

    reward_scene = export(PackedScene)
    """As many are made as show at once, and each is used again."""

    def __init__(self) -> None:
        super().__init__()
        self._rewards: list[Reward] = []

    def float_sum(self, point: Vector2, cash: int, cause: str, times: int) -> None:
        taken = [Rect2(each.position, each.size) for each in self._rewards if each.visible]
        reward = self._spare()
        reward.show_sum(cash, cause, times)
        corner = point - self.global_position - reward.size / 2.0
        box = Rect2(corner.clamp(Vector2(0.0, HEADROOM), self.size - reward.size), reward.size)
        above = _moved_clear(box, taken, -1.0)
        reward.position = above if above.y >= HEADROOM else _moved_clear(box, taken, 1.0)

    def clear(self) -> None:
        for reward in self._rewards:
            reward.put_away()

    def _spare(self) -> Reward:
        for reward in self._rewards:
            if not reward.visible:
                return reward
        self._rewards.append(cast(Reward, self.reward_scene.instantiate()))
        self.add_child(self._rewards[-1], True)
        return self._rewards[-1]


def _moved_clear(box: Rect2, taken: list[Rect2], downwards: float) -> Vector2:
    for other in sorted(taken, key=lambda each: each.position.y * downwards):
        if other.intersects(box):
            box = Rect2(Vector2(box.position.x, other.position.y + box.size.y * downwards), box.size)
    return box.position

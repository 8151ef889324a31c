"""Running faster than the clock, when nobody is watching."""

from godot import Engine, ProjectSettings

FAST = 32
"""A power of two, so that a physics step is the very same number of game seconds as at normal pace."""


def hurry() -> None:
    _set_pace(FAST)


def keep_time() -> None:
    _set_pace(1)


def _set_pace(factor: int) -> None:
    ticks: int = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
    steps: int = ProjectSettings.get_setting("physics/common/max_physics_steps_per_frame")
    Engine.time_scale = factor
    Engine.physics_ticks_per_second = ticks * factor
    Engine.max_physics_steps_per_frame = steps * factor

"""Runs the game under a script, on this desktop or on a virtual one."""

from pathlib import Path

from tools.launcher import desktop
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.running import run_game


def run_script(script: Path, for_engine: list[str], for_game: list[str], variables: dict[str, str]) -> int:
    engine = find_engine()
    build(engine, "import")
    arguments = [*for_engine, "--script", str(script), "--", *for_game]
    if desktop.has_display():
        return run_game(engine.path, arguments, unattended=True, variables=variables)
    with desktop.virtual_display() as display:
        return run_game(engine.path, arguments, unattended=True, variables={**variables, "DISPLAY": display})

"""How long the compiler takes on the game's scripts: after one edit, and as the source grows."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from addons.python.compiler.build import OUTPUT
from tools.launcher.engine.running import project_command
from tools.launcher.places import ROOT

EDITED = ("scripts/cafe/player.py", "scripts/cafe/rules/shift.py", "scripts/common/dice.py")
GROWTH = 10


def seconds(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return time.perf_counter() - began


def compile_seconds(project: Path) -> float:
    return seconds([sys.executable, "-m", "addons.python.compiler", "build", "--project", str(project)])


def after_edit(project: Path, file: str) -> float:
    with (project / file).open("a", encoding="utf-8") as source:
        source.write("# An edit.\n")
    return compile_seconds(project)


def from_nothing(project: Path) -> float:
    """Compiles every script again. Only the stubs stay in mypy's cache."""
    shutil.rmtree(project / OUTPUT)
    return compile_seconds(project)


def add_copy(project: Path, number: int) -> None:
    """Another copy of the game's scripts, under names of its own."""
    sources = {
        file.relative_to(ROOT / "scripts"): file.read_text("utf-8")
        for file in (ROOT / "scripts").rglob("*.py")
    }
    exposed = "|".join(re.findall(r"@exposed.*\nclass (\w+)", "".join(sources.values())))
    for path, text in sources.items():
        copy = project / f"scripts{number}" / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        text = re.sub(r"\b(from|import) scripts\b", rf"\g<0>{number}", text)
        copy.write_text(re.sub(rf"\b({exposed})\b", rf"\g<0>{number}", text), "utf-8")


def empty_start(engine: Path) -> float:
    with tempfile.TemporaryDirectory() as project:
        Path(project, "project.godot").write_text('[application]\nrun/main_scene="res://empty.tscn"\n')
        Path(project, "empty.tscn").write_text('[gd_scene format=3]\n[node name="Empty" type="Node"]\n')
        return median(seconds([str(engine), "--headless", "--quit", "--path", project]) for _ in range(5))


def measure(engine: Path) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        for folder in ("scripts", "typings"):
            shutil.copytree(ROOT / folder, project / folder)
        compile_seconds(project)
        start = project_command(engine, ["--headless", "--quit"])
        turns = [(after_edit(project, file), seconds(start)) for file in EDITED * 3]
        whole = min(from_nothing(project) for _ in range(2))
        for number in range(1, GROWTH):
            add_copy(project, number)
        grown = min(from_nothing(project) for _ in range(2))
    recompile, engine_start = (median(times) for times in zip(*turns, strict=True))
    return {
        "compiler": {
            "recompile_seconds": round(recompile, 3),
            "engine_start_seconds": round(engine_start, 3),
            "empty_project_start_seconds": round(empty_start(engine), 3),
            "recompile_vs_engine_start": round(recompile / engine_start, 3),
            "whole_game_seconds": round(whole, 3),
            "ten_times_the_source_vs_once": round(grown / whole, 3),
        }
    }

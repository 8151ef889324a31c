"""The Linux export against a bare project on the same template: time to the title, and peak memory."""

import math
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile

from tools.bench.drawing import SEED, SHOPS, any_display
from tools.launcher.build import built_pack
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.running import ANY_ERROR
from tools.launcher.engine.templates import find_template
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.platforms.linux import TEMPLATE
from tools.launcher.processes import with_evidence
from tools.launcher.progress import notice

BENCHMARKS = ROOT / "tests/benchmarks"
TURNS = 21
TO_THE_TITLE = ["--headless", "--quit-after", "2"]
"""The first frame lays the title out."""
FIRST_FRAME = "FIRST_FRAME_AT "
DRAWN = ["--audio-driver", "Dummy", "--fixed-fps", "20", "--disable-vsync", "--resolution", "1280x720"]
PLAYED_FRAMES = 2400
"""Two minutes of a round, unless it ends sooner."""
BASELINE_FRAMES = 400

EMPTY_SCENE = '[gd_scene format=3]\n[node name="Empty" type="Node"]\n'
BARE_PROJECT = """config_version=5
[application]
run/main_scene="res://main.tscn"
[rendering]
renderer/rendering_method="gl_compatibility"
anti_aliasing/quality/msaa_3d=2
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float
    seconds_to_first_frame: float


def measure(engine: Path) -> dict[str, object]:
    if sys.platform != "linux":
        notice("Left out: the Linux export does not run here.")
        return {}
    found = find_engine()
    template, pack = find_template(found, TEMPLATE), built_pack(found, "linux")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        game = _install(template, folder / "game")
        shutil.copyfile(pack, game.with_suffix(".pck"))
        empty = _bare_project(template, folder / "empty", EMPTY_SCENE)
        baseline = _bare_project(template, folder / "baseline", (BENCHMARKS / "baseline.tscn").read_text())
        return start_up(game, empty, folder / "data") | memory(game, baseline, folder)


def start_up(game: Path, empty: Path, data: Path) -> dict[str, object]:
    """Two ratios, because a whole run grows in steps: quitting waits for a mixer that wakes every 93 ms."""
    _add_probe("first_frame.gd", [game, empty])
    variables = {"XDG_DATA_HOME": str(data)}
    turns = [[_run(side, TO_THE_TITLE, variables) for side in (game, empty)] for _ in range(TURNS)]
    sides = list(zip(*turns, strict=True))
    ours, theirs = (median(run.seconds for run in side) for side in sides)
    our_frame, their_frame = (median(run.seconds_to_first_frame for run in side) for side in sides)
    return {
        "startup_vs_empty": round(ours / theirs, 2),
        "startup": {
            "title_seconds": round(ours, 3),
            "empty_project_seconds": round(theirs, 3),
            "first_frame_vs_empty": round(our_frame / their_frame, 2),
            "first_frame_seconds": round(our_frame, 3),
        },
    }


def memory(game: Path, baseline: Path, folder: Path) -> dict[str, object]:
    _add_probe("glimpses.gd", [game, baseline])
    figures: dict[str, object] = {}
    with any_display() as display:

        def peak(name: str, program: Path, frames: int, options: Sequence[str] = ()) -> float:
            # Folders of its own, so that each side compiles its shaders as on a first launch.
            variables = dict.fromkeys(("XDG_DATA_HOME", "XDG_CACHE_HOME"), str(folder / f"{name}-data"))
            variables |= {"DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1"}
            arguments = [*DRAWN, "--quit-after", str(frames), "--", *options]
            return _run(program, arguments, variables).peak_megabytes

        least = peak("baseline", baseline, BASELINE_FRAMES)
        for shop, level in SHOPS.items():
            options = ["--mode", shop, "--level", str(level), "--autoplay", "--seed", str(SEED)]
            used = peak(shop, game, PLAYED_FRAMES, options)
            figures[shop] = {"memory_vs_baseline": round(used / least, 2), "peak_memory_mb": round(used)}
    return figures


def _add_probe(script: str, programs: Sequence[Path]) -> None:
    """As an autoload, since a release template takes no --script."""
    for program in programs:
        program.with_name("override.cfg").write_text(f'[autoload]\nProbe="{BENCHMARKS / script}"\n', "utf-8")


def _install(template: Path, folder: Path) -> Path:
    folder.mkdir()
    program = Path(shutil.copyfile(template, folder / "program"))
    program.chmod(0o755)
    return program


def _bare_project(template: Path, folder: Path, scene: str) -> Path:
    """A template with no pack runs the project that lies beside it."""
    program = _install(template, folder)
    (folder / "project.godot").write_text(BARE_PROJECT)
    (folder / "main.tscn").write_text(scene)
    (folder / ".godot").mkdir()
    (folder / ".godot/global_script_class_cache.cfg").write_text("list=[]\n")
    return program


def _run(program: Path, arguments: Sequence[str], variables: Mapping[str, str]) -> Cost:
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        began = time.time()
        with subprocess.Popen(
            [program, *arguments], env={**os.environ, **variables}, stdout=output, stderr=output
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.time() - began
        output.seek(0)
        log = output.read().splitlines()
    if status or any(ANY_ERROR.match(line) for line in log):
        raise LauncherError(with_evidence(f"could not measure the {program.parent.name} project", log[-12:]))
    stamps = [float(line.removeprefix(FIRST_FRAME)) for line in log if line.startswith(FIRST_FRAME)]
    return Cost(seconds, usage.ru_maxrss / 1024, stamps[0] - began if stamps else math.nan)

"""Compiled Python against the same programs in typed GDScript, taking turns in one run of the engine."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import geometric_mean

from addons.python.compiler.build import Job, build
from addons.python.compiler.run import make_project
from addons.python.compiler.stubs import STUBS
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT

FOLDER = ROOT / "tests/benchmarks"
PROGRAMS = ("vector_movement", "grid_search", "state_machine", "churn", "signals")
EXTRAS = {"tuple_grid_search": "grid_search"}
"""Python with no like in GDScript, and the baseline nearest to it. These stay out of the mean."""


def race(engine: Path, rounds: int) -> dict[str, float]:
    """Each program's best time over its baseline's. Raises unless both compute the same answer."""
    baselines = {name: name for name in PROGRAMS} | EXTRAS
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary)
        make_project(project, "", "res://race.gd")
        for script in FOLDER.glob("*.gd"):
            shutil.copy(script, project)
        files = {name: FOLDER / f"{name}.py" for name in baselines}
        if refusals := build(Job(files, ROOT, project, ROOT / STUBS, project / ".cache")):
            raise LauncherError(f"a benchmark did not compile: {refusals[0]}")
        command = [str(engine), "--headless", "--no-header", "--path", temporary]
        command += ["--", json.dumps({"rounds": rounds, "baselines": baselines})]
        result = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    if result.returncode or "ERROR" in result.stderr:
        raise LauncherError(f"a benchmark failed: {result.stderr}")
    return dict(json.loads(result.stdout))


def measure(engine: Path) -> dict[str, object]:
    ratios = race(engine, rounds=25)
    return {
        "compiled_vs_gdscript": round(geometric_mean(ratios[name] for name in PROGRAMS), 3),
        "programs_vs_gdscript": {name: round(ratio, 3) for name, ratio in ratios.items()},
    }

"""How script time grows with ten times the guests, the orders, the story and the saved history."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools.launcher.engine.running import ANY_ERROR, project_command
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.processes import with_evidence

PROBE = ROOT / "tests/benchmarks/growth.gd"
ANSWER = "ANSWER "


@dataclass(frozen=True)
class Run:
    size: int
    ms: float
    """The best of its rounds."""
    done: int
    """How much the job got through, in its own unit."""


def race(engine: Path, times: int, rounds: int) -> dict[str, list[Run]]:
    """Each job at its usual size, and at that many times the size."""
    command = project_command(engine, ["--headless", "--quit-after", "10", "--script", str(PROBE)])
    variables = {**os.environ, "GROWTH_ORDER": json.dumps({"times": times, "rounds": rounds})}
    result = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", check=False)
    log = result.stderr.splitlines()
    if ANSWER not in result.stdout or any(ANY_ERROR.match(line) for line in log):
        raise LauncherError(with_evidence("could not measure how script time grows", log[-12:]))
    answer = json.loads(result.stdout.split(ANSWER)[1].splitlines()[0])
    return {job: [Run(**run) for run in runs] for job, runs in answer.items()}


def measure(engine: Path) -> dict[str, object]:
    jobs = race(engine, times=10, rounds=5)
    return {"ten_times_vs_once": {job: round(long.ms / usual.ms, 1) for job, (usual, long) in jobs.items()}}

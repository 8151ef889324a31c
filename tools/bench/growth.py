"""How script time grows with ten times the guests, the orders, the story and the saved history."""

import json
from dataclasses import dataclass
from pathlib import Path

from tools.launcher.engine import probes
from tools.launcher.places import ROOT

PROBE = ROOT / "tests/benchmarks/growth.gd"


@dataclass(frozen=True)
class Run:
    size: int
    ms: float
    """The best of its rounds."""
    done: int
    """How much the job got through, in its own unit."""


def race(engine: Path, times: int, rounds: int) -> dict[str, list[Run]]:
    """Each job at its usual size, and at that many times the size."""
    arguments = ["--headless", "--quit-after", "10", "--script", str(PROBE)]
    variables = {"GROWTH_ORDER": json.dumps({"times": times, "rounds": rounds})}
    answer = probes.ask(engine, arguments, variables, "could not measure how script time grows")
    return {job: [Run(**run) for run in runs] for job, runs in answer.items()}


def measure(engine: Path) -> dict[str, object]:
    jobs = race(engine, times=10, rounds=5)
    return {"ten_times_vs_once": {job: round(long.ms / usual.ms, 1) for job, (usual, long) in jobs.items()}}

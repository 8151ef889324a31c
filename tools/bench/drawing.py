"""What each shop costs to draw at 1280x720, in the busiest frame of a round that its bot plays."""

import json
import os
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tools.launcher import desktop
from tools.launcher.engine import probes
from tools.launcher.places import ROOT

SHOPS = {"cafe": 1, "rush": 15, "toast": 15, "merge": 3}
"""Each with its busiest level."""
SEED = 3
RATE = 60
STRIDE = 4
"""Fifteen frames a second are counted, because a software renderer takes minutes to draw them all."""
DRAWN_RATE = 10
DRAWN_FRAMES = 900
"""A minute and a half of a round, every frame of it drawn."""
UNDRAWN_FRAMES = 36_000
"""More than any round has."""
PROBE = ROOT / "tests/benchmarks/drawing.gd"


@dataclass(frozen=True)
class Counts:
    """The highest of a round, with the shadows and the HUD."""

    draw_calls: int
    triangles: int
    busiest_frame: int
    """The one with the most triangles, once the opening is over."""
    frames_counted: int
    shaders: int
    late_shaders: list[int]
    """The frames in mid-play that had to wait for a new shader."""


def any_display() -> AbstractContextManager[str]:
    return nullcontext(os.environ.get("DISPLAY", "")) if desktop.has_display() else desktop.virtual_display()


def count(engine: Path, display: str, shop: str, stride: int, rate: int = RATE) -> Counts:
    """Looks at one frame in every `stride` of a whole round, played at `rate` frames a second."""
    return Counts(**_probe(engine, display, shop, "count", stride, rate))


def frame_times(engine: Path, display: str, shop: str, frame: int) -> tuple[float, float, float]:
    """Median milliseconds around that frame: the game, the game at low quality, and the baseline scene."""
    times = _probe(engine, display, shop, "race", frame, RATE)
    return median(times["game"]), median(times["low"]), median(times["baseline"])


def evenness(engine: Path, display: str, shop: str) -> dict[str, float]:
    drawn = _probe(engine, display, shop, "draw_on", DRAWN_FRAMES, DRAWN_RATE)["frames"]
    undrawn = _probe(engine, display, shop, "think_on", UNDRAWN_FRAMES, RATE)["frames"]
    return {
        "worst_frame_vs_median": round(max(drawn) / median(drawn), 2),
        "undrawn_median_ms": round(median(undrawn), 2),
        "undrawn_worst_ms": round(max(undrawn), 1),
    }


def measure(engine: Path) -> dict[str, object]:
    figures: dict[str, object] = {}
    with any_display() as display:
        for shop in SHOPS:
            counts = count(engine, display, shop, STRIDE)
            game, low, baseline = frame_times(engine, display, shop, counts.busiest_frame)
            figures[shop] = {
                "draw_calls": counts.draw_calls,
                "triangles": counts.triangles,
                "frame_vs_baseline": round(game / baseline, 2),
                "low_vs_default": round(low / game, 2),
                "frame_ms": round(game, 1),
                **evenness(engine, display, shop),
            }
    return figures


def _probe(engine: Path, display: str, shop: str, job: str, number: int, rate: int) -> dict[str, Any]:
    arguments = ["--audio-driver", "Dummy", "--fixed-fps", str(rate), "--disable-vsync"]
    arguments += ["--script", str(PROBE)]
    arguments += ["--", "--mode", shop, "--autoplay", "--seed", str(SEED), "--size", "1280x720"]
    arguments += ["--level", str(SHOPS[shop])]
    # Mesa's software renderer stands in for a weak graphics chip, wherever Mesa is the driver.
    variables = {"DISPLAY": display, "DRAWING_JOB": json.dumps([job, number]), "LIBGL_ALWAYS_SOFTWARE": "1"}
    # The player's own settings must not change what is measured.
    with TemporaryDirectory() as data, TemporaryDirectory() as linked:
        # Mesa writes a file for each shader that it links. An empty data folder is a cold shader cache.
        variables |= {"MESA_SHADER_CAPTURE_PATH": linked, "XDG_DATA_HOME": data}
        failure = f"could not measure the {shop}'s drawing"
        return dict(probes.ask(engine, [*arguments, "--data-dir", data], variables, failure))

"""Has the engine visit every screen, and gathers what it saw. Its side is addons/workshop/screens/."""

import json
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from tools.launcher.engine.running import ANY_ERROR, COLOUR
from tools.launcher.errors import LauncherError
from tools.launcher.processes import describe_exit, started, with_evidence

SCRIPT = "res://addons/workshop/screens/walk.gd"
LONGEST_PICTURE_SIDE = 1280
LINES_OF_EVIDENCE = 3


@dataclass(frozen=True)
class Device:
    """All lengths are in pixels."""

    name: str
    width: int
    height: int
    density: float
    insets: tuple[float, ...] = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    corner_radius: float = 0

    def for_picture(self) -> "Device":
        """With the same layout and no more pixels than a picture needs."""
        longest = LONGEST_PICTURE_SIDE if self.corner_radius == 0 else LONGEST_PICTURE_SIDE * 5 // 8
        factor = min(1.0, longest / max(self.width, self.height))
        return replace(
            self,
            width=round(self.width * factor),
            height=round(self.height * factor),
            density=self.density * factor,
            insets=tuple(inset * factor for inset in self.insets),
            corner_radius=self.corner_radius * factor,
        )


SIZES = [
    Device("phone_upright", 1080, 1920, 3, (0, 90, 0, 0), 120),
    Device("phone_sideways", 1920, 1080, 3, (90, 0, 0, 0), 120),
    Device("long_phone", 2520, 1080, 2.625, (0, 0, 90, 55), 105),
    Device("tablet", 2048, 1536, 2),
    Device("laptop", 1280, 720, 1),
    Device("4k", 3840, 2160, 1.5),
]


@dataclass(frozen=True)
class Fault:
    kind: str
    """clipped, off_screen, overlap, broken_word, small_text, small_target or missing_glyph."""
    path: str
    text: str
    """As shown. For a panel, the widest text in it."""
    detail: str


@dataclass(frozen=True)
class Sight:
    """One look at one screen."""

    screen: str
    size: str
    language: str
    text_size: float
    picture: Path | None
    faults: list[Fault]
    texts: list[dict[str, str]]
    """The `path` and `text` of all that could be read."""
    free_share: float
    """How much of the window the screen's panels leave clear."""


def walk(
    engine: Path,
    project: Path,
    sizes: Sequence[Device] = SIZES,
    languages: Sequence[str] = ("ko", "en"),
    pictures: Path | None = None,
    variables: Mapping[str, str] | None = None,
    text_sizes: Sequence[float] = (1.0,),
    display: str | None = None,
    pictured: str = "",
    shops: Sequence[str] = ("cafe", "rush", "toast", "merge"),
) -> list[Sight]:
    """One run of the game. Pictures need a display. `pictured` is a regex for their screens."""
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.jsonl")
        plan = {
            "devices": [asdict(device.for_picture() if pictures else device) for device in sizes],
            "languages": list(languages),
            "text_sizes": list(text_sizes),
            "pictures": str(pictures.resolve()) if pictures else "",
            "pictured": pictured,
            "shops": list(shops),
            "report": str(report),
        }
        drivers = ["--audio-driver", "Dummy", "--disable-render-loop"] if pictures else ["--headless"]
        command = [str(engine), *drivers, "--fixed-fps", "60", "--path", str(project), "--script", SCRIPT]
        command += ["--", "--mode", "cafe", "--seed", "1", "--data-dir", str(Path(folder, "data"))]
        screen = {"DISPLAY": display} if display else {}
        _run(command, {**(variables or {}), **screen, "SCREEN_PLAN": json.dumps(plan)})
        return [_sight(json.loads(line)) for line in report.read_text("utf-8").splitlines()]


def describe_faults(sights: Sequence[Sight]) -> list[str]:
    """A line for each fault of each node, with the first place where it showed."""
    lines: dict[tuple[str, str], str] = {}
    for sight in sights:
        place = f"{sight.screen}, {sight.size}, {sight.language}, text {sight.text_size:g}"
        for fault in sight.faults:
            line = f"{fault.kind}: {fault.path} {fault.detail}: {fault.text!r} ({place})"
            lines.setdefault((fault.kind, fault.path), line)
    return list(lines.values())


def _run(command: list[str], variables: Mapping[str, str]) -> None:
    """Stops at the first error, after which the walk might never end."""
    with started(command, variables=variables, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as game:
        evidence: list[str] = []
        for line in game.stderr or ():
            line = COLOUR.sub("", line).rstrip()
            if evidence or ANY_ERROR.match(line):
                evidence.append(line)
            if evidence and (len(evidence) == LINES_OF_EVIDENCE or line.lstrip().startswith("at:")):
                break
        if evidence:
            raise LauncherError(with_evidence("could not walk the screens", evidence))
        if status := game.wait():
            raise LauncherError(f"could not walk the screens ({describe_exit(status)})")


def _sight(seen: dict[str, Any]) -> Sight:
    seen["faults"] = [Fault(**fault) for fault in seen["faults"]]
    seen["picture"] = Path(seen["picture"]) if seen["picture"] else None
    return Sight(**seen)

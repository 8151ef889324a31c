"""Asks the engine for each level's terms, so that what is measured is what the scenes and resources say."""

import json
import subprocess
from enum import Enum
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from scripts.rush.rules.terms import Terms
from tools.launcher.engine.running import ANY_ERROR, project_command
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.processes import with_evidence

PROBE = ROOT / "tests/rush/terms.gd"
ANSWER = "ANSWER "


def read_levels(engine: Path) -> list[Terms]:
    """Each with only the upgrades that a player could have afforded by then."""
    command = project_command(engine, ["--headless", "--quit-after", "10", "--script", str(PROBE)])
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if ANSWER not in result.stdout or ANY_ERROR.search(result.stderr):
        raise LauncherError(with_evidence("the diner's levels did not load", result.stderr.splitlines()))
    answer = result.stdout.split(ANSWER)[1].splitlines()[0]
    return [_rebuilt(Terms, level) for level in json.loads(answer)]


def _rebuilt(kind: Any, value: Any) -> Any:
    if get_origin(kind) is list:
        return [_rebuilt(get_args(kind)[0], item) for item in value]
    if issubclass(kind, Enum):
        return kind[value.rpartition(".")[2]]
    if not isinstance(value, dict):
        return kind(value)
    parameters = get_type_hints(kind.__init__)
    return kind(**{name: _rebuilt(parameters[name], item) for name, item in value.items()})

"""Asks the engine for each level's terms, so that what is measured is what the scenes and resources say."""

import json
import os
import subprocess
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from tools.launcher.engine.running import ANY_ERROR, project_command
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.processes import with_evidence

PROBE = ROOT / "tests/balance/terms.gd"
ANSWER = "ANSWER "

Terms = TypeVar("Terms")


def read_terms(engine: Path, shop: str, kind: type[Terms]) -> list[Terms]:
    command = project_command(engine, ["--headless", "--quit-after", "10", "--script", str(PROBE)])
    variables = {**os.environ, "TERMS_OF": shop}
    result = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", check=False)
    if ANSWER not in result.stdout or ANY_ERROR.search(result.stderr):
        raise LauncherError(with_evidence(f"the levels of {shop} did not load", result.stderr.splitlines()))
    answer = result.stdout.split(ANSWER)[1].splitlines()[0]
    return [_rebuilt(kind, level) for level in json.loads(answer)]


def _rebuilt(kind: Any, value: Any) -> Any:
    if get_origin(kind) is list:
        return [_rebuilt(get_args(kind)[0], item) for item in value]
    if get_origin(kind) is dict:
        return {key: _rebuilt(get_args(kind)[1], item) for key, item in value.items()}
    if issubclass(kind, Enum):
        return kind[value.rpartition(".")[2].upper()]
    if not isinstance(value, dict):
        return kind(value)
    parameters = get_type_hints(kind.__init__)
    return kind(
        **{name: _rebuilt(parameters[name], item) for name, item in value.items() if name in parameters}
    )

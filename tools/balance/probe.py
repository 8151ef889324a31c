"""Asks the engine for each level's terms, so that what is measured is what the scenes and resources say."""

from enum import Enum
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from tools.launcher.engine import probes
from tools.launcher.places import ROOT

PROBE = ROOT / "tests/balance/terms.gd"

Terms = TypeVar("Terms")


def read_terms(engine: Path, shop: str, kind: type[Terms]) -> list[Terms]:
    arguments = ["--headless", "--quit-after", "10", "--script", str(PROBE)]
    levels = probes.ask(engine, arguments, {"TERMS_OF": shop}, f"the levels of {shop} did not load")
    return [_rebuilt(kind, level) for level in levels]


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

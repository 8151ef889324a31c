"""What `run.py export` asks of a platform, in the order that it asks."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from pathlib import Path

from tools.launcher.engine.binary import Engine

NAME = "srolline-cafe"
"""What a release's files are called."""


@dataclass(frozen=True)
class Order:
    """One release to be made."""

    engine: Engine
    template: Path
    folder: Path
    options: Namespace


class Platform(ABC):
    preset: str
    """Its name in export_presets.cfg."""

    def add_options(self, parser: ArgumentParser) -> None:  # noqa: B027 (most platforms have none)
        """Adds the switches that only this platform takes. None of them goes with `--pack-only`."""

    def lacks(self, options: Namespace) -> list[str]:
        """What this machine is missing besides the template, each with the step that supplies it."""
        return []

    @abstractmethod
    def template_name(self, options: Namespace) -> str:
        """Godot's own name for the export template."""

    @abstractmethod
    def make(self, order: Order) -> Path:
        """Builds the release in the order's folder, and returns the file that a player opens."""

    def follow_up(self, result: Path, options: Namespace) -> None:  # noqa: B027 (most have nothing to do)
        """Runs once the result's path has been printed."""

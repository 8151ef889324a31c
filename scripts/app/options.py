"""What the command line asks for."""

from dataclasses import dataclass


@dataclass
class Options:
    mode: str | None = None
    level: int | None = None
    seed: int | None = None
    language: str | None = None
    size: tuple[int, int] | None = None
    data_dir: str = "user://"
    autoplay: bool = False
    headless: bool = False
    events: str | None = None
    screenshot: str | None = None
    at: float | None = None
    problem: str = ""
    """What is wrong with the command line, in one line. Empty when nothing is."""

    @property
    def is_unattended(self) -> bool:
        return self.autoplay or self.screenshot is not None

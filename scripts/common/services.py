"""What the root scene owns and hands down to every shop."""

from dataclasses import dataclass

from scripts.common.input.inputs import Inputs
from scripts.common.question import Question
from scripts.common.saves.saves import Saves
from scripts.common.settings.settings import Settings


@dataclass(frozen=True)
class Services:
    inputs: Inputs
    settings: Settings
    saves: Saves
    question: Question

"""What every part of the restaurant game is handed when play begins."""

from dataclasses import dataclass

from scripts.merge.data.storybook import Storybook
from scripts.merge.rules.game import Game


@dataclass(frozen=True)
class Setting:
    game: Game
    storybook: Storybook
    is_saved: bool
    """False for a bot, and for a look at another chapter than the player's own."""
    is_for_bot: bool = False

"""The restaurant game's story, played with no engine by its own advice."""

from dataclasses import dataclass
from pathlib import Path
from statistics import median

from scripts.merge.rules.advice import next_move
from scripts.merge.rules.game import Game
from scripts.merge.rules.terms import Terms
from tools.balance.probe import read_terms

MOST_MOVES = 20_000
HEADINGS = ["Chapter", "Moves to its first renovation", "Moves in all", "Fewest", "Most"]


@dataclass(frozen=True)
class Level:
    terms: Terms
    number: int


def read_levels(engine: Path) -> list[Level]:
    [terms] = read_terms(engine, "merge", Terms)
    return [Level(terms, number) for number in range(1, len(terms.chapters) + 1)]


def solve(game: Game, renovations: int) -> int:
    """Plays until that many are done and talked over, and gives the moves that it took."""
    before = game.moves
    while len(game.story.styles) < renovations or (game.story.talk_due in game.story.styles):
        move = next_move(game)
        refusal = game.play(move)
        if refusal is not None or game.moves - before > MOST_MOVES:
            raise AssertionError(f"The solver is stuck at {move}: {refusal}")
    return game.moves - before


def moves_in(level: Level, seed: int) -> tuple[int, int]:
    """To the chapter's first renovation and to its last, for someone who has played those before it."""
    game, chapters = Game(level.terms, seed), level.terms.chapters
    earlier = sum(len(chapter.renovations) for chapter in chapters[: level.number - 1])
    solve(game, earlier)
    first = solve(game, earlier + 1)
    return first, first + solve(game, earlier + len(chapters[level.number - 1].renovations))


def cells(terms: Level, seeds: int) -> list[str]:
    firsts, wholes = zip(*(moves_in(terms, seed) for seed in range(seeds)), strict=True)
    return [f"{figure:.0f}" for figure in (median(firsts), median(wholes), min(wholes), max(wholes))]

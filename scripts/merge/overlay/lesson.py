"""What the coach says and points at. It goes by the game alone, so a save remembers what was learnt."""

from dataclasses import dataclass

from scripts.merge.rules.board import CELLS, Board, Dust
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move


@dataclass(frozen=True)
class Cue:
    line: str = ""
    """Its row is MERGE_COACH_<LINE>. Empty for silence."""
    item: str = ""
    move: Move | None = None


def cue_for(game: Game) -> Cue:
    story = game.story
    if story.styles or story.talk_due:
        return Cue()
    if game.refusal_of(Move(Act.FIX)) is None:
        return Cue("RENOVATE", "", Move(Act.FIX))
    ready = [task for task in story.open_tasks() if not game.missing_for(task)]
    if ready:
        return Cue() if story.handed_in else Cue("HAND_IN", "", Move(Act.HAND_IN, name=ready[0].id))
    wanted = game.missing_for(story.open_tasks()[0])[0]
    if not any(game.goods.level_of(item) > 1 for item in game.market.discovered if game.goods.is_item(item)):
        return _towards_merge("MERGE", Dust.NONE, game, wanted)
    if not _has_freed_dust(game):
        return _towards_merge("DUST", Dust.THIN, game, wanted)
    return Cue("GOAL", wanted)


def _towards_merge(line: str, dust: Dust, game: Game, wanted: str) -> Cue:
    for cell in range(CELLS):
        for twin in game.twins_of(cell):
            if game.board.dust[twin] is dust:
                return Cue(line, game.board.items[cell], Move(Act.DROP, cell, twin))
    source = game.goods.source_of(wanted)
    if game.board.is_full or source not in game.board.items:
        return Cue("GOAL", wanted)
    tap = Move(Act.DISPENSE, game.board.items.index(source))
    return Cue("TAP_AGAIN" if game.dispenser.taps else "TAP", source, tap)


def _has_freed_dust(game: Game) -> bool:
    first = Board()
    first.lay_out(game.terms.first_board)
    dusty = [cell for cell in range(CELLS) if first.dust[cell] is Dust.THIN]
    return not dusty or any(game.board.dust[cell] is Dust.NONE for cell in dusty)

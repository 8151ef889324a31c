"""The next good move, for the hint, the coach and the bot. It goes only by what a player can see."""

from scripts.merge.rules.board import CELLS, Dust, squared_distance
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move


def next_move(game: Game) -> Move:
    """Followed from any position, it finishes the story."""
    tasks = game.story.open_tasks()
    wishes = [Move(Act.HEAR), Move(Act.FIX)] + [Move(Act.HAND_IN, name=task.id) for task in tasks]
    step = next((move for move in wishes if game.refusal_of(move) is None), None) or best_merge(game)
    if step is not None:
        return step
    wanted = game.missing_for(tasks[0])[0]
    if game.board.is_full:
        return Move(Act.SELL, min(_spare_cells(game), key=lambda cell: _use_of(game, cell, wanted)))
    return Move(Act.DISPENSE, game.board.items.index(game.goods.source_of(wanted)))


def best_merge(game: Game) -> Move | None:
    """One that frees a cell from dust, or else one beside thick dust. It spares what the open tasks want."""
    spare, dust = _spare_cells(game), game.board.dust
    pairs = [
        Move(Act.DROP, cell, twin)
        for cell in spare
        for twin in game.twins_of(cell)
        if twin in spare or dust[twin] is Dust.THIN
    ]
    return max(pairs, key=lambda move: _dust_cleared_at(game, move.target)) if pairs else None


def _spare_cells(game: Game) -> list[int]:
    wanted = [item for task in game.story.open_tasks() for item in task.wants]
    spare: list[int] = []
    for cell in range(CELLS):
        item = game.board.loose_item(cell)
        if item in wanted:
            wanted.remove(item)
        elif game.goods.is_item(item):
            spare.append(cell)
    return spare


def _dust_cleared_at(game: Game, target: int) -> int:
    dust = game.board.dust
    if dust[target] is Dust.THIN:
        return 2
    return int(any(dust[cell] is Dust.THICK and squared_distance(cell, target) == 1 for cell in range(CELLS)))


def _use_of(game: Game, cell: int, wanted: str) -> tuple[int, int]:
    item, goods = game.board.items[cell], game.goods
    leads_there = goods.chain_of(item) is goods.chain_of(wanted) and goods.level_of(item) < goods.level_of(
        wanted
    )
    return (int(leads_there), goods.level_of(item))

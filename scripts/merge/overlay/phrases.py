"""What the screens call the things of the rules. All but `name_of` are ready for a label."""

from scripts.common.text import plain, say
from scripts.merge.rules.game import Game
from scripts.merge.rules.story import ORDER
from scripts.merge.rules.terms import Renovation, Task


def name_of(item: str) -> str:
    """For a placeholder."""
    return plain(f"MERGE_ITEM_{item.upper()}")


def title_of(item: str) -> str:
    return say(f"MERGE_ITEM_{item.upper()}")


def level_of(game: Game, name: str) -> int:
    """Of an item or a generator."""
    return game.goods.level_of(name) if game.goods.is_item(name) else game.dispenser.level_of(name)


def level_text(level: int) -> str:
    return say("MERGE_HUD_LEVEL", {"level": str(level)})


def task_title(task: Task) -> str:
    return say("MERGE_HUD_ORDER" if task.id == ORDER else f"MERGE_TASK_{task.id.upper()}")


def wants_text(game: Game, task: Task) -> str:
    """A line for each kind of item."""
    lines: list[str] = []
    for index, item in enumerate(task.wants):
        if item not in task.wants[:index]:
            level, count = game.goods.level_of(item), task.wants.count(item)
            values = {"item": name_of(item), "level": str(level), "count": str(count)}
            lines.append(say("MERGE_LIST_WANTS", values))
    return "\n".join(lines)


def renovation_title(renovation: Renovation) -> str:
    return say(f"MERGE_FIX_{renovation.id.upper()}")

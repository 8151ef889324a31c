"""Which of the rules' events are worth a toast."""

from scripts.common.event import Event
from scripts.common.notice_queue import Notice
from scripts.common.text import say
from scripts.merge.overlay.phrases import name_of
from scripts.merge.rules.game import Game


def news_of(event: Event, game: Game) -> Notice | None:
    item = str(event.details.get("item", ""))
    match event.name:
        case "delivered" if game.goods.is_generator(item):
            return _notice("GENERATOR", item, "sparkle")
        case "levelled_up":
            return _notice("LEVEL_UP", item, "trophy", event.number("level"))
        case "dispensed" if event.number("rare"):
            return _notice("RARE", item, "vip_crown")
        case "bought":
            return _notice("BOUGHT", item, "stall")
        case "discovered" if not _is_told_otherwise(item, game):
            return _notice("NEW_ITEM", item, "sparkle")
    return None


def _is_told_otherwise(item: str, game: Game) -> bool:
    """The coach has the floor until the first renovation, and a rare drop has news of its own."""
    is_rare_drop = game.goods.chain_of(item).is_rare and game.goods.level_of(item) == 1
    return is_rare_drop or not game.story.styles


def _notice(topic: str, item: str, picture: str, level: int = 0) -> Notice:
    return Notice(say(f"MERGE_NEWS_{topic}", {"item": name_of(item), "level": str(level)}), picture)

"""Turns the restaurant game into a save, after every move, and back."""

from typing import Any

from scripts.common.saves.shapes import LARGEST_WHOLE
from scripts.merge.rules.board import CELLS, Dust
from scripts.merge.rules.game import Game
from scripts.merge.rules.save_form import MOST_COUNTED, MOST_NAMES
from scripts.merge.rules.terms import Terms


def as_save(game: Game) -> dict[str, Any]:
    """The first two are only for the summary of progress."""
    story, market = game.story, game.market
    return {
        "chapter": story.chapter_number,
        "renovated": len(story.styles),
        "seed": game.dispenser.seed,
        "board": game.board.items,
        "dust": [dust.value for dust in game.board.dust],
        "taps": {generator: min(taps, MOST_COUNTED) for generator, taps in game.dispenser.taps.items()},
        "coins": min(market.coins, LARGEST_WHOLE),
        "inventory": market.inventory,
        "slots_bought": market.slots_bought,
        "discovered": market.discovered,
        "last_sold": market.last_sold,
        "sold_from": market.sold_from,
        "strays": game.strays[:MOST_NAMES],
        "stars": min(story.stars, LARGEST_WHOLE),
        "handed_in": story.handed_in,
        "styles": story.styles,
        "layouts": story.layouts,
        "heard": story.heard,
        "orders_served": min(story.orders_served, LARGEST_WHOLE),
    }


def from_save(terms: Terms, data: dict[str, Any]) -> Game:
    game = Game(terms, data["seed"])
    game.dispenser.taps = dict(data["taps"])
    game.strays = list(data["strays"])
    story, market = game.story, game.market
    story.stars, story.orders_served = data["stars"], data["orders_served"]
    story.handed_in, story.heard = list(data["handed_in"]), list(data["heard"])
    story.styles, story.layouts = dict(data["styles"]), dict(data["layouts"])
    market.coins, market.slots_bought = data["coins"], data["slots_bought"]
    market.discovered, market.sold_from = list(data["discovered"]), data["sold_from"]
    market.last_sold = data["last_sold"] if game.goods.is_item(data["last_sold"]) else ""
    stored: list[str] = data["inventory"]
    market.inventory = [item for item in stored if game.goods.is_item(item)]
    game.strays += [item for item in stored if not game.goods.is_item(item)]
    _restore_board(game, data["board"], data["dust"])
    game.deliver()
    game.take_events()
    return game


def _restore_board(game: Game, items: list[str], dust: list[str]) -> None:
    for cell in range(CELLS):
        item = items[cell] if cell < len(items) else ""
        is_item = game.goods.is_item(item)
        is_known = is_item or game.goods.is_generator(item)
        game.board.items[cell] = item if is_known else ""
        game.board.dust[cell] = Dust(dust[cell]) if is_item and cell < len(dust) else Dust.NONE
        if item and not is_known:
            game.strays.append(item)

"""The stars towards the next renovation, and the coins."""

from godot import Control, HBoxContainer, exposed, onready

from scripts.common.counter import Counter
from scripts.merge.rules.game import Game


@exposed
class Purse(HBoxContainer):
    star_chip = onready(Control, "%StarChip")
    stars = onready(Counter, "%Stars")
    coins = onready(Counter, "%Coins")

    def begin(self, game: Game) -> None:
        self.show_game(game)
        self.stars.jump_to(game.story.stars)
        self.coins.jump_to(game.market.coins)

    def show_game(self, game: Game) -> None:
        """Earnings wait for what flies in, and spending shows at once."""
        due = game.story.next_renovation
        self.star_chip.visible = due is not None
        goal = "" if due is None else f"/{due.cost}"
        if goal != self.stars.suffix or game.story.stars < self.stars.value:
            self.stars.suffix = goal
            self.stars.jump_to(game.story.stars)
        if game.market.coins < self.coins.value:
            self.coins.jump_to(game.market.coins)
        self.stars.count_to(game.story.stars)
        self.coins.count_to(game.market.coins)

"""Chooses the stickers: dust, mats, badges and the cursor."""

import math

from godot import Node3D, Vector2, exposed, onready

from scripts.merge.board.grid import place_of
from scripts.merge.board.stickers import Sticker, Stickers
from scripts.merge.board.token import Gesture, Token
from scripts.merge.rules.game import Game

BADGE = 0.38
STAR = 0.3
STAR_STEP = 0.19
LOWER_RIGHT = Vector2(0.3, -0.3)
LOWER_LEFT = Vector2(-0.31, -0.32)
UPPER_LEFT = Vector2(-0.3, 0.31)
UPPER_RIGHT = Vector2(0.3, 0.3)


@exposed
class Marks(Node3D):
    under = onready(Stickers, "%Under")
    over = onready(Stickers, "%Over")

    def __init__(self) -> None:
        super().__init__()
        self.wanted: set[str] = set()
        self.rare: set[str] = set()
        self.tops: set[str] = set()

    def study(self, game: Game) -> None:
        """Which items earn a badge."""
        self.wanted = {item for task in game.story.open_tasks() for item in task.wants}
        self.rare = {item for chain in game.goods.chains if chain.is_rare for item in chain.items}
        self.tops = {chain.items[-1] for chain in game.goods.chains}

    def add_dust(self, cell: int, layers: float) -> None:
        """The top layer swells as it fades."""
        place, thin, thick = place_of(cell), min(layers, 1.0), layers - 1.0
        if thick < 1.0:
            self.under.stick(Sticker.DUSTY_MAT, place, 1.0, thin)
            self.over.stick(Sticker.THIN_DUST, place, 1.4 - 0.4 * thin, thin)
        if thick > 0.0:
            heap = Sticker.THICK_DUST if cell % 2 else Sticker.OTHER_THICK_DUST
            self.over.stick(heap, place, 1.4 - 0.4 * thick, thick)

    def add_loose(self, cell: int, token: Token) -> None:
        """For what is under no dust."""
        place = place_of(cell)
        if token.is_airborne:
            return
        if token.level:
            self._add_generator(place, token.level)
        elif token.name in self.wanted:
            self.under.stick(Sticker.WANTED_MAT, place)
            self.over.stick(Sticker.TICK, place + LOWER_RIGHT, BADGE)
        elif token.name in self.rare:
            self._add_rare(place, token)
        self.under.stick(Sticker.SHADOW, place)
        if token.gesture is Gesture.POP:
            spread = 1.0 - (1.0 - token.gesture_share) ** 3
            self.over.stick(Sticker.RING, place, 0.8 + 1.3 * spread, 1.0 - token.gesture_share)
        if token.name in self.tops:
            self.over.stick(Sticker.CROWN, place + UPPER_LEFT, BADGE)

    def add_landing(self, cell: int, would_merge: bool) -> None:
        self.under.stick(Sticker.MERGING if would_merge else Sticker.LANDING, place_of(cell), 1.08)

    def add_cursor(self, cell: int) -> None:
        self.over.stick(Sticker.CURSOR, place_of(cell), 1.16)

    def finish(self) -> None:
        self.under.finish()
        self.over.finish()

    def _add_generator(self, place: Vector2, level: int) -> None:
        self.under.stick(Sticker.GENERATOR_MAT, place, 1.04)
        self.over.stick(Sticker.PLUS, place + UPPER_RIGHT, BADGE)
        for star in range(level):
            self.over.stick(Sticker.STAR, place + LOWER_LEFT + Vector2(star * STAR_STEP, 0.0), STAR)

    def _add_rare(self, place: Vector2, token: Token) -> None:
        flare = math.sin(token.gesture_share * math.pi) if token.gesture is Gesture.GLINT else 0.0
        self.under.stick(Sticker.RARE_RAYS, place, 1.0 + 0.2 * flare)
        self.over.stick(Sticker.GLINT, place + UPPER_RIGHT * 0.8, BADGE * (0.8 + flare))

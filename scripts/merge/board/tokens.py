"""All that is seen on the board. Events say how things move, and the rules have the last word on where."""

from godot import Vector2, lerpf, move_toward

from scripts.common.event import Event
from scripts.merge.board.feel import Feel
from scripts.merge.board.grid import cell_near, place_of
from scripts.merge.board.token import Gesture, Token
from scripts.merge.portraits import Portraits
from scripts.merge.rules.board import CELLS, ROWS, Dust
from scripts.merge.setting import Setting

LAYERS = {Dust.NONE: 0.0, Dust.THIN: 1.0, Dust.THICK: 2.0}
MERGE_SECONDS = 0.1
BELOW = Vector2(0.0, -ROWS / 2 - 0.5)
"""The edge by the shop's and the inventory's buttons."""
ABOVE = Vector2(0.0, ROWS / 2 + 0.5)


class Tokens:
    def __init__(self, setting: Setting, feel: Feel, portraits: Portraits) -> None:
        self.in_cells: dict[int, Token] = {}
        self.leaving: list[Token] = []
        self.carried: Token | None = None
        self.twins: list[int] = []
        """Of what is carried."""
        self.landing = -1
        """The cell under what is carried."""
        self.dust = [LAYERS[dust] for dust in setting.game.board.dust]
        """The layers on each cell, with a fraction of the one that is blowing away."""
        self._wanted_dust = list(self.dust)
        self._game = setting.game
        self._storybook = setting.storybook
        self._feel = feel
        self._portraits = portraits
        self.catch_up()

    def hear(self, event: Event) -> None:
        cell, item = event.number("cell"), str(event.details["item"])
        place = place_of(cell)
        match event.name:
            case "dispensed":
                self.play(event.number("from"), Gesture.BOUNCE)
                self._add(item, cell).toss_from(place_of(event.number("from")))
            case "moved" | "swapped":
                self._swap(event.number("from"), cell)
            case "merged":
                self._dismiss(event.number("from"), place, MERGE_SECONDS)
                self._add(item, cell).play(Gesture.POP)
            case "sold":
                self._dismiss(cell, place + Vector2(0.0, 0.7), self._feel.leave_seconds)
            case "stored":
                self._dismiss(cell, BELOW, self._feel.leave_seconds)
            case "given":
                self._dismiss(cell, ABOVE, self._feel.leave_seconds)
            case "bought" | "fetched":
                self._add(item, cell).toss_from(BELOW)
            case "delivered":
                self._add(item, cell).toss_from(ABOVE)
            case "unsold" | "levelled_up":
                self._add(item, cell).play(Gesture.POP)
            case "uncovered":
                self.play(cell, Gesture.BOUNCE)

    def catch_up(self) -> None:
        """Puts right whatever no event has accounted for."""
        board = self._game.board
        self._wanted_dust = [LAYERS[dust] for dust in board.dust]
        for cell, name in enumerate(board.items):
            token = self.in_cells.get(cell)
            if not name:
                self._dismiss(cell, place_of(cell), MERGE_SECONDS)
            elif token is None or token.name != name or token.level != self._level_of(name):
                self._add(name, cell)
        self._find_twins()

    def advance(self, delta: float) -> bool:
        """False once everything is at rest."""
        has_moved = False
        for token in list(self.in_cells.values()) + self.leaving:
            has_moved = token.advance(delta) or has_moved
        self.leaving = [token for token in self.leaving if not token.is_gone]
        if self.dust == self._wanted_dust:
            return has_moved
        step = delta / self._feel.dust_seconds
        self.dust = [move_toward(self.dust[cell], self._wanted_dust[cell], step) for cell in range(CELLS)]
        return True

    def play(self, cell: int, gesture: Gesture, towards: Vector2 = Vector2.ZERO) -> None:
        token = self.in_cells.get(cell)
        if token is not None and not token.is_carried:
            token.play(gesture, towards)

    def carry(self, cell: int, place: Vector2) -> None:
        token = self.in_cells.get(cell)
        if token is None:
            return
        if token is not self.carried:
            self.put_down()
            token.pick_up()
            self.carried = token
            self._find_twins()
            for twin in self.twins:
                self.play(twin, Gesture.BOUNCE)
        token.home = place + Vector2(0.0, self._feel.carried_rise)
        self.landing = cell_near(place)

    def put_down(self) -> None:
        for cell, token in self.in_cells.items():
            if token.is_carried:
                token.is_carried, token.home = False, place_of(cell)
        self.carried = None

    def _find_twins(self) -> None:
        held = next((cell for cell, token in self.in_cells.items() if token.is_carried), -1)
        self.twins = self._game.twins_of(held)

    def _add(self, name: str, cell: int) -> Token:
        self._dismiss(cell, place_of(cell), MERGE_SECONDS)
        level = self._level_of(name)
        model = self._storybook.model_of(name, max(level, 1))
        token = Token(name, level, model, place_of(cell), self._feel)
        filling = lerpf(1.0, 1.0 / self._portraits.frame_of(name).size.x, self._feel.evening)
        token.size = self._feel.item_size * (self._feel.generator_size if level else filling)
        self.in_cells[cell] = token
        return token

    def _swap(self, source: int, target: int) -> None:
        self.put_down()
        arriving = {target: self.in_cells.pop(source, None), source: self.in_cells.pop(target, None)}
        for cell, token in arriving.items():
            if token is not None:
                token.home = place_of(cell)
                token.play(Gesture.BOUNCE)
                self.in_cells[cell] = token

    def _dismiss(self, cell: int, end: Vector2, seconds: float) -> None:
        token = self.in_cells.pop(cell, None)
        if token is None:
            return
        if token is self.carried:
            self.carried, token.is_carried = None, False
            # One that was dropped on a button vanishes into it.
            end = token.home if end == BELOW else end
        token.leave_for(end, seconds)
        self.leaving.append(token)

    def _level_of(self, name: str) -> int:
        return self._game.dispenser.level_of(name) if self._game.goods.is_generator(name) else 0

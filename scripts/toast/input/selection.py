"""What a keyboard or a gamepad has selected, in one of three rows: the tickets, the counter and the tray."""

from scripts.toast.input.aim import Aim
from scripts.toast.input.meanings import things_at, tickets_of
from scripts.toast.input.target import CUTTING_BOARD, PLATE, STACK, Kind, Target
from scripts.toast.rules.moves import Station


class Selection:
    def __init__(self, aim: Aim) -> None:
        self.target: Target | None = None
        self._aim = aim
        self._last_foods: dict[Station, Target] = {}

    def keep(self) -> None:
        """What is selected can be used up, and there may have been nothing to select."""
        if not any(self.target in row for row in self._rows()):
            self.start_over()

    def start_over(self) -> None:
        """On whatever is most likely to be wanted next."""
        aim = self._aim
        things = things_at(aim.day, aim.station)
        if aim.station is Station.BUILD:
            wanted = [STACK] if aim.day.board.sandwich.is_closed else []
        elif aim.station is Station.FINISH:
            wanted = [each for each in (PLATE, CUTTING_BOARD) if each in things]
        else:
            cooking = [each for each in things if self._doneness_of(each) >= 0.0]
            wanted = sorted(cooking, key=lambda each: -self._doneness_of(each))
        self._select(wanted[0] if wanted else self._food())

    def step_along(self, step: int) -> None:
        for row in self._rows():
            if self.target is not None and self.target in row:
                self._select(row[(row.index(self.target) + step) % len(row)])
                return

    def step_down(self, step: int) -> None:
        rows = self._rows()
        here = next((index for index, row in enumerate(rows) if self.target in row), len(rows))
        if not 0 <= here + step < len(rows):
            return
        row, aim = rows[here + step], self._aim
        if row[0].kind is Kind.FOOD:
            self._select(self._food())
        elif row[0].kind is Kind.TICKET:
            self._select(next((each for each in row if each.place == aim.hud.selected), row[0]))
        else:
            self._select(PLATE if PLATE in row else row[0])

    def _rows(self) -> list[list[Target]]:
        aim = self._aim
        things = sorted(things_at(aim.day, aim.station), key=lambda each: aim.place_of(each).x)
        foods = [Target(Kind.FOOD, food=food) for food in aim.tray.foods]
        return [row for row in (tickets_of(aim.day), things, foods) if row]

    def _food(self) -> Target | None:
        foods = self._aim.tray.foods
        return self._last_foods.get(self._aim.station, Target(Kind.FOOD, food=foods[0])) if foods else None

    def _doneness_of(self, target: Target) -> float:
        """Below 0 for a basket that has been lifted."""
        stove = self._aim.day.stove
        if target.kind is Kind.TOAST and (toast := stove.toast_at(target.place)) is not None:
            return toast.doneness
        if target.kind is Kind.BASKET and (fries := stove.fries_at(target.place)) is not None:
            return -1.0 if fries.is_lifted else fries.doneness
        return 0.0

    def _select(self, target: Target | None) -> None:
        self.target = target
        if target is not None and target.kind is Kind.TICKET:
            self._aim.hud.select(target.place)
        elif target is not None and target.kind is Kind.FOOD:
            self._last_foods[self._aim.station] = target
            self._aim.tray.reveal(target.food)

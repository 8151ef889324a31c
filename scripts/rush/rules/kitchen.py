"""A ticket's way from the wheel, over the stove, to the hatch. Each stands for its party's whole order."""

from scripts.rush.rules.party import Party


class Kitchen:
    def __init__(self, cooking_seconds: float) -> None:
        self.wheel: list[Party] = []
        self.stove: list[Party] = []
        """The cook makes the first, and the others wait their turn."""
        self.hatch: list[Party] = []
        self._cooking_seconds = cooking_seconds
        self._cooked_for = 0.0

    @property
    def progress(self) -> float:
        """Of the dish on the stove, from 0 to 1."""
        return self._cooked_for / self._cooking_seconds

    def cook(self, seconds: float) -> Party | None:
        """Returns the party whose dish has just reached the hatch."""
        if not self.stove:
            return None
        self._cooked_for += seconds
        if self._cooked_for < self._cooking_seconds:
            return None
        self._cooked_for = 0.0
        self.hatch.append(self.stove.pop(0))
        return self.hatch[-1]

    def forget(self, party: Party) -> None:
        if self.stove and self.stove[0] is party:
            self._cooked_for = 0.0
        for tickets in [self.wheel, self.stove, self.hatch]:
            if party in tickets:
                tickets.remove(party)

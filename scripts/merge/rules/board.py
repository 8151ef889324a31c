"""The grid. Its cells are numbered along each row, from the far left corner."""

from enum import StrEnum

from scripts.merge.rules.moves import Refusal

COLUMNS = 7
ROWS = 9
CELLS = COLUMNS * ROWS


class Dust(StrEnum):
    NONE = "none"
    THIN = "thin"
    """The item shows and is stuck, until its twin is merged onto it."""
    THICK = "thick"
    """The item is hidden, until a merge beside it leaves the dust thin."""


MARKS = {"~": Dust.THIN, "#": Dust.THICK}


class Board:
    def __init__(self) -> None:
        self.items = [""] * CELLS
        """An item's or a generator's id, or nothing."""
        self.dust = [Dust.NONE] * CELLS

    def lay_out(self, rows: list[str]) -> None:
        """A word a cell: `.` for nothing, or an id, after `~` for thin dust or `#` for thick."""
        for cell, word in enumerate(" ".join(rows).split()[:CELLS]):
            self.items[cell] = word.lstrip(".~#")
            self.dust[cell] = MARKS.get(word[0], Dust.NONE)

    def loose_item(self, cell: int) -> str:
        """What can be picked up there."""
        return self.items[cell] if 0 <= cell < CELLS and self.dust[cell] is Dust.NONE else ""

    def refusal_to_lift(self, cell: int) -> Refusal | None:
        if self.loose_item(cell):
            return None
        if not 0 <= cell < CELLS or self.dust[cell] is Dust.NONE:
            return Refusal.NOTHING_THERE
        return Refusal.THIN_DUST if self.dust[cell] is Dust.THIN else Refusal.THICK_DUST

    def cells_of(self, item: str) -> list[int]:
        """Where it lies loose. An empty id gives the free cells."""
        return [cell for cell in range(CELLS) if self.items[cell] == item and self.dust[cell] is Dust.NONE]

    @property
    def is_full(self) -> bool:
        return not self.cells_of("")

    def put_near(self, item: str, near: int) -> int:
        """Gives the cell. There must be a free one."""
        cell = min(self.cells_of(""), key=lambda free: squared_distance(free, near))
        self.items[cell] = item
        return cell

    def take(self, cell: int) -> str:
        item, self.items[cell] = self.items[cell], ""
        return item

    def thin_dust_round(self, middle: int) -> list[int]:
        """Gives the cells that were under thick dust."""
        beside = [cell for cell in range(CELLS) if squared_distance(cell, middle) == 1]
        thinned = [cell for cell in beside if self.dust[cell] is Dust.THICK]
        for cell in thinned:
            self.dust[cell] = Dust.THIN if self.items[cell] else Dust.NONE
        return thinned


def squared_distance(one: int, other: int) -> int:
    across, down = one % COLUMNS - other % COLUMNS, one // COLUMNS - other // COLUMNS
    return across * across + down * down

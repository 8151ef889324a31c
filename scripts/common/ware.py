"""An upgrade on sale, as any shop describes it to the upgrade shop."""

from dataclasses import dataclass

from godot import Texture2D


@dataclass(frozen=True)
class Ware:
    id: str
    icon: Texture2D
    name_key: str
    detail_key: str
    amount: int
    """Fills `{amount}` in the detail. It comes from the data, so the words stay true when that is changed."""
    prices: list[int]
    """One for each rank."""
    owned: int

    @property
    def price(self) -> int | None:
        """Of the next rank, if there is one."""
        return self.prices[self.owned] if self.owned < len(self.prices) else None

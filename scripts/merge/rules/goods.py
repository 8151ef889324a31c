"""What can lie on the board. Items and generators go by their ids."""

from dataclasses import dataclass

PRICE_FACTOR = 4
"""The shop's price, over what it pays."""


@dataclass(frozen=True)
class Chain:
    id: str
    items: list[str]
    """From level 1 up."""
    worth: int = 1
    """Coins for its first item. Each level doubles it."""
    is_rare: bool = False
    """It turns up now and then from any generator, and is only for selling."""


@dataclass(frozen=True)
class Generator:
    id: str
    chains: list[str]


class Goods:
    def __init__(self, chains: list[Chain], generators: list[Generator]) -> None:
        self.chains = chains
        self.generators = generators
        self._chain_of = {item: chain for chain in chains for item in chain.items}

    def is_item(self, name: str) -> bool:
        return name in self._chain_of

    def is_generator(self, name: str) -> bool:
        return any(generator.id == name for generator in self.generators)

    def generator(self, name: str) -> Generator:
        return next(generator for generator in self.generators if generator.id == name)

    def chain(self, name: str) -> Chain:
        return next(chain for chain in self.chains if chain.id == name)

    def chain_of(self, item: str) -> Chain:
        return self._chain_of[item]

    def level_of(self, item: str) -> int:
        return self.chain_of(item).items.index(item) + 1

    def next_after(self, name: str) -> str:
        """What two of it make. Empty for the last of a chain, and for a generator."""
        if not self.is_item(name):
            return ""
        items, level = self.chain_of(name).items, self.level_of(name)
        return items[level] if level < len(items) else ""

    def source_of(self, item: str) -> str:
        """The generator of its chain. Empty for a rare item."""
        chain = self.chain_of(item).id
        return next((generator.id for generator in self.generators if chain in generator.chains), "")

    def worth_of(self, item: str) -> int:
        return self.chain_of(item).worth << (self.level_of(item) - 1)

    def price_of(self, item: str) -> int:
        return PRICE_FACTOR * self.worth_of(item)

"""Items of which two make the next, as a designer edits them."""

from godot import Resource, export, exposed

from scripts.merge.data.item import Item
from scripts.merge.rules.goods import Chain


@exposed(tool=True)
class ItemChain(Resource):
    id = export(str, default="")
    """Its row is MERGE_CHAIN_<ID>."""
    items = export(list[Item])
    """From level 1 up."""
    worth = export(int, default=1, range=(1, 1000, 1))
    """Coins for its first item. Each level doubles it."""
    is_rare = export(bool, default=False)
    """It turns up now and then from any generator, and is only for selling."""

    def as_chain(self) -> Chain:
        return Chain(self.id, [item.id for item in self.items], self.worth, self.is_rare)

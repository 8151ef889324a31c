"""A generator, as a designer edits it."""

from godot import PackedScene, Resource, export, exposed

from scripts.merge.data.item_chain import ItemChain
from scripts.merge.rules.goods import Generator


@exposed(tool=True)
class Source(Resource):
    id = export(str, default="")
    """Its name in saves and on the first board. Its row is MERGE_ITEM_<ID>."""
    chains = export(list[ItemChain])
    """What it drops. All but the first wait until a task asks for them."""
    models = export(list[PackedScene])
    """One for each level. The last stands for any above it."""

    def as_generator(self) -> Generator:
        return Generator(self.id, [chain.id for chain in self.chains])

"""One level of a chain, as a designer edits it."""

from godot import PackedScene, Resource, export, exposed


@exposed(tool=True)
class Item(Resource):
    id = export(str, default="")
    """Its name in saves and on the first board. Its row is MERGE_ITEM_<ID>."""
    model = export(PackedScene)
    """Standing on its origin, in a cell one metre wide."""

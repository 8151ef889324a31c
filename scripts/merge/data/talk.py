"""A piece of dialogue, as a writer edits it."""

from godot import Resource, export, exposed

from scripts.merge.data.line import Line


@exposed(tool=True)
class Talk(Resource):
    id = export(str, default="")
    """That of the chapter which it opens, or of the renovation which it follows."""
    lines = export(list[Line])
    """In the order in which they are said."""

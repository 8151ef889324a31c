"""A chapter, as a designer edits it."""

from godot import PackedScene, Resource, export, exposed

from scripts.merge.data.project import Project
from scripts.merge.rules.terms import Chapter


@exposed(tool=True)
class Restaurant(Resource):
    id = export(str, default="")
    """Its name in saves. Its row is MERGE_CHAPTER_<ID>."""
    room = export(PackedScene)
    """One of scenes/merge/rooms/."""
    renovations = export(list[Project])
    """In the order in which they are done."""

    def as_chapter(self) -> Chapter:
        return Chapter(self.id, [each.as_renovation() for each in self.renovations])

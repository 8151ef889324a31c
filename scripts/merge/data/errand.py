"""A task, as a designer edits it."""

from godot import Resource, export, exposed

from scripts.merge.data.item import Item
from scripts.merge.rules.terms import Task


@exposed(tool=True)
class Errand(Resource):
    id = export(str, default="")
    """Its name in saves. Its row is MERGE_TASK_<ID>."""
    wants = export(list[Item])
    """One or two."""
    stars = export(int, default=1, range=(1, 9, 1))
    """Its renovation costs the stars of all its tasks."""
    coins = export(int, default=0, range=(0, 1000, 1))
    """Paid with the stars."""

    def as_task(self) -> Task:
        return Task(self.id, [item.id for item in self.wants], self.stars, self.coins)

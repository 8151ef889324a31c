"""A kind of guest, as a designer edits it."""

from godot import PackedScene, Resource, Texture2D, export, exposed

from scripts.rush.rules.terms import Kind, Liking


@exposed(tool=True)
class GuestKind(Resource):
    id = export(str, default="")
    """Its name in events, such as office. Its name on screen is the row RUSH_GUEST_<ID>."""
    icon = export(Texture2D)
    """Its portrait, beside the row RUSH_GUEST_<ID>_DETAIL in the briefing of its first level."""
    looks = export(list[PackedScene])
    """The animals of this kind. A party's guests take them in turn."""
    queue_patience = export(float, default=12.0, range=(3.0, 40.0, 0.5))
    """Seconds that one heart lasts in the queue."""
    table_patience = export(float, default=10.0, range=(3.0, 40.0, 0.5))
    """Seconds that one heart lasts at a table."""
    reading_seconds = export(float, default=2.5, range=(0.5, 10.0, 0.1))
    """From sitting down to raising hands."""
    eating_seconds = export(float, default=6.0, range=(1.0, 30.0, 0.5))
    """From the meal to the cash."""
    tip = export(int, default=150, range=(0, 2000, 10))
    """Won from each guest for each heart."""
    liking = export(Liking, default=Liking.ANYWHERE)
    """Where they like to sit. Such a seat gives a heart and makes hearts last longer."""
    is_noisy = export(bool, default=False)
    """Whether they disturb the next tables' guests who like quiet."""
    loads = export(int, default=1, range=(1, 2, 1))
    """How many paws their dirty dishes fill."""

    def as_kind(self) -> Kind:
        return Kind(
            self.id,
            self.queue_patience,
            self.table_patience,
            self.reading_seconds,
            self.eating_seconds,
            self.tip,
            self.liking,
            self.is_noisy,
            self.loads,
        )

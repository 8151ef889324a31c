"""Something to aim for, as a designer edits it."""

from godot import Resource, Texture2D, export, exposed

from scripts.toast.rules.career import Career, Tally


@exposed(tool=True)
class Achievement(Resource):
    id = export(str, default="")
    """Its rows are TOAST_ACHIEVEMENT_<ID> and that with _DETAIL, in which {goal} is the goal."""
    icon = export(Texture2D)
    """On the page of achievements."""
    tally = export(Tally, default=Tally.SERVED)
    """What it counts."""
    goal = export(int, default=1, range=(1, 1000000, 1))
    """Raising this takes the achievement from players who have earned it."""

    def is_earned_by(self, career: Career) -> bool:
        return career.count_of(self.tally) >= self.goal

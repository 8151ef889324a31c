"""One day's customers, as a designer edits them."""

from godot import Resource, Texture2D, export, exposed

from scripts.toast.rules.terms import Crowd


@exposed(tool=True)
class DayPlan(Resource):
    id = export(str, default="")
    """Its rows are TOAST_DAY_<ID> and that with _DETAIL."""
    icon = export(Texture2D)
    """On the cards."""
    customers = export(int, default=3, range=(2, 12, 1))
    """The day ends when all are served."""
    vips = export(int, default=0, range=(0, 3, 1))
    """How many of them are VIPs. At least one customer is not."""
    gap = export(float, default=30.0, range=(5.0, 90.0, 1.0))
    """Seconds between arrivals."""
    layers = export(int, default=2, range=(2, 7, 1))
    """The most in an ordinary order."""
    fries_share = export(float, default=0.0, range=(0.0, 1.0, 0.05))
    """The chance that an order comes with fries."""
    special_share = export(float, default=0.0, range=(0.0, 1.0, 0.05))
    """The chance that an order is one of the unlocked specials."""
    is_lesson = export(bool, default=False)
    """The coach guides the first order."""

    def as_crowd(self) -> Crowd:
        vips = min(self.vips, self.customers - 1)
        return Crowd(self.customers, vips, self.gap, self.layers, self.fries_share, self.special_share)

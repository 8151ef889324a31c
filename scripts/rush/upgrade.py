"""Something that earnings buy, as a designer edits it."""

from godot import Resource, Texture2D, export, exposed

from scripts.rush.rules.upgrades import Benefit, Offer


@exposed(tool=True)
class Upgrade(Resource):
    id = export(str, default="")
    """Its name in saves and on the floors' fixtures. Its rows are RUSH_UPGRADE_<ID> and that with _DETAIL."""
    icon = export(Texture2D)
    """In the upgrade shop."""
    benefit = export(Benefit, default=Benefit.FURNITURE)
    """What it changes in play."""
    amount = export(float, default=0.0, range=(0.0, 4.0, 0.05))
    """For each rank: a number of parties, or a share such as 0.15."""
    prices = export(list[int])
    """In won, one for each rank."""

    def as_offer(self) -> Offer:
        return Offer(self.id, self.benefit, self.amount, list(self.prices))

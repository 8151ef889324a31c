"""An upgrade that tips buy, as a designer edits it."""

from godot import Resource, Texture2D, export, exposed

from scripts.toast.rules.moves import Station
from scripts.toast.rules.upgrades import Benefit


@exposed(tool=True)
class Equipment(Resource):
    id = export(str, default="")
    """Its name in saves. Its rows are TOAST_UPGRADE_<ID> and that with _DETAIL."""
    icon = export(Texture2D)
    """In the upgrade shop."""
    benefit = export(Benefit, default=Benefit.TIPS)
    """What it changes in play."""
    station = export(Station, default=Station.ORDER)
    """Where it stands, which is shown after a purchase."""
    amount = export(float, default=0.0, range=(0.0, 2.0, 0.01))
    """For each purchase: a number of places or baskets, or a share such as 0.15."""
    prices = export(list[int])
    """In won, one for each purchase."""

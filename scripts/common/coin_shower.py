"""Coins that fly from a sale to the money counter."""

from godot import Control, Signal, TextureRect, Tween, Vector2, export, exposed, signal

from scripts.common.settings import motion

ARC = Vector2(70.0, -110.0)
"""How far a coin is tossed before it turns for the counter."""


@exposed
class CoinShower(Control):
    """Its children are the coins. With reduced motion they are heard landing, and not seen."""

    coin_landed: Signal[()] = signal()

    purse = export(Control)
    """Where they land."""
    flight_seconds = export(float, default=0.65, range=(0.1, 2.0, 0.05))
    """Each coin's time in the air."""
    gap_seconds = export(float, default=0.07, range=(0.0, 0.5, 0.01))
    """Between one coin and the next."""

    def toss(self, origin: Vector2, most: int | None = None) -> None:
        for index, coin in enumerate(self.get_children()[:most]):
            if isinstance(coin, TextureRect):
                self._fly(coin, origin, index)

    def _fly(self, coin: TextureRect, origin: Vector2, index: int) -> None:
        peak = origin + Vector2(ARC.x * (index % 3 - 1), ARC.y)

        def move(share: float) -> None:
            goal = self.purse.get_global_rect().get_center()
            coin.global_position = origin.bezier_interpolate(peak, peak, goal, share) - coin.size / 2.0
            coin.visible = share < 1.0 and not motion.is_reduced()

        flight = coin.create_tween()
        flight.tween_interval(index * self.gap_seconds)
        flight.tween_method(move, 0.0, 1.0, self.flight_seconds).set_trans(Tween.TRANS_SINE).set_ease(
            Tween.EASE_IN
        )
        flight.tween_callback(lambda: self.coin_landed.emit())

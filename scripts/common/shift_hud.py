"""The HUD of a shop that earns money against the clock."""

from godot import Signal, exposed, onready, signal

from scripts.common.counter import Counter
from scripts.common.flourish import pop
from scripts.common.round_clock import RoundClock
from scripts.common.shop_hud import ShopHud
from scripts.common.text import say


@exposed
class ShiftHud(ShopHud):
    hurry_began: Signal[()] = signal()
    clock_ticked: Signal[()] = signal()

    money = onready(Counter, "%Money")
    clock = onready(RoundClock, "%Clock")

    def _on_hurry_began(self) -> None:
        self.toasts.announce(say("TOAST_HURRY", {"seconds": str(self.clock.hurry_from)}), "alarm", True)
        self.hurry_began.emit()

    def _on_clock_ticked(self) -> None:
        self.clock_ticked.emit()

    def _on_coin_landed(self) -> None:
        pop(self.money.badge, 1.2)
        self.coin_landed.emit()

"""A till tells its listeners of each sale."""

from godot import Node, Signal, signal


class Till(Node):
    sold: Signal[int] = signal()

    def ring(self, price: int) -> None:
        self.sold.emit(price)


class Ledger(Node):
    def __init__(self) -> None:
        super().__init__()
        self.total = 0

    def record(self, price: int) -> None:
        self.total += price


def run() -> int:
    till = Till()
    ledgers = [Ledger() for _ in range(3)]
    for ledger in ledgers:
        till.sold.connect(ledger.record)
    for sale in range(30000):
        till.ring(sale % 9)
    total = 0
    for ledger in ledgers:
        total += ledger.total
        ledger.free()
    till.free()
    return total

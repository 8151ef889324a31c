"""Tickets pass through lists and dicts."""

DRINKS = ["americano", "latte", "macchiato", "smoothie"]


def run() -> int:
    tickets: list[int] = []
    open_orders: dict[int, str] = {}
    sold: dict[str, int] = {}
    rushed = 0
    for number in range(30000):
        tickets.append(number)
        open_orders[number] = DRINKS[number * 7 % len(DRINKS)]
        if len(tickets) > 12:
            ticket = tickets.pop(0)
            drink = open_orders[ticket]
            del open_orders[ticket]
            sold[drink] = sold.get(drink, 0) + 1
        if number % 10 == 0:
            urgent = [waiting for waiting in tickets if waiting % 3 == 0]
            urgent.sort()
            rushed += len(urgent)
    return rushed + sold["latte"]

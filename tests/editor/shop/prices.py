TIP = 1


def with_tip(price: int) -> int:
    return price + TIP

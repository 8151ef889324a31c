import town.shops
from town import base
from town.base import RATE, Shop, describe
from town.shops import Bakery as Oven
from town.shops import Neon

print("main loads last")


def main() -> None:
    shop = Shop(floors=2)
    shop.rival = Oven()
    print(
        shop.title,
        shop.price(1),
        shop.rival.price(1),
        base.opened,
        RATE // 2,
        town.shops.RATE,
        describe(loud=True),
    )
    print(Neon(watts=9), base.NAMES, isinstance(shop.rival, Shop))

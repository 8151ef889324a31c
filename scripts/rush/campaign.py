"""The diner's levels, upgrades, pay and speeds, as a designer edits them."""

from godot import Resource, export, exposed

from scripts.rush.level import Level, Weather
from scripts.rush.rules.career import Career, leanest_career
from scripts.rush.rules.terms import FloorPlan, Pay, Terms, Timings
from scripts.rush.rules.upgrades import Offer, perks_of
from scripts.rush.upgrade import Upgrade


@exposed(tool=True)
class Campaign(Resource):
    levels = export(list[Level])
    """In the order of play. The endless shift comes last."""
    upgrades = export(list[Upgrade])
    """In the order that the shop shows them."""
    seating_pay = export(int, default=400, range=(0, 5000, 100))
    """Won for seating a party, times the chain."""
    order_pay = export(int, default=500, range=(0, 5000, 100))
    """Won for taking an order, times the chain."""
    delivery_pay = export(int, default=600, range=(0, 5000, 100))
    """Won for bringing a meal, times the chain."""
    clearing_pay = export(int, default=600, range=(0, 5000, 100))
    """Won for clearing a table, times the chain."""
    drinks_pay = export(int, default=500, range=(0, 5000, 100))
    """Won for a round of drinks, times the chain."""
    bill = export(int, default=800, range=(0, 20000, 100))
    """Won that each guest pays."""
    match_bonus = export(int, default=1200, range=(0, 5000, 100))
    """Won for a guest in a chair of their colour, times that chair's run of matches."""
    walk_out_penalty = export(int, default=1000, range=(0, 10000, 100))
    """Won lost for each guest who leaves angry."""
    waitress_speed = export(float, default=4.2, range=(1.0, 10.0, 0.1))
    """Metres a second, in her first shoes."""
    guest_speed = export(float, default=4.0, range=(1.0, 10.0, 0.1))
    """Metres a second."""
    work_seconds = export(float, default=0.25, range=(0.05, 2.0, 0.05))
    """How long the waitress stops for each job."""
    cooking_seconds = export(float, default=3.5, range=(1.0, 20.0, 0.1))
    """For one order, with the first stove."""

    def level(self, number: int) -> Level:
        return self.levels[number - 1]

    def offers(self) -> list[Offer]:
        return [upgrade.as_offer() for upgrade in self.upgrades]

    def bots_career(self, number: int) -> Career:
        """Only the upgrades that anyone who has reached that level could have afforded."""
        return leanest_career([level.goal for level in self.levels[: number - 1]], self.offers())

    def terms(self, number: int, floor: FloorPlan, career: Career) -> Terms:
        level = self.level(number)
        return Terms(
            floor=floor,
            perks=perks_of(career.ranks, self.offers()),
            pay=Pay(
                seating=self.seating_pay,
                order=self.order_pay,
                delivery=self.delivery_pay,
                clearing=self.clearing_pay,
                drink=self.drinks_pay,
                bill=self.bill,
                match=self.match_bonus,
                walk_out=self.walk_out_penalty,
            ),
            timings=Timings(self.waitress_speed, self.guest_speed, self.work_seconds, self.cooking_seconds),
            length=level.length,
            goal=level.goal,
            expert_goal=level.expert_goal,
            waves=list(level.waves),
            kinds=[kind.as_kind() for kind in level.kinds],
            sizes=list(level.sizes),
            colours=level.colours,
            queue_patience=level.queue_patience,
            has_glare=level.weather is Weather.GLARE,
            is_lesson=level.is_lesson,
            is_endless=level.is_endless,
        )

"""The grill and the fryer, which go on cooking wherever the player is."""

from scripts.common.journal import Journal
from scripts.toast.rules.dishes import Fries, Sandwich
from scripts.toast.rules.heat import Colour, Zone
from scripts.toast.rules.terms import Terms

WARNINGS = {Colour.GOLDEN: "ready", Colour.DARK: "darkened", Colour.BURNT: "burnt"}


class Stove:
    def __init__(self, terms: Terms, journal: Journal) -> None:
        self.zone = Zone.widened(terms.perks.zone_widening)
        self.grill: list[Sandwich | None] = [None for _ in range(terms.perks.grill_places)]
        self.baskets: list[Fries | None] = [None for _ in range(terms.perks.baskets)]
        self._terms = terms
        self._journal = journal

    @property
    def is_grilling(self) -> bool:
        return any(sandwich is not None for sandwich in self.grill)

    @property
    def is_frying(self) -> bool:
        return any(fries is not None and not fries.is_lifted for fries in self.baskets)

    def toast_at(self, place: int) -> Sandwich | None:
        return self.grill[place] if 0 <= place < len(self.grill) else None

    def fries_at(self, place: int) -> Fries | None:
        return self.baskets[place] if 0 <= place < len(self.baskets) else None

    def advance(self, seconds: float, can_burn: bool) -> None:
        darkest = 1.0 if can_burn else self.zone.middle
        for place, sandwich in enumerate(self.grill):
            if sandwich is not None:
                step = self._step(sandwich.doneness, seconds / self._terms.grill_seconds)
                self._warn("grill", place, sandwich.doneness, min(sandwich.doneness + step, darkest))
                sandwich.sides[int(sandwich.is_flipped)] = min(sandwich.doneness + step, darkest)
        for place, fries in enumerate(self.baskets):
            if fries is not None and not fries.is_lifted:
                step = self._step(fries.doneness, seconds / self._terms.fryer_seconds)
                self._warn("fry", place, fries.doneness, min(fries.doneness + step, darkest))
                fries.doneness = min(fries.doneness + step, darkest)

    def put_on(self, sandwich: Sandwich) -> None:
        place = self.grill.index(None)
        self.grill[place] = sandwich
        self._journal.note("grill_started", {"place": place})

    def flip(self, place: int, sandwich: Sandwich) -> None:
        self._note_cooked("flipped", place, sandwich.doneness)
        sandwich.is_flipped = True

    def lift_toast(self, place: int, sandwich: Sandwich) -> None:
        self._note_cooked("grilled", place, sandwich.doneness)
        self.grill[place] = None

    def lower_basket(self, place: int, cut: str) -> None:
        self.baskets[place] = Fries(cut)
        self._journal.note("fry_started", {"place": place, "food": cut})

    def lift_basket(self, place: int, fries: Fries) -> None:
        self._note_cooked("fried", place, fries.doneness)
        fries.is_lifted = True

    def _step(self, doneness: float, share: float) -> float:
        """A better flame gets to the green zone sooner, and leaves as long to act in it."""
        return share * self._terms.perks.heat if doneness < self.zone.low else share

    def _warn(self, station: str, place: int, before: float, after: float) -> None:
        colour = self.zone.colour_of(after)
        if colour is not self.zone.colour_of(before):
            self._journal.note(WARNINGS[colour], {"station": station, "place": place})

    def _note_cooked(self, name: str, place: int, doneness: float) -> None:
        self._journal.note(name, {"place": place, "colour": self.zone.colour_of(doneness).value})

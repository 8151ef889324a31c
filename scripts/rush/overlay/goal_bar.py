"""Progress to the goal, the middle mark and the expert goal, with a star at each."""

from godot import (
    Control,
    Label,
    PanelContainer,
    ProgressBar,
    Signal,
    TextureRect,
    exposed,
    onready,
    remap,
    signal,
)

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.wording import won
from scripts.rush.rules.terms import star_marks


@exposed
class GoalBar(PanelContainer):
    """The bar reaches each star, wherever the scene anchors it, just as the cash reaches its sum."""

    star_reached: Signal[int] = signal()

    bar = onready(ProgressBar, "%Bar")
    marks = onready(Control, "%Marks")

    def __init__(self) -> None:
        super().__init__()
        self._sums: list[int] = []
        self._most_stars = 0
        self._stars = 0

    def begin(self, goal: int, expert_goal: int) -> None:
        self._sums = star_marks(goal, expert_goal)
        self._most_stars = 0
        for index, cash in enumerate(self._sums):
            figure = self.marks.get_child(index).get_node("Sum")
            if isinstance(figure, Label):
                figure.text = won(cash)
        self._light(0)
        self.show_cash(0)

    def show_cash(self, cash: int) -> None:
        stars = len([each for each in self._sums if cash >= each])
        self.bar.value = 1.0 if stars == len(self._sums) else self._share(cash, stars)
        if stars != self._stars:
            self._light(stars)
        # A star that a penalty took away is no news the second time.
        if stars > self._most_stars:
            self._most_stars = stars
            self.star_reached.emit(stars)

    def _share(self, cash: int, stars: int) -> float:
        if stars == 0:
            return remap(cash, 0.0, self._sums[0], 0.0, self._place_of(0))
        last = stars - 1
        return remap(cash, self._sums[last], self._sums[stars], self._place_of(last), self._place_of(stars))

    def _place_of(self, index: int) -> float:
        mark = self.marks.get_child(index)
        assert isinstance(mark, Control)
        return mark.anchor_left / self.bar.anchor_right

    def _light(self, stars: int) -> None:
        for index, mark in enumerate(self.marks.get_children()):
            star = mark.get_node("Star")
            if isinstance(star, TextureRect):
                star.texture = icon("star" if index < stars else "star_empty")
                if self._stars <= index < stars:
                    pop(star, 2.4)
        self._stars = stars

"""Guests queue, wait, eat and leave."""

from enum import Enum


class State(Enum):
    QUEUEING = 1
    WAITING = 2
    EATING = 3
    LEAVING = 4


class Guest:
    def __init__(self, appetite: int) -> None:
        self.state = State.QUEUEING
        self.timer = 0.0
        self.appetite = appetite
        self.meals = 0

    def enter(self, state: State) -> None:
        self.state = state
        self.timer = 0.0

    def update(self, delta: float) -> None:
        self.timer += delta
        match self.state:
            case State.QUEUEING:
                if self.timer > 0.3:
                    self.enter(State.WAITING)
            case State.WAITING:
                if self.timer > 0.5:
                    self.enter(State.EATING if self.appetite % 5 else State.LEAVING)
            case State.EATING:
                if self.timer > self.appetite * 0.01:
                    self.meals += 1
                    self.enter(State.LEAVING)
            case State.LEAVING:
                self.appetite += 1
                self.enter(State.QUEUEING)


def run() -> int:
    guests = [Guest(number) for number in range(100)]
    for _ in range(800):
        for guest in guests:
            guest.update(1.0 / 60.0)
    return sum(guest.meals for guest in guests)

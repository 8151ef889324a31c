"""Walkers steer towards their goals."""

from godot import Vector3


class Walker:
    def __init__(self, position: Vector3, goal: Vector3, speed: float) -> None:
        self.position = position
        self.velocity = Vector3.ZERO
        self.goal = goal
        self.speed = speed

    def step(self, delta: float) -> bool:
        offset = self.goal - self.position
        if offset.length() < 0.2:
            self.goal = -self.goal
            return True
        self.velocity = self.velocity.move_toward(offset.normalized() * self.speed, 12.0 * delta)
        self.position += self.velocity * delta
        return False


def run() -> int:
    walkers = [Walker(Vector3(i % 7, 0, i % 5), Vector3(3, 0, i % 3), 2.0 + i * 0.02) for i in range(100)]
    arrivals = 0
    for _ in range(600):
        for walker in walkers:
            if walker.step(1.0 / 60.0):
                arrivals += 1
    return arrivals

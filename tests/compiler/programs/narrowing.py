"""What mypy knew of a field or a global can be out of date after a call."""


class Idle:
    def describe(self) -> str:
        return "idle"


class Busy:
    def describe(self) -> str:
        return "busy"


class Machine:
    def __init__(self) -> None:
        self.state: Idle | Busy = Idle()
        self.cups: int | None = None
        self.is_on = False

    def advance(self) -> None:
        self.state, self.cups, self.is_on = Busy(), None, True


guest: str | None = None


def greet() -> None:
    global guest
    guest = "mina"


def main() -> None:
    global guest
    machine = Machine()
    machine.state, machine.cups = Idle(), 3
    assert not machine.is_on
    machine.advance()
    state, cups, speed = machine.state, machine.cups, machine.is_on and 5
    print(state.describe(), cups, speed)
    machine.cups = None
    for count in (1, 2):
        if machine.cups is not None:
            print(machine.cups + count)
        machine.cups = count
    guest = None
    greet()
    if guest:
        print(guest.upper())
    half: object = [1.0, "x"][0]
    match half:
        case 1 | 2 as small:
            print(small)

"""Short vibrations, in whatever the player is holding."""

from godot import Input, Node, Signal, export, exposed, signal

from scripts.common.input.devices import Device, Devices


@exposed
class Haptics(Node):
    buzzed: Signal[int] = signal()
    """Carries the length in milliseconds."""

    devices = export(Devices)
    """Says whether the player holds a phone, a gamepad or neither."""
    success_length = export(int, default=25, range=(5, 200, 5))
    """In milliseconds."""
    refusal_length = export(int, default=70, range=(5, 200, 5))
    """In milliseconds."""
    strength = export(float, default=0.5, range=(0.1, 1.0, 0.05))
    """A share of what the motor can do."""

    def __init__(self) -> None:
        super().__init__()
        self.is_wanted = True

    def confirm(self) -> None:
        self.buzz(self.success_length)

    def refuse(self) -> None:
        self.buzz(self.refusal_length)

    def buzz(self, milliseconds: int) -> None:
        device = self.devices.last_used
        if not self.is_wanted or device not in (Device.TOUCH, Device.GAMEPAD):
            return
        if device is Device.TOUCH:
            Input.vibrate_handheld(milliseconds, self.strength)
        else:
            Input.start_joy_vibration(self.devices.gamepad, self.strength, 0.0, milliseconds / 1000.0)
        self.buzzed.emit(milliseconds)

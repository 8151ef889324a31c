"""The engine's numbers for a gamepad's parts, and a thumb to work them."""

A, B, X, Y = 0, 1, 2, 3
START, LEFT_SHOULDER, RIGHT_SHOULDER = 6, 9, 10
UP, DOWN, LEFT, RIGHT = 11, 12, 13, 14
LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y = 0, 1, 2, 3


def press(game, button, seconds=0.05):
    game.ask("pad_button", button, True)
    game.wait(seconds)
    game.ask("pad_button", button, False)
    game.wait(0.05)


def push(game, axis, value, seconds=0.1):
    """Through several positions, as a real stick reports them."""
    for share in (0.3, 0.7, 0.9, 1.0):
        game.ask("pad_axis", axis, value * share)
    game.wait(seconds)
    game.ask("pad_axis", axis, 0)
    game.wait(0.05)

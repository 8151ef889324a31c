"""What each maker prints on a gamepad: below, right, left and above, both shoulders, and the pause button."""

LETTERS = ["A", "B", "X", "Y", "LB", "RB", "Start"]
SHAPES = ["\u00d7", "○", "□", "△", "L1", "R1", "Options"]
MIRRORED_LETTERS = ["B", "A", "Y", "X", "L", "R", "+"]

PADS_WITH_SHAPES = ["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"]
PADS_WITH_MIRRORED_LETTERS = ["nintendo", "switch", "joy-con"]


def printed_on(gamepad_name: str) -> list[str]:
    name = gamepad_name.lower()
    if any(word in name for word in PADS_WITH_SHAPES):
        return SHAPES
    return MIRRORED_LETTERS if any(word in name for word in PADS_WITH_MIRRORED_LETTERS) else LETTERS

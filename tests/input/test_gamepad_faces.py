import pytest

from scripts.common.input.gamepad_faces import printed_on


@pytest.mark.parametrize(
    ("name", "rightmost"),
    [
        ("Xbox Series X Controller", "B"),
        ("", "B"),
        ("PS4 Controller", "○"),
        ("DualSense Wireless Controller", "○"),
        ("Nintendo Switch Pro Controller", "A"),
    ],
)
def test_a_button_is_named_as_its_maker_prints_it(name, rightmost):
    assert printed_on(name)[1] == rightmost

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.common.screen_shape import layout_for, scale_for


@pytest.mark.parametrize(
    ("width", "height", "density", "scale", "layout"),
    [
        (1280, 720, 1, 1.0, "wide"),
        (3840, 2160, 2, 3.0, "wide"),
        (1024, 768, 1, 0.8, "wide"),
        (1080, 1920, 3, 2.4, "tall"),
        (2400, 1080, 3, 2.4, "short"),
    ],
)
def test_common_screens(width, height, density, scale, layout):
    assert scale_for(width, height, density) == pytest.approx(scale)
    assert layout_for(width / scale, height / scale) == layout


@given(st.integers(64, 8192), st.integers(64, 8192), st.floats(0.5, 4))
def test_the_canvas_is_never_smaller_than_the_layouts(width, height, density):
    scale = scale_for(width, height, density)
    assert min(width, height) / scale > 449.9 and max(width, height) / scale > 799.9

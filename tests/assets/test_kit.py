"""The solids are the size that was asked for and the right way out, and mistakes are named."""

import math

import pytest

from tools.assets.kit import solids
from tools.assets.kit.shape import face_normals
from tools.assets.registry import Recipes

NOTCHED = [(0, 0), (2, 0), (2, 2), (1, 1), (0, 2)]
VOLUMES = {
    "sharp box": (solids.box((1, 2, 3), "tan", 0), 6),
    "rounded box": (solids.box((1, 2, 3), "tan", 0.05, 2), 6),
    "mirrored box": (solids.box((1, 2, 3), "tan").scaled(-1, 1, 1).turned(20, 30, 40).at(1, 2, 3), 6),
    "cylinder": (solids.cylinder(1, 2, "tan", 48), 2 * math.pi),
    "ellipsoid": (solids.ellipsoid((1, 2, 3), "tan", 48, 24), 8 * math.pi),
    "torus": (solids.torus(2, 0.5, "tan", 48, 24), math.pi**2),
    "tube": (solids.tube([(0, 0, 0), (3, 4, 0), (6, 8, 0)], 0.1, "tan", 48), 0.1 * math.pi),
    "extrusion": (solids.extrusion(NOTCHED, 2, "tan", 0.01), 6),
    "clockwise extrusion": (solids.extrusion(NOTCHED[::-1], 2, "tan"), 6),
}


@pytest.mark.parametrize("name", VOLUMES)
def test_a_solid_is_closed_and_faces_outward(name):
    shape, volume = VOLUMES[name]
    (piece,) = shape.pieces
    normals = face_normals(piece.points, piece.faces)
    assert (normals * piece.points[piece.faces[:, 0]]).sum() / 6 == pytest.approx(volume, rel=0.03)
    assert ((normals * piece.normals[piece.faces].sum(axis=1)).sum(axis=1) > 0).all()


@pytest.mark.parametrize(
    ("shape", "complaint"),
    [
        (solids.box((1, 1, 1), "mauve"), "no colour named 'mauve'"),
        (solids.ellipsoid(1, "tan", 40, 21), "1600 triangles"),
    ],
)
def test_a_model_is_refused_with_its_fault(shape, complaint):
    recipes = Recipes()
    recipes.model("mug")(lambda: shape)
    with pytest.raises(ValueError, match=complaint):
        recipes.makers["assets/models/mug.glb"]()

"""The animals' models, and the one animation library that must fit them all."""

import json
import re
import struct
from pathlib import Path

import numpy as np
import pytest

from tools.assets.kit.coat import Coat, oval
from tools.assets.kit.shape import face_normals
from tools.assets.kit.solids import box, ellipsoid, plate
from tools.assets.recipes.animals.rig import Animal

ROOT = Path(__file__).parents[2]
MODELS = sorted((ROOT / "assets/models/characters").glob("*.glb"))


def contents_of(model):
    data = model.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


def area_of(shape):
    return sum(np.linalg.norm(face_normals(p.points, p.faces), axis=1).sum() / 2 for p in shape.pieces)


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.stem)
def test_an_animal_is_one_surface_with_every_bone_that_is_animated(model):
    animated = set(re.findall(r"Skeleton3D:(\w+)", (ROOT / "assets/animations/animal.tres").read_text()))
    contents = contents_of(model)
    bones = {contents["nodes"][joint]["name"] for joint in contents["skins"][0]["joints"]}
    assert "head" in animated and animated <= bones
    assert [len(mesh["primitives"]) for mesh in contents["meshes"]] == [1]


@pytest.mark.parametrize("species", ["cat", "dog"])
def test_at_least_four_of_each_species_come_to_the_cafe(species):
    scene = (ROOT / "scenes/cafe/customer.tscn").read_text()
    assert len(set(re.findall(r'ExtResource\("(\w+)"\)', re.search(f"{species}_looks.*", scene)[0]))) >= 4


def test_a_patch_covers_its_outline_and_no_more():
    coat = Coat(box((1, 1, 1), "fur_white", radius=0))
    coat.patch([(-0.2, -0.1), (0.2, -0.1), (0.2, 0.1), (-0.2, 0.1)], "fur_ginger", around=90)
    shape = coat.shape()
    assert area_of(shape) == pytest.approx(6 + 0.4 * 0.2)
    assert shape.pieces[-1].points[:, 0].min() > 0.5


def test_a_stamp_does_not_sink_into_a_bulge():
    mark = Coat(ellipsoid(1, "fur_white", 48, 24)).stamp(plate(oval(0, 0, 0.3, 0.3), "cheek")).pieces[0]
    assert np.linalg.norm(mark.points[mark.faces].mean(axis=1), axis=1).min() > 0.998


def test_mistakes_in_a_recipe_are_named():
    coat = Coat(ellipsoid(0.3, "fur_white"))
    with pytest.raises(ValueError, match="patch of pink misses"):
        coat.patch(oval(2, 0, 0.1, 0.1), "pink")
    with pytest.raises(ValueError, match="lies off the shape"):
        coat.stamp(plate(oval(2, 0, 0.1, 0.1), "pink"))
    with pytest.raises(ValueError, match="no bone named 'wing'"):
        Animal().add("wing", coat.shape())

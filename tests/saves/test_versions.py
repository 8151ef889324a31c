"""What a released version saved opens, whole, in every later one."""

import importlib
import json
import re

import pytest

from scripts.app.catalogue import SHOPS
from scripts.common.saves import bundle
from scripts.common.saves.form import Form
from scripts.common.saves.shapes import Shape
from tests.saves.ledger import LEDGER
from tests.saves.samples import FIXTURES, LOADS_AS, document_of
from tools.launcher.places import ROOT


def forms_of_the_game():
    files = [file for file in (ROOT / "scripts").rglob("*.py") if re.search(rb"= Form\(", file.read_bytes())]
    modules = [
        importlib.import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)) for file in files
    ]
    return {form.name: form for module in modules for form in vars(module).values() if isinstance(form, Form)}


def outline(value):
    """A shape as plain data."""
    if isinstance(value, Shape):
        return {"shape": type(value).__name__, **outline(vars(value))}
    return {key: outline(item) for key, item in value.items()} if isinstance(value, dict) else value


GAME_FORMS = forms_of_the_game()
FORMS = {**GAME_FORMS, "ledger": LEDGER}


def test_every_version_of_every_file_has_a_sample():
    versions = {bundle.KIND: bundle.VERSION} | {name: form.version for name, form in FORMS.items()}
    wanted = {f"{name}-v{number + 1}" for name, version in versions.items() for number in range(version)}
    assert wanted == set(LOADS_AS) == {file.stem for file in FIXTURES.glob("*-v*.json")}


@pytest.mark.parametrize("sample", LOADS_AS)
def test_a_sample_loads_whole(sample):
    name, _, version = sample.rpartition("-v")
    document = document_of(sample)
    assert document["version"] == int(version)
    reading = (
        bundle.unpack(list(FORMS.values()), document) if name == bundle.KIND else FORMS[name].unseal(document)
    )
    # As text, because 3 == 3.0.
    assert json.dumps(reading.data, sort_keys=True) == json.dumps(LOADS_AS[sample], sort_keys=True)


def test_an_old_export_is_migrated_as_an_old_file_is():
    document = {**document_of("progress-v1"), "data": {"ledger": document_of("ledger-v1")}}
    assert bundle.unpack([LEDGER], document).data == {"ledger": LOADS_AS["ledger-v1"]}


def test_no_shape_changes_without_a_new_version():
    shapes = {
        f"{name}-v{index + 1}": outline(shape)
        for name, form in GAME_FORMS.items()
        for index, shape in enumerate([*(migration.shape for migration in form.migrations), form.shape])
    }
    pinned = json.loads((FIXTURES / "shapes.json").read_text("utf-8"))
    assert shapes == pinned, (
        f"See 'Changing a format' in docs/saves.md. The shapes are:\n{json.dumps(shapes)}"
    )


def test_every_shops_form_has_a_summary_and_is_in_the_catalogue():
    assert all(shop.form.summary_key for shop in SHOPS)
    assert {shop.form.name for shop in SHOPS} == {
        name for name, form in GAME_FORMS.items() if form.is_progress
    }


def test_the_folder_that_players_saves_are_in_keeps_its_name():
    settings = re.findall(
        r"^config/(?:name|\w*custom_user_dir\w*)\b.*", (ROOT / "project.godot").read_text("utf-8"), re.M
    )
    assert settings == ['config/name="Srolline Cafe"']

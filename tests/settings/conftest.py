import json

import pytest

from scripts.common.settings.preferences import FORM, Preferences, to_fields


class SettingsFile:
    def __init__(self, path):
        self.path = path

    def write(self, **changes):
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_text(json.dumps(FORM.seal({**to_fields(Preferences()), **changes})), "utf-8")

    def changes(self):
        """What the file has that the defaults do not."""
        data = json.loads(self.path.read_text("utf-8"))["data"]
        return {
            name: data[name] for name, default in to_fields(Preferences()).items() if data[name] != default
        }


@pytest.fixture
def saved(tmp_path):
    """The settings.json of the games that `launch` starts."""
    return SettingsFile(tmp_path / "data" / "settings.json")

"""The main loop passes over a missing file, so a renamed one would only slow the start."""

import re

from tools.launcher.places import ROOT


def test_every_file_that_the_head_start_lists_is_there():
    (setting,) = re.findall(r"(?m)^run/head_start=.*", (ROOT / "project.godot").read_text("utf-8"))
    paths = re.findall(r'"res://([^"]+)"', setting)

    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []

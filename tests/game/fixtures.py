import re

import pytest

from tests.game.remote import Game

# All that a virtual display adds to the log.
NO_VSYNC = re.compile(r"WARNING: Could not set V-Sync mode.*\n.*\n")


@pytest.fixture
def launch(engine, built_project, tmp_path):
    """Starts the game headless. The test fails if the engine reports an error or a warning."""
    games = []

    def start(*options, extra_props=(), project=built_project, **how):
        games.append(Game(engine, project, tmp_path, ["--seed", "1", *options], extra_props, **how))
        games[-1].wait(0.5)
        return games[-1]

    yield start
    for game in games:
        assert NO_VSYNC.sub("", game.close()) == ""

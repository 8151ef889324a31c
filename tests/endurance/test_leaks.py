"""Round after round leaves the counts of nodes, objects and memory flat."""

from tests.endurance.visits import SHOPS, visit

COUNTS = ["nodes", "orphans", "objects", "resources"]
LONG = {
    "laps": 5,
    "rounds_a_visit": 3,
    "seconds": 0,
    "levels": {"cafe": 1, "rush": 2, "toast": 2, "merge": 1},
}
SHORT = {**LONG, "laps": 3, "rounds_a_visit": 1, "seconds": 15}
"""The bot is stopped after that many seconds."""
MEMORY_SLACK = 0.005


def test_rounds_leave_nothing_behind(engine, built_project, tmp_path, is_long):
    plan = LONG if is_long else SHORT
    report = visit(engine, built_project, tmp_path, "rounds.gd", {"seed": 1, **plan})
    print(*report["counts"], sep="\n")
    if is_long:
        assert report["finished"] == plan["laps"] * plan["rounds_a_visit"] * len(SHOPS)
    per_lap = len(SHOPS) * plan["rounds_a_visit"] + 1
    assert len(report["counts"]) == plan["laps"] * per_lap
    # The first lap loads the scripts and fills the caches.
    second, last = report["counts"][per_lap : 2 * per_lap], report["counts"][-per_lap:]
    for early, late in zip(second, last, strict=True):
        assert [name for name in COUNTS if late[name] > early[name]] == [], (early, late)
        assert late["memory"] <= early["memory"] * (1 + MEMORY_SLACK), (early, late)


def test_quitting_behind_the_curtain_leaks_nothing(launch):
    game = launch()
    game.click_control("Title/Rush")
    assert game.is_shown("Curtain")
    assert game.close() == ""

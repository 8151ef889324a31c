"""The kept sample of each version of each file, and what it must load as today."""

import json
from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")
CAFE = {"best_score": 1840, "best_sales": 36500, "shifts_won": 3, "shifts_played": 5}
LOADS_AS = {
    "cafe-v1": CAFE,
    "rush-v1": {
        "wallet": 48200,
        "passed": 3,
        "best": {"1": 31400, "2": 52000, "3": 44800},
        "ranks": {"shoes": 1, "tables": 1},
    },
    "toast-v1": {
        "day": 6,
        "wallet": 12400,
        "experience": 1630,
        "starred": [1, 2, 4, 5],
        "upgrades": {"guide": 1, "grill": 1},
        "loyalty": {"bori": 7, "dubu": 2},
        "tallies": {"served": 19, "perfect": 3, "stars": 4},
        "challenge_date": 20261225,
        "challenge_best": 88,
    },
    # Too long to repeat. A second version must spell out what this one becomes.
    "merge-v1": json.loads((FIXTURES / "merge-v1.json").read_bytes())["data"],
    "progress-v1": {"cafe": CAFE},
    "settings-v1": {
        "language": "en",
        "music_volume": 0.35,
        "effects_volume": 0.8,
        "fullscreen": True,
        "quality": "low",
        "adaptive_quality": False,
        "text_size": 1.15,
        "camera_speed": 1.5,
        "invert_camera_x": True,
        "invert_camera_y": True,
        "reduced_motion": True,
        "haptics": False,
        "relaxed": True,
        "keys": {"interact": 70},
    },
    "ledger-v1": {
        "owner": "나비",
        "till": {"coins": 2**53 - 1, "tip": 0.0, "is_open": True},
        "stars": {"day 1": 3, "day 2": 0},
        "menu": ["tea"],
    },
    "ledger-v2": {
        "owner": '"Tom" \\ 🐈',
        "till": {"coins": 4500, "tip": 0.0, "is_open": True},
        "stars": {"day 7": 2},
        "menu": ["tea"],
    },
    "ledger-v3": {
        "owner": "",
        "till": {"coins": 0, "tip": 1.3, "is_open": False},
        "stars": {},
        "menu": ["toast", "tea"],
    },
}


def contents_of(name):
    return (FIXTURES / f"{name}.json").read_bytes()


def document_of(name):
    """Parsed as the engine parses, with every number a float."""
    return json.loads(contents_of(name), parse_int=float)


LEDGERS = [json.loads(contents_of(f"ledger-v{version}")) for version in (1, 2, 3)]

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.app.command_line import SWITCHES, WITH_VALUE, parse_options
from scripts.app.options import Options

LANGUAGES = ["en", "ko"]


def test_every_option_is_read():
    line = "--mode cafe --level 1 --seed -7 --lang=en --size 640x360 --data-dir saves --autoplay"
    line += " --events a=b.jsonl --screenshot shot.png --at 2.5"
    assert parse_options(line.split(), LANGUAGES) == Options(
        mode="cafe",
        level=1,
        seed=-7,
        language="en",
        size=(640, 360),
        data_dir="saves",
        autoplay=True,
        events="a=b.jsonl",
        screenshot="shot.png",
        at=2.5,
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--fast", "unknown option '--fast'"),
        ("--seed", "--seed needs a value"),
        ("--events --autoplay", "--events needs a value"),
        ("--seed 12x", "not '12x'"),
        ("--seed 99999999999999999999", "at most 18 digits"),
        ("--mode diner", "--mode takes cafe"),
        ("--lang fr", "--lang takes en or ko"),
        ("--size 640", "WIDTHxHEIGHT"),
        ("--size 0x0", "WIDTHxHEIGHT"),
        ("--level 0", "from 1"),
        ("--level 2", "cafe has no level 2"),
        ("--screenshot a.png --at -1", "--at takes seconds"),
        ("--screenshot a.jpg", ".png"),
        ("--at 3", "--at needs --screenshot"),
    ],
)
def test_a_bad_line_names_its_cause(line, cause):
    assert cause in parse_options(line.split(), LANGUAGES).problem


@given(st.lists(st.sampled_from(WITH_VALUE + SWITCHES) | st.text("0123456789x.-=²"), max_size=4))
def test_no_line_crashes_the_parser(arguments):
    problem = parse_options(arguments, LANGUAGES).problem
    assert problem == "" or problem.startswith(("--", "unknown option"))


@pytest.mark.parametrize(
    ("given_path", "taken"),
    [("out/a", "/home/me/out/a"), ("/a", "/a"), ("user://a", "user://a"), ("C:\\a", "C:\\a")],
)
def test_a_relative_path_starts_from_the_shells_folder(given_path, taken):
    line = ["--events", given_path, f"--screenshot={given_path}.png", "--data-dir", given_path]
    options = parse_options(line, LANGUAGES, "/home/me")
    assert (options.events, options.screenshot, options.data_dir) == (taken, f"{taken}.png", taken)

"""Every program in programs/ prints the same in the engine as under CPython."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("programs")
SOURCES = {
    f.relative_to(FOLDER).with_suffix("").as_posix(): f.read_text("utf-8") for f in FOLDER.rglob("*.py")
}
PROGRAMS = sorted(name for name in SOURCES if "/" not in name)


@pytest.fixture(scope="module")
def workshop(new_workshop):
    workshop = new_workshop(SOURCES)
    assert workshop.compile() == []
    return workshop


@pytest.fixture(scope="module")
def outcomes(workshop, binary):
    return workshop.in_engine(binary, PROGRAMS)


@pytest.mark.parametrize("program", PROGRAMS)
def test_prints_what_cpython_prints(workshop, outcomes, program):
    expected, actual = workshop.in_cpython(program), outcomes[program]
    assert expected.printed
    assert expected.failed_at is None, expected.message
    assert actual.failed_at is None, actual.message
    assert actual.printed.splitlines() == expected.printed.splitlines()

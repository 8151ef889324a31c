"""Generated programs print the same in the engine as under CPython, and fail on the same line.

GENERATED_PROGRAMS=5000 GENERATED_SEED=7 makes a long run.
"""

import os

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings

from tests.compiler.grammar import PRELUDE, programs

COUNT = int(os.environ.get("GENERATED_PROGRAMS", "150"))


@pytest.fixture(scope="module")
def sources():
    """Drawn first and compared afterwards, so that one start of the engine runs them all."""
    drawn = {}

    @seed(int(os.environ.get("GENERATED_SEED", "1")))
    @settings(
        max_examples=COUNT,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(programs())
    def collect(program):
        drawn[f"program_{len(drawn)}"] = program

    collect()
    return drawn


@pytest.fixture(scope="module")
def workshop(new_workshop, sources):
    workshop = new_workshop(sources)
    refusals = workshop.compile()
    # Now and then mypy cannot infer a type for a mix of ints and floats. Such a program is dropped.
    assert [refusal for refusal in refusals if not refusal.endswith("annotations agree")] == []
    mistyped = {refusal.partition(".py")[0] for refusal in refusals}
    assert len(mistyped) <= COUNT / 20
    for name in mistyped:
        del sources[name]
        (workshop.folder / f"{name}.py").unlink()
    assert workshop.compile() == []
    return workshop


def test_generated_programs_agree(workshop, sources, binary, engine):
    expected = {name: workshop.in_cpython(name) for name in sources}
    finishing = [name for name, outcome in expected.items() if outcome.failed_at is None]
    assert len(finishing) > COUNT / 2
    # A release build does not report a bad index.
    for name, actual in workshop.in_engine(binary, sources if binary == engine else finishing).items():
        wanted = expected[name]
        context = f"{name}: {wanted.message} / {actual.message}\n{sources[name].removeprefix(PRELUDE)}"
        assert (actual.printed, actual.failed_at) == (wanted.printed, wanted.failed_at), context

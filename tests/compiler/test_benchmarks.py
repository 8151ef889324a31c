from tools.bench.compiled_code import EXTRAS, PROGRAMS, race


def test_each_benchmark_computes_what_its_baseline_does(built_project, engine):
    """`race` raises where two answers differ. How fast they are is for `run.py bench` to say."""
    assert list(race(engine, rounds=1)) == [*PROGRAMS, *EXTRAS]

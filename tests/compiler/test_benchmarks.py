from tools.bench import growth
from tools.bench.compiled_code import EXTRAS, PROGRAMS, race


def test_each_benchmark_computes_what_its_baseline_does(built_project, engine):
    """`race` raises where two answers differ. How fast they are is for `run.py bench` to say."""
    assert list(race(engine, rounds=1)) == [*PROGRAMS, *EXTRAS]


def test_each_growth_job_does_more_work_at_a_larger_size(built_project, engine):
    jobs = growth.race(engine, times=2, rounds=1)
    assert len(jobs) == 6
    assert [job for job, (usual, larger) in jobs.items() if not 0 < usual.done < larger.done] == []

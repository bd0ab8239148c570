"""What cannot be brought about from outside the server."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest

from sublang import progress
from sublang.app.answers import as_json
from sublang.app.jobs import DOCUMENTS_KEPT, RESULTS_KEPT, Finished, Jobs, Task
from sublang.app.rows import rows_of
from sublang.projects.errors import MissingError
from sublang.shards import cache


@pytest.fixture
def run():
    (ready := threading.Event()).set()
    jobs = Jobs(ready)

    def run_task(task, wait=True):
        job = jobs.start("project", "map", task)
        assert not wait or job.stopped.wait(10)
        return job

    run_task.jobs = jobs
    return run_task


def test_a_fault_of_our_own_fails_the_job_with_a_message(run):
    job = run(Task(0, lambda: 1 / 0)).as_json()
    assert (job["state"], job["result"]) == ("failed", None)
    assert job["error"].startswith("sublang met a fault of its own (ZeroDivisionError: division by zero).")
    assert run(Task(0, lambda: Finished(1, {}))).state == "done"


def test_a_cancelled_job_stops_at_its_next_report_and_records_nothing(run):
    begun, release, steps = threading.Event(), threading.Event(), []

    def work():
        begun.set()
        release.wait(10)
        progress.report("Counting")
        steps.append("went on")

    job = run(Task(0, work, steps.append), wait=False)
    assert begun.wait(10)
    run.jobs.cancel(job)
    assert job.as_json()["state"] == "cancelled"
    release.set()
    assert job.stopped.wait(10)
    assert (job.state, steps) == ("cancelled", [])


def test_the_result_used_longest_ago_is_evicted_and_can_be_made_again(run):
    tasks = [Task(key, lambda: Finished(1, {})) for key in range(RESULTS_KEPT + 1)]
    first, second, *_ = map(run, tasks[:-1])
    run.jobs.get(first.id)
    run(tasks[-1])
    assert run(tasks[0]) is first
    with pytest.raises(MissingError, match="again"):
        run.jobs.get(second.id)
    assert run(tasks[1]).state == "done"


def test_a_large_result_makes_room_before_the_next_job_runs(run):
    large = run(Task("large", lambda: Finished(1, {}, DOCUMENTS_KEPT + 1)))
    assert run.jobs.get(large.id) is large
    assert "no longer in memory" in run(Task("next", lambda: run.jobs.get(large.id))).error


def test_threads_that_need_the_same_work_do_it_once():
    done = []

    def work():
        time.sleep(0.1)
        done.append(1)
        return "read"

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: cache.remembered("same", work), range(3))) == ["read"] * 3
    assert done == [1]


def test_rows_of_odd_columns_reach_the_browser():
    table = pl.DataFrame(
        {"*": ["b", "", "A"], "-x": [float("nan"), 2.0, float("inf")], "all": [["p"], ["q", "r"], None]}
    )

    def rows(search, sort):
        return json.loads(as_json(rows_of(table, 0, 9, search, sort)).body)["rows"]

    assert rows("", "*") == [["A", None, None], ["b", None, ["p"]], ["", 2.0, ["q", "r"]]]
    assert [row[0] for row in rows("", "--x")] == ["A", "", "b"]
    assert [row[0] for row in rows("R", "all")] == [""]

"""Work that outlasts a request. Each job has a thread, so a short one never waits behind a long one."""

import gc
import secrets
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from sublang import progress
from sublang.app.answers import message_of
from sublang.parallel import return_free_memory
from sublang.projects.errors import MissingError

RESULTS_KEPT = 6
DOCUMENTS_KEPT = 60_000  # in all the results that stay in memory while a job runs
_AT_ONCE = 8
_FAILURES_KEPT = 50


class Cancelled(BaseException):
    """Not an Exception, which a reader might take for a broken file and go on."""


@dataclass(frozen=True)
class Finished:
    result: Any
    description: dict[str, Any]
    documents: int = 0


@dataclass(frozen=True)
class Task:
    key: Hashable  # the same for the same work
    work: Callable[[], Finished]
    record: Callable[[Finished], object] | None = None  # changes the project, unless the job fails or is cancelled
    is_reusable: bool = True


@dataclass(eq=False)
class Job:
    project: str
    analysis: str
    task: Task
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: str = "waiting"
    progress: tuple[str, int, int | None] = ("", 0, None)
    error: str | None = None
    finished: Finished | None = None
    ending: threading.Lock = field(default_factory=threading.Lock)
    ended: Future[None] = field(default_factory=Future)
    stopped: threading.Event = field(default_factory=threading.Event)  # A cancelled job's thread runs on a little.

    def __post_init__(self) -> None:
        self.ended.set_running_or_notify_cancel()  # So that one who stops waiting cannot cancel it.

    def as_json(self) -> dict[str, Any]:
        known = {name: getattr(self, name) for name in ("id", "project", "analysis", "state", "error")}
        result = self.finished.description if self.finished and known["state"] == "done" else None
        return known | dict(zip(("step", "done", "total"), self.progress, strict=True)) | {"result": result}

    def listen(self, step: str = "", done: int = 0, total: int | None = None) -> None:
        if self.state == "cancelled":
            raise Cancelled
        self.progress = step, done, total


class Jobs:
    def __init__(self, ready: threading.Event) -> None:
        """No job runs before `ready` is set."""
        self._jobs: dict[str, Job] = {}  # the one used longest ago first
        self._ready, self._lock, self._room = ready, threading.Lock(), threading.Semaphore(_AT_ONCE)

    def start(self, project: str, analysis: str, task: Task) -> Job:
        """The job that does or did this work, or else a new one."""
        serving = ("waiting", "running", *["done"] * task.is_reusable)
        with self._lock:
            same = [
                job
                for job in self._jobs.values()
                if (job.project, job.analysis, job.task.key) == (project, analysis, task.key)
            ]
            job = next((job for job in same if job.state in serving), None) or Job(project, analysis, task)
            self._jobs.pop(job.id, None)
            self._jobs[job.id] = job
        if job.task is task:
            threading.Thread(target=self._run, args=(job, [own.stopped for own in same]), daemon=True).start()
        elif task.record and task.is_reusable:
            with job.ending:
                job.task = task
                if job.finished:
                    task.record(job.finished)
        return job

    def get(self, name: str) -> Job:
        with self._lock:
            if name not in self._jobs:
                raise MissingError("This result is no longer in memory. Run the analysis again.")
            self._jobs[name] = self._jobs.pop(name)
            return self._jobs[name]

    def cancel(self, job: Job) -> None:
        self._end(job, "cancelled")

    def forget(self, project: str) -> None:
        with self._lock:
            own = [self._jobs.pop(job.id) for job in list(self._jobs.values()) if job.project == project]
        for job in own:
            self.cancel(job)

    def _run(self, job: Job, earlier: list[threading.Event]) -> None:
        try:
            for event in (self._ready, *earlier):  # A cancelled fetch holds its file until it has stopped.
                event.wait()
            with self._room, progress.listening(job.listen):
                with job.ending:
                    job.listen()
                    job.state = "running"
                self._make_room()
                finished = job.task.work()
            self._end(job, "done", finished=finished)
        except Cancelled:
            pass
        except BaseException as error:  # A panic in polars is no Exception.
            self._end(job, "failed", error=message_of(error))
        finally:
            job.stopped.set()

    def _end(self, job: Job, state: str, *, finished: Finished | None = None, error: str | None = None) -> None:
        with job.ending:
            if job.ended.done():
                return
            if finished and job.task.record:
                job.task.record(finished)
            job.finished, job.error, job.state = finished, error, state
            self._evict_for(job)
            job.ended.set_result(None)

    def _make_room(self) -> None:
        with self._lock:
            sizes = {job.id: job.finished.documents for job in self._jobs.values() if job.finished}
            if sum(sizes.values()) <= DOCUMENTS_KEPT:
                return
            while sum(sizes.values()) > DOCUMENTS_KEPT:
                oldest = next(name for name, size in sizes.items() if size)
                del sizes[oldest], self._jobs[oldest]
        gc.collect()
        return_free_memory()

    def _evict_for(self, newest: Job) -> None:
        with self._lock:
            others = [job for job in self._jobs.values() if job is not newest and job.ended.done()]
            done = [job for job in others if job.finished] + [newest] * bool(newest.finished)
            failed = [job for job in others if not job.finished and job.stopped.is_set()]
            for job in (*failed[:-_FAILURES_KEPT], *done[:-RESULTS_KEPT]):
                del self._jobs[job.id]

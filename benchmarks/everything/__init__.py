"""Times every command, format and language on a small input and on one ten times its size.

SUBLANG_LARGE is the number of documents in the large input. SUBLANG_PARTS and SUBLANG_JOBS choose parts and analyses
by name, with commas between them.
"""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from benchmarks.app import running
from benchmarks.everything import jobs, pages, routes
from benchmarks.everything.inputs import PROJECTS, inputs
from benchmarks.harness import MISSED, sublang_run
from sublang import SublangError

__all__ = ["everything"]

LARGE = int(os.environ.get("SUBLANG_LARGE", 5000))
_COSTS = f"{'small s':>8}{'units':>7}{'MB':>6}{'large s':>9}{'units':>7}{'MB':>6}{'growth':>8}"


def everything():
    parts = {own.__name__: own for own in (commands, languages, methods, python, formats, app, opening)}
    chosen = os.environ.get("SUBLANG_PARTS", ",".join(parts)).split(",")
    if unknown := set(chosen) - set(parts):
        raise SystemExit(f"There is no part '{min(unknown)}'. Choose from: {', '.join(parts)}.")
    places = {"SUBLANG_CACHE": str(Path("cache").resolve()), "SUBLANG_PROJECTS": str(PROJECTS.resolve())}
    with patch.dict(os.environ, places):
        for name in chosen:
            print(f"{f'-- {name}':50}{_COSTS * (name != 'opening')}", flush=True)
            parts[name]()


def commands():
    _by_command(jobs.USUAL)
    if _is_wanted("run"):
        _line("run map [en]", "en", lambda given: routes.by_words(given, "run", ".", "-o", "run.html"))
    for words in (["--help"], ["demo"]):
        if _is_wanted(words[0]):
            run = sublang_run(*words, cached=False)
            print(f"  {words[0]:48}{run.seconds:8.2f}{run.megabytes:13.0f}", flush=True)


def languages():
    _by_command(jobs.LANGUAGES)


def methods():
    _by_command(jobs.METHODS)


def python(*, is_saving=False):
    """In one process, as in a notebook, so without the time to import."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as session:

        def call(function, *arguments):
            return session.submit(function, *arguments).result()

        def run(job, given):
            return call(routes.by_python, given.folder.path, job.analysis, job.values(given))

        def save(ending, given):
            return call(routes.by_saving, given.folder.path, ending)

        for job in _wanted(jobs.USUAL):
            call(routes.forget)
            _line(job.name, job.source, partial(run, job), warms_up=not is_saving)
            for ending in call(routes.formats_of, inputs(job.source, LARGE)[1].folder.path) if is_saving else ():
                _line(f"    {job.analysis} to {ending}", job.source, partial(save, ending))


def formats():
    python(is_saving=True)


def app():
    """From asking for an analysis to having what the browser shows, in one running app."""
    with running(os.environ) as session:
        for job in _wanted(jobs.USUAL):
            _line(job.name, job.source, partial(routes.by_app, session, job))


def opening():
    """The pages of the large input."""
    with pages.chromium() as browser:
        for job in _wanted([*(own for own in jobs.USUAL if own.analysis != "train"), *jobs.LARGEST_PAGES]):
            with _noting_failure(job.name):
                if not (page := routes.page_of(job, given := inputs(job.source, LARGE)[1])).exists():
                    routes.by_command(job, given)
                opened, clicked = pages.opened_and_clicked(browser, page)
                size = page.stat().st_size / 1e6
                print(f"  {job.name:48}{size:6.1f} MB, open {opened:.2f} s, click {clicked:.2f} s", flush=True)


def _by_command(some):
    for job in _wanted(some):
        _line(job.name, job.source, partial(routes.by_command, job))


def _line(name, source, measure, *, warms_up=False):
    with _noting_failure(name):
        both = inputs(source, LARGE)
        if warms_up:
            measure(both[0])
        costs = [measure(given) for given in both]
        cells = (
            f"{seconds:8.2f}{seconds / given.unit:7.2f}{megabytes:6.0f} "
            for given, (seconds, megabytes) in zip(both, costs, strict=True)
        )
        print(f"  {name:48}{''.join(cells)}{costs[1][0] / costs[0][0]:7.1f}", flush=True)


@contextmanager
def _noting_failure(name):
    """One failure must not cost the rest of a long run."""
    try:
        yield
    except (SystemExit, SublangError) as error:
        MISSED.append(name)
        print(f"  {name:48}FAILED: {str(error).strip().splitlines()[-1]}", flush=True)


def _is_wanted(name):
    return name in os.environ.get("SUBLANG_JOBS", name).split(",")


def _wanted(some):
    return [job for job in some if _is_wanted(job.analysis)]

"""The ways to run a job. Each gives its seconds and peak megabytes, and starts with an empty cache."""

import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import sublang
from benchmarks.harness import timed, timed_within
from sublang.projects.commands import command_for
from sublang.projects.running import prepare

_latest = {}  # The outcome that a Python process keeps for each project, to save it in each format.


def empty_the_cache():
    shutil.rmtree(os.environ["SUBLANG_CACHE"], ignore_errors=True)


def by_words(given, *words):
    empty_the_cache()
    run = timed(sys.executable, "-m", "sublang", *words, cwd=given.folder.path)
    return run.seconds, run.megabytes


def by_command(job, given):
    """The command that the app shows, which writes a page or a model."""
    call = prepare(given.folder.checked(), job.analysis, job.values(given)).call
    costs = by_words(given, *shlex.split(command_for(call, None))[1:])
    if (page := given.folder.path / f"{job.analysis}.html").exists():
        page.replace(page_of(job, given))
    return costs


def page_of(job, given):
    return Path(f"{job.name} {given.folder.id}.html").resolve()


def by_app(session, job, given):
    session.project, values = f"projects/{given.folder.id}", job.values(given)
    empty_the_cache()
    return timed_within(session.process.pid, lambda: session.shown(job.analysis, **values))


def by_python(project, analysis, values):
    os.environ["SUBLANG_CACHE"] = tempfile.mkdtemp(dir=Path.cwd())  # The other outcome still needs its own.
    _latest.pop(project, None)
    saved = sublang.open_project(project)
    return timed_within(os.getpid(), lambda: _latest.update({project: saved.outcome(analysis, **values)}))


def formats_of(project):
    return _latest[project].formats if project in _latest else []


def by_saving(project, ending):
    with tempfile.TemporaryDirectory(dir=".") as folder:
        return timed_within(os.getpid(), lambda: _latest[project].save(Path(folder, f"out-{ending}")))


def forget():
    _latest.clear()

"""Requests that start a job, follow it, and fetch what it made."""

import asyncio
import base64
import hashlib
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from sublang.app.answers import Asked, Download, as_json, off_the_loop
from sublang.app.jobs import Finished, Job, Jobs
from sublang.app.rows import rows_of
from sublang.app.shelf import Shelf
from sublang.app.tasks import Paper, task_for
from sublang.errors import OptionError, SublangError
from sublang.networks.result import NetworkMap
from sublang.pages.map_page import viewer_data
from sublang.projects.outcome import Outcome

_LONGEST_WAIT = 60
_SCRIPT = '<script type="module">'


@dataclass(frozen=True)
class JobRoutes:
    shelf: Shelf
    jobs: Jobs

    def routes(self) -> list[Route]:
        parts = (self.page, self.map, self.rows, self.file)
        return [
            Route("/api/projects/{project}/jobs", off_the_loop(self.start), methods=["POST"]),
            Route("/api/jobs/{job}", self.follow),
            Route("/api/jobs/{job}", off_the_loop(self.cancel), methods=["DELETE"]),
            *(Route("/api/jobs/{job}/" + part.__name__, off_the_loop(part)) for part in parts),
        ]

    def start(self, asked: Asked) -> dict[str, Any]:
        project, analysis = asked.path["project"], asked.required("analysis", str)
        task = task_for(self.shelf.open(project), analysis, asked.optional("values", dict))
        return self.jobs.start(project, analysis, task).as_json()

    async def follow(self, request: Request) -> Response:
        job = self.jobs.get(request.path_params["job"])
        try:
            seconds = float(request.query_params.get("wait") or 0)
        except ValueError:
            raise OptionError("'wait' takes a number of seconds.") from None
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.wrap_future(job.ended), min(seconds, _LONGEST_WAIT))
        return await run_in_threadpool(lambda: as_json(job.as_json()))

    def cancel(self, asked: Asked) -> dict[str, Any]:
        job = self.jobs.get(asked.path["job"])
        self.jobs.cancel(job)
        return job.as_json()

    def page(self, asked: Asked) -> Response:
        page = self._outcome(asked).page()
        script = page.rpartition(_SCRIPT)[2].rpartition("</script>")[0]
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        policy = (
            f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data: blob:; "
            "frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
        )
        return HTMLResponse(page, headers={"Content-Security-Policy": policy})

    def map(self, asked: Asked) -> dict[str, Any]:
        outcome = self._outcome(asked)
        if not isinstance(outcome.result, NetworkMap):
            raise OptionError("This result is not a map.")
        return viewer_data(outcome.result, outcome.looks)

    def rows(self, asked: Asked) -> dict[str, Any]:
        tables, query = self._outcome(asked).tables, asked.query
        if (name := query.get("table") or next(iter(tables), "")) not in tables:
            raise OptionError(f"There is no table '{name}'. The tables are: {', '.join(tables) or 'none'}.")
        offset, limit = asked.count("offset", 0), asked.count("limit", 100)
        return {"table": name} | rows_of(tables[name], offset, limit, query.get("search", ""), query.get("sort", ""))

    def file(self, asked: Asked) -> Response:
        job = self.jobs.get(asked.path["job"])
        if isinstance(paper := _finished(job).result, Paper):
            return Download(paper.name, partial(shutil.copyfile, paper.path), ".zip")
        outcome, looks = self._outcome(asked), {name: value for name, value in asked.query.items() if value}
        formats = _finished(job).description["formats"]
        if (ending := looks.pop("format", "")) not in formats:
            raise OptionError(f"Choose one of these formats: {', '.join(formats)}.")
        name = f"{job.analysis}-{looks['table']}" if "table" in looks else job.analysis
        return Download(name, partial(outcome.save, **looks), ending if ending[0] == "." else f"-{ending}")

    def _outcome(self, asked: Asked) -> Outcome:
        if not isinstance(outcome := _finished(self.jobs.get(asked.path["job"])).result, Outcome):
            raise OptionError("This job has no page or table.")
        return outcome


def _finished(job: Job) -> Finished:
    if not job.finished:
        raise SublangError(job.error or f"This job has no result: it is {job.state}.")
    return job.finished

"""Requests that make, change and remove projects."""

import atexit
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sublang.app.answers import Asked, Download, as_json, off_the_loop, refuse_past
from sublang.app.jobs import Jobs
from sublang.app.shelf import Shelf
from sublang.errors import OptionError
from sublang.formats.earlier_maps import anchor_bytes
from sublang.projects.archive import pack
from sublang.projects.drafts import Upload
from sublang.projects.errors import MissingError
from sublang.projects.folder import ProjectFolder
from sublang.projects.running import reading_values

MAX_UPLOAD_BYTES = 4 * 2**30
Json = dict[str, Any]
_ONE = "/api/projects/{project}"


@dataclass(frozen=True)
class ProjectRoutes:
    shelf: Shelf
    jobs: Jobs

    def routes(self) -> list[Route]:
        endpoints = {
            ("GET", "/api/projects"): off_the_loop(lambda _: self.shelf.listing()),
            ("POST", "/api/projects"): off_the_loop(self.create),
            ("PUT", "/api/projects"): self._receiving(self.unpack),
            ("GET", _ONE): off_the_loop(lambda asked: self.shelf.described(self._folder(asked).checked())),
            ("PATCH", _ONE): off_the_loop(self.change),
            ("DELETE", _ONE): off_the_loop(self.delete),
            ("GET", f"{_ONE}/packed"): off_the_loop(self.packed),
            ("PUT", f"{_ONE}/documents"): self._receiving(self.add_document),
            ("DELETE", f"{_ONE}/documents"): off_the_loop(self.remove_document),
            ("PUT", f"{_ONE}/files"): self._receiving(self.add_file),
            ("POST", f"{_ONE}/edits"): off_the_loop(self.edit),
            ("POST", f"{_ONE}/undo"): off_the_loop(partial(self.step, ProjectFolder.undo)),
            ("POST", f"{_ONE}/redo"): off_the_loop(partial(self.step, ProjectFolder.redo)),
            ("PUT", _ONE + "/kept/{key:path}"): off_the_loop(self.keep),
        }
        return [Route(path, endpoint, methods=[method]) for (method, path), endpoint in endpoints.items()]

    def _folder(self, asked: Asked) -> ProjectFolder:
        return self.shelf.open(asked.path["project"])

    def create(self, asked: Asked) -> Json:
        projects, name = self.shelf.projects, asked.optional("name", str)
        folder = projects.create_example() if asked.optional("example", bool) else projects.create(name)
        return self.shelf.described(folder.state())

    def unpack(self, _: Asked, upload: Upload) -> Json:
        return self.shelf.described(self.shelf.projects.unpack(upload.finished()).state())

    def change(self, asked: Asked) -> Json:
        given = asked.optional("reading", dict)
        reading = None if given is None else reading_values(given)
        state = self._folder(asked).change(asked.required("revision", int), asked.optional("name", str), reading)
        return self.shelf.described(state)

    def delete(self, asked: Asked) -> Json:
        self.jobs.forget(asked.path["project"])
        self.shelf.delete(asked.path["project"])
        return self.shelf.listing()

    def packed(self, asked: Asked) -> Response:
        folder = self._folder(asked)
        return Download(folder.path.name, partial(pack, folder), ".zip")

    def add_document(self, asked: Asked, upload: Upload) -> Json:
        state, stored = self._folder(asked).add_document(asked.query.get("name", ""), upload, "many" in asked.query)
        return self.shelf.described(state) | {"path": stored}

    def add_file(self, asked: Asked, upload: Upload) -> Json:
        state, stored = self._folder(asked).add_file(asked.query.get("name", ""), upload)
        return self.shelf.described(state) | {"path": stored}

    def remove_document(self, asked: Asked) -> Json:
        return self.shelf.described(self._folder(asked).remove_document(asked.query.get("path", "")))

    def edit(self, asked: Asked) -> Json:
        folder, revision, edit = self._folder(asked), asked.required("revision", int), asked.required("edit", dict)
        anchor = None
        with suppress(MissingError):  # Without a job, or one still in memory, the anchor before is kept.
            job = self.jobs.get(asked.optional("job", str) or "")
            if (job.project, job.analysis) != (asked.path["project"], "map") or not job.finished:
                raise OptionError("'job' must be a finished map of this project.")
            anchor = anchor_bytes(job.finished.result.result)
        return self.shelf.described(folder.edit(revision, edit, anchor))

    def step(self, move: Callable[[ProjectFolder, int], Any], asked: Asked) -> Json:
        return self.shelf.described(move(self._folder(asked), asked.required("revision", int)))

    def keep(self, asked: Asked) -> Json:
        state = self._folder(asked).keep(asked.path["key"], asked.required("revision", int), asked.body.get("value"))
        return self.shelf.described(state)

    def _receiving(self, finish: Callable[[Asked, Upload], Json]) -> Callable[[Request], Awaitable[Response]]:
        """An endpoint that streams the body to a draft, which is removed unless `finish` takes it."""

        def begin(asked: Asked, stack: ExitStack) -> Upload:
            return stack.enter_context((self._folder(asked) if asked.path else self.shelf.projects).receiving())

        async def endpoint(request: Request) -> Response:
            refuse_past(MAX_UPLOAD_BYTES, int(request.headers.get("content-length", 0)))
            asked, stack = Asked(request.path_params, dict(request.query_params), {}), ExitStack()
            close = atexit.register(stack.close)
            try:
                upload = await run_in_threadpool(begin, asked, stack)
                size = 0
                async for chunk in request.stream():
                    refuse_past(MAX_UPLOAD_BYTES, size := size + len(chunk))
                    await run_in_threadpool(upload.write, chunk)
                return await run_in_threadpool(lambda: as_json(finish(asked, upload)))
            finally:
                await run_in_threadpool(close)
                atexit.unregister(close)

        return endpoint

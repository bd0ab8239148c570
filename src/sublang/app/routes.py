"""Every address of the app, and the status of each kind of error."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sublang.app.answers import Asked, message_of, off_the_loop, refusal
from sublang.app.job_routes import JobRoutes
from sublang.app.jobs import Jobs
from sublang.app.project_routes import ProjectRoutes
from sublang.app.shelf import Shelf
from sublang.errors import LimitError, SublangError
from sublang.pages.map_page import viewer_module
from sublang.projects.analyses import catalogue
from sublang.projects.errors import MissingError, StaleError

_PACKAGE = Path(__file__).parents[1]
# Not left to `mimetypes`, which believes Windows' registry.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STATUSES = {MissingError: 404, LimitError: 413, SublangError: 400}
_NO_SUCH_ADDRESS = "There is nothing at this address. Reload the app's page."


def application(shelf: Shelf, jobs: Jobs) -> Starlette:
    def refused(error: Exception) -> Response:
        if isinstance(error, StaleError):
            return refusal(409, str(error), project=shelf.described(error.state))
        if isinstance(error, HTTPException):
            return refusal(error.status_code, _NO_SUCH_ADDRESS)
        status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
        return refusal(status, message_of(error))

    async def on_error(_: Request, error: Exception) -> Response:
        return await run_in_threadpool(refused, error)

    handlers = {
        "/": lambda _: _packaged("app/static", "index.html"),
        "/static/{name:path}": lambda asked: _packaged("app/static", asked.path["name"]),
        "/pages/{folder}/{name}": _part_of_pages,
        "/viewer.js": lambda _: Response(viewer_module(), media_type=_TYPES[".js"]),
        "/api/catalogue": lambda _: catalogue(),
    }
    routes = [
        *(Route(path, off_the_loop(handler)) for path, handler in handlers.items()),
        *ProjectRoutes(shelf, jobs).routes(),
        *JobRoutes(shelf, jobs).routes(),
    ]
    return Starlette(
        routes=routes, exception_handlers=dict.fromkeys((SublangError, HTTPException, Exception), on_error)
    )


def _part_of_pages(asked: Asked) -> Response:
    if asked.path["folder"] not in ("report", "review", "viewer"):
        raise MissingError(_NO_SUCH_ADDRESS)
    return _packaged(f"pages/{asked.path['folder']}", asked.path["name"])


def _packaged(folder: str, name: str) -> Response:
    """The name is looked up among the files, and never made into a path."""
    root = _PACKAGE / folder
    for path in root.rglob("*.*"):
        if path.relative_to(root).as_posix() == name and path.suffix in _TYPES:
            return Response(path.read_bytes(), media_type=_TYPES[path.suffix])
    raise MissingError(_NO_SUCH_ADDRESS)

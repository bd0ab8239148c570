"""Between HTTP and plain functions: what a request holds, and how a value or an error is sent back."""

import json
import math
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.types import Receive, Scope, Send

from sublang.errors import LimitError, OptionError, SublangError
from sublang.shards import cache
from sublang.shards.store import scratch_folder

T = TypeVar("T")
MAX_JSON_BYTES = 32 * 2**20
_KINDS: dict[type, str] = {int: "a whole number", str: "text", dict: "an object", bool: "true or false"}


@dataclass(frozen=True)
class Asked:
    path: dict[str, str]
    query: dict[str, str]
    body: dict[str, Any]

    def optional(self, name: str, kind: type[T]) -> T | None:
        return None if self.body.get(name) is None else self.required(name, kind)

    def required(self, name: str, kind: type[T]) -> T:
        if type(value := self.body.get(name)) is not kind:
            raise OptionError(f"The request needs '{name}', as {_KINDS[kind]}.")
        return value

    def count(self, name: str, default: int) -> int:
        text = self.query.get(name) or str(default)
        if not (text.isdecimal() and len(text) < 16):
            raise OptionError(f"'{name}' takes a whole number, not '{text}'.")
        return int(text)


def off_the_loop(handler: Callable[[Asked], object]) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint that runs the handler on a thread. What it returns is sent as JSON, unless it is a response."""

    def answered(request: Request, body: bytearray) -> Response:
        answer = handler(Asked(request.path_params, dict(request.query_params), _parsed(body)))
        return answer if isinstance(answer, Response) else as_json(answer)

    async def endpoint(request: Request) -> Response:
        body = bytearray()
        refuse_past(MAX_JSON_BYTES, int(request.headers.get("content-length", 0)))
        async for chunk in request.stream():
            body += chunk
            refuse_past(MAX_JSON_BYTES, len(body))
        return await run_in_threadpool(answered, request, body)

    return endpoint


def refuse_past(limit: int, size: int) -> None:
    if size > limit:
        raise LimitError(f"This is more than the {limit // 2**20:,} MB that the app takes at once. Split it up.")


def _parsed(body: bytearray) -> dict[str, Any]:
    try:
        value = json.loads(body or b"{}")
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()  # Python reads more than a browser can.
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise OptionError("The request must be a JSON object.")
    return value


def as_json(value: object, status: int = 200) -> Response:
    try:
        text = json.dumps(value, separators=(",", ":"), allow_nan=False, default=str)
    except ValueError:
        text = json.dumps(_finite(value), separators=(",", ":"), default=str)
    return Response(text, status, media_type="application/json")


def _finite(value: object) -> object:
    if isinstance(value, dict):
        return {key: _finite(own) for key, own in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_finite, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value


def refusal(status: int, message: str, **more: object) -> Response:
    return as_json({"error": message, **more}, status)


def message_of(error: BaseException) -> str:
    if isinstance(error, SublangError):
        return str(error)
    if isinstance(error, MemoryError):
        return "There is not enough memory. Select fewer documents, or ask for less."
    if isinstance(error, OSError) and error.strerror:
        return f"A file cannot be read or written ({error.strerror}). Free it, or free some space, and try again."
    cause = ": ".join([type(error).__name__, *str(error).splitlines()[:1]])
    return f"sublang met a fault of its own ({cause[:300]}). Your project is safe. Try other options, and report this."


class Download(FileResponse):
    """A file that is written for one answer, and removed however that ends."""

    def __init__(self, name: str, write: Callable[[Path], object], ending: str) -> None:
        self._folder = working_folder()
        path = Path(self._folder.name, f"result{ending}")
        try:
            write(path)
        except BaseException:
            self._folder.cleanup()
            raise
        super().__init__(path, filename=name + ending, media_type="application/octet-stream")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            await run_in_threadpool(self._folder.cleanup)


def working_folder() -> "tempfile.TemporaryDirectory[str]":
    """In the cache. It lasts no longer than the value, or than the app."""
    parent = scratch_folder(cache.folder())
    parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # The cache may be emptied while the app is open.
    return tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True)

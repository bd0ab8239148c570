"""Lets in only the browser that was given the address, and marks every answer as private."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sublang.app.answers import refusal

LOOPBACK = "127.0.0.1"
_HEADERS = {
    # The viewer and the charts bring their own styles.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:; connect-src 'self'; frame-src 'self'; "
    "frame-ancestors 'self'; base-uri 'none'; form-action 'none'",
    "X-Frame-Options": "SAMEORIGIN",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_WITHOUT_TOKEN = (
    "This address does not open sublang: the address changes each time that sublang starts. "
    "Copy the whole address from the window in which `sublang app` is running, or start it again. "
    "Your projects are saved."
)


class Guard:
    """The token is the first part of every path. A cookie would be sent to the other ports of this machine too."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._port, self._token = app, port, secrets.token_urlsafe(24)
        self._ticket: str | None = None
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    def address(self, token: str | None = None) -> str:
        return f"http://{LOOPBACK}:{self._port}/?token={token or self._token}"

    def address_for_one_visit(self) -> str:
        """For starting a browser, whose arguments other users of the machine can see."""
        self._ticket = secrets.token_urlsafe(24)
        return self.address(self._ticket)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = self._turned_away(Request(scope)) or self._app
        await answer({**scope, "root_path": f"/{self._token}"}, receive, send_marked)

    def _turned_away(self, request: Request) -> Response | None:
        host, path = request.headers.get("host", "").lower(), request.scope["path"]
        if host not in self._hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return refusal(403, "sublang answers only its own pages. Open the address that `sublang app` printed.")
        first, slash, _ = path[1:].partition("/")
        is_known = _same(first, self._token)
        if is_known and slash:
            return None
        if is_known or (path == "/" and self._admits(request.query_params.get("token", ""))):
            return RedirectResponse(f"/{self._token}/", 303)
        return refusal(403, _WITHOUT_TOKEN) if "/api/" in path else PlainTextResponse(_WITHOUT_TOKEN, 403)

    def _admits(self, given: str) -> bool:
        if self._ticket and _same(given, self._ticket):
            self._ticket = None
            return True
        return _same(given, self._token)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())

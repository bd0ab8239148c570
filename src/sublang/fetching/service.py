"""Asks OpenAlex for a page of works, and waits or tries again as it says. Only this file sees the key."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from math import ceil
from time import sleep, time
from typing import Any

import httpx

import sublang
from sublang import progress
from sublang.errors import OptionError, SublangError
from sublang.options.fetching import SERVER_VARIABLE

_OPENALEX = "https://api.openalex.org"
_KEY_VARIABLE = "OPENALEX_API_KEY"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_PER_PAGE = 100
_TIMEOUT = 30
_PAUSES = (1, 2, 4, 8, 16)
_LONGEST_WAIT = 300
_MOST_REDIRECTS = 5


class BadRequestError(SublangError):
    """The service does not take the query, or the cursor."""


@dataclass(frozen=True)
class Page:
    works: list[dict[str, Any]]
    total: int
    next_cursor: str | None


class Service:
    def __init__(self, server: str | None) -> None:
        self.address = _works_address(os.environ.get(SERVER_VARIABLE, _OPENALEX) if server is None else server)
        self._key = os.environ.get(_KEY_VARIABLE, "").strip()
        is_local = self.address.host in _THIS_MACHINE
        if not re.fullmatch(r"[!-~]*", self._key):
            raise OptionError(f"{_KEY_VARIABLE} holds spaces or signs that no key has. Copy the key again.")
        if self._key and self.address.scheme == "http" and not is_local:
            raise OptionError(f"Over http the key could be read on its way. Use https, or unset {_KEY_VARIABLE}.")
        headers = {"User-Agent": f"sublang/{sublang.__version__}"}
        if self._key:  # In a header, because addresses end up in logs.
            headers["Authorization"] = f"Bearer {self._key}"
        try:
            self._client = httpx.Client(headers=headers, timeout=_TIMEOUT, trust_env=not is_local)
        except (ImportError, ValueError, OSError, httpx.InvalidURL):  # Its message may hold a proxy's password.
            raise SublangError("The environment's proxy or certificates cannot be used. Check HTTPS_PROXY.") from None

    def close(self) -> None:
        self._client.close()

    def page(self, search: str, cursor: str) -> Page:
        address = self.address.copy_merge_params({"filter": search, "per_page": _PER_PAGE, "cursor": cursor})
        for pause in (*_PAUSES, None):
            asked = 0.0
            try:
                response = self._get(address)
            except httpx.RequestError as error:
                trouble = f"{self.address.host} did not answer ({self._quotable(str(error) or 'timed out')})"
            else:
                if response.is_success and (page := _page_in(response)):
                    return page
                trouble, asked = self._passing_trouble(response), self._asked_wait(response)
            if pause is not None:
                progress.report(f"{trouble}. Trying again in {ceil(max(pause, asked))} s")
                sleep(max(pause, asked))
        raise SublangError(f"{trouble}, in {len(_PAUSES) + 1} tries.")

    def _get(self, address: httpx.URL) -> httpx.Response:
        for _ in range(_MOST_REDIRECTS):
            response = self._client.get(address)
            if response.next_request is None:
                return response
            address = response.next_request.url.copy_remove_param("api_key")
            if (address.scheme, address.netloc) != (self.address.scheme, self.address.netloc):
                elsewhere = self._quotable(f"{address.scheme}://{address.netloc.decode()}")
                raise SublangError(f"The service points to {elsewhere}. If you trust that, give it as `server`.")
        raise SublangError("The service redirects in a circle. Check `server`.")

    def _passing_trouble(self, response: httpx.Response) -> str:
        """Raises for trouble that another try would not mend."""
        status, said = response.status_code, ""
        if response.is_success:
            return f"{self.address.host} sent something that is not a page of works"
        with suppress(ValueError, AttributeError):
            said = self._quotable(str(response.json().get("message") or response.json().get("error") or ""))
        answer = f"{status}: {said}" if said else str(status)
        if status in (408, 429) or response.is_server_error:
            return f"OpenAlex is busy or out of order ({answer})"
        if status == 400:
            raise BadRequestError(f"OpenAlex does not take the query or a filter ({answer}).")
        advice = f"Check {_KEY_VARIABLE} and the filters" if status in (401, 403) else "Check `server`"
        raise SublangError(f"OpenAlex refused the request ({answer}). {advice}.")

    def _asked_wait(self, response: httpx.Response) -> float:
        """In seconds. Raises if that is too long to sit out."""
        headers = response.headers
        is_spent = response.status_code == 429 and headers.get("X-RateLimit-Remaining") == "0"
        wait = max(_seconds(headers.get("Retry-After")), _seconds(headers.get("X-RateLimit-Reset")) * is_spent)
        if wait <= _LONGEST_WAIT:
            return wait
        hours, minutes = divmod(ceil(wait / 60), 60)
        span = f"{hours} h {minutes} min" if hours else f"{minutes} min"
        if response.status_code != 429:
            raise SublangError(f"OpenAlex is out of order, and asks for a wait of {span}.")
        advice = "" if self._key else f" A free key in {_KEY_VARIABLE} gives a larger one."
        raise SublangError(f"The day's budget at OpenAlex is spent, and is renewed in {span}.{advice}")

    def _quotable(self, text: str) -> str:
        """A server may repeat the key that it was sent."""
        hidden = re.sub(re.escape(self._key), "[key]", text, flags=re.IGNORECASE) if self._key else text
        return " ".join(hidden.split())[:300].rstrip(".")


def _works_address(server: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        address = httpx.URL(server.strip())
        if address.scheme in ("http", "https") and address.host and not (address.query or address.userinfo):
            return address.copy_with(path=address.path.rstrip("/").removesuffix("/works") + "/works")
    # Not quoted, since it may hold a key.
    raise OptionError(f"`server` and {SERVER_VARIABLE} take an address such as {_OPENALEX}, with no key or query.")


def _page_in(response: httpx.Response) -> Page | None:
    with suppress(ValueError, KeyError, TypeError):
        answer = response.json()
        page = Page(answer["results"], int(answer["meta"]["count"]), answer["meta"]["next_cursor"])
        has_works = isinstance(page.works, list) and all(isinstance(work["id"], str) for work in page.works)
        if has_works and isinstance(page.next_cursor, str | None):
            return page
    return None


def _seconds(header: str | None) -> float:
    """A wait is given in seconds, or as the time at which it ends."""
    if header and re.fullmatch(r"\d{1,9}(\.\d+)?", header):
        return float(header)
    with suppress(ValueError):
        return parsedate_to_datetime(header or "").timestamp() - time()
    return 0

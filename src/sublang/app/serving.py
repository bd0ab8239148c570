"""Starts and stops the server."""

import atexit
import errno
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import uvicorn

from sublang.app.guard import LOOPBACK, Guard
from sublang.app.jobs import Jobs
from sublang.app.routes import application
from sublang.app.shelf import Shelf
from sublang.errors import SublangError
from sublang.shards import cache
from sublang.shards.store import scratch_folder

_FOR_A_MAP = ("formats.documents.reading", "maps.mapping", "pages.map_page", "terms.extraction")


def serve(project: Path | None, port: int, announce: Callable[[str], None], *, opens_browser: bool) -> NoReturn:
    """Until the process is told to stop."""
    listener, ready = _listening(port), threading.Event()
    guard = Guard(application(Shelf(project), Jobs(ready)), listener.getsockname()[1])
    tempfile.tempdir = str(scratch_folder(cache.folder()))  # Nothing is written but in projects and the cache.
    # A log would hold the token, which is in every path.
    logging.getLogger("uvicorn.error").disabled = True
    config = uvicorn.Config(
        guard, log_config=None, access_log=False, lifespan="off", ws="none", proxy_headers=False, server_header=False
    )
    config.load()
    server = threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    with suppress(KeyboardInterrupt, SystemExit):
        server.start()
        threading.Thread(target=_warm_up, args=(ready,), daemon=True).start()
        announce(guard.address())
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=(guard.address_for_one_visit(),), daemon=True).start()
        while server.is_alive():
            server.join(0.2)  # On Windows, Ctrl-C does not end a wait.
        raise SublangError("The server stopped by itself. Start it again: your projects are saved.")
    _leave()


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "is in use, perhaps by another sublang" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise SublangError(
            f"Port {port} {cause}. Choose another `port`, or leave it out to take a free one."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # Or each answer waits 40 ms between its parts.
    return listener


def _warm_up(ready: threading.Event) -> None:
    """Loads what a map needs, while the user looks for their files. A fault here shows again in the job."""
    with suppress(Exception):
        for module in _FOR_A_MAP:
            import_module(f"sublang.{module}")
        import_module("sublang.terms.ranking.word_facts").load_dictionaries()
    ready.set()


def _leave() -> NoReturn:
    """Removes drafts and working files. Every change is saved already, and Python would wait for the jobs' threads."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    atexit._run_exitfuncs()
    sys.stderr.flush()
    os._exit(0)

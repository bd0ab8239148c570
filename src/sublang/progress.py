"""Long steps report here. Nothing is shown unless a caller installs a listener."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[str, int, int | None], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Call `listener(step, done, total)` as work advances; `total` is None when unknown."""
    previous = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(previous)


@contextmanager
def within(part: str, done: int, total: int) -> Iterator[None]:
    """The steps within this are reported as one part of a longer job."""
    report(part, done, total)
    outer = _listener.get()
    with listening(lambda step, *_: outer(f"{part}: {step}", done, total) if outer else None):
        yield


def report(step: str, done: int = 0, total: int | None = None) -> None:
    if listener := _listener.get():
        listener(step, done, total)


def track(items: Iterable[T], step: str, total: int | None) -> Iterator[T]:
    report(step, 0, total)
    for done, item in enumerate(items, 1):
        yield item
        report(step, done, total)

"""Something too large to work on at once. A pass over it is a function of one shard, and a merge."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from sublang.errors import SublangError
from sublang.parallel import run_jobs
from sublang.shards import cache
from sublang.shards.store import Loaded, scratch_folder, stored

T = TypeVar("T")
Kept = TypeVar("Kept")
Result = TypeVar("Result")
Merged = TypeVar("Merged")
Step = Callable[[Any], Any]

# Enough to keep a cluster busy, few enough that a large corpus is never all in transit.
_JOBS_IN_FLIGHT = 64


class Held(Protocol):
    def load(self, loaded: Loaded) -> Any: ...


@dataclass(frozen=True, eq=False)
class InMemory:
    value: object

    def load(self, loaded: Loaded) -> object:
        return self.value


@dataclass(frozen=True, eq=False)
class Shard:
    """What is `held`, as some `steps` change it. What a pass makes of a shard that `spills` goes to disk."""

    held: Held
    steps: tuple[Step, ...] = ()
    spills: bool = False

    def then(self, step: Step) -> "Shard":
        return replace(self, steps=(*self.steps, step))


def through(steps: Sequence[Step], value: Any) -> Any:
    for step in steps:
        value = step(value)
    return value


class Keeper(Executor, ABC):
    """Workers that keep shards between passes."""

    is_open = True

    @abstractmethod
    def start(self, function: Step, *, keeps: bool) -> Callable[[Shard], Any]:
        """What runs the function on one shard. If it `keeps`, it gives a `Held` in place of its first value."""


@dataclass(frozen=True)
class Workplace:
    """Who does the work, and whether the next run may reuse it."""

    executor: Executor | None = None
    cache: bool = False

    def remembered(self, inputs: Callable[[], object], work: Callable[[], T]) -> T:
        """What lives on a cluster is not cached."""
        return cache.remembered(inputs() if self.is_cached else None, work)

    @property
    def is_cached(self) -> bool:
        return self.cache and not isinstance(self.executor, Keeper)

    def __reduce__(self) -> tuple[Any, ...]:
        return Workplace, (None, self.cache)


@dataclass(frozen=True, eq=False)
class Sharded(Generic[T]):
    shards: Iterable[Shard]  # a sequence, unless there is to be just one pass
    place: Workplace = field(default_factory=Workplace)

    @classmethod
    def of(cls, values: Iterable[T], place: Workplace | None = None) -> "Sharded[T]":
        return cls([Shard(InMemory(value)) for value in values], place or Workplace())

    def at(self, place: Workplace) -> "Sharded[T]":
        """Shards that a cluster holds are worked on there, unless another executor is named."""
        return Sharded(self.shards, replace(place, executor=place.executor or self.place.executor))

    def view(self, function: Callable[[T], Result]) -> "Sharded[Result]":
        """Each shard as the function gives it, which is worked out again in each pass."""
        return Sharded([shard.then(function) for shard in self.shards], self.place)

    def map(self, function: Callable[[T], Result], *, step: str) -> Iterator[Result]:
        return (result for _, result in self._run(function, step, keeps=False))

    def keep(
        self, function: Callable[[T], tuple[Kept, Result]], merge: Callable[[Iterator[Result]], Merged], *, step: str
    ) -> "tuple[Sharded[Kept], Merged]":
        """Of the two things that the function gives for each shard, the first is kept and the second is merged."""
        kept: list[Shard] = []

        def results() -> Iterator[Result]:
            for spills, (held, result) in self._run(function, step, keeps=True):
                kept.append(Shard(held, spills=spills))
                yield result

        merged = merge(results())
        return Sharded(kept, self.place), merged

    def values(self, *, step: str) -> Iterator[T]:
        return self.map(partial(through, ()), step=step)

    def kept(self, *, step: str) -> "Sharded[T]":
        """The same, worked out once for several passes."""
        return self.keep(_with_nothing, list, step=step)[0]

    def _run(self, function: Step, step: str, *, keeps: bool) -> Iterator[tuple[bool, Any]]:
        executor = self.place.executor
        if isinstance(executor, Keeper) and not executor.is_open:
            executor = None
        run = partial(self._here, function, executor, keeps)
        work = executor.start(function, keeps=keeps) if isinstance(executor, Keeper) else run
        return run_jobs(
            lambda shard: (shard.spills, work(shard)),
            self.shards,
            step=step,
            threads=_JOBS_IN_FLIGHT if executor else None,
        )

    def _here(self, function: Step, executor: Executor | None, keeps: bool, shard: Shard) -> Any:
        loaded: Loaded = {}
        job = partial(through, (*shard.steps, function), shard.held.load(loaded))
        try:
            work = executor.submit(job).result if executor else job
        except RuntimeError:
            work = job  # A result is often saved after its executor was shut down.
        if not keeps:
            return work()
        value, result = work()
        if shard.spills:
            return stored(value, scratch_folder(cache.folder() if self.place.cache else None), loaded), result
        # On disk, what several entries of the cache share is there once. But a full cache must stop nothing.
        with suppress(SublangError):
            if self.place.is_cached:
                return stored(value, scratch_folder(cache.folder()), loaded), result
        return InMemory(value), result


def _with_nothing(value: T) -> tuple[T, None]:
    return value, None

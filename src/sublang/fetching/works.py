"""Pages through a search to its end, and only then writes the file."""

import os
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sublang import progress
from sublang.errors import OptionError, SublangError
from sublang.fetching.searches import plain_query, searches
from sublang.fetching.service import BadRequestError, Service
from sublang.fetching.unfinished import START, Place, Unfinished, unfinished
from sublang.formats.atomic import write_all
from sublang.formats.portable_names import refuse_if_forbidden
from sublang.formats.source import printable
from sublang.options.declaring import takes_two
from sublang.options.fetching import FetchOptions

_ENDINGS = (".jsonl", ".ndjson")
_COUNT_TOLERANCE = 0.01  # The index changes while it is read.


@dataclass(frozen=True)
class Fetched:
    path: Path
    works: int
    notes: tuple[str, ...] = ()

    def __fspath__(self) -> str:
        return str(self.path)


@takes_two(FetchOptions)
def fetch(query: str, path: str | os.PathLike[str], options: FetchOptions) -> Fetched:
    """Saves the works of OpenAlex whose title or abstract matches, as JSON lines. The same call resumes."""
    output, plain = Path(path).expanduser(), plain_query(query)
    if output.suffix.lower() not in _ENDINGS or output.is_dir():
        raise OptionError(f"{printable(output)}: Works are saved as JSON lines. Give a file that ends in .jsonl.")
    refuse_if_forbidden(output)
    parts = searches(plain, options)
    notes = [f"Searched for: {plain}"] if plain != query.strip() else []
    with closing(Service(options.server)) as service, unfinished(output, [str(service.address), *parts]) as kept:
        if earlier := len(kept):
            notes.append(f"Went on from the {earlier:,} works of an earlier run.")
        try:
            ends = [_complete(service, kept, number, parts) for number in range(len(parts))]
        except SublangError as error:
            if not len(kept):
                raise
            raise SublangError(
                f"{error} {printable(output)} is not written yet. The {len(kept):,} works so far are kept: "
                "run the same command again to go on."
            ) from None
        if not (works := len(kept)):
            raise SublangError(f"OpenAlex has no work that matches {plain}. Widen the query, the years or the filters.")
        if missing := sum(max(end.total - end.found, 0) for end in ends):
            notes.append(f"OpenAlex counts {missing:,} more than it sent, also when asked a second time.")
        write_all({output: kept.write})
    return Fetched(output, works, tuple(notes))


def _complete(service: Service, kept: Unfinished, number: int, parts: list[str]) -> Place:
    """Results come by relevance, which may shift between pages. A second lap picks up what slipped past the cursor."""
    which = f" (search {number + 1} of {len(parts)})" if len(parts) > 1 else ""
    place, used = kept.place(number), set[str]()
    is_resumed = place.cursor != START
    while place.cursor or (place.found < place.total and place.lap == 1):
        if not place.cursor:
            place, used = kept.add(number, [], START, place.total, lap=2), set()
        cursor = place.cursor or START
        step = f"Fetching {place.total:,} works" if place.total else "Searching"
        progress.report(step + which, place.found, place.total or None)
        try:
            page = service.page(parts[number], cursor)
        except BadRequestError:
            if not is_resumed:
                raise
            place, is_resumed = kept.add(number, [], START, place.total, place.lap), False  # The cursor has expired.
            continue
        used.add(cursor)
        is_resumed = False
        is_last = not page.works or page.next_cursor in used or (place.lap > 1 and place.found >= page.total)
        total = page.total if page.works else max(page.total, place.total)
        place = kept.add(number, page.works, None if is_last else page.next_cursor, total, place.lap)
    if place.found < place.total * (1 - _COUNT_TOLERANCE):
        kept.add(number, [], START, place.total, place.lap)
        raise SublangError(f"OpenAlex counts {place.total:,} works, but sent only {place.found:,}.")
    return place

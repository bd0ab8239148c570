import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang import progress
from sublang.cli.printing import say
from sublang.options.fetching import FetchOptions


def run(
    query: Annotated[str, Argument(metavar="QUERY", help='Words and "phrases", with AND, OR, NOT and parentheses.')],
    output: Annotated[Path, Option("-o", "--output", metavar="FILE", help="Save here, as .jsonl.", readable=False)],
    options: FetchOptions,
) -> None:
    """Get me the records. Searches the titles and abstracts in OpenAlex, over the network.

    If it stops early, the same command goes on from there. A key is read from OPENALEX_API_KEY.

    Example: sublang fetch '"citizen science" AND birds' --years 2015- -o works.jsonl
    """
    try:
        with nullcontext() if sys.stderr.isatty() else progress.listening(_log):
            fetched = sublang.fetch(query, output, **options.given())
    except KeyboardInterrupt:
        say("Stopped. Run the same command again to go on.")
        raise
    say(*fetched.notes, f"Wrote {fetched.works:,} works to {output}")


def _log(step: str, done: int, total: int | None) -> None:
    """In place of the bar, as a long fetch is often left to run into a log."""
    say(f"{step}: {done:,} so far" if total else step)

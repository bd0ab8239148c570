"""The texts that are compared, or their samples, with names and authors."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Ints, matches
from sublang.classify.streams import Stream
from sublang.corpus import Corpus, passage
from sublang.corpus.columns import TITLE_OR_ID, column_named
from sublang.corpus.file_names import from_file_names, stem, work_column_for
from sublang.errors import LimitError, TooLittleTextError
from sublang.groups import Groups, label_key
from sublang.options.distances import DistanceOptions

MAX_TEXTS = 500
_LEAST_TEXTS = 3
_RELIABLE_WORDS = 2_000
_HEADINGS = ("text", "word")  # of the tables that have a column for each text


@dataclass(frozen=True, eq=False)
class Samples:
    stream: Stream
    table: pl.DataFrame  # text, author, words and id
    work: Ints  # the same for samples of one text, and for its parts
    by: str | None
    notes: tuple[str, ...]


def samples_of(corpus: Corpus, options: DistanceOptions) -> Samples:
    _refuse_too_many(len(corpus), "texts", "Select some with `where`.")
    by = options.by or _likely_authors(corpus)
    authors = _authors(corpus, by)
    whole = Stream.of(corpus.table.select(passage()).to_series())
    whole = whole.only(matches(whole.names, r"\p{L}"))
    names, least = _names(corpus), options.sample_words or 1
    if options.sample_words:
        stream, document = whole.tiled(options.sample_words, most=options.samples, exact=True)
        _refuse_too_many(len(document), "samples", "Raise `sample_words`, or take fewer of each text with `samples`.")
        numbers = np.arange(len(document)) - np.searchsorted(document, document) + 1
        shown = [f"{names[own]}_{number}" for own, number in zip(document, numbers, strict=True)]
    else:
        document = np.flatnonzero(whole.lengths)
        stream, shown = whole.pieces(whole.bounds[document], whole.bounds[document + 1]), [names[d] for d in document]
    if len(document) < _LEAST_TEXTS:
        raise TooLittleTextError(
            f"It takes {_LEAST_TEXTS} or more samples, and these texts give {len(document)}. Lower `sample_words`."
            if options.sample_words
            else f"It takes {_LEAST_TEXTS} or more texts with words, not {len(document)}. "
            "Give more, or cut them up with `sample_words`."
        )
    table = pl.DataFrame({"text": _distinct(shown), "author": authors[document], "words": stream.lengths}).with_columns(
        corpus.facts["id"][document]
    )
    notes = corpus.notes
    if left_out := [names[own] for own in np.flatnonzero(whole.lengths < least)]:
        cause = f"fewer than {least:,} words" if options.sample_words else "no words"
        notes += (f"Left out for having {cause}: {', '.join(left_out[:10])}{' …' * (len(left_out) > 10)}.",)
    if short := int((stream.lengths < _RELIABLE_WORDS).sum()):
        notes += (f"With under {_RELIABLE_WORDS:,} words, {short} of the {len(stream)} may be misplaced by chance.",)
    return Samples(stream, table, _works(corpus, by, authors)[document], by, notes)


def _refuse_too_many(count: int, what: str, advice: str) -> None:
    if count > MAX_TEXTS:
        raise LimitError(f"There are {count:,} {what}, and the limit for distances is {MAX_TEXTS}. {advice}")


def _likely_authors(corpus: Corpus) -> str | None:
    """The first column that groups the texts: it has several values, and most texts share theirs with another."""
    for name in ("author", "folder"):
        if column_named(corpus.facts, name) or name in from_file_names(corpus.facts):
            sizes = Groups.by_column(corpus, name, least=0).sizes
            if len(sizes) > 1 and 2 * sizes[sizes > 1].sum() >= len(corpus):
                return name
    return None


def _authors(corpus: Corpus, by: str | None) -> pl.Series:
    if by is None:
        return pl.Series([None] * len(corpus), dtype=pl.String)
    groups = Groups.by_column(corpus, by, least=1)
    own = np.split(groups.members.indices, groups.members.indptr[1:-1])
    return pl.Series(["; ".join(str(groups.names[k]) for k in sorted(row)) or None for row in own], dtype=pl.String)


def _works(corpus: Corpus, by: str | None, authors: pl.Series) -> Ints:
    titles = corpus.column((by and work_column_for(corpus.facts, by)) or "title")
    first: dict[tuple[str | None, str], int] = {}
    rows = enumerate(zip(authors, titles, strict=True))
    return np.array([first.setdefault((author, title), row) if title else row for row, (author, title) in rows])


def _names(corpus: Corpus) -> list[str]:
    """A file's name, with its folder if another has the same. For a record, its title."""
    name = pl.coalesce(stem(), TITLE_OR_ID)
    if "folder" in corpus.facts:
        folder = pl.col("folder").cast(pl.String).replace("", None)
        name = (
            pl.when(name.is_duplicated())
            .then(pl.concat_str(folder, name, separator="/", ignore_nulls=True))
            .otherwise(name)
        )
    return corpus.facts.select(name).to_series().to_list()


def _distinct(names: Iterable[str]) -> list[str]:
    uses, found = Counter(_HEADINGS), []
    for name in names:
        own = name
        while uses[label_key(own)]:
            uses[label_key(name)] += 1
            own = f"{name} ({uses[label_key(name)]})"
        uses[label_key(own)] += 1
        found.append(own)
    return found

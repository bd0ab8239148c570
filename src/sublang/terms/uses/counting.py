"""Pass 3: what the texts show about each candidate: how often it is used, where, and inside what."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Hashes, Ints, ranges
from sublang.tables import Sum
from sublang.terms.candidates.finding import Parsed
from sublang.terms.uses.matching import Matcher
from sublang.terms.variants.reading import ASIDE, KeyedText
from sublang.text.concordance import Spans, outside
from sublang.text.languages.grammar import Role, Shape
from sublang.text.tags import Tag
from sublang.text.uses import Located


@dataclass(frozen=True, eq=False)
class Used:
    """A shard, with what the third pass found in it."""

    parsed: Parsed
    uses: Spans  # in text order
    hidden: Spans  # of the terms that the user dropped

    def located(self) -> Located:
        return self.parsed.reading.tokens, self.uses

    def shown(self) -> Located:
        """Hiding "machine learning" must not swell "machine"."""
        return self.parsed.reading.tokens, outside(self.uses, self.hidden)

    def defining(self) -> Located:
        """The short forms in "long form (LF)"."""
        at = self.parsed.reading.defining
        return self.parsed.reading.tokens, Spans(at, np.ones(len(at), dtype=np.uint8), np.zeros_like(at))


@dataclass(frozen=True, eq=False)
class UseCounts:
    """What a shard adds to the counts of each item."""

    columns: pl.DataFrame  # a row for each `item` that it has
    nesting: pl.DataFrame

    @staticmethod
    def table_of(keys: Hashes, parts: Iterable["UseCounts"]) -> pl.DataFrame:
        """`fits` counts the uses that fit a pattern, and `nested` those inside a phrase one word longer.

        There are `containers` such phrases, and the commonest accounts for `trapped` uses.
        """
        totals: dict[str, Ints] = {}
        nesting, count = Sum("pair"), pl.col("count")
        for part in parts:
            nesting.add(part.nesting)
            for column in part.columns.drop("item"):
                totals.setdefault(column.name, np.zeros(len(keys), dtype=np.int64))[
                    part.columns["item"].to_numpy()
                ] += column.to_numpy()
        shapes = np.array([totals.pop(shape.name) for shape in Shape])
        fits = shapes.sum(axis=0)
        # A word that is often a noun is a noun, even if it is a verb more often.
        shapes[: Shape.VERB - 1] *= 3
        table = pl.DataFrame({"key": keys, "shape": shapes.argmax(axis=0).astype(np.uint8) + 1, "fits": fits, **totals})
        longer = nesting.table().group_by(item=(pl.col("pair") // 2**32).cast(pl.UInt32))
        longer_counts = longer.agg(nested=count.sum(), containers=pl.len().cast(pl.Int64), trapped=count.max())
        return (
            table.with_row_index("item").join(longer_counts, on="item", how="left", maintain_order="left").fill_null(0)
        )


def count_uses(matcher: Matcher, head_first: bool, parsed: Parsed) -> tuple[Used, UseCounts]:
    """`nominal` counts uses as a noun phrase, `ending` those that end the phrase around them, and `alone` those that
    are all of it; `bare` leaves out those with any adjective before them or an "of" after.
    `enclosed` counts uses inside the long form of an acronym that fits no pattern.
    """
    reading, size = parsed.reading, len(matcher.keys)
    text = KeyedText(matcher.vocabulary, reading)
    tokens, found = reading.tokens, matcher.uses(text)
    uses = found[found.item < size]
    start, stop = uses.start.astype(np.intp), uses.stop.astype(np.intp)

    def count(rows: Bools) -> Ints:
        return np.bincount(uses.item[rows], minlength=size)

    is_led, is_followed, is_enclosed = _joints(parsed)
    led, followed = is_led.take(start), is_followed.take(stop)
    is_noun = (parsed.role == Role.NOUN) | (parsed.role == Role.NUMBER)
    is_noun[parsed.named.last] = True
    nominal = is_noun.take(start if head_first else stop - 1)
    is_modified = np.append(False, (parsed.role == Role.ADJECTIVE) | (parsed.role == Role.PARTICIPLE))
    # As is "medium-sized enterprise" in "small and medium-sized enterprise".
    is_modified[2:] |= (tokens.tag[1:] == Tag.CCONJ) & (tokens.tag[:-1] == Tag.ADJ) & ~tokens.opens_sentence[1:]
    has_complement = np.append(parsed.role == Role.LINK, False)
    is_modified[tokens.sentence_bounds] = has_complement[tokens.sentence_bounds] = False
    # The acronym in "long form (LF)" is no second use.
    is_defining = np.zeros(len(tokens), dtype=bool)
    is_defining[reading.defining] = True
    by_document = _by_document(uses, ~(is_defining.take(start) & (uses.length == 1)), tokens.document_bounds, size)
    titled = uses[tokens.in_title(start)]
    table = {
        "frequency": np.bincount(uses.item, minlength=size),
        "documents": np.bincount(by_document.indices, minlength=size),
        "repeating": np.bincount(by_document.indices[by_document.data > 1], minlength=size),
        "titles": np.bincount(tokens.count_matrix(titled.start, titled.item, size).indices, minlength=size),
        "nominal": count(nominal),
        "ending": count(nominal & ~(led if head_first else followed)),
        "alone": count(nominal & ~led & ~followed),
        "bare": count(nominal & ~led & ~followed & ~is_modified.take(start) & ~has_complement.take(stop)),
        "enclosed": count(is_enclosed.take(start) | is_enclosed.take(stop)),
    }
    shapes, nesting = _fits(matcher, text, parsed)
    item = np.flatnonzero(table["frequency"] + sum(shapes.values()))
    columns = pl.DataFrame(
        {"item": item} | {name: own[item].astype(np.int32) for name, own in (table | shapes).items()}
    )
    return Used(parsed, uses, found[found.item == size]), UseCounts(columns, nesting)


def _fits(matcher: Matcher, text: KeyedText, parsed: Parsed) -> tuple[dict[str, Ints], pl.DataFrame]:
    """How often each item fits each pattern, and how often each is the `inner` part of an `outer` one word longer."""
    fits, size = parsed.fits, len(matcher.keys)
    rows, item = matcher.items.hits(matcher.edits.renames(fits.key) if len(matcher.edits.renames.old) else fits.key)
    shapes = np.bincount(
        item.astype(np.intp) * len(Shape) + fits.shape.take(rows) - 1, minlength=(size + 1) * len(Shape)
    )
    is_phrase = np.flatnonzero((fits.last.take(rows) > 0) & (item < size))
    rows, item = rows.take(is_phrase), item.take(is_phrase)
    start = fits.start.take(rows)
    second, last, stop = (start + own.take(rows) for own in (fits.second, fits.last, fits.stop))
    pairs = []
    for extends, first, end in ((parsed.leads.take(start), second, stop), (parsed.follows.take(last), start, last)):
        inner = matcher.items.place_of(matcher.edits.renames(text.keys(first[extends], end[extends])))
        outer = item[extends]
        pairs.append((inner.astype(np.int64) << 32 | outer)[(inner >= 0) & (inner < size) & (inner != outer)])
    pair, count = np.unique(np.concatenate(pairs), return_counts=True)
    columns = shapes.reshape(-1, len(Shape))[:size].T
    return dict(zip((shape.name for shape in Shape), columns, strict=True)), pl.DataFrame(
        {"pair": pair, "count": count}
    )


def _by_document(uses: Spans, counts: Bools, document_bounds: Ints, size: int) -> sparse.csr_array:
    """Document × item. An entry is there, if only as 0, wherever there is a use."""
    edges = np.searchsorted(uses.start, document_bounds.astype(np.int32)).astype(np.int32)
    matrix = sparse.csr_array((counts.astype(np.int32), uses.item.copy(), edges), shape=(len(edges) - 1, size))
    matrix.sum_duplicates()
    return matrix


def _joints(parsed: Parsed) -> tuple[Bools, Bools, Bools]:
    """For each gap before a token: whether a phrase goes on across it to the left, to the right, and by force."""
    reading = parsed.reading
    within = ~np.append(reading.tokens.opens_sentence, True)
    binds = np.isin(parsed.role, [Role.BOUND, Role.EPONYM, Role.HYPHEN, Role.NUMBER])
    led, followed = np.append(False, parsed.leads | binds) & within, np.append(parsed.follows | binds, False) & within
    # Inside the long form of an acronym, any word binds: "received" in "received signal strength".
    enclosed = np.zeros(len(within), dtype=bool)
    enclosed[ranges(parsed.named.start + 1, parsed.named.length - 1)] = True
    enclosed[:-1] |= parsed.role == Role.BOUND
    # The phrase goes on past the brackets in "quick response (QR) code".
    asides = reading.reworded[reading.reworded.item == ASIDE]
    led[asides.stop] = within[asides.stop]
    followed[asides.start] = followed[asides.stop - 1] = followed[asides.stop]
    return led | enclosed, followed | enclosed, enclosed

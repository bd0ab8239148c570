"""Pass 3: what the texts show about each candidate: how often it is used, where, and inside what."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Bools, Hashes, Ints, changes, numbered, owners, pair_keys, ranges
from sublang.tables import Sum
from sublang.terms.candidates.finding import Parsed
from sublang.terms.uses.matching import Matcher
from sublang.terms.variants.reading import ASIDE, KeyedText
from sublang.text.concordance import Spans, outside
from sublang.text.languages.grammar import Role, Shape
from sublang.text.tags import Tag, among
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
    shapes: tuple[Ints, Ints]  # cells of a table of item × shape, and how often each fits
    nesting: pl.DataFrame  # the `count` of an `outer` item around the key of an `inner` part one word shorter

    @staticmethod
    def merged(keys: Hashes, parts: Iterable["UseCounts"]) -> tuple[pl.DataFrame, pl.DataFrame]:
        """A row for each key, in which `fits` counts the uses that fit a pattern; and the nesting."""
        totals: dict[str, Ints] = defaultdict(lambda: np.zeros(len(keys), dtype=np.int64))
        shapes, nesting = np.zeros((len(keys), len(Shape)), dtype=np.int64), Sum("outer", "inner")
        for part in parts:
            nesting.add(part.nesting)
            np.add.at(shapes.ravel(), *part.shapes)
            item = part.columns["item"].to_numpy()
            for column in part.columns.drop("item"):
                np.add.at(totals[column.name], item, column.to_numpy().astype(np.int64))
        fits = shapes.sum(axis=1)
        # A word that is often a noun is a noun, even if it is a verb more often.
        shapes[:, : Shape.VERB - 1] *= 3
        table = pl.DataFrame({"key": keys, "shape": shapes.argmax(axis=1).astype(np.uint8) + 1, "fits": fits, **totals})
        return table.with_row_index("item"), nesting.table()


def count_uses(matcher: Matcher, head_first: bool, parsed: Parsed) -> tuple[Used, UseCounts]:
    text = KeyedText(matcher.vocabulary, parsed.reading)
    found = matcher.uses(text)
    is_hidden = found.item == len(matcher.keys)
    uses = found[~is_hidden] if is_hidden.any() else found
    columns = _tallies(parsed, uses, _settings(parsed, uses, head_first))
    return Used(parsed, uses, found[is_hidden]), UseCounts(columns, *_fits(matcher, text, parsed))


def _settings(parsed: Parsed, uses: Spans, head_first: bool) -> dict[str, Bools]:
    """`nominal` are uses as a noun phrase, `ending` those that end the phrase around them, and `alone` those that
    are all of it; `bare` leaves out those with any adjective before them or an "of" after.
    `enclosed` are uses inside the long form of an acronym that fits no pattern.
    """
    tokens, role = parsed.reading.tokens, parsed.role
    start = uses.start.astype(np.intp)
    stop = start + uses.length
    is_led, is_followed, is_enclosed = _joints(parsed)
    led, followed = is_led.take(start), is_followed.take(stop)
    is_noun = among(role, Role.NOUN, Role.NUMBER)
    is_noun[parsed.named.last] = True
    nominal = is_noun.take(start if head_first else stop - 1)
    is_modified = np.append(False, among(role, Role.ADJECTIVE, Role.PARTICIPLE))
    # As is "medium-sized enterprise" in "small and medium-sized enterprise".
    is_modified[2:] |= among(tokens.tag[1:], Tag.CCONJ) & among(tokens.tag[:-1], Tag.ADJ) & ~tokens.opens_sentence[1:]
    has_complement = np.append(among(role, Role.LINK), False)
    is_modified[tokens.sentence_bounds] = has_complement[tokens.sentence_bounds] = False
    # The acronym in "long form (LF)" is no second use.
    is_defining = np.zeros(len(tokens), dtype=bool)
    is_defining[parsed.reading.defining] = True
    return {
        "repeating": ~(is_defining.take(start) & (uses.length == 1)),
        "titles": tokens.in_title(start),
        "nominal": nominal,
        "ending": nominal & ~(led if head_first else followed),
        "alone": nominal & ~led & ~followed,
        "bare": nominal & ~led & ~followed & ~is_modified.take(start) & ~has_complement.take(stop),
        "enclosed": is_enclosed.take(start) | is_enclosed.take(stop),
    }


def _tallies(parsed: Parsed, uses: Spans, settings: dict[str, Bools]) -> pl.DataFrame:
    """For each item, its uses in each setting. But `titles` counts documents with one, and `repeating` with two."""
    document = owners(np.searchsorted(uses.start, parsed.reading.tokens.document_bounds.astype(np.int32)))
    # One sort of item, document and a bit for each setting brings together all that is counted together.
    marks = np.zeros(len(uses), dtype=np.uint8)
    for bit, holds in enumerate(settings.values()):
        marks += holds * np.uint8(1 << bit)
    packed = uses.item.astype(np.int64) << 24 | document
    packed <<= 8
    packed |= marks
    packed.sort()
    marks = packed.astype(np.uint8)
    packed >>= 8
    pair_starts = np.flatnonzero(changes(packed))
    pair_items = packed.take(pair_starts) >> 24
    first_pairs = np.flatnonzero(changes(pair_items))
    item_starts = pair_starts.take(first_pairs)
    columns = {
        "item": pair_items.take(first_pairs),
        "frequency": np.diff(item_starts, append=len(uses)),
        "documents": np.diff(first_pairs, append=len(pair_starts)),
    }
    for bit, name in enumerate(settings):
        holds = marks & (1 << bit) > 0
        if least := {"titles": 1, "repeating": 2}.get(name):
            columns[name] = _run_counts(_run_counts(holds, pair_starts) >= least, first_pairs)
        else:
            columns[name] = _run_counts(holds, item_starts)
    return pl.DataFrame(columns)


def _run_counts(holds: Bools, starts: Ints) -> Ints:
    passed = np.zeros(len(holds) + 1, dtype=np.int32)
    np.cumsum(holds, out=passed[1:])
    return np.diff(passed.take(starts), append=passed[-1])


def _fits(matcher: Matcher, text: KeyedText, parsed: Parsed) -> tuple[tuple[Ints, Ints], pl.DataFrame]:
    fits = parsed.fits
    rows, item = matcher.items.hits(matcher.edits.renames(fits.key))
    if not (is_shown := item < len(matcher.keys)).all():
        rows, item = rows[is_shown], item[is_shown]
    shapes = np.unique(item * len(Shape) + fits.shape.take(rows) - 1, return_counts=True)
    is_phrase = np.flatnonzero(fits.last.take(rows) > 0)
    rows, item = rows.take(is_phrase), item.take(is_phrase)
    start = fits.start.take(rows)
    second, last, stop = (start + own.take(rows) for own in (fits.second, fits.last, fits.stop))
    leads, follows = parsed.leads.take(start), parsed.follows.take(last)
    outer = np.append(item.compress(leads), item.compress(follows))
    inner = text.keys(
        np.append(second.compress(leads), start.compress(follows)),
        np.append(stop.compress(leads), last.compress(follows)),
    )
    pair, first = numbered(inner + pair_keys(outer, outer))
    return shapes, pl.DataFrame({"outer": outer.take(first), "inner": inner.take(first), "count": np.bincount(pair)})


def _joints(parsed: Parsed) -> tuple[Bools, Bools, Bools]:
    """For each gap before a token: whether a phrase goes on across it to the left, to the right, and by force."""
    reading = parsed.reading
    within = ~np.append(reading.tokens.opens_sentence, True)
    binds = among(parsed.role, Role.BOUND, Role.EPONYM, Role.HYPHEN, Role.NUMBER)
    led, followed = np.append(False, parsed.leads | binds) & within, np.append(parsed.follows | binds, False) & within
    # Inside the long form of an acronym, any word binds: "received" in "received signal strength".
    enclosed = np.zeros(len(within), dtype=bool)
    enclosed[ranges(parsed.named.start + 1, parsed.named.length - 1)] = True
    enclosed[:-1] |= among(parsed.role, Role.BOUND)
    # The phrase goes on past the brackets in "quick response (QR) code".
    asides = reading.reworded[reading.reworded.item == ASIDE]
    led[asides.stop] = within[asides.stop]
    followed[asides.start] = followed[asides.stop - 1] = followed[asides.stop]
    return led | enclosed, followed | enclosed, enclosed

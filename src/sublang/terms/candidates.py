"""Finds every phrase that could be a term, and gathers the occurrences of each."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Growing, Hashes, Ints, bounds, changes, owners, place_of, ranges
from sublang.parallel import run_jobs, together
from sublang.terms.keys import WordKeys
from sublang.terms.patterns import NOUN_PHRASES, Grammar, Role, Shape
from sublang.terms.roles import token_roles
from sublang.terms.vocabulary import Vocabulary
from sublang.text.concordance import Spans
from sublang.text.tags import NOUNS, Tag, among

LONGEST = 7  # tokens in a phrase found by pattern
_BLOCK = 500_000
_BLOCKS_KEPT = 40
_DROPPED = 0


@dataclass(frozen=True, eq=False)
class Edits:
    """The user's changes, as keys."""

    renames: dict[int, int] = field(default_factory=dict)  # to 0 for a term that is dropped
    wanted: Collection[str] = ()  # phrases to find whatever their tags
    keep_apart: Collection[str] = ()


@dataclass(frozen=True, eq=False)
class Candidates:
    """Occurrences in text order; `item` is the place in `keys`."""

    vocabulary: Vocabulary
    grammar: Grammar
    role: Ints  # of each token
    spans: Spans
    shape: Ints  # of each occurrence
    keys: Hashes  # of each candidate

    def __len__(self) -> int:
        return len(self.keys)


def find_candidates(vocabulary: Vocabulary, grammar: Grammar, edits: Edits, *, min_frequency: int = 1) -> Candidates:
    tokens = vocabulary.tokens
    starts = tokens.document_bounds[changes(tokens.document_bounds // _BLOCK)]
    blocks = list(pairwise(np.unique([*starts, len(tokens)]).tolist())) or [(0, 0)]
    role, known = together(
        lambda: token_roles(vocabulary, only_tags=grammar is NOUN_PHRASES),
        lambda: (
            _known_phrases(vocabulary, edits.wanted)
            if grammar is not NOUN_PHRASES or edits.wanted
            else Spans.joined([])
        ),
    )
    renames = {old: edits.renames.get(new, new) for old, new in vocabulary.same_meaning.items()} | edits.renames
    old_keys, new_keys = (np.array(list(keys), dtype=np.uint64) for keys in (renames, renames.values()))

    def occurrences(block: tuple[int, int]) -> pl.DataFrame:
        edges = np.searchsorted(known.start, np.array(block, dtype=np.int32))
        found = _with_known(_matches(vocabulary, grammar, role, *block), vocabulary, known[edges[0] : edges[1]])
        key = found["key"].to_numpy(writable=True)
        renamed = place_of(key, old_keys)
        key[renamed >= 0] = new_keys[renamed[renamed >= 0]]
        if edits.keep_apart:
            key = _kept_apart(vocabulary, found, key, edits.keep_apart)
        return found.with_columns(key=key).filter(key != _DROPPED)

    # The phrases of a large corpus are found twice, since keeping them all would take too much memory.
    found_in = cache(occurrences) if len(blocks) <= _BLOCKS_KEPT else occurrences
    keys, shapes = _common_keys(run_jobs(found_in, blocks, step="Finding phrases"), min_frequency), Growing(np.uint8)

    def numbered(block: tuple[int, int]) -> pl.DataFrame:
        found = found_in(block)
        item = place_of(found["key"].to_numpy(), keys)
        return found.drop("key").with_columns(item=item).filter(item >= 0)

    def spans() -> Iterator[Spans]:
        for part in run_jobs(numbered, blocks, step="Counting phrases"):
            shapes.extend(part["shape"].to_numpy())
            yield Spans(*(part[name].to_numpy() for name in ("start", "length", "item")))

    return Candidates(vocabulary, grammar, role, Spans.joined(spans()), shapes.finished(), keys)


def _common_keys(parts: Iterable[pl.DataFrame], min_frequency: int) -> Hashes:
    every = Growing(np.uint64)
    for part in parts:
        every.extend(part["key"].to_numpy())
    keys = every.finished()
    keys.sort()
    # In sorted order, a key that occurs often enough is still there so many places on.
    is_common = keys[min_frequency - 1 :] == keys[: max(len(keys) - min_frequency + 1, 0)]
    common: Hashes = keys[: len(is_common)][is_common & changes(keys)[: len(is_common)]]
    return common


def _matches(vocabulary: Vocabulary, grammar: Grammar, role: Ints, first: int, stop: int) -> pl.DataFrame:
    """Runs the automaton from every token at once."""
    opens = np.append(vocabulary.tokens.opens_sentence[first:stop], True)
    roles, unit = np.append(role[first:stop], np.uint8(Role.NOTHING)), vocabulary.unit[first:stop]
    start = np.flatnonzero(grammar.moves[1][roles]).astype(np.int32)
    state, key = grammar.moves[1][roles[start]], vocabulary.keys.hash[unit[start]]
    after_hyphen = np.roll(roles == Role.HYPHEN, 1)
    parts = []
    for length in range(1, LONGEST + 1):
        shape, following = grammar.accepts[state], roles[start + length]
        is_cut = (following == Role.HYPHEN) | after_hyphen[start] | after_hyphen[start + length]
        is_cut |= (shape == Shape.LINKED) & (following == Role.NOUN) & ~opens[start + length]
        hit = np.flatnonzero((shape > 0) & ~is_cut)
        lengths = np.full(len(hit), length, dtype=np.uint8)
        parts.append(
            pl.DataFrame({"start": start[hit] + first, "length": lengths, "key": key[hit], "shape": shape[hit]})
        )
        state = grammar.moves[state, following] * ~opens[start + length]
        alive = np.flatnonzero(state)
        start, state = start[alive], state[alive]
        key = vocabulary.keys.extended(key[alive], unit[start + length])
    return pl.concat(parts)


def _known_phrases(vocabulary: Vocabulary, wanted: Collection[str]) -> Spans:
    """Long forms of acronyms, and phrases that the user named, are terms whatever their pattern."""
    long_forms, tag = vocabulary.long_forms, vocabulary.tokens.tag
    # The patterns find those that are plain noun phrases.
    odd = ~among(tag[ranges(long_forms.start, long_forms.length)], *NOUNS, Tag.ADJ)
    is_odd = np.bincount(owners(bounds(long_forms.length)), odd, len(long_forms)) > 0
    long_forms = long_forms[is_odd | ~among(tag[long_forms.last], *NOUNS) | (long_forms.length > LONGEST)]
    longest = int(long_forms.length.max(initial=0))
    prefixes = [
        vocabulary.keys.of_spans(vocabulary.tokens.word, long_forms.start, np.minimum(long_forms.length, length)).hash
        for length in range(1, longest + 1)
    ]
    parts = [vocabulary.search(np.unique(prefixes[-1]), longest, np.unique(prefixes))] if prefixes else []
    if wanted:
        parts.append(vocabulary.find(list(wanted)))
    spans = Spans.joined(parts)
    return spans[np.argsort(spans.start, kind="stable")]


def _with_known(found: pl.DataFrame, vocabulary: Vocabulary, known: Spans) -> pl.DataFrame:
    columns = {"start": known.start, "length": known.length, "key": vocabulary.span_keys(known)}
    both = pl.concat([found, pl.DataFrame(columns).with_columns(shape=pl.lit(Shape.PLAIN, pl.UInt8))])
    place = both["start"].to_numpy().astype(np.int64) * 256 + both["length"].to_numpy()
    order = np.argsort(place, kind="stable")
    return both[order[changes(place[order])]]


def _kept_apart(vocabulary: Vocabulary, found: pl.DataFrame, key: Hashes, forms: Collection[str]) -> Hashes:
    """Gives each of these forms a key that no other form has."""
    as_written = WordKeys.of(vocabulary.lower, ignoring=())
    written = as_written.of_spans(vocabulary.tokens.word, found["start"].to_numpy(), found["length"].to_numpy()).hash
    return np.where(np.isin(~written, vocabulary.keys_apart(forms)), ~written, key)

"""What the texts show about each candidate: how often, where, and inside what."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, changes, tally
from sublang.terms.candidates import Candidates
from sublang.terms.patterns import Role, Shape


def usage(candidates: Candidates) -> pl.DataFrame:
    """Counts for each candidate, from its own occurrences and their neighbours alone.

    `alone` counts uses as a whole phrase, `ending` as the end of one, and `nested` inside one a word longer.
    There are `containers` such phrases, and the commonest accounts for `trapped` uses.
    """
    spans, tokens, size = candidates.spans, candidates.vocabulary.tokens, len(candidates)

    def count(rows: Bools) -> Ints:
        return tally(spans.item[rows], size)

    extends_left, extends_right = _extensions(candidates)
    documents, repeating = _spread(document_counts(candidates))
    titled = spans[tokens.in_title(spans.start)]
    left = _neighbours(candidates, extends_left, spans.start[extends_left] - 1)
    right = _neighbours(candidates, extends_right, spans.start[extends_right] + spans.length[extends_right])
    shapes = np.array([count(candidates.shape == shape) for shape in Shape])
    frequency = shapes.sum(axis=0)
    # A word that is often a noun is a noun, even if it is a verb more often.
    shapes[Shape.VERB - 1] //= 3
    return pl.DataFrame(
        {
            "frequency": frequency,
            "documents": documents,
            "repeating": repeating,
            "titles": np.bincount(tokens.count_matrix(titled.start, titled.item, size).indices, minlength=size),
            "shape": shapes.argmax(axis=0) + 1,
            "alone": count(~extends_left & ~extends_right),
            "ending": count(~(extends_left if candidates.grammar.head_first else extends_right)),
            "nested": left[2] + right[2],
            "containers": left[0] + right[0],
            "trapped": np.maximum(left[1], right[1]),
        }
    )


def _spread(counts: sparse.csr_array) -> tuple[Ints, Ints]:
    """The documents that have each candidate, and those that have it more than once."""
    return tally(counts.indices, counts.shape[1]), tally(counts.indices[counts.data > 1], counts.shape[1])


def document_counts(candidates: Candidates) -> sparse.csr_array:
    """Document × candidate. The acronym in "long form (LF)" is no second use."""
    tokens, spans = candidates.vocabulary.tokens, candidates.spans
    is_defining = np.zeros(len(tokens), dtype=bool)
    is_defining[candidates.vocabulary.defining_tokens] = True
    is_defining &= candidates.vocabulary.unit != tokens.word
    counts = (~(is_defining[spans.start] & (spans.length == 1))).astype(np.int32)
    # Occurrences are in text order, so each document's are a run of them.
    edges = np.searchsorted(spans.start, tokens.document_bounds.astype(np.int32)).astype(np.int32)
    matrix = sparse.csr_array((counts, spans.item.copy(), edges), shape=(len(tokens.corpus), len(candidates)))
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return matrix


def _extensions(candidates: Candidates) -> tuple[Bools, Bools]:
    """Whether the phrase around each occurrence goes on to its left, and to its right."""
    vocabulary, spans, role = candidates.vocabulary, candidates.spans, candidates.role
    tokens = vocabulary.tokens
    is_noun = role == Role.NOUN
    is_adjective = (role == Role.ADJECTIVE) & ~vocabulary.are_general("modifiers")[tokens.word]
    leads, follows = (
        (is_noun, is_noun | is_adjective) if candidates.grammar.head_first else (is_noun | is_adjective, is_noun)
    )
    led, followed = np.roll(leads, 1) & ~tokens.opens_sentence, np.roll(follows & ~tokens.opens_sentence, -1)
    # Inside the long form of an acronym, any word binds: "received" in "received signal strength".
    long_forms = vocabulary.definitions
    for step in range(1, int(long_forms.length.max(initial=0))):
        inner = long_forms.start[long_forms.length > step] + step
        led[inner] = followed[inner - 1] = True
    return led[spans.start], np.concatenate([followed[some.last] for some in spans.blocks()])


def _neighbours(candidates: Candidates, rows: Bools, neighbour: Ints) -> tuple[Ints, Ints, Ints]:
    """For each candidate: how many different words stand there, how often the commonest does, and how often any."""
    vocabulary = candidates.vocabulary
    same_word = vocabulary.same_word
    pairs = candidates.spans.item[rows].astype(np.int64)
    pairs *= len(same_word)
    pairs += same_word[vocabulary.unit[neighbour]]
    pairs.sort()
    firsts = np.flatnonzero(changes(pairs))
    item = pairs[firsts] // max(len(same_word), 1)
    most = np.zeros(len(candidates), dtype=np.int64)
    uses = np.diff(firsts, append=len(pairs))
    np.maximum.at(most, item, uses)
    return np.bincount(item, minlength=len(candidates)), most, np.bincount(item, uses, len(candidates)).astype(np.int64)

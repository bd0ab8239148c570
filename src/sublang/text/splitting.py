"""Cuts passages into words.

Passages are cut at spaces first. The costly pattern then runs once for each distinct chunk, and a gather
spreads its pieces back over the text.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Ints, bounds, encode, matches, owners
from sublang.text.languages.writing import DEFAULT_WRITING, Writing

_ALNUM = r"[\p{L}\p{N}\p{M}\u00ad]"
_PLAIN_CHUNK = r"^\(?[A-Za-z]+(?:-[A-Za-z]+)*\)?[.,;:]?\n?$"
_CUT = "\x01"  # Marks where a clitic starts. It is not in the passage, so it has no width.


@dataclass(frozen=True, eq=False)
class Words:
    """Token `i` is `spellings[word[i]]`, at character `offset[i]` of its passage."""

    spellings: pl.Series
    word: Ints
    offset: Ints
    document_bounds: Ints
    line_starts: Ints  # for each line break, the number of tokens before it
    writing: Writing = DEFAULT_WRITING


def split_words(passages: pl.Series, writing: Writing = DEFAULT_WRITING) -> Words:
    # The space put after each line break makes it end a chunk, and is not counted in offsets.
    chunked = passages.str.replace_many({"\n": "\n ", _CUT: "\t"}).str.split(" ")
    chunk, chunks = encode(chunked.explode())
    chunk = chunk.astype(np.intp)  # NumPy would otherwise convert it for every lookup.
    chunk_bounds = bounds(chunked.list.len().to_numpy())
    ends_line = chunks.str.ends_with("\n").to_numpy()
    width = (chunks.str.len_chars().to_numpy() + ~ends_line).take(chunk)
    chunk_offset = np.cumsum(width, dtype=np.uint32) - width
    chunk_offset -= np.repeat(chunk_offset[chunk_bounds[:-1]], np.diff(chunk_bounds))

    spellings, piece_word, piece_offset, piece_counts = _split_chunks(chunks, writing)
    token_bounds = bounds(piece_counts.take(chunk))
    home = owners(token_bounds)
    piece = (bounds(piece_counts).take(chunk) - token_bounds[:-1]).take(home)
    piece += np.arange(len(piece), dtype=np.int32)
    return Words(
        spellings,
        piece_word.take(piece),
        chunk_offset.take(home) + piece_offset.take(piece),
        token_bounds[chunk_bounds],
        token_bounds[np.flatnonzero(ends_line.take(chunk)) + 1],
        writing,
    )


def _split_chunks(chunks: pl.Series, writing: Writing) -> tuple[pl.Series, Ints, Ints, Ints]:
    """The distinct words; each piece's word and offset in its chunk; each chunk's number of pieces."""
    with_sign = chunks.str.contains_any(list(writing.clitic_signs)).arg_true()
    marked = chunks.gather(with_sign)
    for clitic in writing.clitics:
        marked = marked.str.replace_all(clitic, f"${{1}}{_CUT}${{2}}")
    # Most chunks are a plain word with a mark or two beside it, for which a far smaller pattern gives the same.
    chunk = pl.col("chunk")
    is_plain = chunk.str.contains(_PLAIN_CHUNK) & ~chunk.str.contains(rf"^\(?(?i:{writing.abbreviations}|www)\.")
    parts = (
        pl.when(rows).then(chunk).str.extract_all(pattern)
        for rows, pattern in ((is_plain, r"[A-Za-z-]+|[().,;:\n]"), (~is_plain, _piece(writing)))
    )
    split = chunks.clone().scatter(with_sign, marked).to_frame("chunk").select(pl.coalesce(parts)).to_series()
    pieces = split.explode(empty_as_null=False)
    edges = bounds(split.list.len().to_numpy())
    home = owners(edges)
    start = bounds(pieces.str.len_chars().to_numpy() * (pieces != _CUT).to_numpy())
    offset = (start[:-1] - start[edges[home]]).astype(np.uint32)
    visible = ~matches(pieces, r"^[\s\p{Cc}\p{Cf}]+$")
    word, spellings = encode(pieces.filter(visible))
    return spellings, word, offset[visible], np.diff(bounds(visible)[edges]).astype(np.int32)


@cache
def _piece(writing: Writing) -> str:
    endings = "|".join([r"\.(?:js|NET|com|org)\b|\+{1,2}\B|#\B", *writing.word_endings])
    return "|".join(
        [
            r"\x01|\n|[\s\p{Cc}\p{Cf}]",
            r"(?:https?://|www\.)[!#-;=?-~]*[A-Za-z0-9/]",
            r"[\w.+-]{1,64}@\w[\w-]*(?:\.[\w-]+)+",
            r"(?:\p{L}\.){2,}\B|Ph\.D\.",
            rf"(?i:{writing.abbreviations})\.",
            r"(?:C/)?\p{Lu}\+\+\d*|\p{Lu}/\p{Lu}\b",
            # An element in an oxidation state, as in Cr(VI).
            r"(?:\p{Lu}\p{Ll}?|\p{L}+(?:um|on|ic|ine|ese|el|er|alt|ury|ead|old))"
            r"\((?:I{1,3}|IV|VI{0,3}|0)\)(?:-\p{L}+)?",
            writing.own_tokens,
            # A word: letters and digits, joined by hyphens and the like, with decimal points between digits.
            rf"(?:\d[.,:]\d|{_ALNUM})(?:\d[.,:]\d|{_ALNUM}|[.]\d|[-‐‑–_&'’](?:\d[.,:]\d|{_ALNUM}))*(?:{endings})?",
            r"\.{2,}|-{2,}|[!?]+|.",
        ]
    )

"""Parts "blockchain-based" in two, so that it counts as a use of "blockchain" too."""

from dataclasses import replace

import numpy as np
import polars as pl

from sublang.arrays import encode
from sublang.terms.variants.common_words import are_modifiers
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens

_ENDINGS = r"\w{2,}[^e]ed|driven|aware|like|free|specific|dependent|friendly|efficient|wise|led|centric|intensive"
MODIFYING_ENDING = rf"(?i)[-‐‑–](?:{_ENDINGS})$"


def with_compounds_parted(tokens: TaggedTokens) -> TaggedTokens:
    """The second token keeps the hyphen."""
    spellings = tokens.spellings
    compounds = spellings.str.contains(rf"(?:\w\w|\)){MODIFYING_ENDING}").arg_true() if tokens.language == "en" else []
    if not len(compounds):
        return tokens
    table = pl.DataFrame({"row": compounds, "whole": spellings[compounds]})
    table = table.with_columns(
        ending=pl.col("whole").str.extract(MODIFYING_ENDING, 0), stem=pl.col("whole").str.replace(MODIFYING_ENDING, "")
    )
    table = table.filter(~are_modifiers(table["stem"].str.to_lowercase()))
    row = table["row"].to_numpy()
    is_parted = np.zeros(len(spellings), dtype=bool)
    is_parted[row] = True
    firsts = spellings.clone().scatter(row, table["stem"])
    number, distinct = encode(pl.concat([firsts, table["ending"]]))
    ending = np.zeros(len(spellings), dtype=np.int32)
    ending[row] = number[len(spellings) :]

    at = np.flatnonzero(is_parted[tokens.word])
    whole = tokens.word[at]
    return replace(
        tokens,
        spellings=distinct,
        word=np.insert(number[tokens.word], at + 1, ending[whole]),
        offset=np.insert(tokens.offset, at + 1, tokens.offset[at] + firsts.str.len_chars().to_numpy()[whole]),
        sentence_bounds=tokens.sentence_bounds + np.searchsorted(at, tokens.sentence_bounds),
        document_bounds=tokens.document_bounds + np.searchsorted(at, tokens.document_bounds),
        tag=np.insert(tokens.tag, at + 1, np.where(tokens.tag[at] == Tag.X, Tag.X, Tag.ADJ)),
        in_heading=np.insert(tokens.in_heading, at + 1, tokens.in_heading[at]),
    )

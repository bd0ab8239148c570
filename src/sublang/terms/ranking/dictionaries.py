"""Looks candidates up in a language's dictionaries, under the keys that their variants share."""

from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Floats, Hashes, Ints, KeySet
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.spellings import key_letters
from sublang.text.languages import Language
from sublang.text.languages.phrasing import Dictionary


def looked_up(lexicon: CorpusLexicon, keys: Hashes, dictionary: Dictionary) -> dict[str, Floats]:
    """Each number that the dictionary has for these keys; 0 where it has none."""
    table, known, row = keyed(dictionary, lexicon.language, lexicon.merging)
    rows = np.append(row, [table.height])[known.place_of(keys)]
    return {column.name: np.append(column.to_numpy(), [0.0])[rows] for column in table.get_columns()[1:]}


@cache
def keyed(dictionary: Dictionary, language: Language, merging: frozenset[str]) -> tuple[pl.DataFrame, KeySet, Ints]:
    table = dictionary()
    phrases = table.to_series().str.replace_all("'s ", " ", literal=True)
    keys, row = np.unique(Keys.of(key_letters(phrases, merging, language)).hash, return_index=True)
    return table, KeySet(keys), row

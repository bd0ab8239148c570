"""Looks candidates up in a language's dictionaries, under the keys that their variants share."""

from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Floats, Hashes, Ints, KeySet
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.spellings import key_letters
from sublang.text.languages import USUAL, Language, language_of
from sublang.text.languages.en.packaged import prebuilt
from sublang.text.languages.phrasing import Dictionary

_USUAL_MERGING = frozenset({"spelling", "spacing"})  # the kinds that change a key


def looked_up(lexicon: CorpusLexicon, keys: Hashes, dictionary: Dictionary) -> dict[str, Floats]:
    """Each number that the dictionary has for these keys; 0 where it has none."""
    table, known, row = keyed(dictionary, lexicon.language, lexicon.merging)
    rows = np.append(row, [table.height])[known.place_of(keys)]
    return {column.name: np.append(column.to_numpy(), [0.0])[rows] for column in table.get_columns()[1:]}


@cache
def keyed(dictionary: Dictionary, language: Language, merging: frozenset[str]) -> tuple[pl.DataFrame, KeySet, Ints]:
    if language.code == USUAL and merging >= _USUAL_MERGING:
        keys = _dictionary_keys().filter(dictionary=language.phrasing.dictionaries.index(dictionary))
    else:
        keys = _keys(dictionary, language, merging)
    return dictionary(), KeySet(keys["key"].to_numpy()), keys["row"].to_numpy()


def _keys(dictionary: Dictionary, language: Language, merging: frozenset[str]) -> pl.DataFrame:
    """Each `key`, and the first `row` that has it."""
    phrases = dictionary().to_series().str.replace_all("'s ", " ", literal=True)
    keys, row = np.unique(Keys.of(key_letters(phrases, merging, language)).hash, return_index=True)
    return pl.DataFrame({"key": keys, "row": row.astype(np.int32)})


@prebuilt
def _dictionary_keys() -> pl.DataFrame:
    language = language_of(USUAL)
    return pl.concat(
        _keys(dictionary, language, _USUAL_MERGING).with_columns(dictionary=number)
        for number, dictionary in enumerate(language.phrasing.dictionaries)
    )

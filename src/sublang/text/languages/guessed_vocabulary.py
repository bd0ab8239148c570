"""What a tagger knows of words when its language has a small treebank and no dictionary.

`word-classes.parquet` holds the likely parts of speech of the commoner words, guessed from which of their
inflections occur. tools/train_tagger.py makes it.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import polars as pl

from sublang.arrays import Index
from sublang.text.word_features import HYPHENATED, affixes, word_forms

WORD_CLASSES = "word-classes.parquet"
_LAST_PART_LENGTHS = range(12, 3, -1)
_SHORTEST_FIRST_PART = 3
_LONG_PART = 6  # last parts of this length or more are trusted alike
_LONGEST_UNKNOWN_NAME = 8  # a longer word that is not listed is more often a technical one


@dataclass(frozen=True, eq=False)
class GuessedVocabulary:
    """A class is the likeliest tag's letter, a digit for how sure that is, and the letter of a close second."""

    folder: Path
    has_compounds: bool = False
    capitalises_nouns: bool = False

    def features(self, spellings: pl.Series) -> pl.DataFrame:
        guess, case, word = pl.col("guess"), pl.col("shape").str.head(2), pl.col("word")
        return self._classed(spellings).select(
            "word",
            *affixes(),
            "shape",
            head=HYPHENATED + pl.col("head"),
            usual=guess.str.head(1) + case,
            dictionary=guess,
            main_use=guess + pl.col("source") + case,
            cased_word=word + case,
            cased_suffix=word.str.tail(2) + case,
            classed_suffix=word.str.tail(2) + guess.str.head(1),
        )

    def in_running_text(self, spellings: pl.Series) -> pl.Series:
        written, guess = pl.col("written"), pl.col("guess")
        usual = written.str.to_lowercase()
        if self.capitalises_nouns:
            usual = pl.when(guess.str.contains("^[NP]|^$")).then(written.str.to_titlecase()).otherwise(usual)
        # Short words in capitals are acronyms more often than shouting.
        is_acronym = written.str.contains(r"^\p{Lu}{2,4}s?$") & guess.str.contains("^P|^$|^[NJV].P")
        is_short_and_unknown = (guess == "") & (written.str.len_chars() <= _LONGEST_UNKNOWN_NAME)
        is_name = (guess.str.contains("^P[123]") | is_short_and_unknown) & written.str.contains(r"\p{Ll}")
        is_code = written.str.contains(r"\d|\p{Ll}\p{Lu}")
        return self._classed(spellings).select(pl.when(~(is_acronym | is_name | is_code)).then(usual)).to_series()

    def _classed(self, spellings: pl.Series) -> pl.DataFrame:
        """With the class as `guess`, and as `source` the part of the word that gave it."""
        words = word_forms(spellings)
        word, head = (pl.col(name).str.replace_all("ß", "ss") for name in ("word", "head"))  # as in wordfreq
        head = head.str.strip_chars_end("-")
        parts = {"": word, "-": head}
        if self.has_compounds:
            for length in _LAST_PART_LENGTHS:
                fits = head.str.len_chars() >= length + _SHORTEST_FIRST_PART
                parts["+" * length] = pl.when(fits).then(head.str.tail(length)).otherwise(pl.lit(""))
        index, classes = self._classes
        row, source = index.find(words.select(word).to_series()), np.zeros(words.height, dtype=np.intp)
        unknown = np.flatnonzero(row < 0)
        tried = words.select("word", "head")[unknown].select(part.alias(f"by{name}") for name, part in parts.items())
        found = index.find(pl.concat(tried.get_columns())).reshape(len(parts), len(unknown))
        source[unknown] = np.where((found >= 0).any(axis=0), (found >= 0).argmax(axis=0), len(parts) - 1)
        row[unknown] = found[source[unknown], np.arange(len(unknown))]
        return words.with_columns(
            guess=classes.gather(np.where(row < 0, len(classes) - 1, row)),
            source=pl.Series([name[:_LONG_PART] for name in parts]).gather(source),
        )

    @cached_property
    def _classes(self) -> tuple[Index, pl.Series]:
        table = pl.read_parquet((self.folder / WORD_CLASSES).read_bytes())
        return Index(table["word"]), table["class"].extend_constant("", 1)  # the last is for unknown words

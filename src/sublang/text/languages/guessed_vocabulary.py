"""What a tagger knows of words when its language has a small treebank and no dictionary.

`word-classes.parquet` holds the likely parts of speech of the commoner words, guessed from which of their
inflections occur. tools/train_tagger.py makes it.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import polars as pl

from sublang.arrays import Index
from sublang.text.word_features import HYPHENATED, affixes, look_up, word_forms

WORD_CLASSES = "word-classes.parquet"
_LAST_PART_LENGTHS = range(12, 3, -1)
_SHORTEST_FIRST_PART = 3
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
        guess, source = pl.repeat("", words.height, eager=True), pl.repeat("", words.height, eager=True)
        for name, part in parts.items():
            unknown = (guess == "").arg_true()
            guess.scatter(unknown, look_up(words[unknown].select(part).to_series(), *self._classes))
            source.scatter(unknown, name[:6])
        return words.with_columns(guess=guess, source=source)

    @cached_property
    def _classes(self) -> tuple[Index, pl.Series]:
        table = pl.read_parquet((self.folder / WORD_CLASSES).read_bytes())
        return Index(table["word"]), table["class"]

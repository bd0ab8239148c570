"""What the tagger sees of a word, whatever its context."""

from functools import cache

import polars as pl

from sublang.arrays import Index
from sublang.text.languages.en import packaged
from sublang.text.spelling import plain

# Telling enough to be worth weights at the neighbouring positions as well.
CONTEXT_FEATURES = ("word", "suffix2", "suffix3", "shape", "usual", "usual_lower", "dictionary")


def word_features(spellings: pl.Series) -> pl.DataFrame:
    """A row for each word and a string column for each kind of feature."""
    written, word, head = pl.col("written"), pl.col("word"), pl.col("head")
    shape = written
    for pattern, mark in ((r"\p{Ll}+", "x"), (r"\p{Lu}{2,}", "XX"), (r"\d+", "d")):
        shape = shape.str.replace_all(pattern, mark)
    shape = shape.str.replace_all(r"\p{Lu}", "X").str.slice(0, 7)
    hyphenated = pl.when(head != word).then(pl.lit("-")).otherwise(pl.lit(""))
    # The last part of a hyphenated word says most about the whole.
    words = (
        plain(spellings).to_frame("written").with_columns(word=written.str.to_lowercase().str.replace_all(r"\d", "0"))
    )
    words = words.with_columns(head=word.str.replace(r"^.+-(.)", "${1}"))
    stems = words["head"].str.replace("ies$", "y").str.replace("(ss|x|ch|sh)es$|([^s])s$", "${1}${2}")
    usual, profiles = (packaged.lexicon(), packaged.usual_tags()["tag"]), _dictionary_profiles()
    return words.with_columns(
        usual=_look_up(words["written"], *usual),
        usual_lower=_look_up(words["word"], *usual),
        usual_head=_look_up(words["head"], *usual),
        dictionary=_look_up(words["head"], *profiles),
        stem_dictionary=_look_up(stems, *profiles),
    ).select(
        word,
        "usual",
        "usual_lower",
        *(word.str.tail(length).alias(f"suffix{length}") for length in (1, 2, 3, 4, 5)),
        *(word.str.head(length).alias(f"prefix{length}") for length in (1, 2, 3)),
        shape=shape,
        head=hyphenated + head,
        usual_head=hyphenated + pl.col("usual_head"),
        dictionary=hyphenated + pl.col("dictionary") + "/" + pl.col("stem_dictionary"),
        main_use=pl.col("dictionary").str.head(2) + shape.str.head(2),
        usual_both=pl.col("usual") + "/" + pl.col("usual_lower") + shape.str.head(2),
    )


def _look_up(words: pl.Series, index: Index, facts: pl.Series) -> pl.Series:
    return facts.gather(pl.Series(index.find(words)).replace(-1, None)).fill_null("")


@cache
def _dictionary_profiles() -> tuple[Index, pl.Series]:
    """A word's parts of speech in WordNet, commonest first; in capitals if it has a fifth of the uses."""
    count, pos = pl.col("count"), pl.col("pos").cast(pl.String)
    common = (count + 1) >= 0.2 * (count + 1).sum().over("lemma")
    profiles = (
        packaged.wordnet_words()
        .with_columns(mark=pl.when(common).then(pos.str.to_uppercase()).otherwise(pos))
        .sort("count", descending=True, maintain_order=True)
        .group_by("lemma")
        .agg(pl.col("mark").str.join(""))
    )
    return Index(profiles["lemma"]), profiles["mark"]

"""What the tagger knows of English words: their usual tags, and their parts of speech in WordNet."""

from functools import cache

import polars as pl

from sublang.arrays import Index, matches
from sublang.text.languages.en import packaged
from sublang.text.word_features import HYPHENATED, affixes, last_parts, look_up, word_forms


class EnglishVocabulary:
    def features(self, spellings: pl.Series) -> pl.DataFrame:
        words, shape = word_forms(spellings), pl.col("shape")
        stems = words["head"].str.replace("ies$", "y").str.replace("(ss|x|ch|sh)es$|([^s])s$", "${1}${2}")
        usual, profiles = (packaged.lexicon(), packaged.usual_tags()["tag"]), _dictionary_profiles()
        return words.with_columns(
            usual=look_up(words["written"], *usual),
            usual_lower=look_up(words["word"], *usual),
            usual_head=look_up(words["head"], *usual),
            dictionary=look_up(words["head"], *profiles),
            stem_dictionary=look_up(stems, *profiles),
        ).select(
            "word",
            "usual",
            "usual_lower",
            *affixes(),
            shape=shape,
            head=HYPHENATED + pl.col("head"),
            usual_head=HYPHENATED + pl.col("usual_head"),
            dictionary=HYPHENATED + pl.col("dictionary") + "/" + pl.col("stem_dictionary"),
            main_use=pl.col("dictionary").str.head(2) + shape.str.head(2),
            usual_both=pl.col("usual") + "/" + pl.col("usual_lower") + shape.str.head(2),
        )

    def in_running_text(self, spellings: pl.Series) -> pl.Series:
        lower = spellings.str.to_lowercase()
        ordinary = packaged.lexicon().find(last_parts(lower)) >= 0
        ordinary |= matches(spellings, r"^\p{Lu}\p{Ll}{3,}(?:ion|ing|ity|ics?|al|ed|ous|ive|ments?|ions|ers)$")
        # Short words in capitals are acronyms (LED, AIDS) more often than shouting.
        ordinary &= ~matches(spellings, r"^\p{Lu}{2,4}s?$") | matches(lower, "^(?:of|in|on|to|an|the|and|for|with)$")
        return lower.set(pl.Series(~ordinary), None)


@cache
def _dictionary_profiles() -> tuple[Index, pl.Series]:
    return Index(_parts_of_speech()["lemma"]), _parts_of_speech()["mark"]


@packaged.prebuilt
def _parts_of_speech() -> pl.DataFrame:
    """A word's parts of speech in WordNet, commonest first; in capitals if it has a fifth of the uses."""
    count, pos = pl.col("count"), pl.col("pos").cast(pl.String)
    common = (count + 1) >= 0.2 * (count + 1).sum().over("lemma")
    return (
        packaged.wordnet_words()
        .with_columns(mark=pl.when(common).then(pos.str.to_uppercase()).otherwise(pos))
        .sort("count", descending=True, maintain_order=True)
        .group_by("lemma")
        .agg(pl.col("mark").str.join(""))
        .sort("lemma")
    )

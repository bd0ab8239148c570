"""Everything that the rankings know about each candidate, as one table of numbers."""

import numpy as np
import polars as pl

from sublang.arrays import Floats, flat
from sublang.terms.ranking.dictionaries import looked_up
from sublang.terms.ranking.reference import Reference
from sublang.terms.ranking.word_facts import word_facts
from sublang.terms.uses.labels import head_places
from sublang.terms.variants.vocabulary import Vocabulary
from sublang.text.languages import Language
from sublang.text.languages.grammar import Grammar
from sublang.text.languages.phrasing import NEVER
from sublang.text.scripts import IDEOGRAPH


def with_clues(
    candidates: pl.DataFrame, vocabulary: Vocabulary, grammar: Grammar, reference: Reference | None
) -> pl.DataFrame:
    """Adds what its words show to each candidate's counts, label and `rows` of the lexicon."""
    lexicon, rows = vocabulary.lexicon, candidates["rows"]
    phrasing, labels = lexicon.language.phrasing, candidates["term"]
    short_keys = lexicon.keys.hash[np.isin(lexicon.same_word, vocabulary.meanings.senses["short"].to_numpy())]
    written, edges = flat(rows)
    (used, word), firsts = np.unique(written, return_inverse=True), edges[:-1]
    facts = word_facts(lexicon, reference, used)
    is_joining = lexicon.table["lower"][used].is_in([*grammar.links, *grammar.contractions]) | ~facts["is_content"]
    is_content = ~is_joining.to_numpy()[word]
    is_content[firsts] = True
    words = np.add.reduceat(is_content.astype(np.int32), firsts)
    head = facts[word[head_places(lexicon, grammar, written, edges)]]

    def mean(fact: str) -> Floats:
        total: Floats = np.add.reduceat(facts[fact].to_numpy()[word] * is_content * 1.0, firsts)
        return total / words

    def least(fact: str) -> Floats:
        lowest: Floats = np.minimum.reduceat(np.where(is_content, facts[fact].to_numpy()[word], np.inf), firsts)
        return lowest

    is_spaced = np.bool_(lexicon.language.writing.is_spaced)
    keys, frequency = candidates["key"].to_numpy(), candidates["frequency"].to_numpy()
    scholarly = looked_up(lexicon, keys, phrasing.dictionaries.scholarly_usage)["rate"]
    cohesion = np.minimum(1, frequency / np.maximum(least("count"), 1))
    room = max(3, lexicon.tokens / lexicon.documents / 100)
    return candidates.with_columns(
        # A segmenter leaves many compounds whole, and two ideographs make a word.
        words=words if is_spaced else np.maximum(words, labels.str.count_matches(IDEOGRAPH).to_numpy() // 2),
        # Ten uses in one abstract are one author's habit. A longer document has room for more that count.
        spread=np.minimum(frequency, candidates["documents"].to_numpy() * room),
        label_words=np.maximum(candidates["term"].str.count_matches(" ").to_numpy() + 1, words * ~is_spaced),
        trapped=pl.max_horizontal("trapped", "enclosed").clip(upper_bound=pl.col("frequency")),
        cohesion=cohesion,
        c_value=c_value(words, frequency, candidates["nested"].to_numpy(), candidates["containers"].to_numpy()),
        keyness=mean("keyness"),
        plain_keyness=mean("plain_keyness"),
        head_keyness=head["keyness"],
        rarity=mean("rarity"),
        scholarly_share=np.minimum(1, scholarly * lexicon.tokens / frequency) * (reference is None),
        general_modifier=mean("general_modifier") > 0,
        general_head=head["general_noun"],
        two_faced_head=head["two_faced"],
        empty_head=head["empty_head"],
        general_words=mean("general_noun") + mean("general_modifier"),
        two_faced_words=mean("two_faced"),
        letters=mean("letter"),
        senses=head["senses"],
        concrete=head["concrete"],
        abstract=head["abstract"],
        technical=(head["relational"] > 0.5) | (head["technical_ending"] & (head["senses"] == 0)),
        listed=looked_up(lexicon, keys, phrasing.dictionaries.phrases)["listed"] > 0,
        # With no dictionary to list "effet de serre", it shows by how seldom "serre" is used otherwise.
        is_set=(cohesion > 0.5) & phrasing.dictionaries.phrases().is_empty(),
        capitalised=pl.col("capitals") / (pl.col("telling") + 0.3),
        unread=pl.Series(np.isin(keys, short_keys) & (frequency < 0.8 * least("count"))) & ~pl.col("has_acronym"),
        is_place=_are_places(labels, lexicon.language, has_many_senses=(head["senses"] > 2) & pl.Series(words == 1)),
        is_common=head["is_common"],
        is_compound=phrasing.are_compound_modifiers(labels) if phrasing.are_compound_modifiers else False,
        leans=labels.str.contains(lexicon.language.inflection.modifying_ending or NEVER).fill_null(False),
        modifier_keyness=facts["keyness"].to_numpy()[word[edges[1:] - 1 if grammar.head_first else firsts]],
        is_adjective=head["is_adjective"],
        is_modifier=head["is_modifier"] & ~pl.col("term").str.contains(r"^\S*\p{Lu}\S*$"),
        holds_short_form=pl.col("term").str.contains(r"\b\p{Lu}\w*\p{Lu}\b.* |. \p{Lu}\w*\p{Lu}\b")
        & ~pl.col("has_acronym"),
        foreign=labels.str.contains(phrasing.foreign_letter),
        has_digit=pl.col("term").str.contains(r"\d"),
    )


def _are_places(labels: pl.Series, language: Language, *, has_many_senses: pl.Series) -> pl.Series:
    """Not "Java", which has other senses, nor "Mn", which is more often manganese than Minnesota."""
    is_known = labels.str.contains(r"^\p{Lu}\P{Lu}.") & labels.str.to_lowercase().is_in(list(language.places()))
    return (is_known & ~has_many_senses) | labels.str.contains(language.phrasing.place_name)


def c_value(words: np.ndarray, frequency: np.ndarray, nested: np.ndarray, containers: np.ndarray) -> Floats:
    """log₂(1 + words) × (frequency − mean frequency of the phrases one word longer that contain it).

    After Frantzi, Ananiadou and Mima (2000). The 1 gives single words a value.
    """
    value: Floats = np.log2(1 + words) * np.maximum(frequency - nested / np.maximum(containers, 1), 0)
    return value

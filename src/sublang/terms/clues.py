"""Everything that the rankings know about each candidate, as one table of numbers."""

import numpy as np
import polars as pl

from sublang.arrays import Floats, bounds, ranges
from sublang.terms.candidates import Candidates
from sublang.terms.patterns import Role
from sublang.terms.reference import Reference
from sublang.terms.words import looked_up, word_facts, wordnet_phrases
from sublang.text import packaged


def gather_clues(
    candidates: Candidates, best: pl.DataFrame, counts: pl.DataFrame, reference: Reference | None
) -> pl.DataFrame:
    """`best` has each candidate's label and a place where it is written out, and `counts` its usage."""
    vocabulary = candidates.vocabulary
    tokens = vocabulary.tokens
    start, length = best["start"].to_numpy(), best["length"].to_numpy().astype(np.int32)
    token, firsts = ranges(start, length), bounds(length)[:-1]
    word = tokens.word[token]
    is_content = ~np.isin(candidates.role[token], [Role.LINK, Role.ARTICLE, Role.HYPHEN])
    is_content[firsts] = True
    words = np.add.reduceat(is_content.astype(np.int32), firsts)
    facts = word_facts(vocabulary, reference, word)
    before_link = np.where(candidates.role[token] == Role.LINK, token - 1, len(tokens))
    last = np.maximum(start, np.minimum(start + length - 1, np.minimum.reduceat(before_link, firsts)))
    head = facts[tokens.word[start if candidates.grammar.head_first else last]]

    def mean(fact: str) -> Floats:
        total: Floats = np.add.reduceat(facts[fact].to_numpy()[word] * is_content * 1.0, firsts)
        return total / words

    def least(fact: str) -> Floats:
        lowest: Floats = np.minimum.reduceat(np.where(is_content, facts[fact].to_numpy()[word], np.inf), firsts)
        return lowest

    is_spaced = np.bool_(tokens.language not in ("ja", "zh"))
    listed = looked_up(vocabulary, candidates.keys, wordnet_phrases)["listed"]
    scholarly = looked_up(vocabulary, candidates.keys, packaged.scholarly_usage)["rate"]
    frequency = counts["frequency"].to_numpy()
    return counts.with_columns(
        words=words,
        # Ten uses in one abstract are one author's habit. A longer document has room for more that count.
        spread=np.minimum(frequency, counts["documents"].to_numpy() * max(3, len(tokens) / len(tokens.corpus) / 100)),
        label_words=np.maximum(best["term"].str.count_matches(" ").to_numpy() + 1, words * ~is_spaced),
        c_value=c_value(words, frequency, counts["nested"].to_numpy(), counts["containers"].to_numpy()),
        keyness=mean("keyness"),
        plain_keyness=mean("plain_keyness"),
        least_keyness=least("keyness"),
        head_keyness=head["keyness"],
        rarity=mean("rarity"),
        scholarly_share=np.minimum(1, scholarly * len(tokens) / frequency) * (reference is None),
        general_modifier=mean("general_modifier") > 0,
        general_head=head["general_noun"],
        two_faced_head=head["two_faced"],
        general_words=mean("general_noun") + mean("general_modifier"),
        letters=mean("letter"),
        senses=head["senses"],
        concrete=head["concrete"],
        abstract=head["abstract"],
        technical=(head["relational"] > 0.5) | (head["technical_ending"] & (head["senses"] == 0)),
        listed=listed > 0,
        has_acronym=best["has_acronym"],
        capitalised=best["capitals"] / (best["telling"] + 0.3),
        has_digit=best["term"].str.contains(r"\d"),
    )


def c_value(words: np.ndarray, frequency: np.ndarray, nested: np.ndarray, containers: np.ndarray) -> Floats:
    """log₂(1 + words) × (frequency − mean frequency of the phrases one word longer that contain it).

    After Frantzi, Ananiadou and Mima (2000). The 1 gives single words a value.
    """
    value: Floats = np.log2(1 + words) * np.maximum(frequency - nested / np.maximum(containers, 1), 0)
    return value

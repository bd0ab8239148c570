"""What each English spelling can be in a term, by the dictionary and by the corpus."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from sublang.arrays import Bools, Floats, Index, Ints, KeySet, distinct, encode, matches, pair_keys
from sublang.text.languages.en.common_words import are_common
from sublang.text.languages.en.inflection import MODIFYING_ENDING
from sublang.text.languages.en.packaged import word_list, wordnet_words
from sublang.text.languages.grammar import Role
from sublang.text.symbols import are_units
from sublang.text.tags import Tag

if TYPE_CHECKING:
    from sublang.terms.variants.lexicon import CorpusLexicon
    from sublang.terms.variants.vocabulary import Vocabulary

# A number after one of these is part of a name, as in "type 2 diabetes".
_NUMBERED = "type class phase stage grade group level layer category complex factor tier scope".split()
# Participles that join phrases as prepositions do.
_CONNECTIVES = """
    according based comprising concerning considering consisting containing depending excluding including involving
    regarding using utilizing utilising
""".split()
_POINTERS = (
    r"^(?:fig|figs|figure|table|eq|equation|section|chapter|article|paragraph|page|appendix|annex|vol|volume|no|"
    r"step|part|experiment|study|january|february|march|april|may|june|july|august|september|october|november|december)"
    r"s?\.?$"
)


@dataclass(frozen=True, eq=False)
class EnglishWords:
    """What is needed to mend the tagger's slips."""

    noun_share: Floats
    in_wordnet: dict[str, Bools]  # by part of speech
    can_be_noun: Bools
    is_ing: Bools
    is_ed: Bools
    is_plural: Bools
    is_inflected_verb: Bools
    is_name: Bools
    is_epithet: Bools
    is_number: Bools
    is_letter: Bools
    is_numbered: Bools
    takes_number: Bools
    takes_letter: Bools
    same_word: Ints
    modifiers: KeySet  # pairs of a participle and a word that it was seen to modify
    opens_latin: Bools
    latin: KeySet  # pairs


def _in_wordnet(bases: pl.Series) -> dict[str, Bools]:
    known = wordnet_words()
    number, lemmas = encode(known["lemma"])
    place = Index(lemmas).find(bases)
    counts = {pos: np.bincount(number[(known["pos"] == pos).to_numpy()], minlength=len(lemmas) + 1) for pos in "navr"}
    return {pos: (count > 0)[place] for pos, count in counts.items()}


def english_words(vocabulary: "Vocabulary") -> EnglishWords:
    lexicon = vocabulary.lexicon
    table, same_word = lexicon.table, lexicon.same_word
    spellings, lower = table["spelling"], table["lower"]
    number, in_wordnet = encode(lower)[0], _in_wordnet(table["base"])
    nouns, count = (np.bincount(number, table[name].to_numpy()) for name in ("nouns", "count"))
    is_plural, is_ing = lexicon.is_plural & matches(lower, "s$"), matches(lower, "...ing$")
    has_plural = (np.bincount(same_word, is_plural * table["nouns"].to_numpy()) > 0)[same_word]
    is_epithet = matches(spellings, r"^[a-z]{3,}(?:[aei]|[aeiou]s|um|[ae]ns)$")
    is_epithet[is_epithet] = ~are_common(lower.filter(is_epithet))
    is_numbered, is_pointer = table["base"].is_in(_NUMBERED).to_numpy(), matches(lower, _POINTERS)

    def pairs(first: pl.Series, second: pl.Series) -> KeySet:
        rows = np.array([lexicon.index.find(first), lexicon.index.find(second)])
        return KeySet(distinct(pair_keys(*same_word[rows[:, (rows >= 0).all(axis=0)]])))

    latin = pl.Series(sorted(word_list("latin-phrases"))).str.split("-")
    return EnglishWords(
        noun_share=(nouns / np.maximum(count, 1))[number],
        in_wordnet=in_wordnet,
        can_be_noun=in_wordnet["n"] | has_plural,
        is_ing=is_ing,
        is_ed=matches(lower, r"..(?:ed|en|[rwo]n|ilt|held)$"),
        is_plural=is_plural,
        is_inflected_verb=(is_plural & in_wordnet["v"]) | is_ing,
        is_name=lexicon.is_name,
        is_epithet=is_epithet,
        is_number=matches(lower, r"^(?:\d{1,3}|[1-9]\d?\.\d|\d{3}(?:\.\d+)+|[3-9]\d{3,4})$"),
        is_letter=matches(spellings, r"^(?:[A-Z]|I{1,3}[abAB]?|IV|VI{0,3}|IX|XI{0,3}|[α-ω])$"),
        is_numbered=is_numbered,
        takes_number=(matches(spellings, r"^\p{Lu}") | is_numbered) & ~is_pointer,
        takes_letter=~is_pointer & ~is_plural,
        same_word=same_word,
        modifiers=pairs(vocabulary.modifiers["first"], vocabulary.modifiers["second"]),
        opens_latin=lower.is_in(latin.list.first().implode()).to_numpy(),
        latin=pairs(latin.list.first(), latin.list.last()),
    )


def mend_spellings(lexicon: "CorpusLexicon", table: Ints, is_word: Bools, english: EnglishWords) -> None:
    lower, spellings = lexicon.table["lower"], lexicon.table["spelling"]
    is_noun, is_adjective, is_verb, is_adverb = (english.in_wordnet[pos] for pos in "navr")
    # Names such as 5G, mRNA and Cr(VI) look like anything but nouns, and so do some long Latin words.
    is_code = matches(spellings, r"\p{Lu}.*\d|\d.*\p{Lu}|.\p{Lu}|^\d+\.\d+[a-z]+$") & ~matches(lower, "-")
    is_code |= matches(spellings, r"^\p{Lu}[\p{Lu}\p{Ll}]*\p{Lu}-\d+\p{L}*$")
    table[is_word & is_code, Tag.ADJ : Tag.X] = Role.NOUN
    is_only_noun = is_noun & ~is_adjective & ~is_verb & ~is_adverb & ~matches(lower, "ed$")
    table[is_word & is_only_noun & matches(lower, ".{4}") & ~english.is_ing, Tag.ADJ : Tag.ADP] = Role.NOUN
    is_compound = matches(lower, MODIFYING_ENDING)
    table[is_word & is_compound, : Tag.ADJ] = Role.ADJECTIVE
    table[~is_word & is_compound & matches(lower, "^-"), : Tag.X] = Role.BOUND
    table[is_word & is_adjective & ~is_noun & (english.noun_share < 0.8), Tag.NOUN] = Role.ADJECTIVE
    table[spellings.is_in(list(word_list("prefixes"))).to_numpy(), : Tag.ADV] = Role.PARTICIPLE
    table[lower.is_in(_CONNECTIVES).to_numpy(), : Tag.X] = Role.NOTHING
    table[(lower == "'s").to_numpy(), Tag.PART] = Role.POSSESSIVE
    table[are_units(spellings)] = Role.NOTHING

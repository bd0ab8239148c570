"""Mends the tagger's slips in English, token by token, where the corpus shows them."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from sublang.arrays import Bools, Ints, pair_keys
from sublang.text.languages.en.word_roles import EnglishWords, english_words, mend_spellings
from sublang.text.languages.grammar import Role
from sublang.text.languages.neighbours import is_next, tags_around, value_after
from sublang.text.languages.phrasing import Mender
from sublang.text.tags import NOUNS, Tag, among

if TYPE_CHECKING:
    from sublang.terms.variants.reading import Reading
    from sublang.terms.variants.vocabulary import Vocabulary


def mending(vocabulary: "Vocabulary", table: Ints, is_word: Bools) -> Mender:
    english = english_words(vocabulary)
    mend_spellings(vocabulary.lexicon, table, is_word, english)
    return partial(_mend, english)


def _mend(english: EnglishWords, reading: "Reading", role: Ints) -> None:
    _mend_verbs(english, reading, role)
    _mend_endings(english, reading, role)
    _mark_numbers(english, reading, role)
    _mark_latin(english, reading, role)
    role[np.flatnonzero(among(role, Role.BOUND)) - 1] = Role.ADJECTIVE


def _mend_verbs(english: EnglishWords, reading: "Reading", role: Ints) -> None:
    """Some are nouns, as in "contact tracing", and some modify one, as in "received signal"."""
    verb = np.flatnonzero(among(role, Role.VERB))
    (before, after), word = tags_around(reading.tokens, verb), reading.word[verb]
    is_ing, is_ed, share = english.is_ing[word], english.is_ed[word], english.noun_share[word]
    has_object = among(after, Tag.DET, Tag.PRON, Tag.NUM, Tag.ADJ)
    ends_phrase = among(after, Tag.PUNCT, Tag.CCONJ, Tag.AUX)
    is_noun = (share > 0.7) & ~is_ed & ~among(before, Tag.PART, Tag.AUX, Tag.PRON)
    is_noun |= is_ing & among(before, *NOUNS, Tag.ADJ, Tag.DET) & ((share > 0.3) | ends_phrase)
    is_noun |= ~is_ing & ~is_ed & among(before, Tag.DET, Tag.ADJ) & (share > 0.2)
    # After "for" or "is", a participle takes the noun as its object, unless the two are also seen after an article.
    modifies = among(after, *NOUNS, Tag.ADJ) & ~among(before, Tag.AUX, Tag.PRON, Tag.PART, Tag.ADV)
    doubtful = np.flatnonzero(modifies & is_ing & ~among(before, *NOUNS))
    modifies &= is_ed | is_ing
    pairs = pair_keys(*(english.same_word[reading.word[verb[doubtful] + step]] for step in (0, 1)))
    modifies[doubtful] = english.modifiers.place_of(pairs) >= 0
    role[verb[modifies]] = Role.PARTICIPLE
    role[verb[is_noun & ~has_object]] = Role.NOUN


def _mend_endings(english: EnglishWords, reading: "Reading", role: Ints) -> None:
    tokens, word = reading.tokens, reading.word
    adjective = np.flatnonzero(among(role, Role.ADJECTIVE))
    (before, after), own = tags_around(tokens, adjective), word[adjective]
    # At the end of "random variable" the adjective is a noun, and so is the middle of "indoor positioning system".
    is_inner = english.is_ing[own] & among(before, *NOUNS, Tag.ADJ)
    is_last = ~among(after, *NOUNS, Tag.ADJ, Tag.CCONJ) & ~is_next(tokens, adjective, "^,$")
    is_last &= english.can_be_noun[own] & among(before, *NOUNS, Tag.ADJ, Tag.DET)
    role[adjective[(is_inner | is_last) & (english.noun_share[own] > 0.25)]] = Role.NOUN

    # The second word of a species' name is in no dictionary, and may be tagged as anything.
    epithet = np.flatnonzero(english.is_epithet.take(word) & ~tokens.opens_sentence & ~among(tokens.tag, Tag.X))
    epithet = epithet[english.is_name[word[epithet - 1]] & ~tokens.in_heading[epithet]]
    role[epithet] = role[epithet - 1] = Role.NOUN

    # An article follows a verb, not a noun: "each member undertakes the task".
    last = np.flatnonzero(among(tokens.tag[1:], Tag.DET) & among(role[:-1], Role.NOUN) & ~tokens.opens_sentence[1:])
    last = last[
        english.is_inflected_verb[word[last]] & ~tokens.in_heading[last] & is_next(tokens, last, "^(?:the|an?)$")
    ]
    role[last] = Role.VERB

    # No plural follows "this", so in "this study links" the last word is a verb.
    second = (
        np.flatnonzero(((tokens.spellings == "this") | (tokens.spellings == "This")).to_numpy().take(tokens.word[:-2]))
        + 2
    )
    second = second[~(tokens.opens_sentence[second] | tokens.opens_sentence[second - 1])]
    role[second[(role[second - 1] == Role.NOUN) & (role[second] == Role.NOUN) & english.is_plural[word[second]]]] = (
        Role.VERB
    )


def _mark_numbers(english: EnglishWords, reading: "Reading", role: Ints) -> None:
    """As in "type 2 diabetes", "type I error" and "vitamin A"."""
    tokens, word = reading.tokens, reading.word
    at = np.flatnonzero((english.is_number | english.is_letter).take(word) & ~tokens.opens_sentence)
    at = at[role[at - 1] == Role.NOUN]
    noun, after = word[at - 1], value_after(tokens, tokens.tag, at, Tag.PUNCT)
    is_number = english.is_number[word[at]] & english.takes_number[noun] & ~is_next(tokens, at, "^(?:%|percent)$")
    is_article = (
        (tokens.spellings == "A").to_numpy()[tokens.word[at]] & tokens.in_heading[at] & among(after, *NOUNS, Tag.ADJ)
    )
    is_pronoun = (tokens.spellings == "I").to_numpy()[tokens.word[at]] & among(after, Tag.VERB, Tag.AUX, Tag.ADV)
    is_letter = english.is_letter[word[at]] & english.takes_letter[noun]
    is_letter &= english.is_numbered[noun] | ~(is_article | is_pronoun)
    # In "human T cell" the letter goes with what follows, and can be its first word.
    is_letter &= english.is_numbered[noun] | (role[at] != Role.NOUN) | ~among(after, *NOUNS)
    role[at[is_number | is_letter]] = Role.NUMBER
    # The tagger takes the I of "type I" for a pronoun, and so the next word for a verb.
    following = at[is_letter & is_pronoun & (after == Tag.VERB)] + 1
    role[following[english.can_be_noun[word[following]] & ~english.is_inflected_verb[word[following]]]] = Role.NOUN


def _mark_latin(english: EnglishWords, reading: "Reading", role: Ints) -> None:
    """The two words of "in situ" are one adjective."""
    tokens = reading.tokens
    first = np.flatnonzero(english.opens_latin.take(reading.word[:-1]))
    first = first[~tokens.opens_sentence[first + 1]]
    pairs = pair_keys(*(english.same_word[reading.word[first + step]] for step in (0, 1)))
    first = first[(english.latin.place_of(pairs) >= 0) & (tokens.tag[first] != Tag.X)]
    role[first + 1] = Role.BOUND

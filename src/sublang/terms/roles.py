"""Gives each token its role in the term patterns, mending the tagger's slips where the corpus shows them."""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, encode, find, matches
from sublang.terms.patterns import Role, grammar_of
from sublang.terms.vocabulary import Vocabulary
from sublang.text.packaged import word_list, wordnet_words
from sublang.text.tags import NOUNS, Tag, among

LONGEST_WORD = 60
# A number after one of these is part of a name, as in "type 2 diabetes".
_NUMBERED = ["type", "class", "phase", "stage", "grade", "group", "level", "layer", "category", "complex"]
_MODIFYING_COMPOUND = r".-(?:\w{2,}[^e]ed|driven|aware|like|free|specific|dependent|friendly|efficient|wise)$"
_UNIT = (
    r"^(?:[\d.]+-?)?(?:[kMGT]?Hz|[nμµmck]m|[nμµmk]g|[mμµ][lLs]|d[lL]|dB[ami]?|[pnμµmk][WVJ]|[kMG]bps|mmHg|min|mmol)$"
)
_POINTERS = (
    r"^(?:fig|figs|figure|table|eq|equation|section|chapter|article|paragraph|page|appendix|annex|vol|volume|no|"
    r"step|part|january|february|march|april|may|june|july|august|september|october|november|december)s?\.?$"
)


def token_roles(vocabulary: Vocabulary, *, only_tags: bool = False) -> Ints:
    """With `only_tags`, nouns and adjectives are what the tagger says, and nothing else has a role."""
    tokens, lower = vocabulary.tokens, vocabulary.lower
    word, tag = tokens.word, tokens.tag
    is_word = matches(lower, r"^[\p{L}\p{N}].*\p{L}|^\p{L}") & ~matches(lower, r"://|^www\.|@|_.*_|^[a-z]+\.$")
    is_word &= (lower.str.len_chars() <= LONGEST_WORD).to_numpy()
    if tokens.language == "en":
        # IT, US and WHO are not pronouns.
        is_word &= ~vocabulary.bases.is_in(list(word_list("function-words") - {"inside", "outside"})).to_numpy()
    by_tag = np.zeros(len(Tag), dtype=np.uint8)
    by_tag[[*NOUNS, Tag.ADJ]] = [Role.NOUN, Role.NOUN, Role.ADJECTIVE]
    if only_tags:
        return by_tag[tag] * is_word[word]
    by_tag[Tag.VERB] = Role.VERB if tokens.language == "en" else Role.PARTICIPLE
    role = by_tag[tag] * is_word[word]
    if tokens.language == "en":
        _mend_english(vocabulary, role, is_word)
    elif tokens.language != "zh":
        inflected = r"(?:ée?s?|[ai]d[oa]s?|[aiu]t[oaie]|ende?[nrsm]?|[td]e[nrsm]?)$"
        role[(role == Role.PARTICIPLE) & ~matches(lower, inflected)[word]] = Role.VERB
    role[tag == Tag.DET] = Role.NOTHING
    role[(tag == Tag.DET) & matches(lower, r"^(?:the|l'|l[aeo]s?|el|il|[oa]s?|de[rnms]?|die|het)$")[word]] = (
        Role.ARTICLE
    )
    role[lower.is_in(list(grammar_of(tokens.language).links)).to_numpy()[word] & (tag != Tag.X)] = Role.LINK
    role[(vocabulary.unit >= len(lower)) & (tag != Tag.X)] = Role.NOUN

    hyphens = np.flatnonzero((lower == "-").to_numpy()[word[:-1]])
    touches = (tokens.end_of(hyphens - 1) == tokens.offset[hyphens]) & (
        tokens.end_of(hyphens) == tokens.offset[hyphens + 1]
    )
    hyphens = hyphens[touches]
    role[hyphens] = Role.HYPHEN
    role[hyphens - 1] = np.where(np.isin(role[hyphens - 1], [Role.NOUN, Role.ADJECTIVE]), role[hyphens - 1], Role.NOUN)
    return role


def _mend_english(vocabulary: Vocabulary, role: Ints, is_word: Bools) -> None:
    tokens, lower = vocabulary.tokens, vocabulary.lower
    word, tag, spellings = tokens.word, tokens.tag, tokens.spellings
    form_of, forms = encode(lower)
    uses = np.bincount(form_of, np.bincount(word, minlength=len(lower)), len(forms))
    as_noun = np.bincount(form_of, np.bincount(word[role == Role.NOUN], minlength=len(lower)), len(forms))
    noun_share = (as_noun / np.maximum(uses, 1))[form_of]

    # Names such as 5G, mRNA and 802.11n look like anything but nouns.
    is_name = is_word & matches(spellings, r"\p{Lu}.*\d|\d.*\p{Lu}|.\p{Lu}|^\d+\.\d+[a-z]+$") & ~matches(lower, "-")
    is_english = tag != Tag.X
    role[is_name[word] & ~among(tag, Tag.ADJ, Tag.VERB) & is_english] = Role.NOUN

    role[matches(lower, _MODIFYING_COMPOUND)[word] & (role == Role.NOUN)] = Role.ADJECTIVE
    role[(lower == "based").to_numpy()[word] & is_english] = Role.VERB
    role[matches(spellings, _UNIT)[word] & (vocabulary.unit < len(lower))] = Role.NOTHING

    # "Random" is no noun, and "variable" at the end of "random variable" is one.
    nouns, adjectives = (wordnet_words().filter(pl.col("pos") == pos)["lemma"] for pos in "na")
    can_be_noun = find(vocabulary.bases, nouns) >= 0
    role[((find(vocabulary.bases, adjectives) >= 0) & ~can_be_noun & (noun_share < 0.8))[word] & (tag == Tag.NOUN)] = (
        Role.ADJECTIVE
    )
    last = np.flatnonzero((role[1:-1] == Role.ADJECTIVE) & (can_be_noun & (noun_share > 0.25))[word[1:-1]]) + 1
    ends_run = ~among(tag[last + 1], *NOUNS, Tag.ADJ, Tag.CCONJ) & ~(lower == ",").to_numpy()[word[last + 1]]
    role[last[ends_run & among(tag[last - 1], *NOUNS, Tag.ADJ, Tag.DET)]] = Role.NOUN

    verb = np.flatnonzero(role[:-1] == Role.VERB)
    before = np.where(tokens.opens_sentence[verb], Tag.PUNCT, tag[verb - 1])
    after, verb_word = tag[verb + 1], word[verb]
    is_ing, is_ed = (matches(lower, "...ing$")[verb_word], matches(lower, r"..(?:ed|en|[rwo]n|ilt|held)$")[verb_word])
    follows_modifier = among(before, *NOUNS, Tag.ADJ, Tag.DET)
    has_object = among(after, Tag.DET, Tag.PRON, Tag.NUM, Tag.ADJ)
    ends_phrase = among(after, Tag.PUNCT, Tag.CCONJ, Tag.AUX)
    share = noun_share[verb_word]
    is_noun = (share > 0.7) & ~is_ed & ~among(before, Tag.PART, Tag.AUX, Tag.PRON) & ~has_object
    is_noun |= is_ing & follows_modifier & ~has_object & ((share > 0.3) | ends_phrase)
    is_noun |= ~is_ing & ~is_ed & among(before, Tag.DET, Tag.ADJ) & ~has_object & (share > 0.2)
    # After "for" or "is", a participle takes the noun as its object.
    modifies = among(after, *NOUNS, Tag.ADJ) & ~among(before, Tag.AUX, Tag.PRON, Tag.PART, Tag.ADV)
    pair = form_of[verb_word].astype(np.int64) * len(tokens.lemmas) + tokens.lemma[verb + 1]
    after_article = pair[modifies & is_ing & among(before, Tag.DET, Tag.ADJ)]
    modifies &= is_ed | (is_ing & (among(before, *NOUNS) | np.isin(pair, after_article)))
    role[verb[modifies]] = Role.PARTICIPLE
    role[verb[is_noun]] = Role.NOUN
    # No plural follows "this", so in "this study links" the last word is a verb.
    second = np.flatnonzero((lower == "this").to_numpy()[word[:-2]]) + 2
    is_plural = (lower.str.ends_with("s") & (vocabulary.bases.str.to_lowercase() != lower)).to_numpy()
    role[second[(role[second - 1] == Role.NOUN) & (role[second] == Role.NOUN) & is_plural[word[second]]]] = Role.VERB

    number = np.flatnonzero(matches(lower, r"^(?:\d{1,3}|[1-9]\d?\.\d|\d{3}(?:\.\d+)+|[3-9]\d{3,4})$")[word[1:]]) + 1
    takes_number = matches(spellings, r"^\p{Lu}") | lower.is_in(_NUMBERED).to_numpy()
    takes_number &= ~matches(lower, _POINTERS)
    is_quantity = matches(lower, "^(?:%|percent)$")[word.take(number + 1, mode="clip")]
    role[number[takes_number[word[number - 1]] & (role[number - 1] == Role.NOUN) & ~is_quantity]] = Role.NUMBER

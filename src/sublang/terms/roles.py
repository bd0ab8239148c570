"""Gives each token its role in the term patterns, mending the tagger's slips where the corpus shows them."""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Floats, Ints, encode, find, matches, tally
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
    is_english = tokens.language == "en"
    is_word = matches(lower, r"^[\p{L}\p{N}].*\p{L}|^\p{L}") & ~matches(lower, r"://|^www\.|[@=()\[\]]|_.*_|^[a-z]+\.$")
    is_word &= (lower.str.len_chars() <= LONGEST_WORD).to_numpy()
    if is_english:
        # IT, US and WHO are not pronouns.
        is_word &= ~vocabulary.bases.is_in(list(word_list("function-words") - {"inside", "outside"})).to_numpy()
    # Most of a role follows from the spelling and the tag, so it is worked out once for each pair of those.
    table = np.zeros((len(lower), len(Tag)), dtype=np.uint8)
    table[is_word, : Tag.VERB] = [Role.NOUN, Role.NOUN, Role.ADJECTIVE]
    pair = tokens.word * len(Tag)
    pair += tokens.tag
    if only_tags:
        return table.ravel()[pair]

    table[is_word, Tag.VERB] = Role.VERB
    if is_english:
        noun_share = _noun_shares(lower, tally(pair, table.size).reshape(table.shape))
        _mend_spellings(vocabulary, table, is_word, noun_share)
    else:
        is_participle = matches(lower, r"(?:ée?s?|[ai]d[oa]s?|[aiu]t[oaie]|ende?[nrsm]?|[td]e[nrsm]?)$")
        table[is_word & (is_participle | (tokens.language == "zh")), Tag.VERB] = Role.PARTICIPLE
    table[matches(lower, r"^(?:the|l'|l[aeo]s?|el|il|[oa]s?|de[rnms]?|die|het)$"), Tag.DET] = Role.ARTICLE
    table[lower.is_in(list(grammar_of(tokens.language).links)).to_numpy(), : Tag.X] = Role.LINK
    role = table.ravel()[pair]
    del pair
    role[(vocabulary.unit >= len(lower)) & (tokens.tag != Tag.X)] = Role.NOUN
    if is_english:
        _mend_verbs(vocabulary, role, noun_share)
        _mend_endings(vocabulary, role, noun_share)

    hyphens = np.flatnonzero((lower == "-").to_numpy()[tokens.word[:-1]])
    before, after = (tokens.end_of(token) == tokens.offset[token + 1] for token in (hyphens - 1, hyphens))
    follows_word = matches(lower, r"[\p{L}\p{N}]$")[tokens.word[hyphens - 1]]
    hyphens = hyphens[before & after & follows_word & (tokens.tag[hyphens] != Tag.X)]
    role[hyphens] = Role.HYPHEN
    role[hyphens - 1] = np.where(role[hyphens - 1] == Role.ADJECTIVE, Role.ADJECTIVE, Role.NOUN)
    return role


def _noun_shares(lower: pl.Series, counts: Ints) -> Floats:
    """How often each spelling, in any letter case, is tagged as a noun."""
    form = encode(lower)[0]
    shares: Floats = np.bincount(form, counts[:, list(NOUNS)].sum(axis=1)) / np.bincount(form, counts.sum(axis=1))
    return shares[form]


def _in_wordnet(vocabulary: Vocabulary, pos: str) -> Bools:
    return find(vocabulary.bases, wordnet_words().filter(pl.col("pos") == pos)["lemma"]) >= 0


def _mend_spellings(vocabulary: Vocabulary, table: Ints, is_word: Bools, noun_share: Floats) -> None:
    lower, spellings = vocabulary.lower, vocabulary.tokens.spellings
    # Names such as 5G, mRNA and 802.11n look like anything but nouns.
    is_name = is_word & matches(spellings, r"\p{Lu}.*\d|\d.*\p{Lu}|.\p{Lu}|^\d+\.\d+[a-z]+$") & ~matches(lower, "-")
    table[is_name, Tag.ADV : Tag.X] = Role.NOUN
    table[is_word & matches(lower, _MODIFYING_COMPOUND), : Tag.ADJ] = Role.ADJECTIVE
    is_adjective = _in_wordnet(vocabulary, "a") & ~_in_wordnet(vocabulary, "n") & (noun_share < 0.8)
    table[is_word & is_adjective, Tag.NOUN] = Role.ADJECTIVE
    table[(lower == "based").to_numpy(), : Tag.X] = Role.VERB
    table[matches(spellings, _UNIT)] = Role.NOTHING


def _mend_verbs(vocabulary: Vocabulary, role: Ints, noun_share: Floats) -> None:
    """Some are nouns, as in "contact tracing", and some modify one, as in "received signal"."""
    tokens, lower = vocabulary.tokens, vocabulary.lower
    verb = np.flatnonzero(role[:-1] == Role.VERB)
    before = np.where(tokens.opens_sentence[verb], np.uint8(Tag.PUNCT), tokens.tag[verb - 1])
    after, word = tokens.tag[verb + 1], tokens.word[verb]
    is_ing, is_ed = matches(lower, "...ing$")[word], matches(lower, r"..(?:ed|en|[rwo]n|ilt|held)$")[word]
    has_object, share = among(after, Tag.DET, Tag.PRON, Tag.NUM, Tag.ADJ), noun_share[word]
    ends_phrase = among(after, Tag.PUNCT, Tag.CCONJ, Tag.AUX)
    is_noun = (share > 0.7) & ~is_ed & ~among(before, Tag.PART, Tag.AUX, Tag.PRON)
    is_noun |= is_ing & among(before, *NOUNS, Tag.ADJ, Tag.DET) & ((share > 0.3) | ends_phrase)
    is_noun |= ~is_ing & ~is_ed & among(before, Tag.DET, Tag.ADJ) & (share > 0.2)
    # After "for" or "is", a participle takes the noun as its object, unless the two are also seen after an article.
    modifies = among(after, *NOUNS, Tag.ADJ) & ~among(before, Tag.AUX, Tag.PRON, Tag.PART, Tag.ADV)
    pair = word.astype(np.int64) * len(tokens.lemmas) + tokens.lemma_of(verb + 1)
    doubtful = np.flatnonzero(modifies & is_ing & ~among(before, *NOUNS))
    modifies &= is_ed | is_ing
    modifies[doubtful] = np.isin(pair[doubtful], pair[doubtful[among(before[doubtful], Tag.DET, Tag.ADJ)]])
    role[verb[modifies]] = Role.PARTICIPLE
    role[verb[is_noun & ~has_object]] = Role.NOUN


def _mend_endings(vocabulary: Vocabulary, role: Ints, noun_share: Floats) -> None:
    tokens, lower = vocabulary.tokens, vocabulary.lower
    word, tag = tokens.word, tokens.tag
    # At the end of "random variable", the adjective is a noun.
    last = np.flatnonzero(role[1:-1] == Role.ADJECTIVE) + 1
    # So is the middle word of "indoor positioning system".
    inner = last[(matches(lower, "...ing$") & (noun_share > 0.25))[word[last]]]
    role[inner[among(tag[inner - 1], *NOUNS, Tag.ADJ)]] = Role.NOUN
    last = last[(_in_wordnet(vocabulary, "n") & (noun_share > 0.25))[word[last]]]
    ends_run = ~among(tag[last + 1], *NOUNS, Tag.ADJ, Tag.CCONJ) & ~(lower == ",").to_numpy()[word[last + 1]]
    role[last[ends_run & among(tag[last - 1], *NOUNS, Tag.ADJ, Tag.DET)]] = Role.NOUN

    # No plural follows "this", so in "this study links" the last word is a verb.
    second = np.flatnonzero(tag[:-2] == Tag.DET) + 2
    second = second[(lower == "this").to_numpy()[word[second - 2]]]
    is_plural = (lower.str.ends_with("s") & (vocabulary.bases.str.to_lowercase() != lower)).to_numpy()
    role[second[(role[second - 1] == Role.NOUN) & (role[second] == Role.NOUN) & is_plural[word[second]]]] = Role.VERB

    number = np.flatnonzero((role[:-1] == Role.NOUN) & (role[1:] == Role.NOTHING)) + 1
    number = number[matches(lower, r"^(?:\d{1,3}|[1-9]\d?\.\d|\d{3}(?:\.\d+)+|[3-9]\d{3,4})$")[word[number]]]
    takes_number = matches(tokens.spellings, r"^\p{Lu}") | lower.is_in(_NUMBERED).to_numpy()
    takes_number &= ~matches(lower, _POINTERS)
    is_quantity = matches(lower, "^(?:%|percent)$")[word.take(number + 1, mode="clip")]
    role[number[takes_number[word[number - 1]] & ~is_quantity]] = Role.NUMBER

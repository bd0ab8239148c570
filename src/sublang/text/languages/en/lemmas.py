"""English dictionary forms, from WordNet, suffix rules and what the corpus itself uses."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

import polars as pl

from sublang.text.languages.en import packaged

_NOT_PLURAL = re.compile(r"(?:ss|[^a]us|is|ics|[^aeiou]ous|itas)$")
_NOUN_ENDINGS = [
    ("s", ""), ("ies", "y"), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
    ("oes", "o"), ("ses", "sis"), ("men", "man"), ("ves", "fe"), ("ves", "f"),
]  # fmt: skip
# These also make plurals, but only the corpus can vouch for the singular.
_CLASSICAL_ENDINGS = [("ae", "a"), ("i", "us"), ("a", "um"), ("ices", "ex"), ("ices", "ix"), ("mata", "ma")]
_VERB_ENDINGS = [
    ("s", ""), ("ies", "y"), ("es", ""), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
]  # fmt: skip
_ADJECTIVE_ENDINGS = [("er", ""), ("er", "e"), ("est", ""), ("est", "e")]
_ENDINGS = {"n": _NOUN_ENDINGS, "v": _VERB_ENDINGS, "a": _ADJECTIVE_ENDINGS}
_CONTRACTIONS = {
    "'m": "be", "'re": "be", "'s": "be", "'ve": "have", "'ll": "will", "wo": "will", "ca": "can",
}  # fmt: skip
_remembered = lru_cache(2**16)  # Each shard asks for much the same words.


def noun_parts(written: str) -> tuple[str, str]:
    """The start, in lower case, of a compound that WordNet lacks, and the part that is inflected."""
    start, hyphen, last = written.rpartition("-")
    return (start.lower() + hyphen, last) if start and last and _count(written.lower(), "n") < 0 else ("", written)


def noun_lemma(written: str, *, seen: Mapping[str, int]) -> str:
    """The lower-case singular of a noun. `seen` counts the corpus's nouns, in lower case.

    Capitals in `written` are taken to belong to the word: they tell the plural of an acronym (CNNs) from an
    acronym that ends in S (CMOS), and a name (Stokes) from a plural.
    """
    start, last = noun_parts(written)
    if start:
        return start + noun_lemma(last, seen=seen)
    word = written.lower()
    if len(word) < 3 or word in packaged.word_list("unchanging-nouns"):
        return word

    def attested(stem: str, share: float) -> bool:
        return seen.get(stem, 0) >= share * seen.get(word, 1)

    if written[1:] != word[1:] or (word[-1] == "s" and word[-2].isdecimal()):
        acronym = re.search(r"(?:[A-Z][A-Z\d]|\d[A-Z])s$", written) or attested(word[:-1], 0.5)
        return word[:-1] if written.endswith("s") and acronym else word

    is_name, is_word = written != word, _count(word, "n") >= 0
    sounds_singular = bool(_NOT_PLURAL.search(word))
    irregular = _irregulars().get((word, "n"), [])
    regular = [] if word.endswith("ss") else _stems(word, _NOUN_ENDINGS)
    if known := [stem for stem in irregular + regular if _count(stem, "n") >= 0]:
        best = max(known, key=lambda stem: (seen.get(stem, 0) + 1) * (_count(stem, "n") + 1 + 9 * (stem in irregular)))
        if is_name or (is_word and sounds_singular):
            return best if attested(best, 0.3) and len(best) > 3 else word
        # WordNet lists many plurals as words of their own: results, conditions, humanities.
        usually_plural = not is_word or best in irregular or _count(best, "n") >= _count(word, "n")
        return best if usually_plural or attested(best, 0.05) else word
    if is_word or word.endswith(("us", "is", "ia")):
        return word
    for stem in [*regular, *([] if is_name else _stems(word, _CLASSICAL_ENDINGS))]:
        if len(stem) > 3 and attested(stem, 0.3):
            return stem
    is_plural = word.endswith("s") and len(word) > 3 and not sounds_singular and not is_name
    return _guessed_singular(word) if is_plural else word


def possible_singulars(word: str) -> set[str]:
    """All that `noun_lemma` can make of a lower-case word with no hyphen."""
    stems = {word, *_irregulars().get((word, "n"), []), *_stems(word, _NOUN_ENDINGS + _CLASSICAL_ENDINGS)}
    return stems | {_guessed_singular(word)} if word.endswith("s") else stems


@_remembered
def lone_noun_lemma(written: str) -> str:
    return noun_lemma(written, seen={})


@_remembered
def verb_lemma(word: str) -> str:
    if word in _CONTRACTIONS:
        return _CONTRACTIONS[word]
    start, hyphen, last = word.rpartition("-")
    if hyphen and last:
        return start + hyphen + verb_lemma(last)
    stems = [*_irregulars().get((word, "v"), []), word, *_stems(word, _VERB_ENDINGS)]
    best = max(stems, key=lambda stem: _count(stem, "v"))
    if _count(best, "v") >= 0:
        return best
    word = re.sub(r"(i[sz]|at|ur|[bcgpt]l|[cv])(?:ed|es|ing)$", r"\1e", word)
    word = re.sub(r"([bdgmnpt])\1(?:ed|ing)$", r"\1", word)
    return re.sub(r"(?<=...)(?:ed|ing|(?<![su])s)$", "", word)


def base_forms(word: str, pos: str) -> list[str]:
    """Every noun (`n`), verb (`v`) or adjective (`a`) in WordNet that this lower-case word is, or is a form of."""
    stems = [word, *_irregulars().get((word, pos), []), *_stems(word, _ENDINGS[pos])]
    return [stem for stem in stems if _count(stem, pos) >= 0]


@_remembered
def adjective_lemma(word: str) -> str:
    stems = [*_irregulars().get((word, "a"), []), *_stems(word, _ADJECTIVE_ENDINGS), word]
    best = max(stems, key=lambda stem: _count(stem, "a"))
    return best if _count(best, "a") > 0 else word


def _guessed_singular(word: str) -> str:
    for ending, singular in (("(?<=[^aeiou])ies", "y"), ("(?<=y|o)ses", "sis"), ("(?<=ss|.x|ch|sh)es", "")):
        if re.search(ending + "$", word):
            return re.sub(ending + "$", singular, word)
    return word[:-2] if word.endswith("viruses") else word[:-1]


def _stems(word: str, endings: list[tuple[str, str]]) -> list[str]:
    return [word[: -len(ending)] + new for ending, new in endings if word.endswith(ending) and word != ending]


def _count(lemma: str, pos: str) -> int:
    """Uses in WordNet's tagged texts; -1 if WordNet lacks the word."""
    return _counts(pos).get(lemma, -1)


@cache
def _counts(pos: str) -> dict[str, int]:
    words = packaged.wordnet_words().filter(pl.col("pos") == pos)
    return dict(zip(words["lemma"].to_list(), words["count"].to_list(), strict=True))


@cache
def _irregulars() -> dict[tuple[str, str], list[str]]:
    lemmas: dict[tuple[str, str], list[str]] = {}
    for form, pos, lemma in packaged.wordnet_irregulars().iter_rows():
        lemmas.setdefault((form, pos), []).append(lemma)
    return lemmas

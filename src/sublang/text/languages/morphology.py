"""Dictionary forms of single words: endings propose them, and simplemma's dictionary or the corpus confirms one."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from threading import Lock

from sublang.text.languages.endings import Rules

_SHORTEST_PART = 4  # of a compound
_SHORTEST_PREFIXED = 7  # where a word is only ever joined to a prefix
_LONGEST_WORD = 80
_SHORT_WORD = 4
_USUAL_ZIPF = 3.3
_RARE_SINGULAR = 1.5  # in Zipf units below its plural
_loading = Lock()


@lru_cache(2**16)
def _zipf(word: str, code: str) -> float:
    import wordfreq

    return wordfreq.zipf_frequency(word, code, wordlist="small")


@dataclass(frozen=True, eq=False)
class Morphology:
    """Words are in lower case. The dictionary gives a word one lemma, whatever its part of speech."""

    code: str
    plurals: Rules  # and cases
    sure_plurals: Rules  # for a word that nothing vouches for
    agreements: Rules  # of an adjective: its gender, or in a Germanic language all its endings
    infinitive: str
    unchanging: str  # nouns that only look inflected, or whose plural is another word
    irregulars: Rules = field(default_factory=Rules)  # plurals that the dictionary is not asked about
    participle: str = "$^"  # those that are inflected as adjectives
    two_spellings: tuple[str, ...] = ()
    capitalises_nouns: bool = False
    drops_accents: bool = True  # on capitals, or in haste
    joins_compounds: bool = False
    listed_ending: str = ""  # of adjectives that never stand bare, such as "innere"
    # Where many plurals are also infinitives, a true singular of that shape shows itself by taking this ending.
    plural_of_infinitive: str | None = None

    @cached_property
    def _look_up(self) -> Callable[[str, str], str]:
        from simplemma.strategies.dictionaries import DEFAULT_DICTIONARY_FACTORY

        with _loading:  # or each thread would unpack its own
            return DEFAULT_DICTIONARY_FACTORY.get_dictionary(self.code).get

    def entry(self, word: str, *, as_noun: bool = False) -> str | None:
        """The dictionary's lemma, spelt as the word is."""
        found = self._listed(word, as_noun)
        for old in self.two_spellings:
            if old in word and found != word:
                new = self.two_spellings[old == self.two_spellings[0]]
                if other := self._listed(word.replace(old, new), as_noun):
                    # The Swiss "Strassen" is not from "Strass".
                    found = max(found, other.replace(new, old), key=self._zipf) if found else other.replace(new, old)
        return found

    def _listed(self, word: str, as_noun: bool) -> str | None:
        return self._look_up(word.capitalize() if as_noun and self.capitalises_nouns else word, "").lower() or None

    def is_known(self, word: str) -> bool:
        return bool(word and (self.entry(word) or (self.capitalises_nouns and self.entry(word, as_noun=True))))

    def is_common(self, word: str) -> bool:
        """The dictionary also has rarities, which nobody would take a short word for."""
        return self.is_known(word) and (len(word) > _SHORT_WORD or (len(word) > 2 and self._zipf(word) > _USUAL_ZIPF))

    def split(self, word: str, *, as_noun: bool) -> tuple[str, str]:
        """A compound that the dictionary lacks, cut before the longest last part that it has."""
        if len(word) > _LONGEST_WORD or self.entry(word, as_noun=as_noun):
            return "", word
        if word.rfind("-", 0, -1) > 0:
            start = word[: word.rfind("-", 0, -1) + 1]
            more, last = self.split(word[len(start) :], as_noun=as_noun)
            return start + more, last
        cuts = range(3, len(word) - (_SHORTEST_PART if self.joins_compounds else _SHORTEST_PREFIXED) + 1)
        for cut in cuts:
            if self.entry(word[cut:], as_noun=as_noun):
                return word[:cut], word[cut:]
        return "", word

    def singular(self, word: str, seen: Container[str] = ()) -> str:
        """`seen` has the corpus's nouns and adjectives."""
        if not self.joins_compounds and "-" in word:
            return "-".join(self.singular(part, seen) for part in word.split("-"))
        if irregular := self.irregulars.stems(word):
            return irregular[0]
        if len(word) < 3 or re.search(self.unchanging, word) or not (possible := self.plurals.stems(word)):
            return word
        start, last = self.split(word, as_noun=True)
        attested = [stem for stem in possible if stem in seen and len(stem) > 2 and not self._is_inflected(stem)]
        if lemma := self.entry(last, as_noun=True):
            found = start + self._listed_singular(last, lemma, {stem[len(start) :] for stem in attested})
            # What looks like the last part of a compound may be none.
            return attested[0] if start and attested and found not in seen else found
        listed = [stem for stem in possible if len(stem) > 3 and self.entry(stem, as_noun=True)]
        best = (
            [stem for stem in listed if stem in attested]
            or [stem for stem in attested if len(stem) > 3]
            or self._likeliest(listed, word)
        )
        return (best or self.sure_plurals.stems(word) or [word])[0]

    def possible_bases(self, word: str) -> set[str]:
        """All that `singular`, and `uninflected` before or after it, can make of a word with no hyphen."""
        singulars = {word}.union(*(rules.stems(word) for rules in (self.irregulars, self.plurals, self.sure_plurals)))
        return singulars.union(*(self.agreements.stems(singular) for singular in singulars))

    def _is_inflected(self, noun: str) -> bool:
        return self.entry(noun, as_noun=True) in self.plurals.stems(noun)

    def _listed_singular(self, word: str, lemma: str, attested: set[str]) -> str:
        possible = self.plurals.stems(word)
        if lemma in possible:
            # "Typen" is listed under "Type", but the corpus may have only "Typ".
            rivals = [stem for stem in possible if stem in attested and self.entry(stem, as_noun=True) == stem]
            if self.joins_compounds and rivals and lemma not in attested:
                return max(lemma, *rivals, key=self._zipf)
            return lemma
        is_verb = re.search(self.infinitive, lemma)
        if lemma == word and not (
            is_verb and self.plural_of_infinitive and self.entry(word + self.plural_of_infinitive) != word
        ):
            return word
        # It is listed under a verb or a masculine.
        entries = {stem: self.entry(stem, as_noun=True) for stem in possible}
        fitting = [
            stem
            for stem, entry in entries.items()
            if entry == stem or (entry and (lemma != word or self._zipf(stem) > self._zipf(word)))
        ]
        return ([stem for stem in possible if stem in attested] or self._likeliest(fitting, word) or [word])[0]

    def _likeliest(self, singulars: list[str], plural: str) -> list[str]:
        if not singulars:
            return []
        least = self._zipf(plural) - _RARE_SINGULAR
        return sorted((stem for stem in singulars if self._zipf(stem) >= least), key=self._zipf, reverse=True)

    def _zipf(self, word: str) -> float:
        return _zipf(word, self.code)

    def uninflected(self, word: str, seen: Container[str] = ()) -> str:
        """Of an adjective, which in a Romance language must be in the singular. Comparatives stay so."""
        if not (possible := self.agreements.stems(word)):
            return word
        if (
            self.capitalises_nouns
            and word.endswith("er")
            and not self.entry(word)
            and self.entry(word, as_noun=True) == word
        ):
            return word  # as in "Berliner Mauer"
        start, last = self.split(word, as_noun=False)
        lemma = self.entry(last)
        if lemma and (bare := start + lemma.removesuffix(self.listed_ending)) in possible:
            return bare
        for stem in possible:
            own = self.entry(stem[len(start) :])
            is_form = lemma and own == lemma and re.search(self.participle, stem[len(start) :])
            if is_form or (own and start + own == stem and not lemma):
                return stem
        if lemma and not start:
            return word
        return next((stem for stem in possible if stem in seen), word if lemma else possible[0])

    def verb(self, word: str) -> str:
        lemma = self.entry(word) or word
        # A participle may be listed under its masculine.
        return lemma if re.search(self.infinitive, lemma) else self.entry(lemma) or lemma

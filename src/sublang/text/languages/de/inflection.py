"""German inflection."""

import re

from sublang.text.languages.endings import Rules
from sublang.text.languages.germanic_forms import Germanic
from sublang.text.languages.morphology import Morphology

_UMLAUTS = " ".join(
    rf"{changed}(u?[^aeiouäöü]+)(?:e|en|er|ern)>{vowel}\1 {changed}(u?[^aeiouäöü]+e[lrn])n?>{vowel}\1"
    for changed, vowel in ("äa", "öo", "üu")
)
_FEMININE = "(?:(?<!spr)ung|heit|keit|schaft|ion|tät|ik|kraft|macht|kunst|kunft|stadt|luft|[sz]ucht|angst|not)$"
_MORPHOLOGY = Morphology(
    "de",
    plurals=Rules(
        "(?<=e)n> (?<=e[lr])n> (?<!s)s> en> es> e> er> ern> (?<=in)nen> (?<=[iu]s)se[ns]?> ens>e "
        f"{_UMLAUTS} en>um en>us en>a en>on en>is en>o ien> a>um a>on i>us"
    ),
    sure_plurals=Rules("(?<=ung|eit|ion|tät|aft|tor|ant|ent|ist|enz|anz|tur)en> (?<=ie)n> (?<=rin)nen> ismen>ismus"),
    agreements=Rules(r"(?<=...)e[mnrs]?> (?<=[bk])le[mnrs]?>el (?<=u)re[mnrs]?>er ^hohe[mnrs]?>hoch"),
    irregulars=Rules("indizes>index matrizen>matrix szenarien>szenario"),
    infinitive="(?:e[lr]?n|tun|sein)$",
    unchanging="(?<!sol)(?<!kandi)(?<!man)daten$|(?:kosten|eltern|ferien|leute)$",
    participle=r"(?:ge\w+(?:t|en)|e[lr]?nd|iert|(?:be|ver|er|ent|zer|über|unter)\w+(?:t|en)|\w{3}er|st)$",
    two_spellings=("ß", "ss"),
    capitalises_nouns=True,
    drops_accents=False,
    joins_compounds=True,
    listed_ending="e",
)


class _German(Germanic):
    def handicap(self, word: str, base: str, head: tuple[str, str] | None) -> float:
        """The nominative singular as it stands without an article, then the nominative plural, then the rest."""
        if head is None:
            # A Latin or Greek plural, as in "Medien", is the same in every case.
            adds_n = word.endswith("en") and not base.endswith(("um", "us", "a", "on"))
            is_dative = word.endswith(("ern", "eln")) or (adds_n and self._is_masculine_or_neuter(base))
            return 0 if word == base else 80 if word.endswith("s") else 50 if is_dative else 20 + 5 * (word[-1] != "e")
        noun, singular = head
        if word == base:
            return 0
        if noun != singular or not self._is_masculine_or_neuter(singular):
            return 0 if word.endswith("e") else 60
        # Such a noun may be its own plural, as in "kleine Unternehmen".
        if word.endswith("e"):
            return 20 if noun.endswith(("en", "er", "el")) else 40
        if word.endswith("er"):
            return 22 if noun.endswith("en") else 1
        return 0 if word.endswith("es") else 60

    def _is_masculine_or_neuter(self, noun: str) -> bool:
        """Only those have a genitive in -s."""
        last = self.morphology.split(noun, as_noun=True)[1]
        if re.search(_FEMININE, last):
            return False
        has = {
            ending for ending in ("s", "es", "e", "en") if self.morphology.entry(last + ending, as_noun=True) == last
        }
        # The s of "Arbeitsmarkt" is listed too, but a plural in -en alone shows a feminine.
        return last.endswith(("us", "or", "um")) or (bool(has & {"s", "es"}) and has != {"s", "en"})


INFLECTION = _German(_MORPHOLOGY).inflection(
    lambda words: words.str.replace_many({"ß": "ss", "graph": "graf", "photo": "foto", "tential": "tenzial"})
)

"""Dutch inflection."""

from sublang.text.languages.endings import Rules
from sublang.text.languages.germanic_forms import Germanic
from sublang.text.languages.morphology import Morphology

_CONSONANT = "[bcdfgklmnprst]"


def _before(ending: str) -> str:
    """A stem's spelling changes with its syllables: a long vowel is doubled, and a doubled consonant is not."""
    long_vowel = "(?<![aeiou])([aeou])"
    return (
        rf"({_CONSONANT})\1{ending}>\1 (?<![aou])([ao]|(?<![ei])u)({_CONSONANT}){ending}>\1\1\2 "
        rf"{long_vowel}v{ending}>\1\1f {long_vowel}z{ending}>\1\1s v{ending}>f z{ending}>s ële?n?(?<={ending})>eel "
        rf"(?<=..){ending}> (?<![aeiou])e({_CONSONANT}){ending}>ee\1"
    )


_MORPHOLOGY = Morphology(
    "nl",
    plurals=Rules(f"'s> (?<!s)s> heden>heid {_before('en')} (?<=e)n> ën> iën>ie eren> ci>cus a>um"),
    irregulars=Rules("(?<!be)steden>stad (?<!ver)(?<!ge)leden>lid schepen>schip kalveren>kalf ofen>oof"),
    sure_plurals=Rules("'s> heden>heid (?<=ing|eit|ist|ant|ent)en> (?<=e)ën> (?<=.e|el|er|en|or)s>"),
    agreements=Rules(_before("e")),
    infinitive="(?:en|aan|zijn)$",
    unchanging="(?:ees|gegevens|kosten|hersenen|mazelen|financiën)$|^(?:data|media)$",
    participle=r"(?:ge\w+(?:[dt]|en)|end|(?:be|ver|her|ont|over|onder)\w+[dt]|\w{3}er|st)$",
    joins_compounds=True,
    plural_of_infinitive="s",
)  # fmt: skip


class _Dutch(Germanic):
    def handicap(self, word: str, base: str, head: tuple[str, str] | None) -> float:
        """An adjective is bare only before a neuter noun, whose dictionary form that is: "elektrisch vermogen"."""
        return 0 if word == base else 2 if head else 20


# A compound has a hyphen where older spelling had a diaeresis.
INFLECTION = _Dutch(_MORPHOLOGY).inflection(
    lambda words: words.str.replace_many({"ĳ": "ij", "ë": "e", "ï": "i", "ö": "o"})
)

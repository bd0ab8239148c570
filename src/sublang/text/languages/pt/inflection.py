"""Portuguese inflection."""

import polars as pl

from sublang.text.languages.endings import Rules
from sublang.text.languages.morphology import Morphology
from sublang.text.languages.romance_forms import Romance, with_bare_initial

_MORPHOLOGY = Morphology(
    "pt",
    plurals=Rules(
        "(?<!s)s> ões>ão ães>ão ais>al éis>el eis>el eis>il óis>ol uis>ul is>il ns>m (?<=[rzsnl])es> eses>ês ases>ás"
    ),
    sure_plurals=Rules(
        "ões>ão (?<=..)ais>al (?<=v)eis>el éis>el óis>ol (?<=[eiou])ns>m (?<=[aeo][rz])es> (?<=..[aeo])s>"
    ),
    agreements=Rules("a>o (?<=or|ol)a> esa>ês eia>eu ã>ão"),
    infinitive="[aeioô]r$",
    unchanging="^(?:lápis|vírus|ônibus|cais|país|mais|óculos|férias|costas|simples|diabetes|herpes|caos|deus)$",
    participle="[aií]do$",
)
# Brazil against Portugal, and before the reform of 1990 against after it.
_SPELLINGS = {
    "ôm": "óm", "ôn": "ón", "êm": "ém", "ên": "én", "ü": "u", "éia": "eia", "cç": "ç", "pç": "ç",
    "eléctr": "elétr", "electr": "eletr", "óptic": "ótic", "óptim": "ótim", "optim": "otim",
}  # fmt: skip


def _respelt(words: pl.Series) -> pl.Series:
    silent = words.str.replace_many(_SPELLINGS).str.replace_all("([ae])ct(iv|or|ual|ur|o$)", "${1}t${2}")
    # But "facto" and "pacto" are not "fato" and "pato".
    return with_bare_initial(silent.zip_with(~words.str.contains("^.acto$"), words))


INFLECTION = Romance(_MORPHOLOGY, {"dos": "do", "das": "da", "nos": "no", "nas": "na", "aos": "ao"}).inflection(
    _respelt
)

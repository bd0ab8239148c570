"""Spanish inflection."""

import polars as pl

from sublang.text.languages.endings import Rules
from sublang.text.languages.morphology import Morphology
from sublang.text.languages.romance_forms import Romance, with_bare_initial
from sublang.text.spelling import unaccented

_MORPHOLOGY = Morphology(
    "es",
    plurals=Rules(
        r"(?<!s)s> (?<=[^aeo])es> ces>z ones>ón anes>án enes>én ines>ín unes>ún eses>és ases>ás uses>ús "
        r"á(\w+en)es>a\1 í(\w+en)es>i\1 ó(\w+en)es>o\1 ú(\w+en)es>u\1 ^caracteres>carácter egímenes>égimen "
        r"ecímenes>écimen"
    ),
    sure_plurals=Rules("(?<=..)ones>ón (?<=[aeiou])ces>z (?<=.[aeiou][lrdn])es> (?<=..[aeo])s>"),
    agreements=Rules("a>o (?<=or|ol)a> esa>és ana>án ona>ón"),
    infinitive="[aeií]r$",
    unchanging="(?:sis|itis)$|^(?:lunes|martes|diabetes|caries|herpes|gafas|esposas|celos|antes|tres|mes|gas)$",
    participle="[aií]do$",
)


def _initials(acronyms: pl.Series) -> pl.Series:
    """A plural doubles each letter, as in CCAA."""
    letters = unaccented(acronyms)
    halved = letters.str.replace_all("(.).", "${1}")
    return halved.zip_with(
        (halved.str.replace_all("(.)", "${1}${1}") == letters) & (halved.str.len_chars() > 1), letters
    )


INFLECTION = Romance(_MORPHOLOGY).inflection(with_bare_initial, _initials)

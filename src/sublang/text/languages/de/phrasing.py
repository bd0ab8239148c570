"""German phrasing."""

from typing import TYPE_CHECKING

from sublang.arrays import Bools, Ints, matches
from sublang.text.languages.european_facts import Compounding, Facts, general_rate
from sublang.text.languages.european_mending import Mending
from sublang.text.languages.germanic_phrasing import RULES, mend
from sublang.text.languages.grammar import Role, grammar
from sublang.text.languages.phrasing import Phrasing
from sublang.text.tags import Tag

if TYPE_CHECKING:
    from sublang.terms.variants.lexicon import CorpusLexicon

_AGREEMENT = "e[mnrs]?$"


def _mend_spellings(lexicon: "CorpusLexicon", table: Ints, is_word: Bools) -> None:
    spellings, nouns = lexicon.table["spelling"], lexicon.table["nouns"].to_numpy()
    is_lower, agrees = ~matches(spellings, r"\p{Lu}"), matches(spellings, _AGREEMENT)
    # A noun has a capital, unless the whole text is in lower case.
    if nouns[is_lower].sum() < nouns[~is_lower].sum():
        rows = table[is_lower]
        rows[rows == Role.NOUN] = Role.NOTHING
        table[is_lower] = rows
    # Without an ending, an adjective is an adverb or a predicate, or part of a loan such as "Social Media".
    table[is_word & ~agrees & is_lower, Tag.ADJ] = Role.VERB
    table[is_word & ~agrees & ~is_lower, Tag.ADJ] = Role.NOUN


PHRASING = Phrasing(
    grammar(RULES, "der des von", "für mit zur zum im"),
    participle=rf"(?:end|iert|ge\w+(?:t|en)|^(?:be|ver|er|ent|zer)\w+(?:t|en)){_AGREEMENT}",
    article="^(?:de[mnrs]|die|das)$",
    mending=Mending(
        numbered="typ klasse phase stadium grad gruppe stufe sekundarstufe kategorie faktor",
        pointers="abbildung abb tabelle tab kapitel abschnitt seite band teil heft anhang artikel absatz gleichung",
        by_neighbours=mend,
        by_spelling=_mend_spellings,
    ),
    technical_ending="(?:isch|al|är|ell|iv|gen|id|itis|ose|ämie|pathie|skopie|metrie|ase)$",
    facts=Facts(
        _AGREEMENT,
        abstract_ending="(?:heit|keit|schaft)$",
        plural="(?:sen?|en|[ens])$",
        compounding=Compounding(
            joint="(?:e?[sn]|e)?",
            light="haupt gesamt grund einzel kern schlüssel lehr lern neu vor rand detail spezial standard muster "
            "kurz zwischen mindest leit vorgehens herangehens einsatz arbeits prüfungs handlungs "
            "lösungs fach fort weiter",
            light_heads="feld wissen weg lösung material form werk instrument werkzeug stoff",
            weighty="zeit welt mensch ort zug hand licht kern weg kreis kosten satz stelle stück platz linie mittel "
            "wahl wandel wesen werk schrift quelle band art grenze lauf rede stärke spur gefahr tag zahl kritik "
            "wissenschaft sache fach zentrum punkt rolle effekt lösung",
        ),
    ),
    general_rate=general_rate,
    conjunction=" und ",
)

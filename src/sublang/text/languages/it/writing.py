"""Italian writing."""

from dataclasses import replace
from pathlib import Path

from sublang.text.languages.guessed_vocabulary import GuessedVocabulary
from sublang.text.languages.writing import APOSTROPHE, Tagging, continental, one_of

_ELIDED = one_of(
    "l' un' d' c' m' n' s' t' v' gl' all' coll' dall' dell' nell' sull' quest' quell' bell' sant' anch' com' cos' "
    "dov' quand' quant' qual' senz' tutt' nessun' ciascun' alcun' mezz' vent' trent' cent'"
)
_SHARED = continental(
    tagging=Tagging(
        GuessedVocabulary(Path(__file__).parent),
        trained_on=(
            "it_markit-ud-train",
            "it_markit-ud-dev",
            "it_parlamint-ud-train",
            "it_twittiro-ud-train",
            "it_twittiro-ud-dev",
        ),
        adapted=("it_pud-ud-test",),
        naming="^(?:chiamat|denominat)[oaie]$",
        tested_on=("it_markit-ud-test", "it_parlamint-ud-test", "it_twittiro-ud-test"),
    ),
    adverb="anche",
    abbreviations="art artt avv cap cfr cit dott ecc es ing on op pag pagg sec sen sig ss tab",
    openers="Il Lo La I Gli Le L' Un Una Uno Un' Questo Questa Questi Queste In Nel Nella Per Con Si È Tale Inoltre Ma",
    small_in_headings="della delle dello degli dell' nella nelle nello negli nell' alla alle allo agli all' sulla "
    "sulle dalla dalle come verso",
)
WRITING = replace(_SHARED, own_tokens=rf"(?i:{_ELIDED})|(?i:po|e){APOSTROPHE}\B", spaced_closers="»")

"""Spanish writing."""

from dataclasses import replace
from pathlib import Path

from sublang.text.languages.guessed_vocabulary import GuessedVocabulary
from sublang.text.languages.writing import Tagging, continental

_SHARED = continental(
    tagging=Tagging(
        GuessedVocabulary(Path(__file__).parent),
        trained_on=("es_gsd-ud-dev",),
        adapted=("es_ancora-ud-dev", "es_pud-ud-test"),
        naming="^(?:llam|denomin)ad[oa]s?$",
        tested_on=("es_gsd-ud-test", "es_ancora-ud-test"),
    ),
    adverb="también",
    abbreviations="aprox art arts av cap coord dra ed eds ee ej núm op pág págs sr sra sres ud uds uu",
    openers="El La Los Las Un Una Este Esta Estos Estas Esto En Se Por Para Con Sin Al Es Su Sus Además Así Pero",
    small_in_headings="para entre sobre desde hacia hasta como según mediante ante bajo",
)
WRITING = replace(_SHARED, spaced_closers="»")

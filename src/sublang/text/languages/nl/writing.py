"""Dutch writing."""

from dataclasses import replace
from pathlib import Path

from sublang.text.languages.guessed_vocabulary import GuessedVocabulary
from sublang.text.languages.writing import APOSTROPHE, TRUNCATED, Tagging, continental

_SHARED = continental(
    tagging=Tagging(
        GuessedVocabulary(Path(__file__).parent, has_compounds=True),
        trained_on=("nl_alpino-ud-dev", "nl_lassysmall-ud-dev"),
        adapted=("nl_lassysmall-ud-train",),
        tested_on=("nl_alpino-ud-test", "nl_lassysmall-ud-test"),
    ),
    adverb="ook",
    abbreviations="afb art bijv blz bv dhr drs enz evt excl incl ing ir jl max mevr mln mld mr nl nr ong red tab "
    "vgl zg zgn",
    openers="De Het Een Deze Dit Die Dat Er We Wij Ze Zij Hij In Op Bij Voor Met Om Uit Als Ook Daarom Daarnaast Maar",
    small_in_headings="voor door over naar tussen onder zonder tegen",
)
WRITING = replace(_SHARED, own_tokens=rf"{APOSTROPHE}s-\w+|{APOSTROPHE}[stn]\b", word_endings=(TRUNCATED,))

"""Portuguese writing."""

from dataclasses import replace
from pathlib import Path

from sublang.text.languages.guessed_vocabulary import GuessedVocabulary
from sublang.text.languages.writing import APOSTROPHE, HYPHEN, WORD_END, Tagging, continental

# A capital after a hyphen is more often a label, as in "vitamina-A".
_ENCLITIC = rf"{HYPHEN}(?:(?i:se|lhes?|l[oa]s?|nos)|me|te|vos|n?[oa]s?)"
_SHARED = continental(
    tagging=Tagging(
        GuessedVocabulary(Path(__file__).parent),
        trained_on=("pt_bosque-ud-train", "pt_bosque-ud-dev", "pt_petrogold-ud-dev"),
        adapted=("pt_pud-ud-test",),
        naming="^(?:cham|denomin|design)ad[oa]s?$",
        tested_on=("pt_bosque-ud-test", "pt_petrogold-ud-test"),
    ),
    adverb="também",
    abbreviations="aprox art av cap dra ed eds ex exmo núm op org orgs pág págs profa séc sr sra tab",
    openers="O A Os As Um Uma Este Esta Estes Estas Esse Essa Isso Em No Na Nos Nas Neste Nesta Por Para Com "
    "Foi Foram Além Assim Mas",
    small_in_headings="para entre sobre desde como pela pelo pelas pelos numa através",
)
WRITING = replace(
    _SHARED,
    own_tokens=rf"\d+\.[ºª]|[dD]{APOSTROPHE}|{_ENCLITIC}\b",
    clitics=(rf"(\w\w|[éÉ])({_ENCLITIC}{WORD_END})",),
    tagged_as=(*_SHARED.tagged_as, (f"^[dD]{APOSTROPHE}$", "de")),
    spaced_closers="»",
)

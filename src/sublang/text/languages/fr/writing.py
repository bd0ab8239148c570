"""French writing."""

from dataclasses import replace
from pathlib import Path

from sublang.text.languages.guessed_vocabulary import GuessedVocabulary
from sublang.text.languages.writing import HYPHEN, WORD_END, Tagging, continental, one_of

_WHOLE = one_of("c'est-à-dire")
_ELIDED = one_of("c' d' j' l' m' n' s' t' qu' jusqu' lorsqu' puisqu' quoiqu'")
_INVERTED = rf"{HYPHEN}(?:t{HYPHEN})?(?:ils?|elles?|on|ce|je|tu|nous)"
_SHARED = continental(
    tagging=Tagging(
        GuessedVocabulary(Path(__file__).parent),
        trained_on=("fr_gsd-ud-dev",),
        adapted=("fr_pud-ud-test", "fr_rhapsodie-ud-train", "fr_rhapsodie-ud-dev"),
        naming="^(?:appel|nomm|dénomm|surnomm)ée?s?$",
        tested_on=("fr_gsd-ud-test", "fr_rhapsodie-ud-test"),
    ),
    adverb="notamment",
    abbreviations="apr av chap coll dir éd éds env éq ex mlle mme op pr réf sq suiv tab tél trad",
    openers="Le La Les L' Un Une Ce Cet Cette Ces C' Il Ils Elle Elles Nous On En Dans Pour Par Au Cela "
    "Ainsi Mais Cependant",
    small_in_headings="avec dans pour sans sous entre chez vers selon leur leurs",
)
WRITING = replace(
    _SHARED,
    own_tokens=rf"(?i:{_WHOLE})\b|(?i:{_ELIDED})|(?i:{_INVERTED}|{HYPHEN}vous)\b",
    # "Rendez-vous" is a noun.
    clitics=(rf"(?i)(\w)((?:{_INVERTED}){WORD_END})", rf"(?i)([^d]ez|tes)({HYPHEN}vous{WORD_END})"),
    abbreviations=_SHARED.abbreviations + "|(?-i:MM?)",
    spaced_closers="[»›]",
)

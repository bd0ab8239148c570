"""What German and Dutch share in wording definitions and relations."""

from dataclasses import replace

from sublang.text.languages.european_wordings import Sayings, cues
from sublang.text.languages.wordings import ASIDE, Compounding, LinkWords, Order, Wordings

_NOUN_PHRASE = f"(ADV? (ADJ|VERB) (`,`|CCONJ)?)* NOUN ((ADP DET? | DET) ADJ* (NOUN|PROPN) | {ASIDE})*"
_BETWEEN_NAMES = r"(?:\( \S+ \) )?(?:[,(—–-] )?(?:{})(?: [\"“„»‘'])?"
_AFTER_NAME = r"(?:[\"“”«’'] )?(?:\( \S+ \) )?(?:{})\b"


def germanic_wordings(sayings: Sayings, links: LinkWords, compounding: Compounding, *, capitals: bool) -> Wordings:
    links = replace(
        links,
        conjunctions="|".join(sayings.conjunctions.split()),
        order=Order.VERB_SECOND,
        nouns_modify=False,
        plural="",
        renamings=tuple(
            (_BETWEEN_NAMES.format(between), after and _AFTER_NAME.format(after)) for between, after in links.renamings
        ),
    )
    return Wordings(cues(sayings, _NOUN_PHRASE, compounding, capitals=capitals), links)

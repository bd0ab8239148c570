"""What the Romance languages share in wording definitions and relations."""

from dataclasses import replace

from sublang.text.languages.european_wordings import Sayings, cues
from sublang.text.languages.wordings import ASIDE, LinkWords, Order, Wordings

_NOUN_PHRASE = f"ADJ? NOUN (ADJ | ADJ CCONJ ADJ | ADP DET? (NOUN|PROPN) | {ASIDE})*"


def romance_wordings(sayings: Sayings, links: LinkWords, *, also_called: str) -> Wordings:
    """`also_called` is a regular expression for the words between two names of one thing."""
    articles = "|".join(f"{sayings.a} {sayings.the}".split()).replace("'", "['’]")
    renaming = rf"(?:\( \S+ \) )?(?:[,(—–-] )?(?:(?:{links.relatives}) )?(?:(?:{links.passive_auxiliaries}) )?"
    renaming += rf"(?:{also_called})(?: (?:{articles}))?(?: [\"“«])?"
    links = replace(
        links,
        conjunctions="|".join(sayings.conjunctions.split()),
        order=Order.VERB_BETWEEN,
        nouns_modify=False,
        plural="",
        renamings=((renaming, ""),),
    )
    return Wordings(cues(sayings, _NOUN_PHRASE), links)

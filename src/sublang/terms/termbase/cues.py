"""How each language words a definition, and says that one thing is a kind of another. `wording` has the notation."""

from dataclasses import dataclass

from sublang.terms.termbase.english_definitions import ASIDE, FOLLOWERS, FRAMES, OPENERS, THE_SUBJECT, WHICH
from sublang.terms.termbase.wording import Frame


@dataclass(frozen=True)
class KindOf:
    """What stands before, `between` and after two terms, of which one is a kind of the other."""

    before: str
    between: str
    after: str
    broader_first: bool


@dataclass(frozen=True)
class Cues:
    """The plain lists of words choose the few places where the patterns are tried."""

    frames: tuple[Frame, ...]
    openers: str  # may stand just before a term that is defined by what follows
    followers: str  # one of these then comes right after it
    namers: str  # or else one of these is among the four words before it
    glosses: str  # or one of these follows it, after a comma or a bracket
    far_namers: str  # or one of these comes anywhere before it in its sentence
    leaning: str  # an opening that needs the sentence before it
    kinds: tuple[KindOf, ...]
    kind_words: str  # one of these is in each `between`
    list_gap: str
    list_end: str
    roles: str  # heads that name what a thing is good for, not what it is
    links: str  # the head of a term comes before these
    denials: str  # a "non linear model" is no "linear model"


_ENGLISH = Cues(
    frames=FRAMES,
    openers=OPENERS,
    followers=FOLLOWERS,
    namers="called termed dubbed known referred define defines defined term",
    glosses="a an which i.e. defined",
    far_namers="call refer",
    leaning="^ (this|these|it|they|such|however|thus|therefore|hence|moreover|furthermore|also|but|and|finally)",
    kinds=(
        KindOf("(^ | VERB | AUX | PUNCT | SCONJ | other | various | several) (DET | ADJ)* $",
               "^ (`,`|`(`)? (such as | `e.g.` `,`?) DET? $",
               "^ ($ | PUNCT | CCONJ | AUX | VERB)", broader_first=True),
        KindOf(THE_SUBJECT, f"^ {ASIDE}? (is (a|an) | are) (ADJ `,`?){{0,2}} ((type|kind|form|class|subtype) of)? $",
               f"^ {ASIDE}? ($ | `.` | {WHICH} | for | with)", broader_first=False),
        KindOf("(^ | VERB | ADP | DET | PUNCT | SCONJ) $", "^ `,`? (and|or) other $",
               "^ ($ | PUNCT | AUX | VERB)", broader_first=False),
    ),
    kind_words="such e.g. is are other",
    list_gap=f"^ {ASIDE}? (`,` | `,`? (and|or)) DET? $",
    list_end="and | or",
    roles="application case sector solution measure candidate factor aspect issue problem challenge area topic "
    "example benefit probe block impact property properties phenomena mechanism advantage feature scenario domain "
    "field condition environment entity keyword",
    links="of to by for in on at with without per as against from under",
    denials="non not no anti pseudo quasi semi fake false former artificial virtual simulated imaginary",
)  # fmt: skip

CUES = {"en": _ENGLISH}

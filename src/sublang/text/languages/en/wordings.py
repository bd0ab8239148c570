"""English wordings."""

from sublang.text.languages.en.definitions import FOLLOWERS, FRAMES, OPENERS, THE_SUBJECT, WHICH
from sublang.text.languages.wordings import ASIDE, Cues, KindOf, LinkWords, Order, Wordings

_CUES = Cues(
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

_RENAMING = (
    r"(?:(?:\( \S+ )?\) )?(?:[,(—–-] )?(?:(?:which|that) )?(?:(?:is|are) )?"
    r"(?:(?:(?:also|otherwise|sometimes|often|commonly|formerly|previously|better|popularly|more|widely) )+"
    r"(?:called|termed|named|known as|referred to as)|a\.?k\.?a ?\.?|synonymous with)(?: the| an?)?(?: [\"“‘'])?"
)
_LINKS = LinkWords(
    conjunctions="and|or|&|and/or|nor",
    order=Order.VERB_BETWEEN,
    passive_auxiliaries="am|is|are|was|were|be|been|being",
    progressive=".{2,}ing",
    past=".+[^e]ed|.*(?:known|shown|given|taken|seen|driven|chosen|written|drawn|made|found|built|held)",
    agent="by",
    relatives="that|which|who",
    possessives="its|their|our|his|her|my|your",
    pointers="this|these|such",
    asides="not|n't",
    empty_words="be|have|do|include|regard|concern|accord|follow|base|such|other|same|many|several|more|most|various|"
    "few|own|only|much|less|certain",
    renamings=((_RENAMING, ""),),
    naming_words=r"called|termed|named|known|referred|a\.?k\.?a\.?|synonymous",
    turning="of the|of",
    endings="ically|atic|ical|ial|ary|ous|eal|al|ic|ar|as|um|us|ia|y|e|a|s",
    false_friends="systematic|economical|physical|organic|critical|general|personal|political|integral|formal|"
    "principal|partial|technical|mineral|spiritual|classic|operational|functional",
    contrasts=r"(?:non|un|anti|pre|post|sub|inter|intra|extra|hyper|hypo|micro|macro|multi).*|.*\d.*|.{1,2}|"
    "(?:high|low|long|short|larg|small|great|strong|weak|fast|slow|earl[yi]|lat|old|young|new)(?:e|er|est)?|"
    "good|better|best|poor|bad|positive|negative|left|right|upper|first|second|(?:in|de)creas.*|existing|recent",
)

WORDINGS = Wordings(_CUES, _LINKS)

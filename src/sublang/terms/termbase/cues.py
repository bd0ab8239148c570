"""How each language words a definition, and says that one thing is a kind of another. `wording` has the notation."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Frame:
    """What stands `before` and `after` a term in a sentence that defines it."""

    strength: int
    before: str
    after: str
    unless_before: str = ""
    unless_after: str = ""
    suits_any_word: bool = False  # "the result is a model that" defines no "result"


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
    leaning: str  # an opening that needs the sentence before it
    kinds: tuple[KindOf, ...]
    kind_words: str  # one of these is in each `between`
    list_gap: str
    list_end: str
    roles: str  # heads that name what a thing is good for, not what it is
    links: str  # the head of a term comes before these
    denials: str  # a "non linear model" is no "linear model"


def _any_of(words: str) -> str:
    return f"({'|'.join(words.split())})"


_QUOTE = "(`\"`|`'`|`“`|`”`|`‘`|`’`)?"
_ASIDE = "((`(`|`[`) INSIDE{1,14} (`)`|`]`))"
_ALIAS = "(`,` (also|or|often|commonly|sometimes) ANY{1,9} `,`)"
_NEXT = f"^ {_QUOTE} {_ASIDE}{{0,2}} {_ALIAS}?"
_START = f"(^ | `:` | ^ (ADV | (in|for|by|according|within) ANY{{1,6}}) `,`) (NUM `.`? | `•` | `-`)? {_QUOTE}"
_SUBJECT, _THE_SUBJECT = f"{_START} (a|an)? {_QUOTE} $", f"{_START} (a|an|the)? {_QUOTE} $"
_CLAUSE = f"(^ | PUNCT | SCONJ | CCONJ | that | where) (a|an|the)? (term|concept of|notion of)? {_QUOTE} $"
_BE = "(is|are)"
_WORDS = "(ADJ|NOUN|PROPN|ADV|NUM|VERB|`-`|`,`|and|or)"
_MODIFIERS = f"(ADJ|NOUN|PROPN|ADV|NUM|`-`|VERB (ADJ|NOUN)?|ADJ (`,`|and|or) ADJ|{_ASIDE}){{0,6}}"
_KIND = f"{_MODIFIERS} (NOUN|PROPN) {_ASIDE}?"
_IS_A = f"{_NEXT} (is (a|an|the|any) | are (a|an|the|those)?)"
_MARKED = _any_of("""characterized characterised defined consisting composed comprising used designed caused formed
    made produced involving derived obtained located found arising originating containing intended measured""")
_WHICH = f"(where | `,`? (that | which | who | whose | whereby | wherein | ADP which | ADV? {_MARKED}))"
_PRAISE = _any_of("""important major key crucial critical essential vital significant promising popular powerful
    useful effective efficient attractive good better best great main leading serious challenging difficult
    interesting growing increasing emerging central fundamental valuable excellent ideal suitable feasible safe
    viable reliable potential possible necessary integral indispensable prominent dominant most more less very
    hot active big huge strong relevant only first second third fourth same primary principal frequent likely
    independent pivotal appropriate acceptable successful unique increasingly largest biggest further another
    considerable substantial poor special relatively well-established ubiquitous core natural perfect latest
    last traditional developing revolutionary fast-growing common well-known widespread global""")
_NO_KIND = _any_of("""problem problems challenge challenges issue issues topic topics concern concerns cause causes
    result results consequence factor factors part step example examples candidate candidates alternative option
    priority prerequisite requirement goal focus subject key reason threat opportunity way predictor predictors
    driver drivers contributor source function matter aspect feature trend need hallmark addition member
    limitation obstacle case choice core basis target exception one ones""")
_EMPTY = f"{_IS_A} {_WORDS}{{0,3}} {_NO_KIND} (ADP|PUNCT|PRON|SCONJ|PART)"
_COMMENT = _any_of("""role important importance crucial challenging attention interest popularity potential promise
    promising requiring requires require necessary still increasingly recently despite prognosis worldwide""")
_PRAISED = f"{_IS_A} ({_WORDS}{{0,3}} {_PRAISE} | ANY{{1,10}} {_COMMENT}) | {_EMPTY} | {_NEXT} are ADV? (VERB|not)"
_CLASS = _any_of("""type form kind class branch family group set collection combination measure measures subtype
    subset method methods technique techniques process procedure ability capacity study platform framework protocol
    algorithm device instrument extension analogue analog analogs representation system disorder disease index""")
_QUANTITY = _any_of("""ratio difference sum product amount number rate distance angle time degree extent proportion
    percentage fraction act abuse use practice art science state tendency""")
_TELLING = """((characterized|characterised) by | in which | whereby | (consisting|composed) of | aiming (at|to) |
    that (uses|involves|allows|enables|combines|consists|measures|arises|occurs))"""
_PASSIVE = f"({_BE} | was | were | (can|may) ADV? be | (has|have) been)"
_DEFINED_AS = "defined (here | herein | ADV)? (as | `:` | to be | by ANY{1,6} as)"
_REFERS = f"""((refers|refer) to | denotes | shall mean |
    ({_BE} | can be) ADV? (understood (as | to be) | used to (describe | denote | refer to)))"""
_INTRODUCING = "introduce present propose describe introduces presents proposes"
_DASH = "(`-`|`–`|`—`)"
_CALLED = "(called | termed | dubbed | (known | referred to) as)"
_ENDS = f"^ {_QUOTE} {_ASIDE}? ($ | `.` | `,` | `;` | `:` | `—`)"
_NAMED = f"{_CALLED} (a|an|the)? {_QUOTE} $"
_OTHER_NAME = "(also|well|better) ANY{1,5} $"
_WHOLE = f"^ {_QUOTE} {_ASIDE}? ($ | `.` | `,` | `;` | `:` | `—` | AUX | VERB | that | which | to | for | in)"
_WE = "(we | ANY `)` | PROPN)"

_ENGLISH = Cues(
    frames=(
        Frame(9, _CLAUSE, f"{_NEXT} `,`? (which? {_PASSIVE})? ADV? {_DEFINED_AS} ANY{{3}}",
              unless_after="defined as (follows | `:`)", suits_any_word=True),
        Frame(9, f"{_WE} ADV? (define|defines|defined) (a|an|the)? (term | concept of)? {_QUOTE} $",
              f"{_NEXT} (as | to be) ANY{{3}}", unless_after="^ as follows", suits_any_word=True),
        Frame(8, _THE_SUBJECT, f"{_IS_A} {_KIND} `,`? {_DEFINED_AS} ANY{{3}}"),
        Frame(8, _CLAUSE, f"{_NEXT} `,`? which? ADV? {_REFERS} ANY{{3}}"),
        Frame(8, _SUBJECT, f"{_NEXT} means (a|an|the|any|all|VERB) ANY{{3}}", suits_any_word=True),
        Frame(8, "(`\"`|`'`|`“`|`‘`) $", f"{_NEXT} shall? (means | mean) ANY{{3}}", suits_any_word=True),
        Frame(7, _THE_SUBJECT, f"{_IS_A} {_KIND} (ADP DET? {_KIND}){{0,2}} {_WHICH} ANY{{2}}", unless_after=_PRAISED),
        Frame(6, _THE_SUBJECT, f"{_IS_A} {_MODIFIERS} {_CLASS} (of|for|to|by|between) ANY{{2}}", unless_after=_PRAISED),
        Frame(6, _THE_SUBJECT, f"{_NEXT} is the (part | {_QUANTITY}) (of|between|in|to|from|at) ANY{{3}}"),
        Frame(6, "^ (NUM `.`? | `•` | `-`)? $",
              f"{_NEXT} (`:`|{_DASH}|`=`) (a|an|the|any) {_KIND} ({_WHICH} | ADP | VERB | to) ANY{{2,}} `.` $"),
        Frame(5, _SUBJECT, f"{_NEXT} (is (a|an) | are) {_KIND} (to VERB | `,`? VERB) ANY{{2}}", unless_after=_PRAISED),
        Frame(5, f"NOUN ANY{{2,}} {_BE} ADV? {_NAMED}", _ENDS,
              unless_before=f"^ (this|it|they) AUX | {_OTHER_NAME}", suits_any_word=True),
        Frame(4, _THE_SUBJECT, f"{_NEXT} `,` (a|an|the) {_KIND} ({_WHICH} | of | for) ANY{{2}}",
              unless_after=f"{_NEXT} `,` (DET {_WORDS}{{0,3}} ({_PRAISE} | {_NO_KIND}) | the ANY{{1,9}} and the)"),
        Frame(4, f"(we|paper|article) ADV? {_any_of(_INTRODUCING)} {_QUOTE} $",
              f"{_NEXT} `,` (a|an) {_KIND} ({_WHICH} | for) ANY{{2}}"),
        Frame(3, f"NOUN (that|which|where|ADP|VERB) ANY{{2,}} (NOUN|`)`) (`,`|`(`|{_DASH}) ADV? {_NAMED}", _ENDS,
              unless_before=_OTHER_NAME),
        Frame(3, f"ANY{{6}} (`,`|{_DASH}) (a|an) (phenomenon|process|condition|practice|effect) {_NAMED}", _WHOLE),
        Frame(3, _SUBJECT, f"{_IS_A} {_WORDS}{{0,9}} NOUN `,`? {_TELLING} ANY{{2}}", unless_after=_EMPTY),
        Frame(3, _SUBJECT, f"{_NEXT} ((occurs|occur|is) when | consists in | is the ADJ? NOUN of VERB) ANY{{3}}"),
        Frame(2, f"((ADJ|NOUN|PROPN){{2}} | NOUN ADP ADJ?) NOUN `,`? {_NAMED} | (ADJ|NOUN) NOUN {_NAMED}", _WHOLE,
              unless_before=f"{_OTHER_NAME} | (new|novel|proposed|our|{_PRAISE}) NOUN `,`? {_NAMED}"),
        Frame(2, f"(a|an) {_KIND} `,`? {_NAMED}", f"{_NEXT} `,`? (that|which) ANY{{3}}", unless_before=_OTHER_NAME),
    ),
    openers=f"a an the , : . • - \" ' “ ‘ term of that where and while whereas {_INTRODUCING}",
    followers="is are was were can may has have refers refer denotes means shall defined occurs occur consists "
    "generally usually often typically ( [ , : – — - = \" ' ” ’",
    namers="called termed dubbed known referred define defines defined",
    leaning="^ (this|these|it|they|such|however|thus|therefore|hence|moreover|furthermore|also|but|and|finally)",
    kinds=(
        KindOf("(^ | VERB | AUX | PUNCT | SCONJ | other | various | several) (DET | ADJ)* $",
               "^ (`,`|`(`)? (such as | `e.g.` `,`?) DET? $",
               "^ ($ | PUNCT | CCONJ | AUX | VERB)", broader_first=True),
        KindOf(_THE_SUBJECT, f"^ {_ASIDE}? (is (a|an) | are) (ADJ `,`?){{0,2}} ((type|kind|form|class|subtype) of)? $",
               f"^ {_ASIDE}? ($ | `.` | {_WHICH} | for | with)", broader_first=False),
        KindOf("(^ | VERB | ADP | DET | PUNCT | SCONJ) $", "^ `,`? (and|or) other $",
               "^ ($ | PUNCT | AUX | VERB)", broader_first=False),
    ),
    kind_words="such e.g. is are other",
    list_gap=f"^ {_ASIDE}? (`,` | `,`? (and|or)) DET? $",
    list_end="and | or",
    roles="application case sector solution measure candidate factor aspect issue problem challenge area topic "
    "example benefit probe block impact property properties phenomena mechanism advantage feature scenario domain "
    "field condition environment entity keyword",
    links="of to by for in on at with without per as against from under",
    denials="non not no anti pseudo quasi semi fake false former artificial virtual simulated imaginary",
)  # fmt: skip

CUES = {"en": _ENGLISH}

"""The English wordings of a definition. `wordings` has the notation."""

from sublang.text.languages.en.defining_words import CLASS, COMMENT, MARKED, PRAISE, QUANTITY, ROLE
from sublang.text.languages.wordings import ASIDE, ITEM, QUOTE, Frame, any_of

# fmt: off
_ALIAS = "(`,` (also|or|often|commonly|sometimes) ANY{1,9} `,`)"
_NEXT = f"^ {QUOTE} {ASIDE}{{0,2}} {_ALIAS}?"
_LEAD = "(ADV | (in|for|by|according|within|under|put|simply|generally|broadly|although|as) ANY{1,12}) `,`"
_START = f"(^ | `:` | ^ {_LEAD} | ^ (recall|note|remember) that) {ITEM} {QUOTE}"
_SUBJECT, THE_SUBJECT = f"{_START} (a|an)? {QUOTE} $", f"{_START} (a|an|the)? {QUOTE} $"
_A_SUBJECT = f"{_START} (a|an) {QUOTE} $"
_MENTION = "(term | word | expression | phrase | concept of | notion of)"
_CLAUSE = f"(^ | PUNCT | SCONJ | CCONJ | that | where) (a|an|the)? {_MENTION}? {QUOTE} $"
_OBJECT = f"(VERB|ADP) (a|an|the)? {QUOTE} $"
# In "To save fuel, a model that predicts speed is used", the model is not the fuel.
_FRONTED = "(^ | `,` | `;`) (ADP|SCONJ|PART|VERB|ADV) UNBROKEN* $ | `,` UNBROKEN{0,3} $"
_VERBLESS = "^ (DET|ADJ|NOUN|PROPN|ADP|NUM|`-`)* $"
_BE = "(is|are)"
_WORDS = "(ADJ|NOUN|PROPN|ADV|NUM|VERB|`-`|`,`|and|or)"
# A limit on the repeats would make the patterns slow to compile.
_MODIFIERS = f"(ADJ|NOUN|PROPN|ADV|NUM|`-`|VERB (ADJ|NOUN)?|ADJ (`,`|and|or) ADJ|{ASIDE})*"
_KIND = f"{_MODIFIERS} (NOUN|PROPN) {ASIDE}?"
_IS = f"{_NEXT} (`,` which)?"
_IS_A = f"{_IS} (is (a|an|the|any) | are (a|an|the|those)?)"
WHICH = f"(where | `,`? (that | which | who | whose | whereby | wherein | ADP which | ADV? {MARKED}))"
_LINK = "(of|for|to|by|between|in|with)"
_PLACE = "(between|on|under|above|below|inside|around|behind|beneath|along|at)"
_ACTION = "(~tion|~sion|~ment|~ing|~ence|~ance|~ness|~ity|~sis|~al|~ure|~tions|~ences)"
_OPENING = f"{_NEXT} (`,` which)? (is|are|`,`|`(`|`:`|`-`) DET?"
_EMPTY = f"{_OPENING} {_WORDS}{{0,3}} {ROLE} (ADP|PUNCT|PRON|SCONJ|PART)"
_REMARK = f"""{_OPENING} ({_WORDS}{{0,3}} {PRAISE} | ANY{{1,10}} {COMMENT} | ANY{{1,5}} (this|these) NOUN) | {_EMPTY} |
    {_IS} are ADV? (VERB|not)"""
_TELLING = """((characterized|characterised|caused) by | in which | whereby | (consisting|composed) of |
    aiming (at|to) | that (uses|involves|allows|enables|combines|consists|measures|arises|occurs))"""
_PASSIVE = f"({_BE} | was | were | (can|may) ADV? be | (has|have) been)"
_DEFINED_AS = "defined (here | herein | ADV)? (as | `:` | to be | by ANY{1,6} as)"
_REFERS = f"(refers to | shall mean | ({_BE} | can be) ADV? (understood (as | to be) | used to (denote | refer to)))"
_INTRODUCING = "introduce present propose describe introduces presents proposes"
_CALLED = "(called | termed | dubbed | (known | referred to) as)"
_ENDS = f"^ {QUOTE} {ASIDE}? ($ | `.` | `,` | `;` | `:` | `-` | and VERB | because)"
_NAMED = f"{_CALLED} (a|an|the)? {QUOTE} $"
_NOT_SAID = f"(also|well|better) ANY{{1,5}} $ | (this|it|they|what|these) (AUX|NOUN `,`?) (be|ADV)? {_NAMED}"
_WHOLE = f"^ {QUOTE} {ASIDE}? ($ | `.` | `,` | `;` | `:` | `-` | AUX | VERB | that | which | to | for | in)"
_GLOSS = f"{_NEXT} (`:`|`-`|`=`)"
# A heading of an abstract has a whole clause after it, or a kind of study.
_HEADED = f"""{_GLOSS} ((DET|ADJ|NOUN|PROPN|ADP|CCONJ|~ing|{ASIDE})+ (AUX | has | have | ~s (a|an|the)) |
    ANY{{0,5}} (trial|study|survey|analysis|case|we|this))"""

FRAMES = (
    Frame(9, _CLAUSE, f"{_NEXT} `,`? (which? {_PASSIVE})? ADV? {_DEFINED_AS} ANY{{3}}",
          unless_after="defined as (follows | `:`)", suits_any_word=True),
    Frame(9, f"(we | `)` | PROPN | NOUN) ADV? (define|defines|defined) (a|an|the)? {_MENTION}? {QUOTE} $",
          f"{_NEXT} (as | to be) ANY{{3}}", unless_after="^ as follows", suits_any_word=True),
    Frame(9, f"by (a|an|the)? {_MENTION}? {QUOTE} $",
          f"{_NEXT} `,`? ((we|i) ADV? (mean | understand | refer to) | is meant) ANY{{3}}", suits_any_word=True),
    Frame(8, f"the {_MENTION} {QUOTE} $",
          f"""{_NEXT} ADV? (describes | means | covers | designates | applies to | is ADV? (used for | applied to) |
          (is ADV? used)? to (describe | denote | mean | refer to)) ANY{{3}}""", suits_any_word=True),
    Frame(8, THE_SUBJECT, f"{_IS_A} {_KIND} `,`? {_DEFINED_AS} ANY{{3}}"),
    Frame(8, _CLAUSE, f"{_NEXT} `,`? which? ADV? {_REFERS} ANY{{3}}", unless_after=f"as (a|an) ADV? {PRAISE}"),
    Frame(8, _SUBJECT, f"{_NEXT} ADV? (refer to | denotes | denote) ANY{{3}}"),
    Frame(8, _SUBJECT, f"{_NEXT} means (the | any | all | VERB | (a|an)? {_KIND} ({WHICH} | of | VERB)) ANY{{3}}",
          suits_any_word=True),
    Frame(8, f'({_START} | PUNCT | term) `"` $', f'^ `"` {ASIDE}? shall? (means | mean | includes) ANY{{3}}',
          suits_any_word=True),
    Frame(7, _OBJECT, f"{_NEXT} (`,`|`(`) (which {_BE})? ADV? ({_DEFINED_AS} | which refers to) ANY{{3}}"),
    Frame(7, THE_SUBJECT, f"({_IS_A} | {_IS} is) {_KIND} (ADP DET? {_KIND}){{0,2}} {WHICH} ANY{{2}}",
          unless_after=f"{_REMARK} | {_IS} is (ADV|ADJ)* VERB"),
    Frame(6, THE_SUBJECT, f"{_IS_A} {_MODIFIERS} {CLASS} {_LINK} ANY{{2}}", unless_after=_REMARK),
    Frame(6, THE_SUBJECT, f"""{_IS} (is | {_BE} (calculated|computed|measured) as) the ADJ? {QUANTITY}
          (of|between|in|to|from|at|per) ANY{{3}}""", unless_after=f"{_IS} is the {PRAISE}"),
    Frame(6, f"^ {ITEM} {QUOTE} $",
          f"{_GLOSS} ((a|an|the|any) {_KIND} ({WHICH}|ADP|SCONJ|VERB|to) | ADJ? {CLASS} ({WHICH}|of|for)) ANY{{2}}",
          unless_after=f"{_HEADED} | {_EMPTY}"),
    Frame(5, _SUBJECT, f"{_NEXT} {_BE} (the|a|an) (ADJ|VERB)? {_ACTION} ((and|or) ANY)? (of|in) ANY{{3}}",
          unless_after=_REMARK),
    Frame(5, _SUBJECT, f"{_NEXT} (is (a|an) | are) {_KIND} (to VERB | `,`? VERB) ANY{{2}}", unless_after=_REMARK),
    Frame(5, _A_SUBJECT, f"{_NEXT} is ((a|an|the|any) {_KIND} ({_LINK}|{_PLACE}|ADJ) | one of NUM) ANY{{3}}",
          unless_after=_REMARK),
    Frame(5, _SUBJECT, f"""{_NEXT} ({_BE} | (can|may) be) ADV? (described | thought of) as (a|an|the) {_KIND}
          ({WHICH} | of) ANY{{2}}""", unless_after=f"as DET {_WORDS}{{0,2}} ({PRAISE} | {ROLE})"),
    Frame(5, f"NOUN ANY{{2,}} {_BE} ADV? {_NAMED}", _ENDS,
          unless_before=f"^ (this|it|they) AUX | {_NOT_SAID} | `,` which {_BE} ADV? {_NAMED}", suits_any_word=True),
    Frame(5, f"""we (call DET {_KIND} (ADP|that|which|whose) ANY{{2,9}} (a|an|the) |
          refer to DET {_KIND} (ADP|that|which|whose) ANY{{2,9}} as (a|an|the)?) {QUOTE} $""", _ENDS,
          unless_before="(call | refer to) (this|these)"),
    Frame(4, THE_SUBJECT, f"{_IS_A} (ADJ|NOUN|`-`)* NOUN {_PLACE} the ANY{{3}}", unless_after=_REMARK),
    Frame(4, f"(^ | ^ ADV `,` | `:`) {ITEM} (a|an|the)? {QUOTE} $",
          f"{_NEXT} `,` (a|an|the) {_KIND} ({WHICH} | of | for) ANY{{2}}",
          unless_after=f"{_REMARK} | {_NEXT} `,` the ANY{{1,9}} and the"),
    Frame(4, f"(we|paper|article) ADV? {any_of(_INTRODUCING)} {QUOTE} $",
          f"{_NEXT} `,` (a|an) {_KIND} ({WHICH} | for) ANY{{2}}"),
    Frame(3, _OBJECT, f"""{_NEXT} (`,`|`(`) ((which is)? (a|an) {_MODIFIERS} {CLASS} ({WHICH} | of | for) |
          which is the {QUANTITY} (of|between) | `i.e.` `,`? the {_KIND} (of | {WHICH})) ANY{{2}}""",
          unless_before=f"{_FRONTED} | {_VERBLESS}", unless_after=f"{_REMARK} | ^ `,` a process (which|that)"),
    Frame(3, f"NOUN (that|which|where|ADP|VERB) ANY{{2,}} (NOUN|`)`) (`,`|`(`|`-`) ADV? {_NAMED}", _ENDS,
          unless_before=_NOT_SAID),
    Frame(3, f"ANY{{5}} (`,`|`-`|in|by|through) (a|an) (phenomenon|process|condition|practice|effect) {_NAMED}",
          _WHOLE),
    Frame(3, _SUBJECT, f"{_IS_A} {_WORDS}{{0,9}} NOUN `,`? {_TELLING} ANY{{2}}", unless_after=_EMPTY),
    Frame(3, _SUBJECT, f"""{_NEXT} ((occurs|occur|is|happens|arises) when | consists in | is how (ADJ|ADV) |
          is the ADJ? NOUN of VERB | involves ~ing (a|an|the)) ANY{{3}}"""),
    Frame(3, _A_SUBJECT, f"{_NEXT} (consists | is (composed | made up)) of ANY{{3}}"),
    Frame(2, f"((ADJ|NOUN|PROPN){{2}} | NOUN ADP ADJ?) NOUN `,`? {_NAMED} | (ADJ|NOUN) NOUN {_NAMED}", _WHOLE,
          unless_before=f"{_NOT_SAID} | (new|novel|proposed|our|{PRAISE}) NOUN `,`? {_NAMED}"),
    Frame(2, f"(a|an) {_KIND} `,`? {_NAMED}", f"{_NEXT} `,`? (that|which) ANY{{3}}", unless_before=_NOT_SAID,
          unless_after=f"^ ANY{{0,8}} {COMMENT}"),
)
OPENERS = f'a an the , : . - ) " term word expression phrase of by that where and while whereas {_INTRODUCING}'
FOLLOWERS = """is are was were can may has have refers refer denotes denote means shall defined occurs occur happens
    arises consists involves describes covers designates applies we i generally usually often typically
    ( [ , : - = " """
# fmt: on

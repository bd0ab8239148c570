"""The shapes of a definition that Romance and Germanic languages share. `wordings` has the notation."""

from dataclasses import dataclass

from sublang.text.languages.wordings import ASIDE, ITEM, QUOTE, Compounding, Cues, Frame, KindOf, any_of, words_in

ENDS = "($ | `.` | `,` | `;` | `:`)"
_MARKS = dict.fromkeys("«»„‚‹›", '"')
_SHORTEST_NAMER = 5
_LONGEST_GLOSS = 40  # tokens; more after a colon is a text under a heading


@dataclass(frozen=True)
class Sayings:
    """One language's words for the shapes."""

    # Plain lists.
    a: str
    the: str
    every: str
    be: str  # the singular, then the plural
    of: str  # and, where the head comes last, the other prepositions
    conjunctions: str
    pointers: str  # they need the sentence before
    marked: str  # participles that go on to say what sets a thing apart
    classes: str  # nouns that name a class in any field
    quantities: str  # "the" and one of these say exactly what a thing is
    praise: str  # these judge a thing
    roles: str  # nouns that give a thing a role, not a class
    comments: str  # words of a remark on how a thing fares
    light_heads: str
    denials: str
    # Patterns.
    which: str
    mention: str  # "term", "notion of"
    defined_as: str
    refers: str
    describes: str  # defines only after a `mention`
    such_as: str
    and_other: str
    announced: tuple[tuple[str, str], ...]  # before and after a term whose definition follows
    named: tuple[tuple[str, str], ...]  # before and after a term whose definition came first


def cues(own: Sayings, noun_phrase: str, compounding: Compounding | None = None, *, capitals: bool = True) -> Cues:
    """A `noun_phrase` is without its article. `capitals` is whether they mark names."""
    frames, article = _frames(own, noun_phrase), any_of(f"{own.a} {own.the}")
    before, after = (words_in(*side) for side in zip(*own.announced, *own.named, strict=True))
    joined, closed = any_of(own.conjunctions), "^ ($ | PUNCT | CCONJ | AUX)"
    free = "(^ | VERB | AUX | PUNCT | SCONJ) (DET | ADJ)* $"
    return Cues(
        frames=frames,
        openers=f'{own.a} {own.the} , : . - ) " {before} {words_in(own.mention)}',
        followers=f'{own.be} ( [ , : - " {after} {words_in(own.defined_as, own.refers, own.describes)}',
        namers=" ".join(word for word in before.split() if len(word) >= _SHORTEST_NAMER),
        glosses="",
        far_namers="",
        leaning=f"^ {any_of(own.pointers)}",
        kinds=(
            KindOf(free, f"^ (`,`|`(`)? ({own.such_as}) {article}? $", closed, broader_first=True),
            KindOf("(^ | VERB | DET | PUNCT) $", f"^ {joined} ({own.and_other}) $", closed, broader_first=False),
        ),
        kind_words=words_in(own.such_as, own.and_other),
        list_gap=f"^ {ASIDE}? (`,` | `,`? {joined}) {article}? $",
        list_end=joined,
        roles=own.roles,
        links=own.of,
        denials=own.denials,
        compounding=compounding,
        capitals_mark_names=capitals,
        marks=_MARKS,
        defines_only_nouns=True,
        light_heads=own.light_heads,
    )


def _frames(own: Sayings, noun_phrase: str) -> tuple[Frame, ...]:
    a, the, be, of = any_of(own.a), any_of(own.the), any_of(own.be), any_of(own.of)
    article, any_article = f"({a}|{the})", f"({a}|{the}|{any_of(own.every)})"
    then = f"^ {QUOTE} {ASIDE}{{0,2}}"
    subject = f"(^ | `:` | ^ (ADV | ADP ANY{{1,7}}) `,`) {ITEM} {article}? {QUOTE} $"
    clause = f"(^ | PUNCT | SCONJ) {article}? ({own.mention})? {QUOTE} $"
    telling = f"`,`? ({own.which} | ADV? {any_of(own.marked)})"
    judging = f"({any_of(own.praise)} | {any_of(own.pointers)})"
    opening = f"{then} ({be} | `:`)"
    remark = f"""{opening} (UNBROKEN{{0,4}} {judging} | {article}? (ADJ|ADV)* {any_of(own.roles)} |
        ANY{{0,14}} {any_of(own.comments)} | UNBROKEN* `,` {the} ADJ* NOUN (`,`|`.`|CCONJ))"""
    judged = f"^ ANY{{1,7}} {any_of(own.praise)} | ^ ANY{{0,8}} `:` $"
    pointing = f"^ {any_of(own.pointers)} | {any_of(own.pointers)} ANY{{1,6}} $"
    # fmt: off
    return (
        Frame(9, clause, f"{then} `,`? ({own.defined_as}) ANY{{4}}", unless_after=judged, suits_any_word=True),
        *(Frame(9, f"({before}) {article}? ({own.mention})? {QUOTE} $", f"{then} `,`? ({after}) ANY{{4}}",
                unless_after="^ ANY{0,8} `:` $", suits_any_word=True) for before, after in own.announced),
        Frame(8, f"^ {the} ({own.mention}) {QUOTE} $", f"{then} ({own.refers} | {own.describes}) ANY{{4}}",
              suits_any_word=True),
        Frame(8, subject, f"{then} ({own.refers}) ADV? {any_article} ANY{{4}}", unless_after=judged),
        Frame(7, subject, f"{then} {be} {article} {noun_phrase} {telling} ANY{{3}}",
              unless_after=f"{remark} | {then} {own.be.split()[-1]} {the}"),  # "the aims are the..." opens a list
        Frame(6, subject, f"{then} {be} {a} ADJ* {any_of(own.classes)} ADJ* ADP ANY{{3}}", unless_after=remark),
        Frame(6, subject, f"{then} {be} {the} ADJ? {any_of(own.quantities)} ADJ? (ADP|{of}) ANY{{3}}",
              unless_after=remark),
        Frame(5, f"^ {ITEM} {QUOTE} $", f"{then} `:` ({any_article} {noun_phrase} {telling} | {any_article}? "
              f"{any_of(f'{own.classes} {own.quantities}')} ADJ* (ADP | {telling})) ANY{{3}}",
              unless_after=f"{remark} | ANY{{{_LONGEST_GLOSS}}}"),
        *(Frame(4, f"NOUN ANY{{3,}} ({before}) {article}? {QUOTE} $", f"{then} ({after})", unless_before=pointing,
                suits_any_word=True) for before, after in own.named),
    )
    # fmt: on

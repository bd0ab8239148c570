"""How a language words a definition, and the relations between terms.

`Frame`, `KindOf` and `Cues` hold patterns over tagged words, such as `^ DET? (is | are) (a | an) ADJ* NOUN`.
A word in lower case or a mark in backticks stands for itself, a tag for any word with that tag, ANY for any token,
INSIDE for any but a closing bracket, UNBROKEN for any but a comma and ~ing for any word with that ending. All quotation
marks are `"`, and all dashes and bullets are `-`. A word in Chinese or Japanese script may be several tokens. The rest
is as in a regular expression.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

PATTERN_WORD = r"`[^`]+`|~?[^\W\d][\w'-]*"
ASIDE = "((`(`|`[`) INSIDE+ (`)`|`]`))"
QUOTE = '`"`?'
ITEM = "(NUM `.`? | `-` | `(`? ANY `)`)?"
UNSPACED_MARKS = dict(zip("「」『』《》（）、，。．：；？", '""""""(),,..:;?', strict=True))


def any_of(words: str) -> str:
    return f"({'|'.join(words.split())})"


def words_in(*patterns: str) -> str:
    """The words and marks that the patterns spell out, as a plain list."""
    return " ".join(word.strip("`") for word in re.findall(PATTERN_WORD, " ".join(patterns)) if not word.isupper())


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
class Compounding:
    """How a language writes several words as one, with the head last."""

    shortest_head: int  # in characters
    joints: tuple[str, ...] = ("",)  # may stand between the parts
    prefixes: str = ""  # make a new word, not a compound: "Vertrieb" is no "Trieb"
    keeps_latin_whole: bool = False  # in another script, "GaAs" is one part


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
    light_heads: str = ""  # a term that is built on one of these is no kind of it
    compounding: Compounding | None = None
    defines_only_nouns: bool = False  # another word before "is" has been moved there: "Beigefügt ist ein Plan"
    capitals_mark_names: bool = True
    marks: Mapping[str, str] = field(default_factory=dict)  # the language's own, and what patterns call them


class Order(Enum):
    """What shows the subject and the object of a verb."""

    VERB_BETWEEN = auto()
    VERB_SECOND = auto()  # and other verbs at the end of the clause
    PARTICLES = auto()  # after the noun, with the verb last
    VERBS_IN_SERIES = auto()  # as VERB_BETWEEN, but an object may have the next verb right after it


@dataclass(frozen=True)
class LinkWords:
    """Patterns match a whole word in lower case, or for `renamings` a run of words."""

    conjunctions: str = ".*"  # of those that the tagger finds
    joiners: str = ""  # join nouns, whatever their tag
    ties: str = ""  # stand between an adjective and its noun
    order: Order | None = None  # without it, subjects cannot be told from objects
    passive_auxiliaries: str = ""
    progressive: str = ""
    past: str = ""
    agent: str = ""
    relatives: str = ""
    possessives: str = ""
    pointers: str = ""
    asides: str = ""  # like adverbs, they may part a verb from its subject: "not"
    genitive: str = "['’]s?"  # follows a noun that belongs to the next one
    subject_marks: str = ""  # particles or articles that show case
    object_marks: str = ""
    verb_parts: str = ""  # belong to a verb but stand apart from it
    nouns_modify: bool = True  # a noun just before another is its modifier
    plural: str = ".*s"  # nouns that are shown in the singular; without it, each is shown as written
    attributive: str = ".*"  # the forms of an adjective that can go with a noun
    agreement: str = ""  # endings that do not make another word
    empty_words: str = ""  # they go with any term
    renamings: tuple[tuple[str, str], ...] = ()  # what stands between two names of a thing, and what follows them
    naming_words: str = ""  # every renaming has one
    turning: str = ""  # "quality of water" is "water quality"
    endings: str = ""  # that make a modifier of a word and keep its meaning
    false_friends: str = ""  # have such an ending, and another meaning
    contrasts: str = ""  # words that set a term apart from its siblings


@dataclass(frozen=True, eq=False)
class Wordings:
    cues: Cues | None = None
    links: LinkWords = field(default_factory=LinkWords)

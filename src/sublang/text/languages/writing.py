"""How a language is cut into words and sentences, and how its words are tagged."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import polars as pl

APOSTROPHE = "['’ʼ]"
HYPHEN = "[-‐‑]"
TRUNCATED = rf"{HYPHEN}\B"  # the first of two compounds that share their last part
WORD_END = r"(?:[^\w‐‑-]|$)"
_CLITIC = r"n['’]t|['’](?:s|re|ve|ll|d|m)"
_LATIN_ABBREVIATIONS = "al ca cf dr eq etc fig figs ibid inc ltd pp prof resp sp spp ssp st vol vs"


class Vocabulary(Protocol):
    """What a tagger knows of words out of context."""

    def features(self, spellings: pl.Series) -> pl.DataFrame:
        """A row for each word and a string column for each kind of feature."""

    def in_running_text(self, spellings: pl.Series) -> pl.Series:
        """How words of a heading are written elsewhere. Null for names and acronyms."""


@dataclass(frozen=True, eq=False)
class Tagging:
    """The weights are `tagger.npz` in the language's folder. Treebanks are files of Universal Dependencies."""

    vocabulary: Vocabulary
    trained_on: tuple[str, ...]
    tested_on: tuple[str, ...]
    # Their conventions differ from those of `trained_on`, so they are retagged before they are learnt from.
    adapted: tuple[str, ...] = ()
    naming: str = ""  # a word that a noun follows, though treebanks mostly show it with an adjective: "appelé blé"


@dataclass(frozen=True, eq=False)
class Writing:
    """Strings are regular expressions. The defaults suit English, and text whose language is not known."""

    # Gives the token columns (`TOKEN_COLUMNS`) for passages of a language that is written without spaces.
    segment: Callable[[pl.Series], pl.DataFrame] | None = None
    tagging: Tagging | None = None
    # Tokens that treebanks hardly have, and the words that the tagger is shown in their place.
    tagged_as: tuple[tuple[str, str], ...] = ()
    # Their full stop does not end a sentence. Ones that are also words (no., sat., art.) are left out.
    abbreviations: str = (
        "al|approx|cf|dept|dr|eq|eqs|etc|fig|figs|ibid|inc|jr|ltd|messrs|mr|mrs|pp|prof|resp|spp|viz|vol|vs|(?-i:Ms|St)"
    )
    # A token by itself wherever one may start, such as an elided article.
    own_tokens: str = rf"(?i:{_CLITIC})\b"
    # What may end a word besides letters and digits.
    word_endings: tuple[str, ...] = ()
    # A word with one of the `clitic_signs` is cut between the two groups of each of the `clitics`.
    clitics: tuple[str, ...] = (rf"(?i)(\p{{L}})({_CLITIC})\b",)
    clitic_signs: tuple[str, ...] = ("'", "’")
    # After an initial or one of the `final_abbreviations`, only one of the `openers` starts a sentence.
    final_abbreviations: str = r"etc\.|al\.|(?:\p{Lu}\.){2,}"
    openers: str = "The|This|These|That|We|Our|It|Its|In|For|A|An|As|To|Here|However|There|They"
    # Marks that close a quotation or a bracket: when they touch the token before, and even after a space.
    closers: str = r"""["'”’»)\]」]"""
    spaced_closers: str | None = None
    # How a word of a heading starts, and the longer words that keep their small letter there.
    heading_capital: str = r"\p{Lu}"
    small_in_headings: str = "with|from|into|over|under|between|through|versus|using|based"

    @property
    def is_spaced(self) -> bool:
        return self.segment is None


DEFAULT_WRITING = Writing()


def one_of(words: str) -> str:
    """A pattern for any of some words with spaces between them, whether their accents are composed or not."""
    forms = {unicodedata.normalize(form, word) for word in words.split() for form in ("NFC", "NFD")}
    return "|".join(re.escape(form).replace("'", APOSTROPHE) for form in sorted(forms, key=lambda w: (-len(w), w)))


def continental(*, tagging: Tagging, abbreviations: str, openers: str, small_in_headings: str, adverb: str) -> Writing:
    """What the Romance and Germanic languages share. The strings are words with spaces between them.

    An abbreviated aside (z.B., p. ex.) is tagged like the `adverb`, which keeps it out of terms.
    """
    return Writing(
        tagging=tagging,
        tagged_as=((r"^(?:\p{Ll}\.(?:\p{L}\.)*|e[xjs]\.|cfr?\.)$", adverb), (rf"(\w){HYPHEN}$", "${1}")),
        abbreviations=one_of(f"{_LATIN_ABBREVIATIONS} {abbreviations}") + "|(?-i:p)",
        own_tokens=r"\d+\.[ºª]",
        clitics=(),
        clitic_signs=("-", "‐", "‑"),
        final_abbreviations=r".*\w\.",
        openers=one_of(openers),
        small_in_headings=one_of(small_in_headings),
    )

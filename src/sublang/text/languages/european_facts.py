"""What word lists and general frequencies say of a word, in languages for which there is no dictionary."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import polars as pl

from sublang.text.languages.phrasing import NEVER

if TYPE_CHECKING:
    from sublang.text.languages.language import Language

_COMMON_RATE = 1e-6  # about that of the rarest words in a desk dictionary


def general_rate(rates: Mapping[str, float], word: str) -> float:
    """wordfreq writes ß as ss, and an elided word without its apostrophe."""
    return rates.get(word.casefold().removesuffix("'"), 0.0)


@dataclass(frozen=True, eq=False)
class Compounding:
    """A compound is rare by nature. It is general if its parts are, as in "Forschungsergebnis"."""

    joint: str  # what may stand between the parts
    light: str  # first parts that add nothing, besides the general nouns
    light_heads: str  # last parts that add nothing to a general first part
    weighty: str  # general nouns that have a plain, concrete sense in compounds

    def of_general_parts(self, language: "Language") -> str:
        general = language.words("general-nouns") - set(self.weighty.split())
        first, last = (_any(general | set(more.split())) for more in (self.light, self.light_heads))
        return f"^{first}{self.joint}-?{last}$"

    def of_empty_head(self, language: "Language") -> str:
        return f"^.{{4,}}{_any(language.words('empty-heads') - set(self.weighty.split()))}$"


@dataclass(frozen=True, eq=False)
class Facts:
    agreement: str  # the endings of adjectives
    abstract_ending: str = NEVER
    plural: str = "s$"  # for one whose singular the corpus does not show
    compounding: Compounding | None = None

    def __call__(self, language: "Language", words: pl.DataFrame) -> pl.DataFrame:
        base, lower, is_noun = pl.col("base"), pl.col("lower"), pl.col("noun_share") >= 0.5
        is_cased, general, two_faced = base.str.contains(r"\p{Lu}"), pl.col("general_noun"), pl.col("two_faced")
        general |= base.str.replace(self.plural, "").is_in(list(language.words("general-nouns"))) & is_noun & ~two_faced
        if self.compounding:
            general |= base.str.contains(self.compounding.of_general_parts(language))
            two_faced |= base.str.contains(self.compounding.of_empty_head(language)) & ~general
        listed = pl.Series(sorted(language.words("general-modifiers")))
        stems = pl.concat([listed, listed.str.replace(self.agreement, "")]).implode()
        is_remark = pl.col("general_modifier") | lower.str.replace(self.agreement, "").is_in(stems)
        return words.select(
            general_noun=general,
            two_faced=two_faced,
            general_modifier=is_remark & ~is_noun,
            is_content=pl.col("is_content") & (is_noun | ~lower.is_in(list(language.words("function-words")))),
            is_common=(pl.col("rate") > _COMMON_RATE) & ~is_cased,
            is_modifier=pl.col("noun_share") < 0.2,
            abstract=base.str.contains(self.abstract_ending).cast(pl.Float64),
        )


def _any(words: frozenset[str]) -> str:
    return f"(?:{'|'.join(sorted(words))})"

"""Pairs of terms that may mean the same. They are only ever suggested."""

import re

import numpy as np
import polars as pl

from sublang.arrays import Bools, bounds
from sublang.terms.termbase.like_contexts import like_contexts
from sublang.terms.termbase.syntax import Syntax, is_head_first, narrowed
from sublang.text.concordance import Spans, outermost
from sublang.text.languages import language_of
from sublang.text.languages.wordings import LinkWords
from sublang.text.tags import Tag
from sublang.text.uses import Located, Uses

_PAIRS = pl.Schema({"first": pl.Int64(), "second": pl.Int64(), "reason": pl.String(), "sureness": pl.Float64()})
_LONGEST_CUE = 9  # tokens
_SHORTEST_STEM = 4


def suggest_synonyms(
    terms: pl.DataFrame, uses: Uses, language: str, *, listed: int | None = None, by_context: bool = True
) -> pl.DataFrame:
    """`term`, `other` and `reason`, the surest first, among `terms` (`term`, `frequency`, and `alone`).

    The `term` is one of the first `listed` rows, and the commoner if both are.
    """
    words, labels = language_of(language).wordings.links, terms["term"]
    listed = terms.height if listed is None else listed
    parts = [_by_form(labels, listed, words, is_head_first(language))]
    if words.renamings:
        parts += uses.shards.map(_renamed, step="Finding synonyms")
    if by_context and words.contrasts:
        alike = like_contexts(labels, terms["alone"], uses, words)
        parts.append(alike.select("first", "second", reason=pl.lit("like contexts"), sureness=pl.col("likeness") / 2))
    pairs = pl.concat(parts).filter(pl.min_horizontal("first", "second") < listed, pl.col("first") != pl.col("second"))
    ends, count = np.sort(pairs["first", "second"].to_numpy(), axis=1), terms["frequency"].to_numpy()
    is_turned = (ends[:, 1] < listed) & (count[ends[:, 1]] > count[ends[:, 0]])
    first, second = np.where(is_turned[:, None], ends[:, ::-1], ends).T
    # A phrase that is never used by itself may be a scrap of a longer one, so it comes last.
    support = np.minimum(*terms["alone"].to_numpy()[ends.T])
    return (
        pairs.with_columns(term=labels.gather(first), other=labels.gather(second), support=support)
        .sort("sureness", "support", "term", "other", "reason", descending=[True, True, False, False, False])
        .unique(["term", "other"], keep="first", maintain_order=True)
        .select("term", "other", "reason")
    )


def _by_form(labels: pl.Series, listed: int, words: LinkWords, head_first: bool) -> pl.DataFrame:
    """Terms with the same head, whose other words differ only in their ending or in standing after the head."""
    own, word = pl.col("words"), pl.element()
    plain = pl.col("lower").str.replace_all("-", " ")
    turned = plain.str.replace(f"^(.+?) (?:{words.turning}) (.+)$", "$2 $1") if words.turning else plain
    if head_first and words.turning:  # "production d'électricité" is "production électrique"
        turned = plain.str.replace_all(rf" (?:{words.turning})\b ?", " ").str.split(" ").list.reverse().list.join(" ")
    stem = word.str.replace(rf"^(\p{{L}}{{{_SHORTEST_STEM},}}?)(?:{words.endings})$", "$1")
    stem = pl.when(word.str.contains(f"^(?:{words.false_friends})$")).then(word).otherwise(stem)
    modifiers = own.list.head(own.list.len() - 1)
    forms = (
        pl.DataFrame({"lower": labels.str.to_lowercase()})
        .with_columns(
            first=pl.int_range(pl.len()), words=turned.str.split(" "), is_turned=(turned != plain) & (not head_first)
        )
        .filter(own.list.len() > 1)
        .with_columns(
            head=own.list.last(),
            stems=modifiers.list.eval(stem).list.join(" "),
            words=modifiers.list.eval(word.str.strip_suffix("s")).list.join(" "),
        )
    )
    pairs = forms.filter(pl.col("first") < listed).join(forms, on=["head", "stems"], suffix="_2")
    is_reordered = (own == pl.col("words_2")) & (pl.col("is_turned") | pl.col("is_turned_2"))
    # Terms that differ only in their capitals were kept apart for a reason.
    return pairs.filter(pl.col("lower") != pl.col("lower_2")).select(
        "first",
        second="first_2",
        reason=pl.when(plain == pl.col("lower_2").str.replace_all("-", " "))
        .then(pl.lit("spelling"))
        .when(is_reordered)
        .then(pl.lit("reordered"))
        .otherwise(pl.lit("derived form")),
        sureness=pl.lit(0.9),
    )


def _renamed(shard: Located) -> pl.DataFrame:
    """As in "X, also called Y", where each is a whole phrase."""
    whole = Syntax.of(shard)
    cue = np.flatnonzero(whole.written(whole.words.naming_words))
    shard = narrowed(shard, np.unique(whole.tokens.sentence_of(cue)))
    syntax, uses = Syntax.of(shard), outermost(shard[1])
    tokens = syntax.tokens
    uses = uses[syntax.heading(uses)]
    later = np.arange(1, len(uses))
    first, second = uses[later - 1], uses[later]
    lead = syntax.before(first.start)
    is_whole = ~syntax.is_modifier[lead] & (second.start - first.stop <= _LONGEST_CUE)
    is_whole &= ~syntax.written(syntax.words.turning)[syntax.after(second.last)]
    is_whole &= ~syntax.is_trailing[syntax.after(second.last)]
    first, second = first[is_whole], second[is_whole]
    is_meant = _is_what_is_renamed(syntax, first)
    first, second = first[is_meant], second[is_meant]
    space = " " if language_of(tokens.language).writing.is_spaced else ""
    closing = tokens.sentence_bounds[tokens.sentence_of(second.start) + 1]

    written = syntax.lower.gather(tokens.word).to_list()

    def said(start: int, stop: int) -> str:
        return space.join(written[start:stop])

    pairs = [
        (int(first.item[at]), int(second.item[at]), "also called", 1.0)
        for at in range(len(first))
        for between, after in syntax.words.renamings
        if re.fullmatch(between, said(first.stop[at], second.start[at]))
        and re.match(after, said(second.stop[at], closing[at]))
    ]
    return pl.DataFrame(pairs, _PAIRS, orient="row")


def _is_what_is_renamed(syntax: Syntax, uses: Spans) -> Bools:
    """In "a cause of X" and "W and X", either X or the whole may have the other name. "Its X" is only one X."""
    lead = syntax.before(uses.start)
    # The use may be the acronym in "long form (LF)".
    is_bracket = syntax.written(r"\(")
    lead = np.where(is_bracket[lead], syntax.past(syntax.before(lead), syntax.is_modifier, backwards=True), lead)
    is_particular = syntax.written(f"{syntax.words.possessives}|{syntax.words.pointers}")[lead]
    opening = syntax.past(lead, syntax.tagged(Tag.DET), backwards=True)
    earlier = syntax.before(opening)
    is_joined = syntax.tagged(Tag.CCONJ)[opening]
    is_attached = syntax.tagged(Tag.ADP)[opening] & ~syntax.tagged(Tag.VERB)[earlier]
    # A remark in brackets goes with the nearest phrase.
    following = syntax.after(uses.last)
    is_bracketed = is_bracket[following] & syntax.tagged(Tag.ADV, Tag.PRON)[syntax.after(following)]
    links = bounds(syntax.tagged(Tag.ADP))
    is_plain = (links[uses.stop] == links[uses.start]) | syntax.head_first
    is_meant: Bools = is_plain & ~is_particular & ~is_joined & (~is_attached | is_bracketed)
    return is_meant

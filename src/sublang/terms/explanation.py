"""Why a phrase was kept, merged or dropped."""

from collections import Counter

import numpy as np
import polars as pl

from sublang.terms.ranking.termhood import PARTS
from sublang.terms.result import Terms
from sublang.terms.uses.phrases import keys_apart
from sublang.terms.variants.edits import DROPPED
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located

_MEANINGS = {
    "recurrence": "used {frequency:,} times in {documents:,} documents, and in {containers:,} longer phrases",
    "specificity": "its words are {ratio:,.1f} times as common here as elsewhere",
    "wholeness": "a whole phrase {alone:,} times; inside one and the same longer phrase {trapped:,} times",
    "form": "its length and parts of speech",
    "generality": "whether it has words that every field uses",
    "marking": "in {titles:,} titles; acronym, capitals, dictionary entry",
}


def explain(terms: Terms, phrase: str) -> str:
    """A few lines on what became of a phrase, with its numbers."""
    phrasebook, edits = terms.phrases.phrasebook, terms.candidates.edits
    own_key = phrasebook.keys_of([phrase])
    key = int(edits.renames(own_key)[0])
    found = phrasebook.find([phrase])[0]
    uses = found.positions()
    if key == DROPPED and own_key[0]:
        return f"'{phrase}' was dropped by your thesaurus or stop terms. It occurs {len(uses):,} times."
    for wanted in (keys_apart([phrase], phrasebook.vocabulary.lexicon.language)[0], np.uint64(key)):
        if len(rows := np.flatnonzero(terms.clues["key"].to_numpy() == wanted)):
            return "\n".join(_kept(terms, int(rows[0]), phrase))
    for frequency, reason in terms.dropped.filter(pl.col("key") == key)["frequency", "reason"].iter_rows():
        return f"'{phrase}' was dropped: {reason}. It occurs {frequency:,} times."
    if readings := _meanings_of(terms, phrase):
        return f"'{phrase}' was merged, document by document, with what it is defined as there: {readings}."
    if not len(uses):
        return f"'{phrase}' does not occur in these documents, in any variant."
    documents = uses["document"].n_unique()
    tags = sum(found.shards.map(_tags_of, step="Finding uses"), Counter[str]())
    counts = f"It occurs {len(uses):,} times in {documents:,} documents"
    least = terms.options.least_uses(phrasebook.vocabulary.lexicon.tokens), terms.options.min_documents or 1
    if len(uses) < least[0] or documents < least[1]:
        return f"'{phrase}' was dropped as too rare. {counts}; the minimum is {least[0]} times in {least[1]}."
    return (
        f"'{phrase}' was dropped: its words do not fit the pattern of a term, or not often enough. {counts}, "
        f"mostly tagged {tags.most_common(1)[0][0]}. To keep it, put it in a thesaurus as its own replacement."
    )


def _tags_of(shard: Located) -> Counter[str]:
    tokens, uses = shard
    assert isinstance(tokens, TaggedTokens)
    places = zip(uses.start.tolist(), uses.stop.tolist(), strict=True)
    return Counter(" ".join(Tag(tag).name for tag in tokens.tag[start:stop]) for start, stop in places)


def _kept(terms: Terms, row: int, phrase: str) -> list[str]:
    facts = terms.clues.row(row, named=True) | terms.ranked.row(row, named=True)
    term = facts["term"]
    merges = terms.merges_of(np.array([row]))
    fate = "was kept" if phrase.casefold() == term.casefold() else f"was merged into '{term}', which was kept"
    lines = [
        f"'{phrase}' {fate}: rank {row + 1:,} of {terms.ranked.height:,}, score {facts['score']:.2f}, "
        f"frequency {facts['frequency']:,} in {facts['documents']:,} documents."
    ]
    if row >= len(terms):
        cause = "you rejected it" if facts["verdict"] == "rejected" else f"it is below the cut at rank {len(terms):,}"
        lines.append(f"It is a candidate, but is not listed: {cause}. `all` lists every candidate.")
    for part in terms.ranked.columns[5:]:
        if part in PARTS:
            meaning = _MEANINGS[part].format(**facts, ratio=np.exp(facts["keyness"]))
            lines.append(f"  {part:<12}{facts[part]:+6.2f}  {meaning}")
        elif facts[part] not in (None, ""):
            lines.append(
                f"  {part:<12}{facts[part]:6.2f}" if type(facts[part]) is float else f"  {part:<12}{facts[part]}"
            )
    if merges.height:
        lines.append("Merged forms (undo one with `keep_apart`, or a kind with `no_merge`):")
        lines += [f"  {form} ({count:,}; {reason})" for _, form, count, reason in merges.iter_rows()]
    if readings := _meanings_of(terms, phrase, but=term):
        lines.append(f"In some documents it is defined as, and counted under: {readings}.")
    return lines


def _meanings_of(terms: Terms, acronym: str, but: str = "") -> str:
    merges = terms.merges_of(np.arange(terms.ranked.height))
    forms = merges.filter(pl.col("form") == acronym, pl.col("term") != but)
    return ", ".join(f"'{term}' ({count:,})" for term, count in forms["term", "count"].iter_rows())

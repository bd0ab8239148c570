"""The pages of word classes, and of words like one word."""

import numpy as np
import polars as pl

from sublang.pages import charts
from sublang.pages.reports import Report, Section, quotes
from sublang.text.uses import Uses
from sublang.wordclasses.classes import WordClasses
from sublang.wordclasses.likeness import LikeWords

_EXAMPLE_WORDS = 4
_CLASSES_DRAWN = 400


def classes_report(result: WordClasses, with_quotes: bool) -> Report:
    words, corpus = result.words, result.words.tokens.corpus
    examples, instances = {}, {}
    if with_quotes:
        place = (
            pl.DataFrame({"class": result.class_of}).select(pl.int_range(pl.len()).over("class")).to_series().to_numpy()
        )
        start = np.flatnonzero(np.append((place < _EXAMPLE_WORDS) & (result.class_of > 0), False)[words.sequence])
        lines = Uses.of(words.tokens, words.spans(start, 1, words.sequence[start])).examples(1)
        examples = quotes(corpus, lines.with_columns(item=result.class_of[lines["item"].to_numpy()] - 1))
        instances = quotes(corpus, Uses.of(words.tokens, result.pattern_uses).examples(3))
    click = " Click one for example sentences." if with_quotes else ""
    leaves = charts.pickable(result.classes, pl.col("name")).select(
        "about", name=pl.format("{}. {}", "class", pl.col("members").list.head(7).list.join(" · ").str.head(90))
    )
    tree = (
        charts.dendrogram(result.merges, leaves, description=charts.category("about"))
        if 1 < leaves.height <= _CLASSES_DRAWN
        else None
    )
    return Report(
        "Word classes",
        f"{result.table['class'].count():,} words in {result.classes.height:,} classes.",
        [
            Section(
                "Classes",
                f"Each is named by its commonest members. In a context, _ marks the slot that its members fill.{click}",
                result.classes.select(
                    "class", pl.col("members").list.join(" · "), _quoted("contexts"), "types", "tokens"
                ),
                evidence=examples,
                key_column=1,
                page_size=25,
            ),
            Section(
                "Sentence patterns",
                f"Sequences of classes that are far commoner than chance (the lift), and filled in many ways.{click}",
                result.patterns,
                evidence=instances,
            ),
            Section(
                "Hierarchy",
                "Classes that join further to the right have more alike neighbours.",
                result.classes["class", "name", "path"],
                tree,
                examples,
                key_column=1,
                page_size=5,
            ),
            Section(
                "Words",
                "Search for a word to find its class.",
                result.table.sort("frequency", descending=True, maintain_order=True),
            ),
        ],
        result.settings,
        result.notes,
    )


def _quoted(contexts: str) -> pl.Expr:
    """Contexts hold punctuation, so no mark alone could separate them."""
    return pl.col(contexts).list.eval("‹" + pl.element().str.replace_all(" ", "\u00a0") + "›").list.join(" ")


def like_report(result: LikeWords, _: bool) -> Report:
    bars = charts.bars(result.table.head(25), "word", "similarity", "Similarity")
    guide = "Similarity runs from 0 to 1. In a context, _ marks the slot that both words fill."
    return Report(
        f"Words used like “{result.word}”",
        f"{result.table.height} words.",
        [Section("Most alike", guide, result.table.with_columns(_quoted("shared_contexts")), bars)],
    )

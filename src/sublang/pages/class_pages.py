"""The pages of word classes, and of words like one word."""

import numpy as np
import polars as pl

from sublang.pages import charts
from sublang.pages.meanings import terms as meanings
from sublang.pages.reports import Evidence, Quote, Report, Section, quotes
from sublang.pages.tree_charts import tree_chart
from sublang.pages.wording import each, leaders, named, sentences
from sublang.results import counted
from sublang.stats.trees import Tree
from sublang.text.uses import Uses
from sublang.wordclasses.classes import WordClasses
from sublang.wordclasses.likeness import MOST_LISTED, LikeWords, nearest_words
from sublang.wordclasses.patterns import MOST_PATTERNS

_EXAMPLE_WORDS = 4
_CLASSES_DRAWN = 400
_BARS = 15
_WORDS_WITH_NEIGHBOURS = 2_000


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
        tree_chart(Tree.of_linkage(result.merges), leaves, {"description": charts.category("about")})
        if 1 < leaves.height <= _CLASSES_DRAWN
        else None
    )
    described = _described(result, examples)
    sections = [
        _largest(result, described),
        _words(result, described),
        Section(
            "Sentence patterns",
            f"Runs of classes that are far commoner than chance, and are filled in many ways.{click}",
            result.patterns,
            evidence=instances,
            meanings=meanings.PATTERNS,
            cut=f"Only the {MOST_PATTERNS} best patterns are listed." * (result.patterns.height == MOST_PATTERNS),
        ),
        Section(
            "Hierarchy",
            "A family tree of the classes: those that join further to the right stand next to more alike words."
            + f" It is not drawn for more than {_CLASSES_DRAWN} classes." * (leaves.height > _CLASSES_DRAWN),
            result.classes["class", "name", "path"],
            tree,
            described,
            key_column=1,
            page_size=5,
            meanings=meanings.CLASSES,
        ),
    ]
    return Report("Word classes", _classes_found(result), sections, result.settings, result.notes)


def _classes_found(result: WordClasses) -> str:
    largest, patterns = leaders(result.classes, "types"), result.patterns
    first = largest.row(0, named=True)
    return sentences(
        f"{counted(result.table['class'].count(), 'different word')} fell into "
        f"{counted(result.classes.height, 'class', 'classes')}, by the places that they fill in sentences.",
        f"{'The largest class' if largest.height == 1 else 'One of the largest classes'} has "
        f"{counted(first['types'], 'word')}, led by {named(first['members'][:3])}.",
        f"The leading sentence pattern occurs {counted(patterns['frequency'][0], 'time')}, as in "
        f"{named(patterns['instances'][0][:2])}."
        if patterns.height
        else "No sentence pattern stands out.",
    )


def _line(text: str) -> Quote:
    return (text, "", "", "")


def _described(result: WordClasses, examples: Evidence) -> Evidence:
    """For each class: its members and contexts, the classes beside it in the tree, and its sentences."""
    classes = result.classes.with_columns(_quoted("contexts"))
    names = classes.select(pl.format("class {} ({})", "class", "name")).to_series().to_list()
    described = {}
    for row, own in enumerate(classes.iter_rows(named=True)):
        beside = [names[other] for other in (row - 1, row + 1) if 0 <= other < len(names)]
        lines = [
            f"Class {own['class']} has {counted(own['types'], 'word')}, led by: {' · '.join(own['members'])}",
            f"Its words fill the blank in: {own['contexts']}",
            *[f"Next to it in the tree: {' and '.join(beside)}"] * bool(beside),
        ]
        described[row] = [*map(_line, lines), *examples.get(row, ())]
    return described


def _largest(result: WordClasses, described: Evidence) -> Section:
    drawn = charts.pickable(result.classes, pl.col("name")).sort("types", descending=True, maintain_order=True)
    drawn = drawn.head(_BARS).select("about", "types", name=pl.format("{}. {}", "class", pl.col("name").str.head(60)))
    return Section(
        "Classes",
        sentences(
            "A class is a set of words that could stand in for each other, and is named by its commonest.",
            f"The chart has the {_BARS} largest, and the table has all." * (result.classes.height > _BARS),
            "Click one for more, or look up any word under Words.",
        ),
        result.classes.select("class", pl.col("members").list.join(" · "), _quoted("contexts"), "types", "tokens"),
        charts.bars(drawn, "name", "types", "Different words in the class", description=charts.category("about")),
        described,
        key_column=1,
        page_size=10,
        meanings=meanings.CLASSES,
    )


def _words(result: WordClasses, described: Evidence) -> Section:
    names = result.words.names
    table = pl.DataFrame({"word": names}).join(result.table, on="word", maintain_order="left")
    passes = {
        name: f"The word that names its group after pass {name.removeprefix('pass_')} of the abstraction"
        for name in table.columns[3:]
    }
    nearest = nearest_words(result.words, _WORDS_WITH_NEIGHBOURS, 8)
    which = f"the {len(nearest):,} commonest" if len(nearest) < len(names) else "most"
    return Section(
        "Words",
        f"Every word of the texts. Click one for its class and the classes next to that; {which} also list the words "
        "used most like them. Filter the column “class” by a number for all the words of a class.",
        table,
        evidence={
            row: [_line(f"Used most like it: {' · '.join(others)}")] for row, others in enumerate(nearest) if others
        },
        meanings=meanings.WORDS | passes,
        shared_evidence=("class", {row + 1: lines for row, lines in described.items()}),
        most_rows=table.height,
    )


def _quoted(contexts: str) -> pl.Expr:
    """Contexts hold punctuation, so no mark alone could separate them."""
    return pl.col(contexts).list.eval("‹" + pl.element().str.replace_all(" ", "\u00a0") + "›").list.join(" ")


def like_report(result: LikeWords, _: bool) -> Report:
    table, title = result.table, f"Words used like “{result.word}”"
    summary = f"No other word stands in the same places as “{result.word}”. It may be too rare in these texts."
    if table.height:
        top = leaders(table, "similarity")
        contexts = top["shared_contexts"][0][:3]
        summary = sentences(
            f"The closest in use to “{result.word}” {'is' if top.height == 1 else 'are'} {named(top['word'])}, "
            f"with a similarity of {top['similarity'][0]:.2f} out of 1{each(top)}.",
            f"“{result.word}” and “{top['word'][0]}” both fill the blank in {named(contexts)}."
            if len(contexts)
            else "The likeness rests on words two places away.",
        )
    bars = charts.bars(table.head(25), "word", "similarity", "Similarity: 0 is no neighbours in common, 1 is all")
    section = Section(
        "Most alike",
        "Words are alike here if the same words stand around them, so opposites can be alike too."
        + " The chart has the first 25." * (table.height > 25),
        table.with_columns(_quoted("shared_contexts")),
        bars,
        meanings=meanings.LIKE_WORDS,
        cut=f"Only {MOST_LISTED} words are listed: the most alike, with very rare ones held back."
        * (table.height == MOST_LISTED),
    )
    return Report(title, summary, [section], notes=result.notes)

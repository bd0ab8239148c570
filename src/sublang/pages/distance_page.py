"""The page of the distances between texts."""

import numpy as np
import polars as pl

from sublang.groups import label_key
from sublang.pages import charts
from sublang.pages.charts import Chart, category, number
from sublang.pages.lettering import text_width
from sublang.pages.meanings import distances as meanings
from sublang.pages.reports import Report, Section
from sublang.pages.tree_charts import author_marks, tree_chart
from sublang.pages.wording import each, leaders, named, sentences
from sublang.results import counted
from sublang.stylometry.result import Distances

# Together these fit a phone.
_TREE_WIDTH, _LABEL_WIDTH = 240, 230
_MOST_IN_GRID = 40
_PAIRS = 2_000


def distance_report(result: Distances, _: bool) -> Report:
    settings, has_authors = result.settings, bool(result.texts["author"].count())
    leaves = result.texts.select("author", name=pl.Series(map(_label, result.texts["text"], result.texts["author"])))
    marks = author_marks(leaves["author"][result.tree.order])
    basis = f"{settings['most frequent']:,} most frequent {settings['counted']}"
    about = [f"{settings['distance']}, culling {settings['culling']}"]
    about += [f"samples of {settings['sample words']:,} words"] if "sample words" in settings else []
    colours = "A colour and a shape mark each author, who played no part in making the tree." if has_authors else ""
    unused = [] if has_authors else ["author", "other_author", "same_author"]
    pairs, strength = result.pairs.drop(unused), settings["consensus strength"]
    share = "more than half" if strength == 0.5 else f"at least {strength:.0%}"
    sections = [
        Section(
            "Dendrogram",
            sentences(
                "Texts that are joined near their names are alike. The order from top to bottom means little.", colours
            ),
            chart=tree_chart(result.tree, leaves, marks, width=_TREE_WIDTH) | _title("Cluster analysis", basis, *about),
            draws="dendrogram",
        ),
        Section(
            "Bootstrap consensus tree",
            f"A dendrogram can change with the number of words. This keeps only the branches found in {share} of "
            f"{settings['consensus of']}. Each number is the percentage of trees that have the branch. "
            "The lengths of the lines mean nothing.",
            chart=tree_chart(result.consensus_tree, leaves, marks, width=_TREE_WIDTH)
            | _title("Bootstrap consensus tree", f"{settings['consensus of']}; strength {strength}", *about),
            draws="consensus",
        ),
        Section(
            "Nearest neighbours",
            "The three texts most like each, apart from parts of the same work. Every text has a nearest one, even if "
            "its author wrote none of the others.",
            result.neighbours.drop(unused),
            meanings=meanings.PAIRS,
            page_size=21,
        ),
        Section(
            "Distances",
            f"By {settings['distance']}, with the closest pairs first. For the square table, run the command with "
            "-o distances.csv.",
            pairs.head(_PAIRS),
            _grid(result) if result.texts.height <= _MOST_IN_GRID else None,
            meanings=meanings.PAIRS,
            cut=f"These are the closest {_PAIRS:,} of {pairs.height:,} pairs. For all, save the table “pairs”."
            if pairs.height > _PAIRS
            else "",
            draws="distances",
        ),
        Section(
            f"The most frequent {settings['counted']}",
            "Names of people or places here draw texts together by their subject; --culling removes them. "
            "For every text's frequencies, save the table “frequencies”.",
            _words(result),
            meanings=meanings.WORDS,
        ),
    ]
    return Report("Which texts are alike in style", _found(result, basis), sections, settings, result.notes)


def _found(result: Distances, basis: str) -> str:
    opening = f"{result.texts.height} {'samples' if 'sample words' in result.settings else 'texts'}"
    opening += f" were compared by their {basis}"
    every = result.texts.with_columns(work=result.work).with_row_index("row")
    works = every.drop_nulls("author")
    prolific = works.filter(pl.col("work").n_unique().over("author") > 1)
    if prolific.is_empty() or works["author"].n_unique() < 2:
        closest = leaders(result.pairs, "distance", lowest=True)
        return sentences(
            f"{opening}.",
            f"{'The closest' if closest.height == 1 else 'Among the closest'} are "
            f"{named(closest['text', 'other_text'].row(0))}.",
            f"The consensus tree keeps {counted(result.consensus.height, 'branch', 'branches')} of a possible "
            f"{result.texts.height - 2}.",
        )
    strays = _with_nearest(result, prolific, works).filter(pl.col("author") != pl.col("other_author"))
    among = "them" if prolific.height == every.height else f"the {prolific.height} that can be checked"
    right = f"{prolific.height - strays.height} of" if strays.height else "all of"
    return sentences(
        f"{opening}, and for {right} {among} the nearest other work is by the same author.",
        _whole_authors(result, prolific["author"].unique().sort()),
        _disputed(_with_nearest(result, every.filter(pl.col("author").is_null()), works))
        or (f"Another author is nearest to {named(strays['text'], 2)}." if strays.height else ""),
    )


def _with_nearest(result: Distances, texts: pl.DataFrame, known: pl.DataFrame) -> pl.DataFrame:
    """Adds the author of the nearest other work among the known."""
    rows, columns = texts["row"].to_numpy(), known["row"].to_numpy()
    apart = np.where(result.work[rows, None] == result.work[columns], np.inf, result.matrix[np.ix_(rows, columns)])
    return texts.with_columns(other_author=known["author"][apart.argmin(axis=1)])


def _disputed(texts: pl.DataFrame) -> str:
    if texts.is_empty():
        return ""
    if texts.height == 1:
        return (
            f"“{texts['text'][0]}” has no author given, and the nearest known text is by “{texts['other_author'][0]}”."
        )
    votes = leaders(texts["other_author"].value_counts().sort("other_author"), "count")
    return (
        f"Of the {texts.height} with no author given, the largest number ({votes['count'][0]}{each(votes)}) "
        f"lie nearest to a text by {named(votes['other_author'])}."
    )


def _whole_authors(result: Distances, authors: pl.Series) -> str:
    """Whose texts are a branch, with no other author's among them."""
    tree, own = result.consensus_tree, result.texts["author"].to_list()
    branches = {frozenset(leaf for leaf in leaves if own[leaf] is not None) for leaves in tree.leaves}
    split = [one for one in authors if frozenset(k for k, name in enumerate(own) if name == one) not in branches]
    of_all = (
        f"{len(authors) - len(split)} of {counted(len(authors), 'author')}"
        if split
        else "every author with several works"
    )
    but = f", but not for {named(split)}" if 0 < len(split) < len(authors) else ""
    return f"The consensus tree has a branch of their own for {of_all}{but}."


def _label(text: str, author: str | None) -> str:
    """With the author, and cut in the middle, since a number at the end tells samples apart."""
    name = text if author is None or label_key(author) in label_key(text) else f"{author}: {text}"
    kept, short = min(len(name), 80), name
    while text_width(short, 12) > _LABEL_WIDTH:
        kept -= 1
        short = f"{name[: kept - 6]}…{name[-6:]}"
    return short


def _title(text: str, *lines: str) -> Chart:
    """So that a saved figure says how it was made."""
    return {"title": {"text": text, "subtitle": lines, "anchor": "start", "subtitleColor": "#555", "offset": 10}}


def _grid(result: Distances) -> Chart:
    order = result.texts["text"][result.tree.order].to_list()
    cells = charts.cells_of(result.table).filter(pl.col("row") != pl.col("column"))
    row, column = (category(side, sort=order) for side in ("row", "column"))
    digits = ".2f" if result.matrix.max() < 10 else ".0f"
    return charts.heat_map(cells, row, column, number("value", "Distance"), digits=digits)


def _words(result: Distances) -> pl.DataFrame:
    words, percent = result.counted.words, result.counted.percent
    return pl.DataFrame(
        {
            "rank": np.arange(len(words)) + 1,
            "word": words,
            "percent": percent.mean(axis=0),
            "texts": np.count_nonzero(percent, axis=0),
            "most_in": result.texts["text"][percent.argmax(axis=0)],
        }
    )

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
from sublang.pages.wording import counted, leaders, named, sentences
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
            | _title("Bootstrap consensus tree", str(settings["consensus of"]), f"{about[0]}, strength {strength}"),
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
            cut=f"These are the closest {_PAIRS:,} of {pairs.height:,} pairs. For all, use --table pairs -o pairs.csv."
            if pairs.height > _PAIRS
            else "",
            draws="distances",
        ),
        Section(
            f"The most frequent {settings['counted']}",
            "Names of people or places here draw texts together by their subject; --culling removes them. "
            "For every text's frequencies, use --table frequencies -o frequencies.csv.",
            _words(result),
            meanings=meanings.WORDS,
        ),
    ]
    return Report("Which texts are alike in style", _found(result, basis), sections, settings, result.notes)


def _found(result: Distances, basis: str) -> str:
    opening = f"{result.texts.height} {'samples' if 'sample words' in result.settings else 'texts'}"
    opening += f" were compared by their {basis}"
    works = result.texts.with_columns(work=result.work).with_row_index("row").drop_nulls("author")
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
    text, known = prolific["row"].to_numpy(), works["row"].to_numpy()
    apart = np.where(result.work[text, None] == result.work[known], np.inf, result.matrix[np.ix_(text, known)])
    strays = prolific.filter(prolific["author"] != works["author"][apart.argmin(axis=1)])
    among = "them" if prolific.height == result.texts.height else f"the {prolific.height} that can be checked"
    right = f"{prolific.height - strays.height} of" if strays.height else "all of"
    found = f"{opening}, and for {right} {among} the nearest other work is by the same author."
    unknown = result.nearest.filter(pl.col("author").is_null())
    if unknown.height:
        name, other = unknown["text", "other_text"].row(0)
        last = f"“{name}” has no author given, and is nearest to “{other}”."
    else:
        last = f"Another author is nearest to {named(strays['text'], 2)}." if strays.height else ""
    return sentences(found, _whole_authors(result, prolific["author"].unique().sort()), last)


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
    row, column = (category(side, sort=order, axis={"labelLimit": _LABEL_WIDTH}) for side in ("row", "column"))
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

"""The page of a style profile: the paper's six figures, its tables, and the texts by likeness."""

import numpy as np
import polars as pl

from sublang.pages import charts, style_charts
from sublang.pages.reports import Report, Section
from sublang.style.profile import StyleProfile

_AUTHORS_DRAWN = 30
_FIELDS_DRAWN = 60
_TEXTS_PLOTTED = 2_000
_TEXTS_IN_TREE = 300


def style_report(profile: StyleProfile, _: bool) -> Report:
    sample = profile.sample
    authors = sample.authors.gather(np.sort(np.argsort(-sample.sizes, kind="stable")[:_AUTHORS_DRAWN])).to_list()
    by_power = profile.fields["field"].head(_FIELDS_DRAWN).to_list()
    fields = [field for field in sample.fields if field in by_power]
    words = {
        row: [
            ("Commonest words: " + ", ".join(top), "", "", ""),
            ("Words that make the difference: " + ", ".join(driving), "", "", ""),
        ]
        for row, (top, driving) in enumerate(profile.table["top_words", "driving_words"].iter_rows())
        if top or driving
    }
    deviations = profile.fields.filter(pl.col("field").is_in(fields)).sort(
        "deviation_of_means", descending=True, maintain_order=True
    )
    sections = [
        Section(
            "What marks each author",
            "The fields in which each author is furthest from the mean of all texts.",
            profile.marks,
        ),
        Section(
            "Relative change",
            "Each author's mean frequency of a field, against the mean of all texts. Click a cell for its words.",
            profile.table,
            style_charts.relative_changes(profile, fields, authors),
            words,
            key_column=1,
            page_size=10,
        ),
        Section(
            "Fields by author",
            "The six fields that divide the authors best. A box holds the middle half of an author's texts, the dark "
            "line is the median, and circles are outliers.",
            chart=style_charts.box_plots(profile, "field", by_power[:6], authors, 3),
        ),
        Section(
            "Authors by field",
            "The spread of every field in each author's texts.",
            chart=style_charts.box_plots(profile, "author", authors[:16], fields, 4),
        ),
        Section(
            "Deviation of the authors' means",
            "Common fields deviate more for being common. Dividing power allows for that.",
            chart=charts.bars(
                deviations,
                "field",
                "deviation_of_means",
                "Standard deviation of the authors' mean frequencies",
                step=16,
            ),
        ),
        Section(
            "Dividing power",
            "The share of pairs of authors whose means differ by Welch's t-test at 0.05. Shuffling the authors shows "
            "what chance alone gives. The adjusted value allows for false discoveries; the 2016 value is the paper's.",
            profile.fields,
            style_charts.dividing_powers(profile, fields),
            page_size=10,
        ),
        Section(
            "Mixtures",
            "Where an author's field is not normal, a mixture of normals is fitted, with the number of components that "
            "BIC prefers. The clearest are drawn. With few texts, take subgroups as hints.",
            profile.mixtures,
            style_charts.mixture_histograms(profile, 6),
            page_size=10,
        ),
        Section("Subgroups", "Which texts fall in which component.", _with_titles(profile), page_size=10),
        Section(
            "Non-normal fields",
            "How many fields fail the Shapiro–Wilk test at 0.05, for all texts and for each author.",
            profile.authors,
        ),
        Section(
            "Shapiro–Wilk tests",
            "The q value is the p value adjusted for false discoveries.",
            profile.normality,
            page_size=10,
        ),
        Section(
            "Pairwise t-tests",
            "Hedges's g is the difference in standard deviations.",
            profile.pairs.sort("p_value", nulls_last=True, maintain_order=True),
            page_size=10,
        ),
        *_likeness(profile),
    ]
    summary = (
        f"{len(sample.author):,} texts by {len(sample.authors):,} authors, over {len(sample.fields)} semantic fields."
    )
    cut = (
        [f"The charts show the {_AUTHORS_DRAWN} authors with the most texts."]
        if len(sample.authors) > _AUTHORS_DRAWN
        else []
    )
    return Report("Authors' semantic fields", summary, sections, profile.settings, [*profile.notes, *cut])


def _with_titles(profile: StyleProfile) -> pl.DataFrame:
    titles = profile.texts["id", "title"].unique("id", keep="first")
    table = profile.subgroups.join(titles, on="id", how="left", maintain_order="left")
    return table.sort("author", "field", "subgroup", maintain_order=True)


def _likeness(profile: StyleProfile) -> list[Section]:
    texts, roots = profile.texts, np.sqrt(profile.sample.values)
    table = Section("Texts", "Each text's frequency of every field. They sum to 1.", texts, page_size=10)
    if min(roots.shape) < 2 or len(roots) < 3 or not np.ptp(roots, axis=0).any():
        return [table]
    points = (roots - roots.mean(axis=0)) / np.maximum(roots.std(axis=0), 1e-9)
    left, strength, _ = np.linalg.svd(points, full_matrices=False)
    # An axis could point either way.
    plane = (left[:, :2] * strength[:2] * np.where((left[:, :2] ** 3).sum(axis=0) < 0, -1, 1)).round(4)
    name = pl.when(pl.col("title") == "").then("id").otherwise("title").str.head(60)
    placed = texts.select("author", text=name, x=plane[:, 0], y=plane[:, 1])

    def spread(most: int) -> np.ndarray:
        return np.unique(np.linspace(0, len(points) - 1, most).round().astype(int))

    plotted, leaves = placed[spread(_TEXTS_PLOTTED)], spread(_TEXTS_IN_TREE)
    labels = placed.select(pl.format("{}: {}", "author", "text")).to_series()
    return [
        Section(
            "The texts in two dimensions",
            "Principal components of the standardised fields. Texts that lie together use the fields alike. "
            "Click one for its name.",
            plotted,
            style_charts.text_plot(charts.pickable(plotted, pl.col("text")), strength**2 / (strength**2).sum()),
            {row: [(f"By {author}", "", "", "")] for row, author in enumerate(plotted["author"])},
            page_size=5,
        ),
        Section(
            "Dendrogram",
            "Texts that join further to the right are more alike."
            + (f" {len(leaves)} of them are drawn." if len(leaves) < len(points) else ""),
            chart=style_charts.text_tree(points[leaves], labels[leaves], placed["author"][leaves]),
        ),
        table,
    ]

"""The page of a style profile: Pavlyshenko's (2016) six figures and tables, and the texts by likeness."""

import numpy as np
import polars as pl

from sublang.arrays import find
from sublang.corpus.columns import TITLE_OR_ID
from sublang.pages import charts, style_charts
from sublang.pages.meanings import style as meanings
from sublang.pages.reports import Evidence, Report, Section
from sublang.pages.style_marks import authors_found, marks_section, passages, with_contents, with_uses
from sublang.pages.wording import sentences
from sublang.style.profile import StyleProfile

_AUTHORS_DRAWN = 30
_AUTHOR_PANELS = 16
_FIELDS_DRAWN = 60
_TEXTS_PLOTTED = 2_000
_TEXTS_IN_TREE = 300


def style_report(profile: StyleProfile, with_quotes: bool) -> Report:
    sample = profile.sample
    by_size = np.argsort(-sample.sizes, kind="stable")
    authors, panels = (sample.authors[np.sort(by_size[:most])].to_list() for most in (_AUTHORS_DRAWN, _AUTHOR_PANELS))
    by_power = profile.fields["field"].head(_FIELDS_DRAWN).to_list()
    fields = [field for field in sample.fields if field in by_power]
    some_authors, some_panels = (
        f"Only the {len(drawn)} authors with the most texts are drawn." * (len(drawn) < len(sample.authors))
        for drawn in (authors, panels)
    )
    some_fields = f"Only the {len(fields)} most telling fields are drawn." * (len(fields) < len(sample.fields))
    uses = profile.uses.sum(axis=0)[find(profile.fields["field"], sample.fields)]
    deviations = profile.fields.filter(pl.col("field").is_in(fields)).sort(
        "deviation_of_means", descending=True, maintain_order=True
    )
    boxes = "A box holds the middle half of the texts, its line is the median, and circles are up to ten outliers."
    sections = [
        Section(
            "Relative change",
            sentences(
                "A field is a group of words of related meaning, such as nouns for parts of the body. Orange means "
                "that an author uses it more than the average text does, and blue less. Click a cell for its words.",
                "A rare field swings widely on a few words, so look at its uses in the table.",
                some_authors,
                some_fields,
            ),
            with_contents(with_uses(profile, profile.table)),
            style_charts.relative_changes(profile, fields, authors),
            _words_behind(profile, with_quotes),
            key_column=1,
            page_size=5,
            meanings=meanings.PROFILES,
        ),
        marks_section(profile, with_quotes),
        Section(
            "Fields by author",
            sentences("Up to six fields that tell the authors apart best.", boxes, some_authors),
            chart=style_charts.box_plots(profile, "field", by_power[:6], authors, 3),
        ),
        Section(
            "Authors by field",
            sentences("The spread of every field in each author's texts.", boxes, some_panels, some_fields),
            chart=style_charts.box_plots(profile, "author", panels, fields, 4),
        ),
        Section(
            "Deviation of the authors' means",
            sentences(
                "The longer the bar, the more the authors' averages differ. Common fields differ more just for being "
                "common; the next chart allows for that.",
                some_fields,
            ),
            chart=charts.bars(
                deviations, "field", "deviation_of_means", "Standard deviation of the authors' shares", step=16
            ),
        ),
        Section(
            "Dividing power",
            sentences(
                "How well each field tells authors apart: the share of pairs of authors who differ in it, by Welch's "
                "t-test at 0.05. The tick is what chance gives, so a bar that ends near it means nothing.",
                some_fields,
            ),
            with_contents(profile.fields.select("field", pl.Series("uses", uses), pl.exclude("field"))),
            style_charts.dividing_powers(profile, fields),
            page_size=10,
            meanings=meanings.FIELDS,
        ),
        *_tests(profile),
        *_likeness(profile),
    ]
    return Report("Authors' semantic fields", authors_found(profile), sections, profile.settings, profile.notes)


def _words_behind(profile: StyleProfile, with_quotes: bool) -> Evidence:
    quoted = passages(profile, profile.table) if with_quotes else {}
    is_less = profile.table["relative_change"] < 0
    return {
        row: [
            ("Commonest words: " + (", ".join(top) or "none"), "", "", ""),
            (
                f"Words that {'others use more' if is_less[row] else 'make the difference'}: {', '.join(driving)}",
                "",
                "",
                "",
            ),
            *quoted.get(row, ()),
        ]
        for row, (top, driving) in enumerate(profile.table["top_words", "driving_words"].iter_rows())
        if top or driving
    }


def _tests(profile: StyleProfile) -> list[Section]:
    pairs = with_uses(profile, with_uses(profile, profile.pairs), "other_author", "other_uses")
    return [
        Section(
            "Mixtures",
            "Does an author write in more than one manner? Where a field's shares do not follow one bell curve, the "
            "texts are split into subgroups that do. Up to six of the clearest cases are drawn: bars count texts, and "
            "each curve is a subgroup. With few texts, take subgroups as hints.",
            profile.mixtures,
            style_charts.mixture_histograms(profile, 6),
            page_size=10,
            meanings=meanings.MIXTURES,
        ),
        Section(
            "Subgroups",
            "Which texts fall in which subgroup.",
            _with_titles(profile),
            page_size=10,
            meanings=meanings.MIXTURES,
        ),
        Section(
            "Non-normal fields",
            "How many fields do not follow a bell curve (a normal distribution), for all texts and for each author.",
            profile.authors,
            meanings=meanings.NORMALITY,
        ),
        Section(
            "Shapiro–Wilk tests",
            "Whether a field's share follows a bell curve from text to text.",
            profile.normality,
            page_size=10,
            meanings=meanings.NORMALITY,
        ),
        Section(
            "Pairwise t-tests",
            "Whether two authors differ in a field. The surest differences come first.",
            pairs.sort("p_value", nulls_last=True, maintain_order=True),
            page_size=10,
            meanings=meanings.PAIRS,
        ),
    ]


def _with_titles(profile: StyleProfile) -> pl.DataFrame:
    titles = profile.texts["id", "title"].unique("id", keep="first")
    table = profile.subgroups.join(titles, on="id", how="left", maintain_order="left")
    return table.sort("author", "field", "subgroup", maintain_order=True)


def _likeness(profile: StyleProfile) -> list[Section]:
    texts, roots = profile.texts, np.sqrt(profile.sample.values)
    shares = {name: f"The share of the text's counted words that are in {name}" for name in texts.columns[3:]}
    guide = "Each text's share of every field. They sum to 1."
    table = Section("Texts", guide, texts, page_size=10, meanings=meanings.PROFILES | shares)
    if min(roots.shape) < 2 or len(roots) < 3 or not np.ptp(roots, axis=0).any():
        return [table]
    points = (roots - roots.mean(axis=0)) / np.maximum(roots.std(axis=0), 1e-9)
    left, strength, _ = np.linalg.svd(points, full_matrices=False)
    # An axis could point either way.
    plane = (left[:, :2] * strength[:2] * np.where((left[:, :2] ** 3).sum(axis=0) < 0, -1, 1)).round(4)
    name = TITLE_OR_ID.str.head(60)
    placed = texts.select("author", text=name, x=plane[:, 0], y=plane[:, 1])

    def spread(most: int) -> np.ndarray:
        return np.unique(np.linspace(0, len(points) - 1, most).round().astype(int))

    plotted, leaves = placed[spread(_TEXTS_PLOTTED)], spread(_TEXTS_IN_TREE)
    labels = placed.select(pl.format("{}: {}", "author", "text")).to_series()
    return [
        Section(
            "The texts in two dimensions",
            "Texts that lie together use the fields alike. The axes have no unit: they are the two blends of fields "
            "(principal components) in which the texts differ most. Click a text for its name.",
            plotted,
            style_charts.text_plot(charts.pickable(plotted, pl.col("text")), strength**2 / (strength**2).sum()),
            {row: [(f"By {author}", "", "", "")] for row, author in enumerate(plotted["author"])},
            page_size=5,
            meanings=meanings.PLACES,
            cut=f"Only {plotted.height:,} of {len(points):,} texts are drawn and listed here. See the table of texts."
            * (plotted.height < len(points)),
        ),
        Section(
            "Dendrogram",
            "A family tree of the texts: those that join further to the right are more alike. A colour is an author."
            + (f" Only {len(leaves)} of {len(points):,} are drawn." if len(leaves) < len(points) else ""),
            chart=style_charts.text_tree(points[leaves], labels[leaves], placed["author"][leaves]),
        ),
        table,
    ]

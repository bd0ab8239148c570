"""What marks each author: in sentences, in figures and in their own words."""

import polars as pl

from sublang.arrays import find
from sublang.pages.meanings import style as meanings
from sublang.pages.meanings.fields import FIELD_CONTENTS
from sublang.pages.reports import Evidence, Section, quotes
from sublang.pages.wording import leaders, named, sentences
from sublang.results import counted
from sublang.style.profile import StyleProfile
from sublang.style.statistics import LEVEL

_WORDS_QUOTED = 3


def authors_found(profile: StyleProfile) -> str:
    authors, tested = profile.sample.authors, profile.pairs.drop_nulls("q_value")
    texts, fields = counted(profile.texts.height, "text"), counted(profile.fields.height, "field")
    if len(authors) == 1:
        top = leaders(profile.table, "mean")
        return (
            f"There is one author, {named(authors)}, with {texts}, so nobody can be compared. "
            f"Of {fields} of meaning, the author draws most on {named(top['field'])}."
        )
    differing = tested.filter(pl.col("q_value") < LEVEL)["field"].n_unique()
    verdict = f"some of the authors differ beyond chance in {differing:,}"
    if not differing:
        verdict = (
            "the differences could all be chance" if tested.height else "there is too little to test any difference"
        )
    found = f"The words of {texts} by {len(authors):,} authors were sorted into {fields} of meaning, and {verdict}."
    if (column := profile.settings.get("grouped by", "author")) not in ("author", "authors"):
        found += f" Each “{column}” counts as an author."
    more = profile.marking_fields.filter(pl.col("relative_change") > 0)
    if more.is_empty():
        return f"{found} No author uses any field more than the others do."
    top = leaders(more, "z")
    mark = top.row(0, named=True)
    words = f", with words such as {named(mark['driving_words'][:3])}" if mark["driving_words"] else ""
    holds = f" ({FIELD_CONTENTS[mark['field']]})" if mark["field"] in FIELD_CONTENTS else ""
    return (
        f"{found} {'The strongest mark' if top.height == 1 else 'One of the strongest marks'} is that "
        f"“{mark['author']}” uses the field “{mark['field']}”{holds} {mark['relative_change']:.0%} more than the "
        f"average text does{words}."
    )


def marks_section(profile: StyleProfile, with_quotes: bool) -> Section:
    marks = with_uses(profile, profile.marking_fields)
    change = pl.col("relative_change")
    habit = pl.format(
        "{}% {}",
        (100 * change.abs()).round().cast(pl.Int64),
        pl.when(change > 0).then(pl.lit("more")).otherwise(pl.lit("less")),
    )
    return Section(
        "What marks each author",
        sentences(
            "Up to three fields that each author uses most above the average of all texts, and three most below.",
            "Click a field that is used more for passages by the author." * with_quotes,
        ),
        with_contents(marks.select("author", "field", habit.alias("habit"), "driving_words", "uses", "texts", "z")),
        evidence=passages(profile, marks) if with_quotes else {},
        key_column=1,
        page_size=30,
        meanings=meanings.PROFILES,
    )


def with_contents(table: pl.DataFrame) -> pl.DataFrame:
    """With what each `field` holds, beside its name. The user's own fields need no gloss."""
    holds = table["field"].cast(pl.String).replace_strict(FIELD_CONTENTS, default=None).alias("holds")
    return table.clone().insert_column(table.columns.index("field") + 1, holds) if holds.count() else table


def with_uses(profile: StyleProfile, table: pl.DataFrame, author: str = "author", name: str = "uses") -> pl.DataFrame:
    """With each row's count of its `field` by its author, beside the names."""
    sample = profile.sample
    uses = profile.uses[find(table[author], sample.authors), find(table["field"], sample.fields)]
    names = table.select(pl.selectors.by_name("author", "other_author", "field", "uses", require_all=False)).columns
    return table.select(*names, pl.Series(name, uses), pl.exclude(names))


def passages(profile: StyleProfile, rows: pl.DataFrame) -> Evidence:
    """For each row of a field that its author uses more, a sentence with each of the words that drive it."""
    sample = profile.sample
    wanted = rows.with_row_index("row").filter(pl.col("relative_change") > 0, pl.col("driving_words").list.len() > 0)
    if wanted.is_empty():
        return {}
    wanted = wanted.select(
        "row",
        author=find(wanted["author"], sample.authors),
        field=find(wanted["field"], sample.fields),
        word=pl.col("driving_words").list.head(_WORDS_QUOTED),
    ).explode("word")
    lines = profile.passages.examples(wanted)
    return quotes(profile.passages.words.tokens.corpus, lines.with_columns(item=wanted["row"].gather(lines["item"])))

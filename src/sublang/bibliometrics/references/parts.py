"""One name for a cited source or a cited author. A work that is cited under two spellings is the best evidence."""

from itertools import combinations

import polars as pl

from sublang.bibliometrics.references.abbreviations import are_alike
from sublang.bibliometrics.references.parsing import letters

_SAME_LETTERS = "the same letters"
_LARGEST_BLOCK = 60  # Titles whose words start alike, of which each pair is compared.
_SHARED_WORKS = 0.5  # Below this, a short name is likely to stand for other people too.


def merged_sources(forms: pl.DataFrame) -> pl.DataFrame:
    forms = forms.with_columns(key="words")
    shared = _sharing_works(forms).filter(pl.col("key").str.len_chars() < pl.col("other").str.len_chars())
    alike = [are_alike(*pair, may_be_cut=True) for pair in shared.select("key", "other").iter_rows()]
    # "Phys Rep" fits two journals. Their volumes tell them apart: year less volume is about the year of founding.
    founded = pl.col("year") - pl.col("volume").cast(pl.Int32, strict=False)
    keys = forms.filter("is_journal", pl.col("key").str.contains(" ")).group_by("key")
    spans = keys.agg(low=founded.quantile(0.1) - 1, high=founded.quantile(0.9) + 1).drop_nulls()
    span = {key: (low, high) for key, low, high in spans.iter_rows()}
    blocks = spans.group_by(pl.col("key").str.replace_all(r"\B\w+", "").alias("initials")).agg("key")["key"]
    abbreviated = [
        pair
        for block in blocks.filter(blocks.list.len().is_between(2, _LARGEST_BLOCK)).to_list()
        for pair in combinations(sorted(block, key=lambda own: (len(own), own)), 2)
        if _abbreviates(*pair) and span[pair[0]][0] <= span[pair[1]][1] and span[pair[1]][0] <= span[pair[0]][1]
    ]
    evidenced = shared.filter(pl.Series(alike, dtype=pl.Boolean)).select("key", "other").rows()
    return _named(
        forms, _fullest_titles(abbreviated + evidenced), "abbreviation, with the same works or run of volumes"
    )


def _abbreviates(short: str, full: str) -> bool:
    return all(map(str.startswith, full.split(), short.split()))


def _fullest_titles(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Each title's longest spelling, unless it could stand for two different ones."""
    longer: dict[str, list[str]] = {}
    for short, full in pairs:
        longer.setdefault(short, []).append(full)
    fullest: dict[str, str] = {}
    for short in sorted(longer, key=len, reverse=True):
        ends = {fullest.get(full, full) for full in longer[short]}
        if len(ends) == 1:
            fullest[short] = ends.pop()
    return fullest


def merged_authors(forms: pl.DataFrame) -> pl.DataFrame:
    given, key, other = pl.col("given").fill_null(""), pl.col("key"), pl.col("other")
    people = forms.select("form", "family", "given").unique("form")
    people = people.select(
        "form",
        key=pl.col("family") + " " + letters(given),
        short=pl.col("family") + " " + letters(given.str.replace_all(r"\p{Ll}", "")),
    )
    forms = forms.join(people, on="form")
    shorts = people.group_by("key").agg(pl.col("short").min())
    pairs = _sharing_works(forms).join(shorts, on="key").join(shorts.rename({"key": "other"}), on="other")
    pairs = pairs.join(forms.group_by("key").agg(works=pl.col("work").n_unique()), on="key")
    short, other_short = pl.col("short"), pl.col("short_right")
    is_enough = pl.col("shared") >= _SHARED_WORKS * pl.col("works")
    # "Lang Peter" goes to "Lang P" or "Lang PJ", and "Lang P" to "Lang PJ", but never the other way.
    is_fuller = (other == other_short) & other_short.str.starts_with(short) & ~short.str.ends_with(" ")
    pairs = pairs.filter(is_fuller, is_enough).sort(other.str.len_chars(), "other").unique("key", keep="last")
    steps = dict(pairs.select(key, other).iter_rows())
    return _named(forms, {old: _end(steps, old) for old in steps}, "same surname and initial, cited for the same works")


def _end(steps: dict[str, str], key: str) -> str:
    while key in steps:
        key = steps[key]
    return key


def _sharing_works(forms: pl.DataFrame) -> pl.DataFrame:
    """`key`, `other`, and the number of works that are `shared`: cited under both."""
    keys = forms.select("work", "key").unique().filter(pl.col("work").is_duplicated())
    pairs = keys.join(keys.rename({"key": "other"}), on="work").filter(pl.col("key") != pl.col("other"))
    return pairs.group_by("key", "other").len("shared")


def _named(forms: pl.DataFrame, moved: dict[str, str], reason: str) -> pl.DataFrame:
    """Add `name`, the most cited spelling, if possible not in capitals, and `reason`."""
    form = pl.col("form")
    forms = forms.with_columns(item=pl.col("key").replace(moved))
    totals = forms.group_by("item", "key", "form").agg(pl.col("count").cast(int).sum())
    best = totals.sort(-pl.col("count").sum().over("key"), form == form.str.to_uppercase(), -pl.col("count"), "form")
    best = best.unique("item", keep="first").select("item", name="form", name_key="key")
    is_same = pl.col("key") == pl.col("name_key")
    return forms.join(best, on="item").with_columns(
        reason=pl.when(is_same).then(pl.lit(_SAME_LETTERS)).otherwise(pl.lit(reason))
    )

"""Which references are one work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sublang.arrays import Ints
from sublang.bibliometrics.references.abbreviations import are_alike

_LARGEST_BLOCK = 40  # Titles of one author in one year, of which each pair is compared.
_NOT_A_TITLE = r"\b(?:unpub|press|thesis|communication|submitted|preparation)\b"


@dataclass(frozen=True)
class Rule:
    """Works that agree in `keys` are one, unless any two of them differ in one of `unless`."""

    reason: str
    keys: tuple[str, ...]
    unless: tuple[str, ...] = ()


# A DOI is not enough: chapters carry that of their book, and books that of a review or of another edition.
_RULES = (
    Rule("same identifier", ("id",)),
    Rule("same DOI, first author and year", ("sure_dois", "surname", "year"), ("chapter", "doi")),
    Rule("same DOI, volume and page", ("dois", "volume", "page"), ("letter",)),
    Rule("same DOI, first author and source", ("sure_dois", "surname", "journal"), ("volume", "doi")),
    Rule("same DOI and title", ("dois", "long_title")),
    Rule(
        "same first author, year, volume and page", ("surname", "year", "volume", "page", "letter"), ("doi", "crowded")
    ),
    Rule(
        "same first author, year, volume and page",
        ("surname", "initial", "year", "volume", "own_page"),
        ("doi", "start", "usual_journal"),
    ),
    Rule("same first author, year and title", ("surname", "year", "long_title"), ("doi", "volume", "page", "letter")),
    Rule("same first author, source, volume and page", ("surname", "journal", "volume", "own_page"), ("doi", "start")),
    Rule(
        "same source, year, volume and page, and a like author",
        ("journal", "year", "volume", "own_page", "sound"),
        ("doi", "start"),
    ),
    Rule(
        "same first author, year, source and volume, with no page",
        ("surname", "initial", "year", "journal", "unpaged"),
        ("first_doi", "start", "page", "middle_initial"),
    ),
    Rule("same first author, year and book", ("book", "any_page", "any_volume"), ("doi",)),
    Rule("same DOI", ("dois", "has_bare_doi"), ("named_work",)),
    Rule("differs in case or punctuation", ("spelling",)),
)


def with_works(rows: pl.DataFrame) -> pl.DataFrame:
    """Add `is_journal`, `work` (the number of its first row) and `reason`: the rule that joined the row to that."""
    is_article = pl.col("volume").is_not_null() & (pl.col("page").is_not_null() | (pl.col("dois").list.len() > 0))
    rows = rows.with_columns(is_journal=is_article.fill_null(False).mean().over("words") >= 0.5)
    keys = _keys(rows)
    work: Ints = np.arange(len(rows))
    cause = np.zeros(len(rows), dtype=int)
    for number, rule in enumerate(_RULES):
        joined = _joined(keys, work, rule)
        cause[joined != work] = number
        work = joined
    return rows.with_columns(work=work, reason=pl.Series([rule.reason for rule in _RULES]).gather(cause))


def _joined(keys: pl.DataFrame, work: Ints, rule: Rule) -> Ints:
    table = keys.with_columns(work=work, named_work=pl.when("is_named").then(pl.Series(work)))
    keyed = _keyed(table, rule.keys).filter(pl.col("key").is_duplicated())
    pairs = keyed.select("key", "work").unique().filter(pl.col("key").is_duplicated())
    if pairs.is_empty():
        return work
    facts = table.select("work", *rule.unless).join(pairs, on="work")
    pairs = _without_conflicts(pairs, facts, "key", rule.unless)
    ends = pairs.select("work", first=pl.col("work").min().over("key")).to_numpy().T
    links = sparse.coo_array((np.ones(ends.shape[1], dtype=bool), tuple(ends)), shape=(len(work), len(work)))
    part = connected_components(links, directed=False)[1]
    # A work with several spellings must not be a bridge between two that differ.
    pairs, facts = (own.with_columns(part=part[own["work"].to_numpy()]) for own in (pairs, facts))
    pairs = _without_conflicts(pairs, facts, "part", rule.unless).select("work", new=pl.col("work").min().over("part"))
    renumbered = np.arange(len(work))
    renumbered[pairs["work"].to_numpy()] = pairs["new"].to_numpy()
    return renumbered[work]


def _keyed(table: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    chosen = table.select("work", *keys).drop_nulls()
    if keys[0].endswith("dois"):
        chosen = chosen.explode(keys[0]).drop_nulls()
    return chosen.select("work", key=chosen.select(keys).hash_rows())


def _without_conflicts(pairs: pl.DataFrame, facts: pl.DataFrame, group: str, columns: Sequence[str]) -> pl.DataFrame:
    """Two works conflict if both have a value, and none is common to all. A work may have several, through slips."""
    for column in columns:
        known = facts.select(group, "work", column).drop_nulls().unique()
        shares = known.with_columns(is_common=pl.len().over(group, column) == pl.col("work").n_unique().over(group))
        conflicts = shares.group_by(group).agg(pl.col("is_common").any()).filter(~pl.col("is_common"))
        pairs = pairs.join(conflicts, on=group, how="anti")
    return pairs


def _keys(rows: pl.DataFrame) -> pl.DataFrame:
    page, volume, title, words = pl.col("page"), pl.col("volume"), pl.col("title_key"), pl.col("words")
    # Abstracts share the pages of a supplement, and every article of some journals starts on page 1.
    is_crowded = page.str.starts_with("S") | (page == "1")
    has_one_doi = pl.col("dois").list.n_unique() == 1
    is_named = pl.col("surname").is_not_null() | words.is_not_null()
    rows = rows.with_columns(doi=pl.when(has_one_doi).then(pl.col("dois").list.first()), is_named=is_named)
    keys = {
        **{name: pl.col(name) for name in ("id", "surname", "initial", "year", "volume", "page", "doi")},
        "first_doi": pl.col("dois").list.first(),
        "middle_initial": pl.col("given").str.extract(r"^[A-Z][. -]*([A-Z])"),
        "chapter": pl.when(volume.is_null()).then(page),
        "own_page": pl.when(~is_crowded).then(page),
        "crowded": pl.when(is_crowded | pl.col("document").is_not_null()).then(title.str.head(12)),
        "any_page": page.fill_null(""),
        "any_volume": volume.fill_null(""),
        "unpaged": pl.when(page.is_null() | page.str.contains(r"^E?[0-9]{5}")).then(volume),
        "letter": words.str.head(1),
        "journal": pl.when("is_journal").then(words),
        "usual_journal": pl.when(pl.col("is_journal") & (pl.len().over("words") > 2)).then(words),
        "long_title": pl.when(title.str.len_chars() >= 20).then(title),
        "start": title.str.head(12),
        "sound": pl.col("surname").str.head(2) + pl.col("initial"),
        "has_bare_doi": pl.when(pl.col("doi").is_in(pl.col("doi").filter(~is_named).implode())).then(True),
        "spelling": pl.col("form").str.to_uppercase().str.replace_many([".", " "], [""]),
        "book": pl.lit(_books(rows)),
    }
    dois = pl.col("dois").list.eval(pl.element().hash())
    # Numbers are quicker to compare than text.
    return rows.select(
        "is_named",
        dois,
        # A list of DOIs may hold those of other works, such as an erratum. Then the page decides.
        sure_dois=pl.when(has_one_doi | page.is_null()).then(dois),
        **{name: pl.when(key.is_not_null()).then(key.hash()) for name, key in keys.items()},
    )


def _books(rows: pl.DataFrame) -> pl.Series:
    """A key that the spellings of a title share, among those of one author in one year."""
    block = ("surname", "initial", "year")
    titles = rows.filter(~pl.col("is_journal")).select(*block, "words").drop_nulls().unique()
    titles = titles.filter(~pl.col("words").str.contains(_NOT_A_TITLE))
    blocks = titles.group_by(block).agg("words").filter(pl.col("words").list.len().is_between(2, _LARGEST_BLOCK))
    fullest = pl.Series([list(_fullest(own)) for own in blocks["words"].to_list()], dtype=pl.List(pl.String))
    titles = titles.join(blocks.with_columns(full=fullest).explode("words", "full"), on=[*block, "words"], how="left")
    titles = titles.with_columns(book=pl.struct(*block, pl.coalesce("full", "words")).hash())
    return rows.select(*block, "words").join(titles, on=[*block, "words"], how="left", maintain_order="left")["book"]


def _fullest(titles: list[str]) -> Iterator[str]:
    """For each title its longest spelling, unless it could stand for two different ones."""
    for title in titles:
        alike = [other for other in titles if other[0] == title[0] and are_alike(title, other, may_be_cut=True)]
        longest = max(alike, key=lambda own: (len(own), own))
        yield longest if all(are_alike(longest, other, may_be_cut=True) for other in alike) else title

"""The columns that every corpus has, and the names that people give them."""

import re
from functools import lru_cache

import polars as pl

CORE_COLUMNS = {
    "id": pl.String,
    "title": pl.String,
    "text": pl.String,
    "year": pl.Int64,
    "doi": pl.String,
    "keywords": pl.String,
}
# Ready-made tokens, as from a treebank: a list for each document, an element for each token.
TOKEN_COLUMNS = {
    "token_words": pl.List(pl.String),
    "token_offsets": pl.List(pl.Int64),
    "token_opens_sentence": pl.List(pl.Boolean),
    "token_tags": pl.List(pl.String),
    "token_lemmas": pl.List(pl.String),
}

ABSTRACT_NAMES = "abstract|abstracts|abstract note|abstract text|抄録|要旨|摘要|초록|résumé|resumen|resumo|аннотация"
BODY_NAMES = "text|texts|full text|body|content|contents|本文|正文|texte|texto|tekst"
AUTHOR_NAMES = "authors|author|author(s)|first author|creator|au|著者|作者"
TITLE_OR_ID = pl.when(pl.col("title") == "").then("id").otherwise("title")
_LONGEST_NAME = 100


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A column's name without case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name[:_LONGEST_NAME].casefold())


def column_named(table: pl.DataFrame, names: str) -> str | None:
    """The first of these names, which bars separate, that the table has in some spelling."""
    by_key = {name_key(name): name for name in reversed(table.columns)} | {name: name for name in table.columns}
    return next((by_key[key] for key in map(name_key, names.split("|")) if key in by_key), None)


def with_core_columns(table: pl.DataFrame) -> pl.DataFrame:
    """Put the core columns first, with their types. A row with no id gets its number, from 1."""
    absent = [pl.lit(None, kind).alias(name) for name, kind in CORE_COLUMNS.items() if name not in table]
    table = table.with_columns(absent)
    strings = {name: as_text(name, table.schema[name]) for name in CORE_COLUMNS}
    return table.select(
        strings["id"].fill_null(pl.int_range(1, pl.len() + 1).cast(pl.String)),
        strings["title"].fill_null(""),
        strings["text"].fill_null(""),
        strings["year"].str.extract(r"(?:^|\D)([12]\d{3})(?:\D|$|[01]\d[0-3]\d)").cast(pl.Int64),
        strings["doi"].fill_null(""),
        strings["keywords"].fill_null(""),
        *(table[name] for name in table.columns if name not in CORE_COLUMNS),
    )


def as_text(name: str, kind: pl.DataType) -> pl.Expr:
    """A column as strings, a list's items separated by semicolons."""
    if isinstance(kind, pl.List):
        return pl.col(name).cast(pl.List(pl.String)).list.join("; ")
    # A spreadsheet's 913 is no different from its 913.0.
    return pl.col(name).cast(pl.String).str.strip_suffix(".0" if kind.is_float() else "")

"""References and the documents themselves, as rows that can be compared."""

from collections.abc import Callable

import polars as pl

from sublang.bibliometrics.mentions import text_column
from sublang.bibliometrics.references.syntaxes import parts_of
from sublang.corpus import Corpus

_INITIALS = r"\p{Lu}{1,4}\.?|(?:\p{Lu}{1,2}[. \-‐]+){1,4}(?:\p{L}\.?)?"
_PARTICLES = r"(?i:(?:van|von|der|den|de|del|della|di|da|dos|du|la|le|ten|ter|el|al) )*"
_DOI = r"10\.[0-9]{4,9}/[^ ,|]+"


def parsed(forms: pl.DataFrame) -> pl.DataFrame:
    """Add the parts of each `form`, and their keys."""
    form = pl.col("form")
    rows = parts_of(forms)
    identifier = pl.coalesce(
        form.str.extract(r"PMID:? ?[0-9]+", 0).str.replace(r"PMID:? ?", ""),
        form.str.extract(r"\bpub\.[0-9]+", 0),
        pl.when(form.str.contains(r"^[^ ()]{5,}$")).then(_identifier(form)),
    )
    return _with_keys(rows.with_columns(dois=form, id=identifier))


def documents_as_references(corpus: Corpus) -> pl.DataFrame:
    """Like `parsed`, with `document` in place of `form`."""
    columns = {"author": "authors", "page": "pages", "dois": "doi"}
    columns |= {name: name for name in ("year", "title", "source", "volume", "id")}
    rows = pl.DataFrame({part: text_column(corpus, name) for part, name in columns.items()})
    pubmed = [text_column(corpus, name) for name in ("PM", "PMID", "pmid", "PubMed ID", "Pubmed Id", "ids.pmid")]
    first = pl.col("author").str.extract("^[^;]+", 0).str.strip_chars()
    is_inverted = first.str.contains(rf",| (?:{_INITIALS})$")
    own = _identifier(pl.col("id"))
    rows = rows.with_row_index("document").with_columns(
        author=pl.when(is_inverted).then(first).otherwise(first.str.replace(rf"^(.+?) ({_PARTICLES}\S+)$", "$2, $1")),
        # A small number is the row's own, not PubMed's.
        id=pl.when(own.str.len_chars() > 6).then(own).otherwise(pl.coalesce(pubmed).str.extract(r"(\d+)/?$")),
    )
    return _with_keys(rows)


def _identifier(text: pl.Expr) -> pl.Expr:
    return text.str.replace(r"^https?://(?:openalex\.org|(?:www\.)?lens\.org)/", "")


def _with_keys(rows: pl.DataFrame) -> pl.DataFrame:
    dois = pl.col("dois").str.to_lowercase().str.replace_all("//", "/", literal=True).str.extract_all(_DOI)
    rows = rows.with_columns(
        pl.col("year").cast(pl.Int32, strict=False),
        pl.col("volume").str.strip_chars_start("0"),
        pl.col("page").str.extract(r"^[^-–‐ ]+", 0).str.to_uppercase().str.strip_prefix("P"),
        dois=dois.list.eval(pl.element().str.strip_chars_end(".];")),
        title_key=letters(pl.col("title")).replace("", None),
    )
    return _with_distinct(_with_distinct(rows, "author", _people), "source", _sources)


def _folded(text: pl.Expr) -> pl.Expr:
    """Lower-case words without accents. Web of Science leaves out most signs, so "D'Arcy" is "darcy"."""
    plain = text.str.to_lowercase().str.normalize("NFKD").str.replace_all(r"[\u0300-\u036f'’`]", "")
    plain = plain.str.replace_many({"ß": "ss", "ø": "o", "ł": "l", "ı": "i", "æ": "ae"})
    return plain.str.replace_all(r"\W+", " ").str.strip_chars()


def letters(text: pl.Expr) -> pl.Expr:
    return _folded(text).str.replace_all(" ", "", literal=True)


def _with_distinct(rows: pl.DataFrame, column: str, derive: Callable[[pl.DataFrame], pl.DataFrame]) -> pl.DataFrame:
    distinct = rows.select(pl.col(column).drop_nulls().unique())
    derived = derive(distinct.with_columns(written=column))
    return rows.rename({column: "written"}).join(derived, on="written", how="left").drop("written")


def _people(authors: pl.DataFrame) -> pl.DataFrame:
    """`author` is as written, but with the surname first. `surname` is cut as old records of Web of Science cut it."""
    author, halves = pl.col("author"), pl.col("halves").struct
    turned = author.str.strip_prefix("*").str.replace(r"^((?:\p{Lu}\.[ \-‐]?)+) (.+)", "$2 $1")
    turned = turned.str.replace(r"^([A-Z]{1,2}) ([A-Z][a-z]+)$", "$2 $1").str.replace(" Jr.,", ",", literal=True)
    authors = authors.filter(~author.str.contains(r"(?i)^\[?(?:anon(?:ymous|\.)?\]?$|no title)"))
    authors = authors.with_columns(author=turned.str.replace(r",? (?:Jr|Sr|III|2nd|3rd)\.?$", ""))
    # The commonest shape first: it spares the others the search.
    marked = author.str.replace(r"[ .]([A-Z]{1,4})$", "|$1")
    authors = authors.with_columns(
        halves=pl.when(author.str.contains(r"^[^ ,]+[ .][A-Z]{1,4}$")).then(marked), rest=author
    ).with_columns(rest=pl.when(pl.col("halves").is_null()).then("rest"))
    for pattern in (r"^([^,|]+), ?", rf"^([^|]+?) ((?:{_INITIALS})$)", rf"^({_PARTICLES}[^ |]+) ([^|]*$)"):
        authors = authors.with_columns(pl.col("rest").str.replace(pattern, "$1|$2"))
    authors = authors.with_columns(halves=pl.coalesce("halves", "rest").str.splitn("|", 2))
    authors = authors.with_columns(family=letters(halves[0]), given=halves[1])
    return authors.drop("halves", "rest").with_columns(
        surname=pl.col("family").str.head(8).replace("", None), initial=_folded(pl.col("given").str.head(1))
    )


def _sources(sources: pl.DataFrame) -> pl.DataFrame:
    """`words` are those that an abbreviation keeps."""
    source = pl.col("source")
    sources = sources.filter(~source.str.contains(r"(?i)^\[no title|^DOI "))
    words = _folded(source).str.replace_all(r"(?-u:\b)(?:the|of|and|for|in|on|an|to|und|fur|de|et|a) ", "")
    return sources.with_columns(words=words.replace("", None))

"""Authors and works from the names of files, such as `Author_Title.txt`.

They are no columns of a corpus until they are asked for, since `chapter_01.txt` looks just the same.
"""

import polars as pl

from sublang.arrays import Bools
from sublang.corpus.columns import column_named

# A file that is one document has its path for an id.
_ENDING = r"(?i)\.(?:txt|text|md|markdown|x?html?|xml|tei|docx|odt|pdf|conllu)(?:\.(?:gz|xz|bz2))?$"
_PART = r"(?i)(?:[ _.-]+(?:part|pt|chapter|chap|ch|volume|vol|book)(?:[ _.-]*\d+|[ _.-]+[ivx]+))+$"
_NUMBER = r"[ _.-]+\d{1,3}$"


def stem() -> pl.Expr:
    """The name of a document's file, without folders or extension. Null for a record of a larger file."""
    path = pl.col("id")
    name = path.str.replace(_ENDING, "").str.replace(r"(?s)^.*/", "").str.normalize("NFC")
    return pl.when(path.str.contains(_ENDING)).then(name)


def from_file_names(facts: pl.DataFrame) -> pl.DataFrame:
    """`author` and `work`; or no columns, if no file is named so or the documents have authors of their own."""
    halves = stem().str.extract_groups(r"^\s*(?<author>[^_＿]*[^_＿\s])\s*[_＿]+\s*(?<work>.*)").struct.unnest()
    names = facts.select(halves)
    if not names["author"].count() or column_named(facts, "author"):
        return pl.DataFrame()
    # Emma_1 and Emma_2 are one work. But if that were the author's only work, the numbers are all that names them.
    title = pl.col("work").str.replace(_PART, "")
    whole = title.str.replace(_NUMBER, "")
    work = pl.when(whole.n_unique().over("author") > 1).then(whole).otherwise(title)
    return names.with_columns(work=work).fill_null("")


def work_column_for(facts: pl.DataFrame, by: str) -> str | None:
    """Where the authors come from file names, so do the works."""
    return "work" if by.casefold() == "author" and from_file_names(facts).width else None


def of_same_works(facts: pl.DataFrame, others: pl.DataFrame) -> Bools:
    """Whether each file is named as of a work that one of the others is of."""
    names = from_file_names(pl.concat([facts[["id"]], others[["id"]]]))
    works = names.select(pl.concat_str("author", "work", separator="_")).to_series()
    return works.head(facts.height).is_in(works.tail(others.height).implode()).to_numpy()


def file_name_advice(facts: pl.DataFrame) -> str:
    """A sentence to end an error about a column, if file names could stand in for it."""
    if column_named(facts, "author") or not facts.select(stem().count()).item():
        return ""
    if from_file_names(facts).width:
        return " If the files are named as Author_Title.txt, `by` author takes the labels from their names."
    return " To take labels from file names, name the files as Author_Title.txt and use `by` author."

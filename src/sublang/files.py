"""`read`, `save` and `show`: from files to objects and back."""

import html
import os
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from sublang.corpus import Corpus
from sublang.errors import OptionError, SublangError
from sublang.formats.atomic import write_all
from sublang.formats.documents.reading import read_documents
from sublang.formats.documents.selection import Where, Years
from sublang.options.looks import Looks
from sublang.options.reading import ReadOptions
from sublang.outputs import page_of, writers_for
from sublang.results import Outputs

Place = str | os.PathLike[str]


def read(
    *inputs: Place | Iterable[Place],
    text_column: str | None = None,
    title_column: str | None = None,
    where: Where | None = None,
    years: Years | int | str | None = None,
    language: str | None = None,
    clean: bool = True,
    keep_duplicates: bool = False,
    keep_empty: bool = False,
    executor: Executor | None = None,
    cache: bool = False,
) -> Corpus:
    """The documents in any mix of files, folders and archives. `corpus.account` says what became of each record.

    `where` maps a column to the value, or list of values, that a document must have. `years` is a year, or a
    first and a last one, either of which may be None. `keep_empty` keeps records that have neither title nor text.
    `language` is the one to read of TMX and XLIFF files; without it, their source language is read.
    """
    paths = [Path(path) for given in inputs for path in ([given] if isinstance(given, str | os.PathLike) else given)]
    if not paths:
        raise SublangError("There is nothing to read. Give at least one file or folder.")
    chosen: dict[str, Any] = {"where": where, "years": years, "text_column": text_column, "title_column": title_column}
    return read_documents(
        paths,
        ReadOptions(
            **chosen,
            language=language,
            clean=clean,
            keep_duplicates=keep_duplicates,
            keep_empty=keep_empty,
            executor=executor,
            cache=cache,
        ),
    )


def save(
    result: object,
    path: Place,
    *more: Place,
    table: str | None = None,
    top: int | None = None,
    quotes: bool = True,
    color_by: str = "cluster",
    size_by: Literal["documents", "links"] = "documents",
    theme: Literal["light", "dark"] | None = None,
    width: str | None = None,
    dpi: int | None = None,
) -> None:
    """Write a result in the format that each path's extension names. Either all are written or none is.

    A workbook gets all of `result.tables`, and the other table formats the first, unless `table` names one.
    `top` keeps only so many rows of it.
    Without `quotes`, no sentence from the documents goes into a file, nor a column of your own into a map.
    The other options style a map. A figure's `width` is such as "85mm", "3.5in" or "2000px".
    """
    if (table is not None or top) and not getattr(result, "outputs", Outputs()).has_tables:
        raise OptionError(f"A {type(result).__name__} has no tables. Leave out `table` and `top`.")
    looks = Looks(
        table=table, top=top, quotes=quotes, color_by=color_by, size_by=size_by, theme=theme, width=width, dpi=dpi
    )
    write_all(writers_for(result, [Path(one) for one in (path, *more)], looks))


@dataclass(frozen=True, repr=False)
class Page:
    """What `show` returns. A notebook displays it."""

    html: str
    height: int

    def __repr__(self) -> str:
        return "<Page: a notebook displays it; `html` has its text>"

    def _repr_html_(self) -> str:
        style = f"width:100%;height:{self.height}px;border:1px solid #ccc"
        return f'<iframe title="sublang" style="{style}" srcdoc="{html.escape(self.html)}"></iframe>'


def show(result: object, *, height: int = 720, quotes: bool = True) -> Page:
    """The result's page, to display in a notebook as the last value of a cell."""
    return Page(page_of(result, Looks(quotes=quotes)), height)

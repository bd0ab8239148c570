"""A finished analysis of a project: what to show of it, and how to save it."""

import copy
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import polars as pl

from sublang.corpus import Corpus, FileAccount
from sublang.corpus.file_names import from_file_names
from sublang.errors import OptionError, SublangError
from sublang.files import save
from sublang.groups import MAX_GROUPS
from sublang.options.looks import Looks
from sublang.outputs import endings_of, page_of, report_of, tables_of
from sublang.pages.wording import rewording_notes
from sublang.projects.analyses import LOOKS, READING, Analysis
from sublang.projects.arguments import QUOTES
from sublang.projects.calls import Call
from sublang.projects.fields import Field, in_words
from sublang.projects.methods import methods_for
from sublang.projects.state import State
from sublang.projects.values import checked

FIGURES = (".pdf", ".svg", ".png")
_SAVING = (*LOOKS, QUOTES, Field("table", "Table", "", "text"), Field("top", "Rows", "", "int"))
_NO_GROUPS = re.compile(
    r"(?i)id|title|doi|references|addresses|volume|issue|.*pages?|citations|.*cited.*|.*(?:count|date|ids|issn|isbn)"
)


@contextmanager
def worded(state: State, analysis: Analysis) -> Iterator[None]:
    """Within this, an error or a page's note names options and files as the user knows them."""
    try:
        with rewording_notes(partial(_in_users_words, state=state, analysis=analysis)):
            yield
    except SublangError as error:
        error.args = (_in_users_words(str(error), state, analysis),)
        raise


def _in_users_words(message: str, state: State, analysis: Analysis) -> str:
    return in_words(state.shown(message), (*analysis.fields, *READING, *_SAVING))


@dataclass(frozen=True, eq=False)
class Outcome:
    call: Call
    result: Any
    command: str

    @classmethod
    def of(cls, call: Call, command: str) -> "Outcome":
        result = call.result()
        if isinstance(result, Corpus):  # Its page lists the files, and must not tell where the project is kept.
            result = copy.copy(result)
            result.account = _account(call)
        return cls(call, result, command)

    @property
    def looks(self) -> Looks:
        fields = (*LOOKS, QUOTES) if self.call.analysis.is_map else (QUOTES,)
        return Looks(**{own.name: self.call.values[own.name] for own in fields if own.name in self.call.values})

    def looks_for(self, *, has_figure: bool) -> dict[str, Any]:
        """As keywords for `save`, which refuses a size unless there is a figure."""
        return {name: own for name, own in self.looks.given().items() if has_figure or name not in ("width", "dpi")}

    @property
    def notes(self) -> list[str]:
        return list(map(self._worded, getattr(self.result, "notes", ())))

    @cached_property
    def methods(self) -> str:
        return self._worded(methods_for(self.call, self.result))

    @cached_property
    def tables(self) -> Mapping[str, pl.DataFrame]:
        return tables_of(self.result, self.looks) if self.result.outputs.has_tables else {}

    @cached_property
    def _drawn(self) -> tuple[list[str], bool]:
        """The tables that have a chart, and whether there is any figure at all."""
        outputs = self.result.outputs
        if not (outputs.report and outputs.has_chart):
            return [], bool(outputs.figure)
        report = report_of(self.result, False)
        return [name for name in report.charts if name in self.tables], report.main_chart is not None

    @property
    def charts(self) -> list[str]:
        return self._drawn[0]

    @property
    def formats(self) -> list[str]:
        return [ending for ending in endings_of(type(self.result)) if ending not in FIGURES or self._drawn[1]]

    def page(self) -> str:
        with worded(self.call.state, self.call.analysis):
            return page_of(self.result, self.looks)

    def save(self, path: Path, /, **looks: object) -> None:
        """With the looks among its values, unless others are given. These may be text, as in a web address."""
        with worded(self.call.state, self.call.analysis):
            own = self.looks_for(has_figure=path.suffix.lower() in FIGURES or "width" in looks or "dpi" in looks)
            chosen = checked(_SAVING, own | {name: _from_text(name, value) for name, value in looks.items()})
            if chosen.get("top", 0) < 0:
                raise OptionError("`top` must be 0 or more.")
            save(self.result, path, **chosen)

    def as_json(self) -> dict[str, Any]:
        about = {"summary": self.result.summary(), "notes": self.notes, "tables": list(self.tables)}
        about |= {"charts": self.charts, "formats": self.formats, "has_page": ".html" in self.formats}
        about |= {"command": self.command, "methods": self.methods}
        if isinstance(corpus := self.result, Corpus):
            columns = [*corpus.facts.columns[:2], "text", *corpus.facts.columns[2:]]
            about |= {"account": self.account_rows(), "columns": columns, "group_columns": group_columns(corpus)}
        return about

    def account(self) -> tuple[FileAccount, ...]:
        return _account(self.call)

    def account_rows(self) -> list[dict[str, Any]]:
        return [asdict(file) | {"notes": list(file.notes)} for file in self.account()]

    def _worded(self, text: str) -> str:
        return _in_users_words(text, self.call.state, self.call.analysis)


def _account(call: Call) -> tuple[FileAccount, ...]:
    shown = partial(_in_users_words, state=call.state, analysis=call.analysis)
    return tuple(
        replace(file, name=call.state.shown(file.name), notes=tuple(map(shown, file.notes)))
        for file in call.corpus.account
    )


def _from_text(name: str, value: object) -> object:
    if name in ("dpi", "top") and isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value):
        return int(value)
    return value == "true" if name == "quotes" and value in ("true", "false") else value


def group_columns(corpus: Corpus) -> list[str]:
    """The columns whose values documents share. Those that most have, and of these the coarsest, come first."""
    ranks = {}
    for column in (*corpus.facts, *from_file_names(corpus.facts)):
        if _NO_GROUPS.fullmatch(column.name) or not (column.dtype == pl.String or column.dtype.is_integer()):
            continue
        cells = column.drop_nulls().cast(pl.String)
        cells = cells.filter(cells != "")
        if cells.head(10 * MAX_GROUPS).n_unique() > 5 * MAX_GROUPS:
            continue
        groups = cells.unique().str.split(";").explode(empty_as_null=False).str.strip_chars().n_unique()
        if 2 <= groups <= min(MAX_GROUPS, len(cells) * 2 / 3):
            ranks[column.name] = (len(cells) < len(corpus) / 2, column.dtype.is_integer(), groups)
    return sorted(ranks, key=ranks.__getitem__)

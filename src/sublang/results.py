"""What every result can do: name its tables and files, and show itself briefly."""

import html
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from decimal import Decimal

    import polars as pl

_ROWS_SHOWN = 10
_COLUMNS_SHOWN = 8
_LONGEST_CELL = 80


@dataclass(frozen=True)
class Outputs:
    """What a kind of result is saved as. Each function is named as "module:name", and imported when it is needed."""

    report: str = ""  # (result, quotes) → Report, which gives the page and, if it `has_chart`, the figure
    has_chart: bool = True
    page: str = ""  # (result, looks) → HTML
    figure: str = ""  # (result, looks) → SVG
    files: Mapping[str, str] = field(default_factory=dict)  # by end of file name: (result, path, looks)
    files_by_table: tuple[str, ...] = ()  # those of `files` whose content `table` chooses
    has_tables: bool = True


class Result:
    outputs: ClassVar[Outputs] = Outputs()
    quoting: ClassVar[tuple[str, ...]] = ()  # the columns of its tables that quote the documents, or say from where

    def __init_subclass__(cls) -> None:
        # Or a dataclass would print all its arrays.
        cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    @property
    def tables(self) -> Mapping[str, "pl.DataFrame"]:
        """By name, the main one first."""
        return {"table": self.table}  # type: ignore[attr-defined]

    def reaching(self, rows: int) -> "Result":
        """With so many rows in its main table, if it is shorter only because some were held back."""
        return self

    def summary(self) -> str:
        """What it holds, in a few words."""
        return f"{next(iter(self.tables.values())).height:,} rows"

    def preview(self) -> "pl.DataFrame":
        return next(iter(self.tables.values())).head(_ROWS_SHOWN)

    def __repr__(self) -> str:
        return f"<{self._heading()}>"

    def _heading(self) -> str:
        kind = next(own for own in type(self).__mro__ if "outputs" in vars(own))
        name = type(self).__name__ if kind is Result else kind.__name__
        return f"{name}: {self.summary()}; tables: {', '.join(self.tables)}"

    def _repr_html_(self) -> str:
        table = self.preview()[:, :_COLUMNS_SHOWN]
        head = "".join(f"<th>{html.escape(name)}</th>" for name in table.columns)
        rows = "".join(f"<tr>{''.join(f'<td>{_cell(value)}</td>' for value in row)}</tr>" for row in table.rows())
        notes = "".join(f"<p>{html.escape(note)}</p>" for note in getattr(self, "notes", ()))
        return f"<p><strong>{html.escape(self._heading())}</strong></p><table><tr>{head}</tr>{rows}</table>{notes}"


def counted(count: "float | Decimal", noun: str, plural: str = "") -> str:
    return f"{count:,.0f} {noun if count == 1 else plural or noun + 's'}"


def _cell(value: Any) -> str:
    text = (
        "; ".join(map(str, value)) if isinstance(value, list) else f"{value:.4g}" if isinstance(value, float) else value
    )
    text = "" if text is None else str(text)
    return html.escape(text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…")

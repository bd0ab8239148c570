"""The options that commands share, and what they do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import sublang
from sublang.cli.printing import print_table, say
from sublang.errors import SublangError
from sublang.options.looks import Looks

if TYPE_CHECKING:
    import polars as pl


Inputs = Annotated[
    list[Path], Argument(metavar="INPUT...", help="Files, folders or archives of documents.", readable=False)
]
By = Annotated[
    str,
    Option(metavar="COLUMN", help="The column that says which group a document is in; author, for Author_Title.txt."),
]
Keywords = Annotated[bool, Option("--keywords", help="Use the authors' keywords instead of terms from the texts.")]
KeywordColumns = Annotated[
    list[str] | None, Option(metavar="COLUMN", help="Use another column, such as index_keywords. May be repeated.")
]
NoText = Annotated[bool, Option("--no-text", help="Quote no sentences, and keep your own columns out of a map.")]


@dataclass(frozen=True)
class Output:
    output: Annotated[
        list[Path] | None,
        Option(
            "-o",
            "--output",
            metavar="FILE",
            help="Save here; the extension picks the format. May be repeated.",
            readable=False,
        ),
    ] = None
    top: Annotated[
        int | None,
        Option(
            min=0, metavar="N", help="Rows to print or save; 0 for all. By default 25 are printed and all are saved."
        ),
    ] = None
    table: Annotated[str | None, Option(metavar="NAME", help="Save or print another of the result's tables.")] = None

    def check(self, kind: type, *inputs: Path | None) -> None:
        """Refuse a bad name before any work is done."""
        from sublang.formats.coded_sheets import refuse_if_coded
        from sublang.formats.portable_names import refuse_if_forbidden
        from sublang.outputs import ending_of

        self.refuse(*inputs)
        for path in self.output or ():
            refuse_if_forbidden(path)
            ending_of(kind, path)
            refuse_if_coded(path)

    def refuse(self, *inputs: Path | None) -> None:
        for path in filter(Path.is_file, self.output or ()):
            if any(given and given.is_file() and path.samefile(given) for given in inputs):
                raise SublangError(f"{path}: It is an input too, and would be lost. Choose another name for -o.")

    def deliver(
        self,
        result: Any,
        shown: "pl.DataFrame | None" = None,
        *,
        default: str = "",
        notes: Sequence[str] = (),
        **looks: Any,
    ) -> None:
        """Save the result, or else print its table. A default name that is taken gets a number."""
        say(*notes or getattr(result, "notes", ()))
        paths = self.output or ([free_name(default)] if default and not self.table else [])
        if paths:
            sublang.save(result, *paths, table=self.table, top=self.top, **looks)
            say(f"Wrote {', '.join(map(str, paths))}")
            return
        if shown is None or self.table:
            from sublang.outputs import tables_of

            shown = next(iter(tables_of(result, Looks(table=self.table, quotes=looks.get("quotes", True))).values()))
        print_table(shown, 25 if self.top is None else self.top, right=["left"])


def free_name(name: str) -> Path:
    path = Path(name)
    numbered = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(free for free in numbered if not (free.exists() or free.is_symlink()))

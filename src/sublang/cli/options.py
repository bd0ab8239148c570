"""The options that commands share, and what they do."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import sublang
from sublang.cli.printing import print_table, say, say_account
from sublang.cli.wiring import pairs as pairs
from sublang.errors import SublangError
from sublang.options.looks import Looks

if TYPE_CHECKING:
    import polars as pl

    from sublang.corpus import Corpus
    from sublang.text.tokens import TaggedTokens

Inputs = Annotated[
    list[Path], Argument(metavar="INPUT...", help="Files, folders or archives of documents.", readable=False)
]
By = Annotated[str, Option(metavar="COLUMN", help="The column that says which group a document is in.")]
OptionalBy = Annotated[str | None, Option(metavar="COLUMN", help="The column that says which group a document is in.")]
Seed = Annotated[int, Option(min=0, max=2**31, metavar="N", help="The same seed gives the same result.")]
NoText = Annotated[bool, Option("--no-text", help="Quote no sentences from the documents in a page.")]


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
        from sublang.formats.sheet_files import refuse_if_coded
        from sublang.outputs import ending_of

        self.refuse(*inputs)
        for path in self.output or ():
            ending_of(kind, path)
            refuse_if_coded(path)

    def refuse(self, *inputs: Path | None) -> None:
        for path in filter(Path.is_file, self.output or ()):
            if any(given and given.is_file() and path.samefile(given) for given in inputs):
                raise SublangError(f"{path}: It is an input too, and would be lost. Choose another name for -o.")

    def deliver(self, result: Any, shown: "pl.DataFrame | None" = None, *, default: str = "", **looks: Any) -> None:
        """Save the result, or else print its table. A default name that is taken gets a number."""
        say(*getattr(result, "notes", ()))
        paths = self.output or ([free_name(default)] if default and not self.table else [])
        if paths:
            sublang.save(result, *paths, table=self.table, top=self.top, **looks)
            say(f"Wrote {', '.join(map(str, paths))}")
        else:
            from sublang.outputs import tables_of

            whole = next(iter(tables_of(result, Looks(table=self.table)).values()))
            print_table(
                whole if shown is None or self.table else shown, 25 if self.top is None else self.top, right=["left"]
            )


def free_name(name: str) -> Path:
    path = Path(name)
    numbered = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(free for free in numbered if not (free.exists() or free.is_symlink()))


@dataclass(frozen=True)
class Reading:
    text_column: Annotated[
        str | None, Option(metavar="COLUMN", help="A table's column of texts, if the guess is wrong.")
    ] = None
    title_column: Annotated[str | None, Option(metavar="COLUMN", help="A table's column of titles.")] = None
    where: Annotated[
        list[str] | None, Option(metavar="COLUMN=VALUE", help="Only documents with this value. May be repeated.")
    ] = None
    years: Annotated[str | None, Option(metavar="FROM-TO", help="Only these years: 2015-2020, 2015- or 2018.")] = None
    keep_duplicates: Annotated[bool, Option("--keep-duplicates", help="Do not merge records of one paper.")] = False
    no_clean: Annotated[bool, Option("--no-clean", help="Keep copyright lines, section labels and markup.")] = False

    def read(self, inputs: Sequence[Path], output: Output, **overrides: Any) -> "Corpus":
        where: dict[str, list[str]] = {}
        for column, value in pairs(self.where, "--where", "COLUMN=VALUE"):
            where.setdefault(column.casefold(), []).append(value)
        options: dict[str, Any] = {"text_column": self.text_column, "title_column": self.title_column, "where": where}
        options |= {"years": self.years, "clean": not self.no_clean, "keep_duplicates": self.keep_duplicates}
        corpus: Corpus = sublang.read(inputs, **(options | overrides))
        # A page of ours among the inputs was skipped, so it may be replaced. So may a file that held no documents.
        output.refuse(
            *(Path(file.name) for file in corpus.account if file.found > file.skipped),
            *(
                path
                for path in inputs
                if not any(file.format.startswith("sublang") and Path(file.name) == path for file in corpus.account)
            ),
        )
        say_account(corpus.account)
        return corpus


@dataclass(frozen=True)
class Workers:
    no_cache: Annotated[bool, Option("--no-cache", help="Neither use nor keep tags from one run to the next.")] = False
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Tag on the Dask cluster at this address.")] = None

    @contextmanager
    def executor(self) -> Iterator[Executor | None]:
        if self.scheduler is None:
            yield None
        else:
            with sublang.dask_executor(self.scheduler) as executor:
                yield executor

    def tag(self, corpus: "Corpus", *, any_language: bool = False, **options: Any) -> "TaggedTokens":
        from sublang.text.pipeline import tagged, tagged_if_english

        with self.executor() as executor:
            return (tagged_if_english if any_language else tagged)(
                corpus, cache=not self.no_cache, executor=executor, **options
            )


@dataclass(frozen=True)
class Tagging(Workers):
    language: Annotated[
        str | None, Option(metavar="CODE", help="The language of tagged CoNLL-U, or en to take only the English texts.")
    ] = None
    spacy_model: Annotated[str | None, Option(metavar="NAME", help="Tag another language with this spaCy model.")] = (
        None
    )

    def tag(self, corpus: "Corpus", *, any_language: bool = False, **options: Any) -> "TaggedTokens":
        return super().tag(
            corpus, any_language=any_language, language=self.language, spacy_model=self.spacy_model, **options
        )

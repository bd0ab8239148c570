"""What every command does around its analysis: open the project, read, and say what was read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import sublang
from sublang.cli.options import Output
from sublang.cli.printing import say_account
from sublang.options.declaring import Options, declared
from sublang.options.reading import ReadOptions

if TYPE_CHECKING:
    from sublang.corpus import Corpus
    from sublang.project import Project


@dataclass(frozen=True)
class Workers:
    no_cache: Annotated[bool, Option("--no-cache", help="Neither use nor keep work from one run to the next.")] = False
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Work on the Dask cluster at this address.")] = None

    @contextmanager
    def project(self, inputs: Sequence[Path], reading: ReadOptions) -> Iterator["Project"]:
        with sublang.dask_executor(self.scheduler) if self.scheduler else nullcontext() as executor:
            yield sublang.Project(tuple(inputs), reading, executor=executor, cache=not self.no_cache)


def files_in(options: Options) -> list[Path]:
    return [path for option in declared(type(options)) if isinstance(path := getattr(options, option.name), Path)]


def documents(project: "Project", output: Output, *, for_terms: bool = False) -> "Corpus":
    corpus = project.documents(for_terms=for_terms)
    # A page of ours among the inputs was skipped, so it may be replaced. So may a file that held no documents.
    ours = {Path(file.name) for file in corpus.account if file.format.startswith("sublang")}
    read = (Path(file.name) for file in corpus.account if file.found > file.skipped)
    output.refuse(*read, *(path for path in project.inputs if path not in ours))
    say_account(corpus.account)
    return corpus

"""Everything for a paper, as one zip file."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

import sublang
from sublang import progress
from sublang.errors import SublangError
from sublang.files import save
from sublang.formats.atomic import write_all
from sublang.formats.thesaurus_files import write_thesaurus
from sublang.projects.analyses import ANALYSES, Analysis, analysis_named
from sublang.projects.outcome import FIGURES, Outcome
from sublang.projects.running import prepare
from sublang.projects.state import State

_VOSVIEWER = ("-vosviewer.json", "-vosviewer-map.txt", "-vosviewer-network.txt")
_ALREADY_PACKED = (".png", ".xlsx", ".pdf", ".sublang")
_HOW_TO_REPEAT = (
    "# Made with sublang {version}. To repeat it all, copy the project's folder 'documents' to this folder,\n"
    "# and run these lines here. Add, say, -o result.xlsx or -o figure.pdf to a line for another format."
)


def write_paper(state: State, path: Path, names: Sequence[str] = ()) -> list[str]:
    """The named analyses, or else the map and all that the project has run. Returns a line for each that failed."""
    wanted = {analysis_named(name).name for name in names} or {"map", *state.analyses}
    analyses = [own for name, own in ANALYSES.items() if name in wanted or name == "read"]
    failures: list[str] = []

    def write(draft: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="sublang-") as scratch:
            paper = _Paper(state, Path(scratch), failures)
            for done, analysis in enumerate(analyses):
                with progress.within(analysis.title, done, len(analyses)), paper.noting_failure(analysis.title):
                    paper.add(analysis)
            paper.finish()
            _pack(paper.place, draft)

    write_all({path: write})
    return failures


@dataclass
class _Paper:
    state: State
    place: Path
    failures: list[str]
    methods: list[str] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)

    @contextmanager
    def noting_failure(self, part: str) -> Iterator[None]:
        """Of any kind, since the rest is still worth having."""
        try:
            yield
        except Exception as error:
            self.failures.append(f"{part}: {error if isinstance(error, SublangError) else repr(error)}")

    def add(self, analysis: Analysis) -> None:
        request = prepare(self.state, analysis.name)
        thesaurus = f"thesaurus-{analysis.name}.txt" if "thesaurus" in request.call.values else "thesaurus.txt"
        outcome = request.outcome(thesaurus)
        if request.thesaurus:
            write_thesaurus(request.thesaurus, self.place / thesaurus)
        for stored in request.stored_files():
            # Texts are often under licence, so they stay out, as the project's documents do.
            if not _holds_documents(outcome, stored):
                (self.place / stored).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self.state.file(stored), self.place / stored)
            else:
                self.commands.append(f"# The next line also needs the project's {stored}.")
        self.methods.append(f"{analysis.title}\n\n{outcome.methods}")
        self.commands.append(outcome.command)
        if analysis.name == "read":
            save(
                pl.DataFrame(outcome.account_rows(), schema_overrides={"notes": pl.List(pl.String)}),
                self.place / "reading.csv",
            )
            return
        for name, table in _files(outcome):
            progress.report(name)
            with self.noting_failure(f"{analysis.title}, {name}"):
                outcome.save(self.place / analysis.name / name, table=table)

    def finish(self) -> None:
        if not self.methods:
            raise SublangError(self.failures[0].partition(": ")[2])
        corrections = self.state.curation().corrections
        if corrections.replacements or corrections.cluster_names:
            write_thesaurus(corrections, self.place / "thesaurus.txt")
        self._write("methods.txt", "\n\n\n".join(self.methods))
        self._write("commands.txt", "\n".join([_HOW_TO_REPEAT.format(version=sublang.__version__), *self.commands]))
        if self.failures:
            self._write("failed.txt", "\n".join(["These could not be made.", *self.failures]))

    def _write(self, name: str, text: str) -> None:
        (self.place / name).write_bytes(f"{text}\n".encode())


def _holds_documents(outcome: Outcome, stored: str) -> bool:
    call = outcome.call
    others = (path for name in ("documents", "test") for _, path in call.named_files(name))
    return stored in (*others, call.values.get("reference"))


def _files(outcome: Outcome) -> Iterator[tuple[str, str | None]]:
    """The name of each, and the table that it draws."""
    name, formats = outcome.call.analysis.name, outcome.formats
    yield from ((f"{name}{ending}", None) for ending in (".html", ".xlsx", ".tbx", ".sublang") if ending in formats)
    if outcome.call.analysis.is_map:
        yield from ((f"{name}{suffix}", None) for suffix in _VOSVIEWER)
    for table in outcome.charts or [""]:
        stem = f"{name}-{table}" if table else name
        yield from ((f"{stem}{ending}", table or None) for ending in FIGURES if ending in formats)


def _pack(place: Path, draft: Path) -> None:
    with zipfile.ZipFile(draft, "w") as packed:
        for file in sorted(filter(Path.is_file, place.rglob("*"))):
            progress.report("Packing")
            method = zipfile.ZIP_STORED if file.suffix in _ALREADY_PACKED else zipfile.ZIP_DEFLATED
            packed.writestr(zipfile.ZipInfo(file.relative_to(place).as_posix()), file.read_bytes(), method)

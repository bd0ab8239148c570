from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

import sublang
from sublang.cli.options import Output
from sublang.cli.printing import say, say_account
from sublang.errors import OptionError, SublangError

if TYPE_CHECKING:
    from sublang.projects.saved import SavedProject


def run(
    project: Annotated[Path, Argument(metavar="PROJECT", help="A project's folder, or its packed zip file.")],
    output: Output,
    analyses: Annotated[
        list[str] | None, Argument(metavar="[ANALYSIS]...", help="Such as map, terms or trends. By default, the map.")
    ] = None,
) -> None:
    """Repeat what I did in the app. Runs a project with its saved options and its corrections.

    Each analysis is written as a page, such as map.html. With -o FILE.zip you get everything for a paper: of the
    analyses that you name, or else of all that the project has run.

    Example: sublang run my-review -o figure.pdf
    """
    from sublang.projects.analyses import analysis_named

    names = [analysis_named(name).name for name in dict.fromkeys(analyses or ())]
    saved, paths = sublang.open_project(project), output.output or []
    output.refuse(project)
    for path in paths:
        below = path.resolve().is_relative_to
        if any(below((saved.folder.path / own).resolve()) for own in ("project.json", "documents", "files")):
            raise SublangError(f"{path}: That is part of the project. Choose another place for -o.")
    if any(path.suffix.lower() == ".zip" for path in paths):
        if len(paths) > 1 or output.table or output.top is not None:
            raise OptionError("A zip file has everything. Give one -o, and leave out `table` and `top`.")
        failures = saved.write_paper(paths[0], *names)
        say(*(f"Not made: {line}" for line in failures), f"Wrote {paths[0]}")
        raise Exit(1 if failures else 0)
    if len(names) > 1 and (paths or output.table):
        raise OptionError("Several analyses do not fit into one file or table. Name one, or save as a .zip file.")
    for number, name in enumerate(names or ["map"]):
        _run_one(saved, name, output, is_first=not number)


def _run_one(saved: "SavedProject", name: str, output: Output, *, is_first: bool) -> None:
    from sublang.projects.commands import output_name
    from sublang.projects.outcome import FIGURES

    outcome = saved.outcome(name)
    if is_first and outcome.call.reads_documents:
        say_account(outcome.account())
    summary = outcome.result.summary()
    say(f"{outcome.call.analysis.title}: {summary}.")
    has_figure = any(path.suffix.lower() in FIGURES for path in output.output or ())
    looks = outcome.looks_for(has_figure=has_figure)
    output.deliver(outcome.result, default=output_name(outcome.call), notes=outcome.notes, **looks)

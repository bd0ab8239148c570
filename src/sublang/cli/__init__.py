"""The command line. Each command parses, calls the library and prints; heavy imports wait until it runs."""

import gc
import os
import signal
import sys
from typing import Annotated

import typer

import sublang
from sublang.cli import (
    classes,
    classify,
    compare,
    coverage,
    demo,
    distances,
    distinctiveness,
    evaluate,
    fetch,
    kwic,
    map,
    network,
    overview,
    read,
    run,
    senses,
    style,
    terms,
    train,
    trends,
    web_app,
)
from sublang.cli.printing import flush_output, keep_every_character, say
from sublang.cli.wiring import register
from sublang.errors import OptionError, SublangError

app = typer.Typer(
    help="Learn the language of a field or an author from documents.",
    epilog="Example: sublang map savedrecs.txt",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
register(app, "app", web_app.run)
for module in (
    demo,
    fetch,
    read,
    run,
    terms,
    kwic,
    map,
    network,
    overview,
    trends,
    compare,
    train,
    classify,
    evaluate,
    coverage,
    distinctiveness,
    style,
    distances,
    classes,
):
    register(app, module.__name__.rpartition(".")[2], module.run)
senses_app = typer.Typer(
    help="Are terms used in their technical sense? Make a sheet, code it, then score it.",
    epilog="Example: sublang senses score coded.xlsx",
    no_args_is_help=True,
    rich_markup_mode=None,
)
register(senses_app, "sheet", senses.sheet)
register(senses_app, "score", senses.score)
app.add_typer(senses_app, name="senses")


@app.callback(invoke_without_command=True)
def _options(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    if version:
        print(f"sublang {sublang.__version__}")
        raise typer.Exit


def main() -> None:
    keep_every_character()
    gc.set_threshold(50_000)  # Loading libraries and dictionaries makes many objects, and no garbage.
    # So that a kill, too, removes half-written drafts.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        try:
            app(prog_name="sublang", windows_expand_args=False)
        finally:
            flush_output()
    except SublangError as error:
        say(f"Error: {error}")
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except MemoryError:
        say("Error: There is not enough memory. Select fewer documents with --where or --years, or ask for less.")
        sys.exit(1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

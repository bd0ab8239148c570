"""The command line. Each command parses, calls the library and prints; heavy imports wait until it runs."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Collection
from importlib import import_module
from typing import Annotated

import typer

import sublang
from sublang.cli.printing import flush_output, keep_every_character, say
from sublang.cli.wiring import register
from sublang.errors import OptionError, SublangError
from sublang.parallel import reuse_free_memory

# Each is the `run` of a module of its name, in the order of the help.
_COMMANDS = """app demo fetch read run terms kwic map network overview trends compare train classify evaluate coverage
    distinctiveness style distances classes senses""".split()


def application(commands: Collection[str] = _COMMANDS) -> typer.Typer:
    app = typer.Typer(
        help="Learn the language of a field or an author from documents.",
        epilog="Example: sublang map savedrecs.txt",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback(invoke_without_command=True)(_options)
    for name in commands:
        if name == "senses":
            app.add_typer(_senses(), name=name)
        else:
            register(app, name, import_module(f"{__name__}.{'web_app' if name == 'app' else name}").run)
    return app


def _senses() -> typer.Typer:
    from sublang.cli import senses

    app = typer.Typer(
        help="Are terms used in their technical sense? Make a sheet, code it, then score it.",
        short_help="Are terms used in their technical sense? Makes a sheet to code, and scores it.",
        epilog="Example: sublang senses score coded.xlsx",
        no_args_is_help=True,
        rich_markup_mode=None,
    )
    register(app, "sheet", senses.sheet)
    register(app, "score", senses.score)
    return app


def _options(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    if version:
        print(f"sublang {sublang.__version__}")
        raise typer.Exit


def main() -> None:
    keep_every_character()
    reuse_free_memory()
    gc.set_threshold(200_000)  # Loading libraries and dictionaries makes many objects, and no garbage.
    atexit.register(gc.freeze)  # Or Python would search them all for cycles on its way out.
    # By default, OpenBLAS's idle threads spin for a twentieth of a second after loading and after every product.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
    # So that a kill, too, removes half-written drafts.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        try:
            # Making the flags of every command would take longer than many a run.
            app = application([name for name in sys.argv[1:2] if name in _COMMANDS] or _COMMANDS)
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

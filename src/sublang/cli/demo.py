from pathlib import Path
from typing import Annotated

from typer import Option

from sublang.cli.options import free_name
from sublang.cli.printing import say


def run(
    folder: Annotated[
        Path | None, Option("-o", "--output", metavar="DIR", help="Where to write; sublang-demo by default.")
    ] = None,
) -> None:
    """What does this do? Runs every analysis on example texts, and writes a page for each.

    Example: sublang demo -o demo
    """
    from sublang.demo import write_demo

    say(f"Open {write_demo(folder or free_name('sublang-demo'))} in a browser.")

from pathlib import Path
from typing import Annotated

from typer import Option

import sublang
from sublang.cli.options import free_name
from sublang.cli.printing import say


def run(
    folder: Annotated[
        Path | None, Option("-o", "--output", metavar="DIR", help="Where to write; sublang-demo by default.")
    ] = None,
) -> None:
    """What does this do? Runs the analyses on example texts, and writes a page for each.

    Example: sublang demo -o demo
    """
    folder = folder or free_name("sublang-demo")
    corpus = sublang.example_corpus()
    sublang.save(sublang.term_map(corpus), folder / "map.html", folder / "map.png")
    say(f"Open {folder / 'index.html'} in a browser.")

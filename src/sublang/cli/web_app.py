from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sublang.cli.printing import say


def run(
    project: Annotated[
        Path | None,
        Argument(metavar="[PROJECT]", help="A project's folder, which is made if new, or a packed project."),
    ] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="Listen here; 0 takes any free port.")] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Can I do all this without a terminal? Opens the app in your browser. Nothing leaves this computer.

    Example: sublang app
    """
    say("Starting sublang…")
    from sublang.app.serving import serve

    def announce(address: str) -> None:
        print(address, flush=True)
        say("sublang is running at this address. Keep this window open while you work. Ctrl-C stops it.")

    serve(project, port, announce, opens_browser=not no_browser)

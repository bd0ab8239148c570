"""Lets commands share groups of options, so that each option is defined once."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Any

import typer

from sublang.cli.printing import showing_progress


def register(app: typer.Typer, name: str, run: Callable[..., None]) -> None:
    """A parameter whose type is a dataclass stands for its fields. The docstring's last paragraph is an example."""
    parameters = inspect.signature(run).parameters.values()
    groups: dict[str, Any] = {
        one.name: one.annotation for one in parameters if dataclasses.is_dataclass(one.annotation)
    }
    spread = [one for one in parameters if one.name not in groups]
    spread += [field for group in groups.values() for field in inspect.signature(group).parameters.values()]

    def command(**values: Any) -> None:
        for key, group in groups.items():
            values[key] = group(**{field.name: values.pop(field.name) for field in dataclasses.fields(group)})
        with showing_progress():
            try:
                run(**values)
            except BrokenPipeError:
                raise typer.Exit from None  # The reader, such as `head`, has all that it wants.

    command.__signature__ = inspect.Signature([one.replace(kind=one.KEYWORD_ONLY) for one in spread])  # type: ignore[attr-defined]
    command.__annotations__ = {one.name: one.annotation for one in spread}
    text, _, example = (inspect.getdoc(run) or "").rpartition("\n\n")
    app.command(name, help=text, epilog=f"\b\n{example}")(command)

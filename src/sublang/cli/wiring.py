"""Makes a command of a function. Groups of options become flags, so that each option is declared once."""

import dataclasses
import inspect
import re
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, get_args, get_origin

import typer

from sublang.cli.printing import naming_flags, showing_progress
from sublang.cli.wildcards import expanded
from sublang.errors import OptionError, SublangError
from sublang.options.declaring import Declared, Options, declared


def register(app: typer.Typer, name: str, run: Callable[..., None]) -> None:
    """A parameter whose type is a dataclass stands for its fields. The docstring's last paragraph is an example."""
    parameters = inspect.signature(run).parameters.values()
    groups: dict[str, Any] = {
        one.name: one.annotation for one in parameters if dataclasses.is_dataclass(one.annotation)
    }
    # An option that two groups declare is one flag.
    grouped = {one.name: one for group in groups.values() for one in _parameters(group)}
    spread = [*(one for one in parameters if one.name not in groups), *grouped.values()]
    flags = {one.name: f"--{one.name.replace('_', '-')}" for one in spread} | {
        option.name: option.flag
        for group in groups.values()
        for option in declared(group)
        if issubclass(group, Options)
    }

    def command(**values: Any) -> None:
        values = {key: expanded(key, value) for key, value in values.items()}
        with showing_progress(), naming_flags(flags) as flagged:
            try:
                own = {key: value for key, value in values.items() if key not in grouped}
                run(**{key: _filled(group, values) for key, group in groups.items()}, **own)
            except SublangError as error:
                raise type(error)(flagged(str(error))) from error
            except BrokenPipeError:
                raise typer.Exit from None  # The reader, such as `head`, has all that it wants.

    command.__signature__ = inspect.Signature([one.replace(kind=one.KEYWORD_ONLY) for one in spread])  # type: ignore[attr-defined]
    command.__annotations__ = {one.name: one.annotation for one in spread}
    text, _, example = (inspect.getdoc(run) or "").rpartition("\n\n")
    opening = re.split(r"(?<=\.)\s", text)[0]  # Or the list of commands would cut it short.
    app.command(name, help=text, short_help=opening, epilog=f"\b\n{example}")(command)


def _parameters(group: type) -> list[inspect.Parameter]:
    if not issubclass(group, Options):
        return list(inspect.signature(group).parameters.values())
    return [
        inspect.Parameter(
            option.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=False if option.kind is bool else None,
            annotation=_annotation(option),
        )
        for option in declared(group)
    ]


def _annotation(option: Declared) -> Any:
    about, is_repeated = option.about, option.typed_as in (Mapping, Collection)
    kind: Any = list[str] if is_repeated else option.typed_as
    default = f" By default {option.default}." if option.default and kind is not bool else ""
    text = about.help + (" May be repeated." if is_repeated else default)
    metavar = f"[{'|'.join(option.choices)}]" if option.choices else about.metavar or None
    return Annotated[kind if kind is bool else kind | None, typer.Option(option.flag, help=text, metavar=metavar)]


def _filled(group: Any, values: dict[str, Any]) -> Any:
    if not issubclass(group, Options):
        return group(**{field.name: values[field.name] for field in dataclasses.fields(group)})
    given: dict[str, Any] = {}
    for option in declared(group):
        if (value := values[option.name]) is True:
            given[option.name] = not option.default
        elif value is not None and value is not False and value != []:
            given[option.name] = _mapping(option, value) if option.typed_as is Mapping else value
    return group(**given)


def _mapping(option: Declared, values: list[str]) -> dict[Any, Any]:
    key_kind, value_kind = next(get_args(kind) for kind in get_args(option.kind) if get_origin(kind) is Mapping)
    found: dict[Any, list[str]] = {}
    for key, value in pairs(values, option.flag, option.about.metavar):
        if key_kind is int and not re.fullmatch(r"\d+", key):
            raise OptionError(f"{option.flag} takes {option.about.metavar}, not '{key}={value}'.")
        found.setdefault(int(key) if key_kind is int else key.casefold(), []).append(value)
    return {key: own[-1] if value_kind is str else own for key, own in found.items()}


def pairs(values: Collection[str] | None, flag: str, form: str) -> list[tuple[str, str]]:
    for value in values or ():
        if "=" not in value[1:]:
            raise OptionError(f"{flag} takes {form}, not '{value}'.")
    return [(key.strip(), rest.strip()) for key, _, rest in (value.partition("=") for value in values or ())]

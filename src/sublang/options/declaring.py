"""How options are declared, checked and written as JSON."""

import inspect
import os
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, fields, is_dataclass
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Annotated, Any, ClassVar, Concatenate, Literal, ParamSpec, Self, TypeVar, get_args, get_origin

from sublang.errors import OptionError

Keywords = ParamSpec("Keywords")
Source = TypeVar("Source")
Other = TypeVar("Other")
Third = TypeVar("Third")
Chosen = TypeVar("Chosen", bound="Options")
Result = TypeVar("Result")

_SINGULAR = {"cluster_names": "cluster_name"}


@dataclass(frozen=True)
class About:
    """Annotates a field. One without it is for the library alone."""

    help: str
    metavar: str = ""
    least: float | None = None
    most: float | None = None
    file: str = ""  # the `kind` that `load` reads it as
    is_rare: bool = False  # a form folds it away


@dataclass(frozen=True)
class Declared:
    name: str
    kind: Any
    default: Any
    about: About

    @property
    def choices(self) -> tuple[Any, ...]:
        literals = (part for part in (self.kind, *get_args(self.kind)) if get_origin(part) is Literal)
        return tuple(choice for part in literals for choice in get_args(part))

    @property
    def flag(self) -> str:
        name = _SINGULAR.get(self.name, self.name).replace("_", "-")
        return f"--no-{name}" if self.default is True else f"--{name}"

    @property
    def typed_as(self) -> type:
        """What a person gives for it: a Path, a Mapping, a Collection, or a bool, str, int or float."""
        kinds = (self.kind, *get_args(self.kind))
        found = {*kinds, *map(get_origin, kinds)}
        usual = (Mapping, Collection, bool, str, int, float)
        return Path if self.about.file else next((own for own in usual if own in found), str)


@dataclass(frozen=True, kw_only=True)
class Options:
    analysis: ClassVar[str] = ""  # the function of sublang's that takes them

    # How the work is done changes no result, so these two are no part of the value.
    executor: Executor | None = field(default=None, compare=False, repr=False)
    cache: bool = field(default=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        for option in declared(type(self)):
            value, about = getattr(self, option.name), option.about
            if value is None:
                continue
            if about.least is not None and not isinstance(value, Real):
                raise OptionError(f"`{option.name}` takes a number, not {value!r}.")
            if option.choices and value not in option.choices:
                raise OptionError(f"There is no `{option.name}` '{value}'. Choose from: {', '.join(option.choices)}.")
            if about.least is not None and not about.least <= value <= (about.most or 1e18):
                limits = f"from {about.least:g} to {about.most:,}" if about.most else f"{about.least:g} or more"
                raise OptionError(f"`{option.name}` must be {limits}, not {value}.")

    def given(self, among: "type[Options] | None" = None) -> dict[str, Any]:
        """Those that differ from their defaults, of all or of the ones that a base class declares."""
        values = {own.name: (getattr(self, own.name), own.default) for own in fields(among or self) if own.compare}
        return {name: value for name, (value, default) in values.items() if _differs(value, default)}

    def refuse(self, names: Collection[str], reason: str) -> None:
        """An option is used or refused, never ignored."""
        if unused := [name for name in self.given() if name in names]:
            raise OptionError(f"`{unused[0]}` {reason}")

    def as_json(self) -> dict[str, Any]:
        return {name: _plain(value) for name, value in self.given().items()}

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        if unknown := set(values) - {own.name for own in fields(cls) if own.compare}:
            raise OptionError(f"There is no option '{min(unknown)}' here. It may need a newer sublang.")
        keywords: dict[str, Any] = {name: tuple(own) if isinstance(own, list) else own for name, own in values.items()}
        return cls(**keywords)


def _differs(value: object, default: object) -> bool:
    is_empty = isinstance(value, list | tuple | set | dict) and not value
    return not (
        value is default or (is_empty and not default) or (isinstance(value, str | int | float) and value == default)
    )


def _plain(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [*map(_plain, value if isinstance(value, list | tuple) else sorted(value))]
    kind = f"A {type(value).__name__}" if is_dataclass(value) else "This value"
    raise OptionError(f"{kind} cannot be saved with options. Give the path of its file.")


def declared(options: type) -> tuple[Declared, ...]:
    annotated = ((own, get_args(own.type)) for own in fields(options) if get_origin(own.type) is Annotated)
    return tuple(Declared(own.name, kind, own.default, about) for own, (kind, about) in annotated)


def takes(
    options: Callable[Keywords, Chosen],
) -> Callable[[Callable[[Source, Chosen], Result]], Callable[Concatenate[Source, Keywords], Result]]:
    """Turns `analysis(source, options)` into a function with a keyword for each option."""
    return partial(_with_keywords, options)


def takes_two(
    options: Callable[Keywords, Chosen],
) -> Callable[[Callable[[Source, Other, Chosen], Result]], Callable[Concatenate[Source, Other, Keywords], Result]]:
    """The same for `analysis(source, other, options)`."""
    return partial(_with_keywords, options)


def takes_three(
    options: Callable[Keywords, Chosen],
) -> Callable[
    [Callable[[Source, Other, Third, Chosen], Result]], Callable[Concatenate[Source, Other, Third, Keywords], Result]
]:
    """And for `analysis(source, other, third, options)`."""
    return partial(_with_keywords, options)


def _with_keywords(options: Callable[..., Options], analysis: Callable[..., Any]) -> Any:
    *sources, _ = inspect.signature(analysis).parameters.values()
    signature = inspect.Signature([*sources, *map(_bare, inspect.signature(options).parameters.values())])

    def call(*arguments: Any, **keywords: Any) -> Any:
        given = signature.bind(*arguments, **keywords).arguments
        return analysis(*[given.pop(source.name) for source in sources], options(**given))

    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        setattr(call, name, getattr(analysis, name))
    call.__signature__ = signature  # type: ignore[attr-defined]
    return call


def _bare(parameter: inspect.Parameter) -> inspect.Parameter:
    is_annotated = get_origin(parameter.annotation) is Annotated
    return parameter.replace(annotation=get_args(parameter.annotation)[0]) if is_annotated else parameter

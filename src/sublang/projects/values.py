"""Checks the JSON values of a form."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeGuard

from sublang.errors import OptionError
from sublang.projects.fields import Field

_LARGEST = 1e18
_UNWRITABLE = re.compile(r"[\x00\ud800-\udfff]")


def checked(fields: Sequence[Field], values: object) -> dict[str, Any]:
    """The values that differ from their defaults, still as JSON. An empty one stands for the default."""
    if not isinstance(values, Mapping):
        raise OptionError("The values of a form must be given by name.")
    known = {field.name: field for field in fields}
    for name in values.keys() - known.keys():
        raise OptionError(f"There is no option {str(name)[:60]!r} here. It may need a newer sublang.")
    given = ((field, values[name]) for name, field in known.items() if not _is_empty(values.get(name)))
    found = ((field, _CHECKS[field.kind](field, value)) for field, value in given)
    return {field.name: value for field, value in found if value != field.default and not _is_empty(value)}


def refuse_missing(fields: Sequence[Field], values: Mapping[str, Any]) -> None:
    for field in fields:
        if field.required and field.name not in values:
            verb = "Fill in" if field.kind == "text" else "Choose"
            raise OptionError(f"{verb} `{field.name}` first.")


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str | list | tuple | dict) and not value)


def _wrong(field: Field, wanted: str, value: object) -> OptionError:
    shown = ascii(value) if not isinstance(value, str) or _UNWRITABLE.search(value) else f"'{value}'"
    return OptionError(f"`{field.name}` takes {wanted}, not {shown[:60]}{'…' * (len(shown) > 60)}.")


def _bool(field: Field, value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(field, "true or false", value)
    return value


def _is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= _LARGEST


def _number(field: Field, value: object) -> float:
    wanted = "a whole number" if field.kind == "int" else "a number"
    if not _is_number(value) or (field.kind == "int" and value != int(value)):
        raise _wrong(field, wanted, value)
    return int(value) if field.kind == "int" else float(value)


def _text(field: Field, value: object) -> str:
    """A year, or a value of a column, may come as a number."""
    if _is_number(value) and (field.name in ("years", "periods") or field.kind == "mapping"):
        return str(value)
    if not isinstance(value, str) or _UNWRITABLE.search(value):
        raise _wrong(field, "a file of this project" if field.kind in ("file", "files") else "text", value)
    if field.choices and value not in field.choices:
        raise _wrong(field, f"one of {', '.join(field.choices)}", value)
    if field.name == "spacy_model" and not re.fullmatch(r"[a-z]{2,3}_\w+", value.strip()):
        raise _wrong(field, "the name of an installed model, such as pl_core_news_sm", value)
    return value if field.kind in ("column", "file", "files") else value.strip()


def _items(field: Field, value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise _wrong(field, "a list", value)
    return value


def _list(field: Field, value: object) -> list[str]:
    return [text for item in _items(field, value) if (text := _text(field, item))]


def _name(field: Field, value: object) -> str:
    """The command line gives it before an equals sign."""
    if not (name := _text(field, value).strip()) or "=" in name:
        raise _wrong(field, "names that are not empty and have no equals sign", value)
    return name


def _mapping(field: Field, value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise _wrong(field, f"pairs of {' and '.join(field.pair).lower()}", value)
    found: dict[str, list[str]] = {}
    for key, own in value.items():
        name = _name(field, key).casefold() if field.name.endswith("where") else _name(field, key)
        texts = [_text(field, item) for item in (own if isinstance(own, list | tuple) else [own])]
        if not texts:
            raise _wrong(field, f"a value for '{name}'", own)
        if field.name == "cluster_names" and not re.fullmatch(r"[0-9]{1,9}", name):
            raise _wrong(field, "the number of a cluster", key)
        found.setdefault(name, []).extend(texts)
    return {name: own[-1] if len(own) == 1 or field.name == "cluster_names" else own for name, own in found.items()}


def _files(field: Field, value: object) -> list[Any]:
    def file(item: object) -> object:
        if not (field.named and isinstance(item, Mapping) and item.keys() <= {"name", "path"}):
            return _text(field, item)
        path = _text(field, item.get("path"))
        return path if _is_empty(item.get("name")) else {"name": _name(field, item["name"]), "path": path}

    return list(map(file, _items(field, value)))


_CHECKS: dict[str, Callable[[Field, object], Any]] = {
    **dict.fromkeys(("text", "choice", "column", "file"), _text),
    **dict.fromkeys(("int", "float"), _number),
    **{"bool": _bool, "list": _list, "mapping": _mapping, "files": _files},
}

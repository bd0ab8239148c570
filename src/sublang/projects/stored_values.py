"""Checks of the option values that a project keeps."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from sublang.errors import OptionError
from sublang.formats.documents.selection import year_range
from sublang.options.declaring import declared
from sublang.options.looks import MapLooks
from sublang.options.maps import MapOptions
from sublang.options.reading import ReadOptions
from sublang.projects.names import is_stored


def checked_values(values: object) -> dict[str, Any]:
    """Files are checked when they are opened. These two options are paths that the library opens by itself."""
    if not isinstance(values, Mapping) or not all(isinstance(name, str) for name in values):
        raise OptionError("Options are given as names with their values.")
    if (folder := values.get("model_folder")) and not (isinstance(folder, str) and is_stored(folder)):
        raise OptionError("In a project, `model_folder` must be a folder below the project's own files/.")
    if (model := values.get("spacy_model")) and not re.fullmatch(r"(?:blank:)?\w+", str(model)):
        raise OptionError("In a project, `spacy_model` must be the name of an installed model, not a path.")
    return dict(values)


def read_options(values: Mapping[str, Any]) -> ReadOptions:
    kinds: dict[str, Any] = {"where": dict, "years": str | int | list}
    kinds |= dict.fromkeys(("text_column", "title_column", "language"), str)
    for name, value in values.items():
        if value is not None and hasattr(ReadOptions, name) and not isinstance(value, kinds.get(name, bool)):
            raise OptionError(f"`{name}` cannot be {value!r}.")
    options = ReadOptions.from_json({name: value for name, value in values.items() if value is not None})
    years = year_range(options.years)
    if years is not None and (len(years) != 2 or not all(isinstance(year, int | None) for year in years)):
        raise OptionError("`years` takes a year or a range such as 2015-2020.")
    return options


def check_map_values(values: Mapping[str, Any]) -> None:
    """An option that can never work is refused before it becomes a step of the history."""
    given = {name: value for name, value in values.items() if value not in (None, "", [])}
    read_options({"years": given.get("years")})
    for kind in (MapOptions, MapLooks):
        for option in declared(kind):
            if option.about.file and option.name in given and not is_stored(str(given[option.name])):
                raise OptionError(f"`{option.name}` must be a file of the project.")
        try:
            kind.from_json({own.name: given[own.name] for own in fields(kind) if own.name in given})
        except (TypeError, AttributeError) as error:
            raise OptionError(f"An option of the map has a value of the wrong kind ({error}).") from error

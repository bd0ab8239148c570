"""A language is a folder here, named by its code, whose `LANGUAGE` says all that is particular to it."""

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import polars as pl

from sublang.errors import OptionError
from sublang.text.languages.language import Language

__all__ = ["USUAL", "Language", "known_codes", "language_code", "language_name", "language_of"]

USUAL = "en"  # the language of texts that give no sign of any


@cache
def known_codes() -> tuple[str, ...]:
    """Those that have a folder. None of them is loaded."""
    return tuple(sorted(module.name for module in iter_modules(__path__) if module.ispkg))


@cache
def language_of(code: str) -> Language:
    """One with no folder has the defaults, and must come tagged."""
    if code not in known_codes():
        return Language(code, code)
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return language


@cache
def language_name(code: str) -> str:
    """In English, without loading the language."""
    names = pl.read_parquet(Path(__file__).with_name("iso-languages.parquet").read_bytes())
    return str(next(iter(names.filter(code=code.lower())["name"]), "an unknown language"))


def language_code(name: str) -> str:
    """From a code, a tag such as pt-BR, or an English name."""
    code = name.lower().replace("_", "-").partition("-")[0]
    if code.isascii() and code.isalpha() and len(code) in (2, 3):
        return code
    for known in known_codes():
        if language_of(known).name.lower() == code:
            return known
    raise OptionError(f"'{name}' is not a language code. Give one such as en, fr, de or zh.")

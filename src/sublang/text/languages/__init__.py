"""A language is a folder here, named by its code, whose `LANGUAGE` says all that is particular to it."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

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


def language_name(code: str) -> str:
    """In English, without loading the language."""
    import pycountry

    listed = pycountry.languages.get(**{f"alpha_{len(code)}": code}) if code != "und" else None
    return listed.name.partition(" (")[0] if listed else "an unknown language"


def language_code(name: str) -> str:
    """From a code, a tag such as pt-BR, or an English name."""
    code = name.lower().replace("_", "-").partition("-")[0]
    if code.isascii() and code.isalpha() and len(code) in (2, 3):
        return code
    for known in known_codes():
        if language_of(known).name.lower() == code:
            return known
    raise OptionError(f"'{name}' is not a language code. Give one such as en, fr, de or zh.")

"""Fills a template, with its styles, scripts and data inlined."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

import sublang
from sublang.pages.fonts import with_fonts, with_language
from sublang.pages.wording import with_flags

_HERE = Path(__file__).parent


def render(template: str, **values: Any) -> str:
    filled = _environment().get_template(template).render(version=sublang.__version__, **values)
    return with_fonts(filled) if template.endswith(".svg") else with_language(filled)


def with_way_back(page: str, address: str, label: str, notice: str = "") -> str:
    """The page, under a link to the one that leads to it."""
    bar = Markup('<body>\n<nav class="way-back" aria-label="Back"><a href="{}">← {}</a>{}</nav>')
    marked = notice and Markup(" <mark>{}</mark>").format(notice)
    return page.replace("<body>", bar.format(address, label, marked), 1)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"style": _style, "script": _script}
    environment.filters |= {"embedded": _embedded, "with_flags": with_flags}
    return environment


def _embedded(data: Any) -> Markup:
    """JSON that cannot end the script element that it stands in."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return Markup(text.replace("<", "\\u003c"))


def _style(name: str) -> Markup:
    return Markup((_HERE / name).read_text(encoding="utf-8"))


def _script(entry: str) -> Markup:
    """An ES module and all that it imports, as one. Top-level names must therefore differ between modules."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = path.read_text(encoding="utf-8")
        statement = re.compile(r'^import [^;]*? from "(.+?)";\n', re.MULTILINE)
        for name in statement.findall(source):
            if (needed := (path.parent / name).resolve()) not in modules:
                add(needed)
        modules[path] = re.sub(r"(?m)^export ", "", statement.sub("", source))

    add((_HERE / entry).resolve())
    return Markup("\n".join(modules.values()))

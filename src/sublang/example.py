"""The example corpus: the prose of SciPy's and scikit-learn's docstrings, read from the installed packages."""

import re
import textwrap
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import polars as pl

from sublang.corpus import Corpus
from sublang.errors import SublangError
from sublang.formats.documents.cleaning import cleaned
from sublang.glossaries.glossary import Entry, Glossary
from sublang.text.languages.en.packaged import example_entries

_DOCSTRING = re.compile(r'^(?:def|class) ([A-Za-z]\w*)[^"]{0,3000}?:\n    r?"""(.*?)"""', re.MULTILINE | re.DOTALL)
_SECTION = re.compile(r"^([A-Z][A-Za-z ]+)\n-{3,}\n", re.MULTILINE)
_NOT_FIELDS = {"tests", "externals", "utils", "testing", "conftest", "misc", "constants"}
_LEAST_WORDS = 25
_LEAST_TEXTS = 15


def example_corpus() -> Corpus:
    """Over a thousand technical texts. Column `library` says whose they are, and `topic` the subpackage."""
    table = pl.DataFrame(list(_texts()), ["id", "title", "text", "library", "topic"], orient="row")
    if table.is_empty():
        raise SublangError("The example needs the source files of SciPy and scikit-learn. Install them with pip.")
    table = table.unique("id", keep="first", maintain_order=True).filter(pl.len().over("topic") >= _LEAST_TEXTS)
    return Corpus(cleaned(Corpus.from_frame(table).table))


def example_glossaries() -> dict[str, Glossary]:
    """For three of the topics, the words that WordNet ties to a subject near it. The definitions are WordNet's."""
    return {
        str(name): Glossary.of(str(name), (Entry(term, (definition,)) for _, term, definition in part.iter_rows()))
        for (name,), part in example_entries().group_by("glossary", maintain_order=True)
    }


def example_glossary_tables() -> dict[str, pl.DataFrame]:
    """The same, as they are saved."""
    return {
        name: pl.DataFrame(
            [(entry.term, definition) for entry in glossary.entries for definition in entry.definitions],
            ["term", "definition"],
            orient="row",
        )
        for name, glossary in example_glossaries().items()
    }


def _texts() -> Iterator[tuple[str, ...]]:
    for library in ("scipy", "sklearn"):
        spec = find_spec(library)
        root = Path(spec.origin if spec and spec.origin else library).parent
        for file in sorted(root.rglob("*.py"), key=lambda file: file.parts):
            parts = file.relative_to(root).with_suffix("").parts
            if parts[0].startswith("_") or _NOT_FIELDS & set(parts):
                continue
            for name, docstring in _DOCSTRING.findall(file.read_text(encoding="utf-8")):
                paragraphs = list(_prose(docstring))
                if len(" ".join(paragraphs).split()) >= _LEAST_WORDS:
                    yield (
                        f"{library}.{parts[0]}.{name}",
                        paragraphs[0],
                        "\n\n".join(paragraphs[1:]),
                        library,
                        parts[0],
                    )


def _prose(docstring: str) -> Iterator[str]:
    """The summary and the notes, without code, formulas, tables or pointers to the manual."""
    summary, *sections = _SECTION.split(textwrap.dedent("    " + docstring))
    notes = [body for name, body in zip(sections[::2], sections[1::2], strict=True) if name == "Notes"]
    for paragraph in "\n\n".join([summary, *notes]).strip().split("\n\n"):
        if (
            re.match(r"\s|\.\.|>>>|[=+|-]{3}|Read more|Refer to|See |For (?:an|more|a )", paragraph)
            or "%(" in paragraph
        ):
            continue
        text = re.sub(r":(?:ref|term):`([^`<]*?)\s*(?:<[^>]*>)?`", r"\1", " ".join(paragraph.split()))
        text = re.sub(r"https?://\S+|(?::\w+:)?`+[^`]*`+_*", "…", text)
        text = re.sub(r"\s?\[[\w-]+\]_|\*+|:(?=:$)", "", text)
        if len(re.findall(r"[a-z]{3,}", text)) > len(text.split()) / 2:
            yield text

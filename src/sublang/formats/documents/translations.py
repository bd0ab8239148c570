"""Documents in one language from translation memories (TMX) and bilingual files (XLIFF)."""

from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath

from sublang.errors import FormatError
from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.translation_units import Unit, tmx_units, xliff_units
from sublang.formats.source import Source
from sublang.formats.xml_text import legal_markup
from sublang.text.languages import language_code

ROOTS = ("tmx", "xliff")
_LONGEST_PASSAGE, _FEWEST_PASSAGES = 20, 50


def read_translations(source: Source, root: str, choices: Choices) -> Batch:
    units = list((tmx_units if root == "tmx" else xliff_units)(legal_markup(source.text())))
    tags = Counter(tag for unit in units for tag in unit.texts)
    if not tags:
        raise FormatError("It holds no text to translate. Export it again.")
    listed = ", ".join(tag or "unnamed" for tag in sorted(tags))
    wanted = _wanted(choices.language, tags) if choices.language else _source_language(units, tags)
    if wanted is None:
        raise FormatError(f"It has no single source language. Choose one with `language`: {listed}.")
    found = [(unit, text) for unit in units if (text := _text_in(unit, wanted))]
    if not found:
        raise FormatError(f"It has no text in '{choices.language}'. Choose another `language`: {listed}.")
    notes = []
    if not choices.language and len(tags) > 1:
        notes.append(f"read in its source language, {wanted}; `language` chooses among {listed}")
    if missing := len(units) - len(found):
        notes.append(f"{missing:,} of {len(units):,} units have no text in {wanted}")
    # A memory holds a sentence again for each of its translations. A bilingual file repeats what its original does.
    if root == "tmx" and not choices.keep_duplicates:
        once: dict[tuple[str, str], tuple[Unit, str]] = {}
        for unit, text in found:
            once.setdefault((unit.origin, text), (unit, text))
        if repeated := len(found) - len(once):
            notes.append(f"repeated segments are read once: {repeated:,} left out")
        found = list(once.values())
    records = _documents(found, PurePosixPath(source.name).name, in_passages=root == "tmx")
    return Batch(root.upper(), frame_of(records), notes=tuple(notes), language=_primary(wanted))


def _primary(tag: str) -> str:
    return tag.partition("-")[0]


def _wanted(language: str, tags: Counter[str]) -> str:
    """A region counts only if the file has it. A file that names no language is in the one asked for."""
    tag = language.lower().replace("_", "-")
    return "" if set(tags) == {""} else tag if tag in tags else language_code(language)


def _source_language(units: list[Unit], tags: Counter[str]) -> str | None:
    present = set(map(_primary, tags))
    sources = {_primary(unit.source_language) for unit in units} & present or present
    return sources.pop() if len(sources) == 1 else None


def _text_in(unit: Unit, wanted: str) -> str:
    """Of two regions' texts only one, the source's if it fits."""
    fitting = (tag for tag in (unit.source_language, *unit.texts) if wanted in (tag, _primary(tag)))
    return next((unit.texts[tag] for tag in fitting if tag in unit.texts), "")


def _documents(found: list[tuple[Unit, str]], name: str, *, in_passages: bool) -> Iterator[dict[str, str]]:
    """One for each original. Units that name none make passages, since neighbours mostly come from one text."""
    originals: dict[str, list[tuple[int, str]]] = {}
    for unit, text in found:
        originals.setdefault(unit.origin, []).append((unit.number, text))
    loose = originals.pop("", []) if in_passages else []
    for origin, segments in originals.items():
        yield {"id": f"{name}: {origin}" if origin else name, "text": "\n\n".join(text for _, text in segments)}
    size = min(max(len(loose) // _FEWEST_PASSAGES, 1), _LONGEST_PASSAGE)
    for start in range(0, len(loose), size):
        numbers, texts = zip(*loose[start : start + size], strict=True)
        span = f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else numbers[0]
        yield {"id": f"{name}: {span}", "text": "\n\n".join(texts)}

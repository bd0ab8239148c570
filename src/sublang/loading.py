"""`load`: models, glossaries, networks and the small tables that users type."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from sublang.classify.vocabulary import Vocabulary
from sublang.errors import FormatError, OptionError
from sublang.files import Place, read
from sublang.formats import unpacking, vosviewer, word_lists
from sublang.formats.documents.detection import own_format
from sublang.formats.earlier_maps import read_earlier_map
from sublang.formats.glossary_files import is_termbase, read_glossary
from sublang.formats.sheet_files import read_sheet
from sublang.formats.source import Source, naming, printable
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.vocabulary_files import read_vocabulary
from sublang.formats.xml_text import root_name
from sublang.glossaries.glossary import Glossary
from sublang.glossaries.sense_sheet import SenseSheet
from sublang.networks.earlier import EarlierMap
from sublang.networks.network import Network
from sublang.style.fields import Lexicon
from sublang.terms.ranking.reference import Reference
from sublang.terms.ranking.verdicts import Verdicts
from sublang.terms.thesaurus import Thesaurus

if TYPE_CHECKING:
    from sublang.classify.estimator import Classifier


@overload
def load(path: Place, *, kind: Literal["model"]) -> "Classifier": ...
@overload
def load(path: Place, *, kind: Literal["glossary"], language: str | None = ...) -> Glossary: ...
@overload
def load(path: Place, *, kind: Literal["vocabulary"], language: str | None = ...) -> Vocabulary: ...
@overload
def load(path: Place, *, kind: Literal["thesaurus"]) -> Thesaurus: ...
@overload
def load(path: Place, *more: Place, kind: Literal["network"]) -> Network: ...
@overload
def load(path: Place, *, kind: Literal["map"]) -> EarlierMap: ...
@overload
def load(path: Place, *, kind: Literal["terms"]) -> list[str]: ...
@overload
def load(path: Place, *, kind: Literal["verdicts"]) -> Verdicts: ...
@overload
def load(path: Place, *more: Place, kind: Literal["reference"]) -> Reference: ...
@overload
def load(path: Place, *, kind: Literal["labels"]) -> dict[str, str]: ...
@overload
def load(path: Place, *, kind: Literal["lexicon"]) -> Lexicon: ...
@overload
def load(path: Place, *, kind: Literal["sheet"]) -> SenseSheet: ...
@overload
def load(path: Place, *more: Place, kind: str | None = None, language: str | None = ...) -> Any: ...
def load(path: Place, *more: Place, kind: str | None = None, language: str | None = None) -> Any:
    """A model, glossary, thesaurus or network, told by its content. A network may come with its map file.

    `kind` settles it instead: `model`, `glossary`, `thesaurus`, `network`, `terms` (a list of them), `verdicts`
    (for `learn_from`), `reference` (a frequency list, or documents), `labels` (to merge), `lexicon`, `sheet`,
    `vocabulary` (of subjects) or `map` (its table, for `like`).
    `language` picks from a glossary or vocabulary that has several. Without it, that of the documents is used.
    """
    paths = [Path(one) for one in (path, *more)]
    if kind == "reference":
        return _reference(paths)
    sources = [_opened(one) for one in paths]
    with naming(", ".join(source.name for source in sources)):
        kind = kind or _kind_of(sources[0])
        if kind == "network":
            return vosviewer.read_network(*sources)
        if kind == "glossary" and not more:
            return read_glossary(sources[0], language)
        if kind == "vocabulary" and not more:
            return read_vocabulary(sources[0], language)
        if kind in ("verdicts", "terms") and not more and is_termbase(sources[0]):
            terms = [entry.term for entry in read_glossary(sources[0], language).entries]
            return Verdicts(terms) if kind == "verdicts" else terms
        if kind not in _READERS or more:
            raise OptionError(
                f"`load` takes one file, of one of these kinds: network, glossary, vocabulary, {', '.join(_READERS)}."
            )
        return _READERS[kind](sources[0])


def _classifier(source: Source) -> object:
    # Imported here because scikit-learn is slow to load.
    from sublang.classify.estimator import Classifier
    from sublang.formats.model_file import read_model

    return Classifier.from_model(read_model(source))


_READERS: dict[str, Callable[[Source], object]] = {
    "thesaurus": word_lists.read_thesaurus,
    "terms": word_lists.read_terms,
    "verdicts": word_lists.read_verdicts,
    "labels": word_lists.read_label_merges,
    "lexicon": word_lists.read_lexicon,
    "sheet": read_sheet,
    "map": read_earlier_map,
    "model": _classifier,
}


def _opened(path: Path) -> Source:
    with naming(printable(path)):
        source = Source.open(path)
        return unpacking.decompressed(source, unpacking.Allowance(source)) or source


def _kind_of(source: Source) -> str:
    if source.suffix == ".sublang" or (own := own_format(source)) == "sublang model":
        return "model"
    if own == "sublang page":
        raise FormatError("This is a page, to open in a browser. Save the result in another format to load it.")
    if is_termbase(source):
        return "glossary"
    if not is_workbook(source):
        if source.head.lstrip().startswith("{"):
            return "network"
        lines = source.head.strip().split("\n")[1:-1][:50] or [source.head.strip().split("\n")[-1]]
        if all(re.fullmatch(r"[^\t,;]+[\t,; ][^\t,;]+[\t,; ][\d.]*\d\s*", line) for line in lines):
            return "network"
        if root_name(source.head):
            return "glossary"
    marks = {"thesaurus": ("label", "replace by"), "sheet": ("band", "code"), "network": ("x", "y")}
    grid = word_lists.first_grid(source, *(name for names in marks.values() for name in names), "source", "target")
    is_edge_list = None not in map(grid.place_of, ("source", "target")) and grid.place_of("term", "definition") is None
    found = (kind for kind, names in marks.items() if None not in map(grid.place_of, names))
    return next(found, "network" if is_edge_list else "glossary")


def _reference(paths: list[Path]) -> Reference:
    if len(paths) == 1 and paths[0].is_file():
        source = _opened(paths[0])
        with naming(source.name):
            if listed := word_lists.read_frequency_list(source):
                return listed
    return Reference.from_corpus(read(paths))

"""Vocabularies of subjects, from SKOS and from tables such as Annif's."""

import re
from dataclasses import replace

import polars as pl

from sublang.classify.vocabulary import NAME_COLUMNS, Vocabulary, bare, refuse_if_too_large
from sublang.errors import FormatError
from sublang.formats.delimited import split_rows
from sublang.formats.glossary_files import is_termbase
from sublang.formats.grid import Grid, name_key, preview
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.word_lists import PREFERRED_NAMES, SYNONYM_NAMES, first_grid, headless
from sublang.formats.xml_text import root_name

_IDS = ("uri", "id", "identifier", "url", "iri", "subject id", "subject uri", "concept id", "descriptor ui", "gnd id")
_NOTATIONS = ("notation", "code", "number")
_NAMES = ("label", "name", *PREFERRED_NAMES, "subject", "heading", "subject heading", "term", "descriptor name")
_OTHER_NAMES = (*SYNONYM_NAMES, "alt labels", "alternative label", "alternative labels", "entry terms", "hidden label")
_HEADINGS = (*_IDS, *_NOTATIONS, *_NAMES, *_OTHER_NAMES)
_LANGUAGE = re.compile(r"(.+?)(?:[_@ ]| ?\()([A-Za-z]{2,3})(?:-\w+)?\)?")
_CODE = r"^\S*\d\S*$"
_MOSTLY = 0.8

NameColumn = tuple[int, str, bool]  # its place, its language, and whether its names are preferred


def read_vocabulary(source: Source, language: str | None = None) -> Vocabulary:
    root = None if is_workbook(source) else root_name(source.head)
    if root not in ("tbx", "martif") and (is_termbase(source) or source.suffix in (".ttl", ".nt")):
        from sublang.formats.skos_subjects import read_skos_subjects  # rdflib is slow to import.

        found = read_skos_subjects(source)
    elif source.suffix in (".xml", ".json", ".jsonl", ".jsonld", ".tbx", ".html", ".mrc", ".sublang"):
        raise FormatError("It is not SKOS (Turtle, RDF/XML or N-Triples) or a table. Save it as one of those.")
    else:
        found = _from_table(source)
    names = found.names.with_columns(
        pl.col("name").str.replace_all(r"[\s\p{Cc}]+", " ").str.strip_chars(),
        pl.col("language").str.to_lowercase().str.replace("-.*", ""),
    )
    found = replace(found, names=names.filter(pl.col("name") != ""))
    if not len(found):
        raise FormatError("This vocabulary has no subjects. Each needs an id and a name (in SKOS, a prefLabel).")
    return found.in_language(language.lower()) if language else found


def _from_table(source: Source) -> Vocabulary:
    grid = first_grid(source, *_HEADINGS) if is_workbook(source) else preview(source, set(map(name_key, _HEADINGS)))
    if _is_headed(grid):
        grid, key, notation, columns = _with_header(grid if is_workbook(source) else first_grid(source, *_HEADINGS))
    else:
        grid, key, notation, columns = _without_header(headless(grid) if is_workbook(source) else _rows(source, grid))

    def cells(place: int | None) -> pl.Series:
        return pl.Series(grid.cells(place), dtype=pl.String)

    ids = pl.select(id=bare(pl.lit(cells(key))))["id"]
    refuse_if_too_large(ids.n_unique())
    if (ids == "").any():
        raise FormatError(f"Line {grid.rows[(ids == '').arg_true()[0]][0]} has no id. Add it, or remove the line.")
    parts = []
    for place, language, is_preferred in columns:
        part = pl.DataFrame({"id": ids, "name": cells(place)})
        if not is_preferred:
            part = part.with_columns(pl.col("name").str.replace_all("|", ";", literal=True).str.split(";"))
            part = part.explode("name", empty_as_null=False)
        parts.append(part.with_columns(language=pl.lit(language), is_preferred=is_preferred))
    names = pl.concat(parts).cast(NAME_COLUMNS).filter(pl.col("name") != "")
    # Where an id has a row for each of its names, the first is the preferred one.
    names = names.with_columns(pl.col("is_preferred") & pl.struct("id", "language", "is_preferred").is_first_distinct())
    # Annif keeps the line of a deprecated subject, and blanks its name.
    nameless = ids.filter(~ids.is_in(names["id"].implode()))
    notations = {own: code for own, code in zip(ids, cells(notation), strict=True) if code}
    return Vocabulary(names, notations, dict.fromkeys(nameless))


def _name_columns(grid: Grid) -> list[NameColumn]:
    kinds = {name_key(name): name in _NAMES for name in (*_OTHER_NAMES, *_NAMES)}
    ids = set(map(name_key, _IDS))
    found = []
    for place, heading in enumerate(grid.header_row[1]):
        if (key := name_key(heading)) in kinds:
            found.append((place, "", kinds[key]))
        elif key not in ids and (parts := _LANGUAGE.fullmatch(heading.strip())) and name_key(parts[1]) in kinds:
            found.append((place, parts[2], kinds[name_key(parts[1])]))
    return found


def _is_headed(grid: Grid) -> bool:
    """A subject may well be called Name or Code, but its id is no heading."""
    line, cells = grid.header_row
    known = {grid.place_of(name) for name in _HEADINGS} - {None} | {place for place, *_ in _name_columns(grid)}
    return (len(known) > 1 or 0 in known or (bool(known) and line == 1)) and not re.search(r"^\S*(?:\d|://)", cells[0])


def _with_header(grid: Grid) -> tuple[Grid, int, int | None, list[NameColumn]]:
    key, columns = grid.place_of(*_IDS, *_NOTATIONS), _name_columns(grid)
    if not (preferred := [place for place, _, is_preferred in columns if is_preferred]):
        raise FormatError(f"No column is headed 'label'. The columns are: {', '.join(grid.header)}. Rename one.")
    if key is None:
        key = 0 if _share(grid, 0, _CODE) > _MOSTLY else preferred[0]
    return grid, key, grid.place_of(*_NOTATIONS), columns


def _rows(source: Source, start: Grid) -> Grid:
    """Of a text file with no header, whose lines may differ in their number of cells."""
    lines = source.lines().readlines()
    separator = "\t" if 2 * sum("\t" in line for line in lines[:100]) > len(lines[:100]) else start.separator
    rows = [row for row in split_rows(lines, separator) if "".join(row[1]).strip()]
    first = next((place for place, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)
    if not rows:
        raise FormatError("The file is empty. Save it again.")
    return Grid((0, []), rows[first:], separator)


def _without_header(whole: Grid) -> tuple[Grid, int, int | None, list[NameColumn]]:
    """An id and a name, and then a notation or other names. A list of names alone has no ids."""
    first, grid = whole.rows[0][1][0], replace(whole, rows=whole.rows[1:])
    width = max(len(cells) for _, cells in whole.rows)
    if width == 1:
        if _share(whole, 0, r"^<?\w+://") > _MOSTLY:
            raise FormatError("Its lines have no tab between the URI and the name. Put one there.")
        return whole, 0, None, [(0, "", True)]
    is_reversed = _share(whole, 1, _CODE) > _MOSTLY > _share(whole, 0, _CODE) or _share(whole, 1, "://") > _MOSTLY
    if is_reversed or _share(grid, 0, r"\s") > _MOSTLY / 2:
        raise FormatError("Its first column does not hold ids. Put the id first, or head the columns id and label.")
    # Headings in other words stand out above a column of codes.
    is_heading = not re.search(r"\d|://", first) and bool(grid.rows) and _share(grid, 0, _CODE) == 1
    grid = grid if is_heading else whole
    notation = next((place for place in range(2, width) if _share(grid, place, _CODE) > _MOSTLY), None)
    return grid, 0, notation, [(place, "", place == 1) for place in range(1, width) if place != notation]


def _share(grid: Grid, place: int, pattern: str) -> float:
    """Of the cells that are filled."""
    cells = pl.Series(grid.cells(place), dtype=pl.String).replace("", None)
    return float(cells.str.contains(pattern).sum()) / max(cells.count(), 1)

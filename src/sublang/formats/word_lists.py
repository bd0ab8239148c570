"""Small tables that users type: thesauri, stop terms, judged terms and frequency lists."""

import re

import polars as pl

from sublang.errors import FormatError
from sublang.formats.grid import Grid, name_key, read_grids
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.groups import usual_spellings
from sublang.style.fields import Lexicon
from sublang.terms.ranking.reference import Reference
from sublang.terms.ranking.termhood import PARTS
from sublang.terms.ranking.verdicts import Verdicts
from sublang.terms.thesaurus import Thesaurus

TERM_NAMES = ("term", "terms", "label", "headword", "word", "words", "phrase", "keyword", "entry", "lemma", "item")
PREFERRED_NAMES = (
    *("preferred term", "preferred", "preferred label", "preferred name", "preflabel", "canonical", "canonical term"),
    *("canonical form", "standard term", "main term", "concept", "descriptor"),
)
SYNONYM_NAMES = (
    *("synonyms", "synonym", "variants", "variant", "aliases", "alias", "altlabel", "abbreviation", "acronym"),
    *("acronyms", "alternative", "alternatives", "alternative term", "alternative terms", "alternative names"),
    *("also known as", "aka", "other names", "other terms", "used for", "non-preferred term", "equivalent"),
)
REPLACEMENT_NAMES = ("replace by", "replace with", "replacement", "merge into", "use", "to", "new", "new label")
_REPLACED_NAMES = ("label", "from", "old", "old label", "original", "find")
_VERDICT_NAMES = ("verdict", "accepted", "accept", "keep", "status", "decision", "is term", "label")
_OWN_COLUMNS = (
    *("forms", "score", "frequency", "documents", "c_value", "keyness", "learned", *PARTS),
    *("probability", "definition", "definition_source", "example", "example_source", "broader", "merge into"),
)
_COUNT_NAMES = ("frequency", "freq", "count", "occurrences", "n")
_YES = ("yes", "y", "1", "true", "accepted", "accept", "keep", "ok", "x", "+", "term")
_NO = ("no", "n", "0", "false", "rejected", "reject", "drop", "-")


def first_grid(source: Source, *names: str) -> Grid:
    """The first table in the file that has one of these columns, or else the first of all."""
    grids = read_grids(source, {name_key(name) for name in names})
    if not grids:
        raise FormatError("The file is empty. Save it again.")
    return next((grid for grid in grids if grid.place_of(*names) is not None), grids[0])


def headless(grid: Grid) -> Grid:
    """The same table with its first row taken for data."""
    return Grid((0, []), [grid.header_row, *grid.rows], grid.separator)


def read_thesaurus(source: Source) -> Thesaurus:
    """Labels and their replacements, or terms and their synonyms. Further columns may name clusters."""
    grid = first_grid(source, *TERM_NAMES, *REPLACEMENT_NAMES, *SYNONYM_NAMES, *PREFERRED_NAMES)
    label, replacement = (
        grid.place_of(*_REPLACED_NAMES, *TERM_NAMES),
        grid.place_of(*REPLACEMENT_NAMES, *PREFERRED_NAMES),
    )
    synonyms = grid.place_of(*SYNONYM_NAMES)
    if synonyms is not None and (grid.place_of("replace by") is None or label is None):
        label, replacement = synonyms, label if replacement is None else replacement
    if label is None or (replacement is None and (len(grid.header) > 1 or grid.place_of("label") is None)):
        raise FormatError(
            "A thesaurus needs the column headings 'label' and 'replace by', or 'term' and 'synonyms'. "
            f"This has: {', '.join(grid.header)}."
        )
    replacements: dict[str, str] = {}
    names, naming_lines = _cluster_names(grid)
    for (line, cells), old, new in zip(grid.rows, grid.cells(label), grid.cells(replacement), strict=True):
        if line in naming_lines and not old and not new:
            continue
        olds = split_synonyms(";".join([old, *cells[len(grid.header) :]])) if label == synonyms else [old]
        if not (new if label == synonyms else old and not any(cells[len(grid.header) :])):
            raise FormatError(f"Line {line} should have a label and at most one replacement. Mend or remove it.")
        if not new and "  " in old:
            raise FormatError(f"Line {line} has spaces where a tab may be meant. Put a tab, or a single space.")
        for own in olds:
            if replacements.setdefault(own, new).casefold() != new.casefold():
                raise FormatError(f"Line {line} gives '{own}' a second replacement. Keep one of the two lines.")
    return Thesaurus(replacements, names)


def _cluster_names(grid: Grid) -> tuple[dict[str, list[str]], set[int]]:
    """The terms of each named cluster, and the lines that give them."""
    names: dict[str, list[str]] = {}
    lines = set()
    columns = (grid.cells(grid.place_of(heading)) for heading in ("cluster name", "cluster term"))
    for (line, _), name, term in zip(grid.rows, *columns, strict=True):
        if name and term:
            names.setdefault(name, []).append(term)
            lines.add(line)
        elif name or term:
            raise FormatError(f"Line {line} needs both a 'cluster name' and a 'cluster term'. Mend or remove it.")
    return names, lines


def split_synonyms(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"[;|]|, ", cell))))


def read_terms(source: Source) -> list[str]:
    """A term on each line, or the column of terms in a table."""
    grid = first_grid(source, *TERM_NAMES)
    if (place := grid.place_of(*TERM_NAMES)) is not None:
        return list(filter(None, grid.cells(place)))
    if not grid.rows:
        return list(filter(None, map(str.strip, grid.header_row[1])))
    if is_workbook(source) or source.suffix in (".csv", ".tsv") or grid.separator == "\t":
        return list(filter(None, headless(grid).cells(0)))
    return [line for line in map(str.strip, source.lines()) if line and not line.startswith("#")]


def read_verdicts(source: Source) -> Verdicts:
    """A list of accepted terms, or a table with yes or no beside each term. A blank verdict is no verdict."""
    grid = first_grid(source, *TERM_NAMES, *_VERDICT_NAMES)
    term, verdict = grid.place_of(*TERM_NAMES), grid.place_of(*_VERDICT_NAMES)
    if term is None and len(grid.header) == 2 and grid.header_row[1][1].strip().lower() in (*_YES, *_NO):
        grid, term, verdict = headless(grid), 0, 1
    if term is not None and verdict in (None, term):
        verdict = _verdict_column(grid, term)
    if term is None or verdict is None:
        return Verdicts(read_terms(source))
    accepted, rejected = [], []
    for (line, _), phrase, said in zip(grid.rows, grid.cells(term), grid.cells(verdict), strict=True):
        if said.lower() in _YES:
            accepted.append(phrase)
        elif said.lower() in _NO:
            rejected.append(phrase)
        elif said:
            raise FormatError(f"Line {line} has the verdict '{said}'. Write yes or no, or leave it blank.")
    return _with_edits(Verdicts(accepted, rejected), grid, term, verdict)


def _with_edits(verdicts: Verdicts, grid: Grid, term: int, verdict: int) -> Verdicts:
    def edits(name: str) -> dict[str, str]:
        place = grid.place_of(name)
        pairs = zip(grid.cells(term), grid.cells(None if place in (term, verdict) else place), strict=True)
        return {phrase: edit for phrase, edit in pairs if phrase and edit and edit != phrase}

    rejected, merges = set(verdicts.rejected), edits("merge into")
    labels = {phrase: label for phrase, label in edits("label").items() if phrase not in rejected}
    # A term that goes into another shares that one's verdict and definition.
    return Verdicts(
        [phrase for phrase in verdicts.accepted if merges.get(phrase) not in rejected],
        verdicts.rejected,
        labels | {phrase: labels.get(other, other) for phrase, other in merges.items()},
        {phrase: "" if text == "-" else text for phrase, text in edits("definition").items() if phrase not in merges},
    )


def _verdict_column(grid: Grid, term: int) -> int | None:
    """A column that the user added under a name of their own. An x or a 1 there could mean either verdict."""
    for place, name in enumerate(grid.header):
        marks = {cell.lower() for cell in grid.cells(place)} - {""}
        if place == term or name in _OWN_COLUMNS or not 0 < len(marks) <= 3 or max(map(len, marks)) > 8:
            continue
        is_negative = re.search(r"reject|drop|remove|delete|exclude|ignore|bad|wrong|stop|\bnot?\b", name.lower())
        if is_negative or not marks <= {*_YES, *_NO} - {"1", "0", "x"}:
            raise FormatError(
                f"Column '{name}' may hold your verdicts. If so, head it 'accept' and write yes or no. Else remove it."
            )
        return place
    return None


def read_label_merges(source: Source) -> dict[str, str]:
    """Fine labels and the coarse one for each, in two columns under any header or none."""
    fine_names, coarse_names = ("label", "fine", "from", "old", "code"), ("replace by", "coarse", "to", "new", "group")
    grid = first_grid(source, *fine_names, *coarse_names)
    fine, coarse = grid.place_of(*fine_names), grid.place_of(*coarse_names)
    if len(grid.header) < 2:
        raise FormatError("It needs two columns: each fine label, and the coarse label that it goes into.")
    # A header that is not recognised does no harm as a row: no document has that label.
    grid, fine, coarse = (headless(grid), 0, 1) if fine is None or coarse is None else (grid, fine, coarse)
    merges: dict[str, str] = {}
    for (line, _), old, new in zip(grid.rows, grid.cells(fine), grid.cells(coarse), strict=True):
        if merges.setdefault(old, new) != new:
            raise FormatError(f"Line {line} gives '{old}' a second coarse label. Keep one of the two lines.")
    return merges


def read_lexicon(source: Source) -> Lexicon:
    """Columns `field` and `word`, or else a column of words under each field's name."""
    field_names = ("field", "fields", "category", "semantic field", "class", "theme", "topic")
    grid = first_grid(source, *field_names, *TERM_NAMES)
    field, word = grid.place_of(*field_names), grid.place_of(*TERM_NAMES)
    if len(grid.header) == 2 and (field is None) != (word is None):
        field = 1 - (word or 0) if field is None else field
        word = 1 - field
    elif field is None and word is None and len(grid.header) == 2:
        # Without a header, the column whose values repeat holds the fields.
        distinct = [len(set(headless(grid).cells(place))) for place in (0, 1)]
        if 1.5 * min(distinct) <= max(distinct) and all(all(grid.cells(place)) for place in (0, 1)):
            grid, field, word = headless(grid), distinct.index(min(distinct)), distinct.index(max(distinct))
    if field is None or word is None:
        pairs = [(name, cell) for place, name in enumerate(grid.header) for cell in grid.cells(place)]
    else:
        # A field may be written only in its first row, and its words may run on past the last column.
        names_down = pl.Series(grid.cells(field), dtype=pl.String).replace("", None).forward_fill().fill_null("")
        stop = None if word >= len(grid.header) - 1 and word > field else word + 1
        pairs = list(zip(names_down, (",".join(cells[word:stop]) for _, cells in grid.rows), strict=True))
    usual = usual_spellings(name.strip() for names, _ in pairs for name in names.split(";"))
    fields: dict[str, list[str]] = {}
    for names, words in pairs:
        for name in filter(None, map(str.strip, names.split(";"))):
            fields.setdefault(usual[name], []).extend(filter(None, map(str.strip, re.split("[;,]", words))))
    if len(fields) < 2 or not any(fields.values()):
        raise FormatError("A lexicon needs two or more fields. Give it the columns 'field' and 'word'.")
    return Lexicon(fields)


def read_frequency_list(source: Source) -> Reference | None:
    """Words with their counts, with or without a header. None if the file is something else."""
    try:
        if not is_workbook(source) and (pairs := _word_and_number_lines(source)):
            return _reference(pairs)
        grid = first_grid(source, *TERM_NAMES, "type", *_COUNT_NAMES)
    except FormatError:
        return None
    word, count = grid.place_of(*TERM_NAMES, "type"), grid.place_of(*_COUNT_NAMES)
    if word is None or count is None:
        return None
    pairs = list(zip(grid.cells(word), grid.cells(count), strict=True))
    for (line, _), (_, number) in zip(grid.rows, pairs, strict=True):
        if not re.fullmatch(r"\d[\d,.\s']*(?:[eE][+-]?\d+)?", number):
            raise FormatError(f"Line {line} has '{number}' where a count should be. Mend or remove it.")
    return _reference(pairs)


def _word_and_number_lines(source: Source) -> list[tuple[str, str]]:
    pair = re.compile(r'\s*"?(\S+?)"?\s*[\s,;]\s*(\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)\s*').fullmatch
    if not all(pair(line) for line in source.head.split("\n")[:-1][:20] if line.strip()):
        return []
    lines = [pair(line) for line in source.lines() if line.strip()]
    pairs = [(found[1], found[2]) for found in lines if found]
    return pairs if len(pairs) > 0.9 * len(lines) else []


def _reference(pairs: list[tuple[str, str]]) -> Reference:
    counts: dict[str, float] = {}
    # If no count has any other decimals, a mark before three digits separates thousands.
    is_grouped = all(re.fullmatch(r"\d+|[1-9]\d{0,2}(?:[,.\s']\d{3})+", number) for _, number in pairs)
    for word, number in pairs:
        try:
            value = float(re.sub(r"\D", "", number) if is_grouped else number.replace(",", "."))
        except ValueError as error:
            raise FormatError(f"The count of '{word}' is '{number}', which is not a number. Mend it.") from error
        counts[word] = counts.get(word, 0) + value
    return Reference.from_counts(counts)

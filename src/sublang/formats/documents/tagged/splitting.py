"""Cuts lines into records and fields, as a row of the table of dialects directs."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from sublang.formats.documents.layouts import Layout
from sublang.formats.grid import name_key
from sublang.formats.source import Source

Fields = list[tuple[str, list[str]]]  # each use of a tag, with its lines
Record = dict[str, str]
HEADING = "heading"


@dataclass(frozen=True)
class Dialect:
    format: str
    signature: str  # found near the top of such a file and of no other
    line: str  # captures a tag and its value
    layout: Layout
    opener: str = ""  # the tag that a record usually starts with
    closer: str = ""
    divider: str = ""  # matches a line between records
    ignored: tuple[str, ...] = ()
    item_per_line: tuple[str, ...] = ()  # joined by semicolons
    keeps_lines: tuple[str, ...] = ()
    known: str = ""  # where prose can look like a tag, only these tags end it
    indents: bool = True  # so that text at the margin after a blank line is a stray line
    has_heading: bool = False  # a record's first line has no tag
    reach: int = 3000  # short, so that a text that quotes a record stays a text
    names: dict[str, str] = field(default_factory=dict)  # for tags that make poor column names
    lines: Callable[[Source], Iterable[str]] = Source.lines
    finish: Callable[[Record, Fields], None] | None = None

    def name(self, tag: str) -> str:
        return self.names.get(tag) or tag.replace("%", "field_")


class Roles(dict[str, str]):
    """Whether each tag holds the title, the text or the authors, worked out once."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect

    def __missing__(self, tag: str) -> str:
        key, keys = name_key(self.dialect.name(tag)), self.dialect.layout.keys
        self[tag] = next((role for role in ("title", "text", "authors") if key in keys(role)), "")
        return self[tag]


def split(source: Source, dialect: Dialect, notes: list[str]) -> Iterator[Fields]:
    roles = Roles(dialect)
    known = re.compile(dialect.known).fullmatch
    for fields, gaps, is_closed in _stretches(source, dialect, roles):
        for part in [fields] if dialect.divider else _records(fields, gaps, dialect.opener, roles):
            # Stray tags between records are noise, unless they are a record that lost its first line.
            is_record = any(tag == dialect.opener or roles[tag] or (dialect.known and known(tag)) for tag, _ in part)
            if is_record:
                yield part
        if dialect.closer and not is_closed and is_record:
            notes.append(f"the last record has no {dialect.closer} line, so the file may be cut short")


def _stretches(source: Source, dialect: Dialect, roles: Roles) -> Iterator[tuple[Fields, list[int], bool]]:
    """The fields up to a sure end of a record, the blank lines before each, and whether the file goes on."""
    tagged, known = re.compile(dialect.line).match, re.compile(dialect.known).fullmatch
    divides = re.compile(dialect.divider).fullmatch
    fields: Fields = []
    gaps: list[int] = []
    value: list[str] = []
    role, blanks = "", 0
    tags_at_margin = not (dialect.has_heading or dialect.line.startswith(r"\s*"))
    for line in dialect.lines(source):
        # Most lines only go on with the one before.
        if line[:1] == " " and tags_at_margin and (text := line.strip()):
            value.append(text.replace("\xa0", " "))
            blanks = 0
            continue
        if not (line := line.lstrip("\ufeff").replace("\xa0", " ").rstrip()):
            blanks += 1
            continue
        found = tagged(line)
        if found and dialect.known and (role == "text" or (role == "title" and not blanks)):
            found = found if known(found[1]) and not (role == "text" and _runs_on(value[-1], found, blanks)) else None
        tag = found[1] if found else None
        is_end = tag == dialect.closer or (dialect.divider and divides(line))
        if fields and (is_end or tag == dialect.opener == fields[0][0]):
            yield fields, gaps, True
            fields, gaps = [], []
        if is_end or tag in dialect.ignored:
            value, role = [], ""
        elif found or (dialect.has_heading and not fields):
            is_heading = dialect.has_heading and not fields and not (found and known(found[1]))
            tag, text = (found[1], found[2] or "") if found and not is_heading else (HEADING, line)
            value, role = [text.strip()], roles[tag]
            fields.append((tag, value))
            gaps.append(blanks)
        elif blanks and dialect.indents and line[0].strip():
            value, role = [], ""
        else:
            value.append(line.strip())
        blanks = 0
    if fields:
        yield fields, gaps, False


def _runs_on(before: str, found: re.Match[str], blanks: int) -> bool:
    """Whether a wrapped line merely starts like a tag, as in "by / NO donors"."""
    is_mid_sentence = not blanks and not before.endswith((".", "?", "!", "。"))
    return is_mid_sentence and bool(re.match(r"[A-Z]{2} [a-z-]+[ ,.](?!\S*/)", found[0]))


def _records(fields: Fields, gaps: list[int], opener: str, roles: Roles) -> Iterator[Fields]:
    """Where opening tags come late or not at all, a second title shows that a new record has begun."""
    if fields[0][0] == opener and len(dict(fields)) == len(fields):
        yield fields
        return
    usual = min(gaps[1:], default=0)
    start, cut, title = 0, 0, -1
    is_opened = False
    for place, (tag, _) in enumerate(fields):
        restarts = tag == fields[start][0] and place > title + 1 and not cut
        if title >= 0 and (gaps[place] > (gaps[cut] if cut else usual) or restarts):
            cut = place
        is_second_title = title >= 0 and tag == fields[title][0]
        # One record may give its title in two languages.
        is_parted = cut and (gaps[cut] > usual or fields[start][0] != opener)
        if (is_second_title and is_parted) or (tag == opener and (is_opened or cut == place > 0)):
            end = cut or place
            yield fields[start:end]
            start, cut, title, is_opened = end, 0, -1, False
        is_opened |= tag == opener
        if title < 0 and roles[tag] == "title":
            title = place
    yield fields[start:]


def record_of(fields: Fields, dialect: Dialect, roles: Roles) -> Record:
    uses: dict[str, list[str]] = {}
    for tag, lines in fields:
        uses.setdefault(tag, []).append(_of_lines(tag, lines, dialect) if len(lines) > 1 else lines[0])
    record = {
        dialect.name(tag): _of_uses(tag, values, dialect, roles) if len(values) > 1 else values[0]
        for tag, values in uses.items()
    }
    if dialect.finish:
        dialect.finish(record, fields)
    return record


def _of_lines(tag: str, lines: list[str], dialect: Dialect) -> str:
    joint = "\n" if tag in dialect.keeps_lines else "; " if tag in dialect.item_per_line else " "
    return joint.join(filter(None, lines))


def _of_uses(tag: str, values: list[str], dialect: Dialect, roles: Roles) -> str:
    joint = "\n" if roles[tag] == "text" or tag in dialect.keeps_lines else "; "
    # Two authors may have one name.
    return joint.join(filter(None, values if roles[tag] == "authors" else dict.fromkeys(values)))

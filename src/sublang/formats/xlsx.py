"""Writes xlsx. Each sheet's XML is made a column at a time, since a call for each cell is slow."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

import polars as pl

from sublang.errors import LimitError

Xml = str | Iterator[str]  # whole, or in pieces

_MAX_ROWS, _MAX_COLUMNS, _ROWS_AT_ONCE = 1_048_575, 16_384, 5_000
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"} | {
    chr(code): f"_x{code:04X}_" for code in (*range(9), *range(11, 32), 0xFFFE, 0xFFFF)
}
_FONT = '<sz val="11"/><name val="Calibri"/>'
# Style 1 is bold.
_STYLES = (
    f'<styleSheet {_MAIN}><fonts count="2"><font>{_FONT}</font><font><b/>{_FONT}</font></fonts><fills count="2">'
    '<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    '<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)


def workbook_bytes(tables: Mapping[str, pl.DataFrame], choices: Mapping[str, list[str]]) -> bytes:
    """The tables hold only numbers, booleans and strings that fit a cell."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as book:
        for name, xml in _parts(tables, choices):
            # A part that is opened by name has a fixed date, so the same input gives the same bytes.
            with book.open(name, "w") as part:
                part.write(b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n')
                part.writelines(map(str.encode, [xml] if isinstance(xml, str) else xml))
    return content.getvalue()


def _parts(tables: Mapping[str, pl.DataFrame], choices: Mapping[str, list[str]]) -> Iterator[tuple[str, Xml]]:
    sheets = {f"worksheets/sheet{number}.xml": title for number, title in enumerate(tables, 1)}
    kinds = dict.fromkeys(sheets, "worksheet") | {"styles.xml": "styles"}
    overrides = "".join(
        f'<Override PartName="/xl/{name}" '
        f'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"/>'
        for name, kind in (kinds | {"workbook.xml": "sheet.main"}).items()
    )
    yield (
        "[Content_Types].xml",
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f"{overrides}</Types>",
    )
    yield "_rels/.rels", _relationships({"xl/workbook.xml": "officeDocument"})
    yield "xl/_rels/workbook.xml.rels", _relationships(kinds)
    listed = "".join(
        f'<sheet name={quoteattr(re.sub(r"[][:*?/]", " ", title)[:31])} sheetId="{number}" r:id="rId{number}"/>'
        for number, title in enumerate(tables, 1)
    )
    yield (
        "xl/workbook.xml",
        f'<workbook {_MAIN} xmlns:r="{_RELATION}"><bookViews><workbookView/></bookViews>'
        f"<sheets>{listed}</sheets></workbook>",
    )
    yield "xl/styles.xml", _STYLES
    for name, title in sheets.items():
        yield f"xl/{name}", _sheet(tables[title], choices)


def _relationships(kinds: Mapping[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{_RELATION}/{kind}" Target="{target}"/>'
        for number, (target, kind) in enumerate(kinds.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def _sheet(table: pl.DataFrame, choices: Mapping[str, list[str]]) -> Iterator[str]:
    for most, size, unit in ((_MAX_ROWS, table.height, "rows"), (_MAX_COLUMNS, table.width, "columns")):
        if size > most:
            raise LimitError(f"A sheet holds {most:,} {unit}, not {size:,}. Save as .csv instead.")
    if not table.width:
        yield f"<worksheet {_MAIN}><sheetData/></worksheet>"
        return
    letters = {name: _letters(place) for place, name in enumerate(table.columns)}
    area = f"A1:{_letters(table.width - 1)}{table.height + 1}"
    widths = "".join(
        f'<col min="{number}" max="{number}" width="{_width(column)}" customWidth="1"/>'
        for number, column in enumerate(table, 1)
    )
    body = pl.DataFrame({letters[column.name]: column for column in table})
    lists = "".join(
        f'<dataValidation type="list" allowBlank="1" showErrorMessage="1" '
        f'sqref="{letter}2:{letter}{max(table.height, 1) + 1}">'
        f'<formula1>"{escape(",".join(choices[name]))}"</formula1></dataValidation>'
        for name, letter in letters.items()
        if name in choices
    )
    yield (
        f'<worksheet {_MAIN}><dimension ref="{area}"/><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        f"<cols>{widths}</cols><sheetData>"
    )
    yield _rows(pl.DataFrame({letter: [name] for name, letter in letters.items()}), 1, ' s="1"')
    yield from (_rows(body.slice(start, _ROWS_AT_ONCE), start + 2) for start in range(0, body.height, _ROWS_AT_ONCE))
    yield f'</sheetData><autoFilter ref="{area}"/>{lists and f"<dataValidations>{lists}</dataValidations>"}</worksheet>'


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _width(column: pl.Series) -> int:
    longest = column.str.len_chars().drop_nulls().top_k(1) if column.dtype == pl.String else ()
    return min(max(*longest, len(column.name) + 3, 8) + 2, 60)


def _rows(table: pl.DataFrame, first: int, style: str = "") -> str:
    """The columns are named by their letters."""
    row = pl.col("row")
    cells = (
        pl.concat_str(pl.lit(f'<c r="{letter}'), row, pl.lit(f'"{style}'), _content(pl.col(letter), kind))
        for letter, kind in table.schema.items()
    )
    xml = pl.concat_str(pl.lit('<row r="'), row, pl.lit('">'), *cells, pl.lit("</row>"), ignore_nulls=True)
    numbered = table.with_row_index("row", first).with_columns(row.cast(pl.String))
    return str(numbered.select(xml.str.join()).item())


def _content(value: pl.Expr, kind: pl.DataType) -> pl.Expr:
    """The rest of a cell's element, or null for an empty cell."""
    if kind == pl.Boolean:
        return pl.concat_str(pl.lit(' t="b"><v>'), value.cast(pl.UInt8), pl.lit("</v></c>"))
    if kind == pl.String:
        text = value.str.replace_all("_(x[0-9A-Fa-f]{4})", "_x005F_${1}").str.replace_many(_ESCAPES)
        return pl.when(value != "").then(_string(text))
    # A cell keeps 15 digits of a number, which is too few for some ids.
    fits = value.is_finite() if kind.is_float() else value.cast(pl.Float64).abs() < 1e15
    digits = (value.fill_nan(None) if kind.is_float() else value).cast(pl.String).str.strip_suffix(".0")
    return pl.when(fits).then(pl.concat_str(pl.lit("><v>"), digits, pl.lit("</v></c>"))).otherwise(_string(digits))


def _string(text: pl.Expr) -> pl.Expr:
    return pl.concat_str(pl.lit(' t="inlineStr"><is><t xml:space="preserve">'), text, pl.lit("</t></is></c>"))

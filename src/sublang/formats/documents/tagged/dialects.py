"""The table of tagged and labelled exports. The first dialect whose signature is found reads the file."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from sublang.errors import FormatError
from sublang.formats.documents.layouts import WEB_OF_SCIENCE, Layout
from sublang.formats.documents.tagged import details
from sublang.formats.documents.tagged.splitting import Dialect
from sublang.formats.source import Source

_ANYWHERE = 100_000  # a search strategy or a table of contents may come first
_TWO_LETTERS = r"([A-Z][A-Z\d])(?: (.*)|$)"
_HEADING = r"([A-Z][\w /&(),'-]{1,70})()$"
_RIS_TAG = r"[A-Z][A-Z\d] {1,3}[-–]"
_EMBASE_NEXT = r"(?:ORIGINAL [^\n]{0,30}TITLE|AUTHOR [A-Z]+|SOURCE(?: TITLE)?|ABSTRACT|PUBLICATION YEAR|DOI)"


def layout(**columns: str) -> Layout:
    """A field that was given a role's own name has that role."""
    made = ("addresses", "corresponding_address", "author_ids", "institutions", "references", "pages")
    return Layout("", {role: role for role in made} | columns)


def _rows_as_lines(source: Source) -> Iterator[str]:
    """A table with a field a row, written out as headings and indented values."""
    separator = re.findall(r'TITLE"?([,;\t])', source.head)[0]
    try:
        for label, *cells in filter(None, csv.reader(source.lines(), delimiter=separator)):
            yield " ".join(label.strip('\ufeff"').upper().split())
            yield from (f"  {' '.join(cell.split())}" for cell in cells if cell)
    except csv.Error as error:
        raise FormatError("A quotation mark in it is never closed. Export it again.") from error


# fmt: off
_RIS = Dialect(
    "ris", r"^[^\S\n]*TY\s{1,3}[-–]\s*[A-Za-z][\w ]{0,30}\s*$",
    r"\s*([A-Z][A-Z\d]|DOI)(?:\s{2,3}[-–]|\s[-–](?!\S)|(?<=ER)-?$)(.*)",
    layout(
        id="AN|ID", title="TI|T1|CT|BT", text="AB|N2", year="PY|Y1|DA", doi="DO|L3|DI|M3|UR", keywords="KW",
        authors="AU|A1", source="T2|JF|JO|JA|J2", categories="WC", citations="cited", volume="VL",
        references="references|CR",
    ),
    opener="TY", closer="ER", item_per_line=("KW",), keeps_lines=("AD", "M1", "CR"), indents=False, finish=details.ris,
)
_MEDLINE = Dialect(
    "medline", r"^PMID- ?\d+\s*$", r"(?=.{4} ?[-–])([A-Z]{2,4})\s*[-–](.*)",
    layout(
        id="PMID|OID", title="TI|BTI", text="AB|OAB", year="DP", doi="LID|AID", keywords="OT", authors="authors",
        source="JT|TA", categories="major topics", index_keywords="MH", volume="VI", pages="PG",
    ),
    opener="PMID", finish=details.medline,
)
_OVID = Dialect(
    "ovid", r"^<\d+\.? ?>\s*\n[A-Z]{2} +- |^VN +- Ovid Tech", r"([A-Z]{2}) +-(.*)",
    layout(
        id="UI|AN|Unique Identifier|Accession Number", title="TI|Title", text="AB|Abstract",
        year="YR|Year of Publication|DP|Date of Publication|Publication Date|cited year",
        doi="DO|Digital Object Identifier|DOI", authors="FA|AU|Authors Full Name|Authors|Author",
        keywords="KW|ID|Keyword Heading|Keywords|Keyword|Author Keywords|Key Concepts",
        source="JN|Journal Name|cited journal|SO|Source", categories="major topics",
        index_keywords="MH|SH|MeSH Subject Headings|Subject Headings", references="Cited References",
        volume="cited volume", pages="cited pages",
    ),
    divider=r"<\d+\.? ?>|\d+\.", reach=_ANYWHERE, keeps_lines=("IN", "Institution", "Cited References"),
    item_per_line=("MH", "SH", "KW", "Keyword Heading", "Keywords", "MeSH Subject Headings", "Subject Headings"),
    finish=details.ovid,
)
_EMBASE = Dialect(
    "embase-text", rf"^(?:RECORD \d+\s*\nTITLE *\n|TITLE\s*\n +\S.*\n(?:\n| .*\n)*{_EMBASE_NEXT}\s*\n +\S)",
    r"(RECORD(?= \d+$)|[A-Z][A-Z /&(),-]{1,70}$)()",
    layout(
        id="PUI|EMBASE ACCESSION ID|ACCESSION NUMBER", title="TITLE", text="ABSTRACT", doi="DOI|FULL TEXT LINK",
        year="PUBLICATION YEAR|DATE OF PUBLICATION|cited year", keywords="AUTHOR KEYWORDS", authors="AUTHOR NAMES",
        source="SOURCE TITLE|cited journal|SOURCE", index_keywords="index_keywords", volume="VOLUME|cited volume",
        pages="cited pages",
    ),
    opener="TITLE", ignored=("RECORD",), reach=_ANYWHERE, finish=details.embase,
    keeps_lines=("AUTHOR ADDRESSES", "CORRESPONDENCE ADDRESS"),
    item_per_line=(
        "AUTHOR NAMES", "AUTHOR KEYWORDS",
        *(f"EMTREE {kind} INDEX TERMS{focus}" for kind in ("DRUG", "MEDICAL") for focus in ("", " (MAJOR FOCUS)")),
    ),
)
_CNKI = layout(
    title="Title|T1", text="Abstract|Summary|AB", year="Year|YR|PubTime|Date|FD", doi="DOI|DO",
    keywords="Keywords|Keyword|K1", authors="Author|A1", volume="Volume|VO|Roll", pages="pages|Page",
    source="Journal|JF|Source|Tertiary Title|Secondary Title|Publisher|PB",
)
DIALECTS = (
    Dialect(
        "wos-plain", r"\A\s*FN .*\nVR |^PT [A-Z] *\n+(?:AU|AF|TI|CA|BE|GP|PN|AN|BA) ", _TWO_LETTERS, WEB_OF_SCIENCE,
        opener="PT", closer="ER", ignored=("EF", "FN", "VR"),
        item_per_line=("AU", "AF", "BE", "CA", "BA", "BF", "GP"), keeps_lines=("C1", "CR"),
    ),
    _RIS,
    _MEDLINE,
    replace(_MEDLINE, format="eric", signature=r"^OWN - ERIC\s*$", opener="OWN"),
    _OVID,
    replace(_OVID, signature=r"^<\d+\.? ?>\s*\n[A-Z][A-Za-z ]{2,40}\n+ +\S", line=_HEADING),
    Dialect(
        "endnote", r"^%0 \w.*\n+%\S |\A\s*%[AT] .*\n+%\S ", r"(%\S)(?:\s(.*)|$)",
        layout(
            id="accession", title="title", text="abstract", year="year|date", doi="doi", keywords="keywords",
            authors="authors", source="journal|book", volume="volume",
        ),
        opener="%0", item_per_line=("%K",), keeps_lines=("%+",), indents=False, finish=details.reference_manager,
        names={
            "%0": "type", "%M": "accession", "%T": "title", "%X": "abstract", "%D": "year", "%8": "date", "%R": "doi",
            "%K": "keywords", "%A": "authors", "%J": "journal", "%B": "book", "%V": "volume", "%N": "issue",
            "%P": "pages", "%I": "publisher", "%U": "url", "%G": "language", "%F": "label", "%+": "address",
        },
    ),
    Dialect(
        "cnki-noteexpress", r"^\{Reference Type\}:", r"\{([\w /,]+)\}:(.*)", _CNKI,
        opener="Reference Type", finish=details.reference_manager,
    ),
    Dialect(
        "refworks", r"^RT [A-Z].*\n+(?:SR|A1|T1|ID) ",
        # RT is also how a wrapped line about RT PCR starts.
        r"(RT(?= (?:[A-Z][a-z]+\b[\w ,/()]{0,40}|[^ -~]+)$)|(?!RT)[A-Z][A-Z\d]|vo)(?: (.*)|$)", _CNKI,
        opener="RT", indents=False, finish=details.reference_manager,
        known=r"RT|SR|ID|A[1-6BDNV]|T[1-3]|J[FO]|YR|FD|VO|vo|IS|[SO]P|K1|NO|P[BP]|ED|U[1-9L]|SN|C[LNR]|S[FLT]|OT|L[AKL]"
        r"|D[BOS]|IP|RD|W[TVP]|OL",
    ),
    Dialect(
        "cnki", r"^(?:SrcDatabase-来源库|Title-题名)[:：]", r"([A-Za-z]+)(?:-\w+|(?<=DataType)|(?<=DOI))[:：](.*)",
        _CNKI, finish=details.reference_manager,
    ),
    Dialect(
        "cochrane", r"^Record #\d+ of \d+\s*\n[A-Z]{2,3}: ", r"([A-Z]{2,3}):(?: (.*)|$)",
        layout(
            id="ID", title="TI", text="AB", year="YR", doi="DOI", keywords="KY", authors="AU", source="SO",
            volume="VL", pages="PG",
        ),
        divider=r"Record #\d+ of \d+", known="ID|A[BDNU]|TI|SO|YR|VL|NO|P[GMTB]|XR|KY|DOI|US|CC|LA|OT|EM|DE",
    ),
    Dialect(
        "proquest", r"(?s)\A(?>.*?^_{20,}\s*\n).*?^ProQuest document ID: ",
        r"([A-Z][\w /()-]{1,40}):(?: (.*)|$)",
        layout(
            id="ProQuest document ID", title="Title", text="Abstract", year="Publication year|Publication date|Year",
            doi="DOI", keywords="Identifier / keyword|Subject", authors="Author", source="source", volume="Volume",
            index_keywords="MeSH", categories="Classification",
        ),
        divider=r"_{20,}|Document \d+ of \d+", has_heading=True, indents=False, reach=_ANYWHERE,
        keeps_lines=("Full text",), finish=details.proquest,
        known=r"Author|Title|Abstract|Links|Full text|Subject|Location|People|Company / organization|Classification"
        r"|MeSH|Identifier / keyword|Business indexing term|Credit|Publication \w+|Volume|Issue|Pages|Publisher|DOI"
        r"|(?:Source|Document) type|ProQuest document ID|Document URL|Last updated|Database|Copyright|Illustration",
    ),
    _EMBASE,
    replace(
        _EMBASE, format="embase-csv", signature=rf'^"?TITLE"?[,;\t].*\n+"?{_EMBASE_NEXT}"?[,;\t]',
        line=r"(\S.*)()", lines=_rows_as_lines,
    ),
    # RIS whose TY lines are late or absent.
    replace(_RIS, signature=rf"\A\s*(?={_RIS_TAG}.*\n+(?: .*\n+)*{_RIS_TAG})(?s:.*?)^T[I1]  [-–]", reach=_ANYWHERE),
)
# fmt: on

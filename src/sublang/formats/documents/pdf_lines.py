"""The lines of a PDF's pages, each with its place and its type."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pypdfium2
from pypdfium2 import raw as pdfium

from sublang.errors import FormatError
from sublang.formats.documents.cleaning.markup import RAISED
from sublang.formats.documents.pdf_words import ACCENTS, with_accent

# A carriage return alone is TeX's "fl". PDFium puts no line end after the mark that it gives a line-end hyphen.
_PIECE = re.compile(r"(?:[^\r\n\ufffe\x02]|\r(?!\n))+[\ufffe\x02]?")
_MAYBE_RAISED = re.compile(r"(?:(?<=[a-z)][.,;:])|(?<=[a-z]{4}))\d+(?:[,–-]\d+)*(?!\S)|(?<=\b10)[−–-]?\d{1,2}\b")
_STRAY_ACCENT = re.compile(rf"(?<=\s)[{''.join(ACCENTS)}](?!\w)")
_PROMPT = re.compile(r"(?:R?>|>>>) (?:#|.*(?:\w\(|<-| = )|\w+$)")
_TYPEWRITER = re.compile(rb"(?i)courier|mono(?!type)|consol|menlo|cmtt|sftt|typewriter|nimbusmon|txtt")


@dataclass(frozen=True)
class Line:
    """Places are in points, along the line and upwards from it, so they also hold for turned pages."""

    text: str
    page: int
    size: float
    left: float
    right: float
    height: float
    angle: int
    is_typewritten: bool


def pages_of(data: bytes) -> list[list[Line]]:
    try:
        with pypdfium2.PdfDocument(data) as document:
            return [_joined(_pieces(page.get_textpage(), number)) for number, page in enumerate(document)]
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise FormatError("The PDF is locked by a password. Save a copy without one.") from error
        raise FormatError("The PDF is damaged. Save or download it again.") from error


def _pieces(page: pypdfium2.PdfTextPage, number: int) -> Iterator[Line]:
    text = page.get_text_range()
    if len(text) != page.count_chars():  # Places in the text must be those of the characters.
        codes = (pdfium.FPDFText_GetUnicode(page, place) for place in range(page.count_chars()))
        text = "".join(chr(code) if 0 < code < 0x110000 else " " for code in codes)
    text = _with_accents_in_place(page, text)
    for piece in _PIECE.finditer(text):
        # The spaces that PDFium adds have no type.
        inked = [place for place in range(*piece.span()) if text[place] != " "]
        if not inked:
            continue
        samples = [inked[len(inked) * sixth // 6] for sixth in (1, 3, 5)]
        size, angle, middle = sorted((*_type_at(page, place), place) for place in samples)[1]
        left, right = (_place_of(page, inked[end], angle)[0] for end in (0, -1))
        is_typewritten = all(_is_typewritten(page, place) for place in (inked[0], *samples))
        is_typewritten = is_typewritten or bool(_PROMPT.match(piece[0]))
        words = _with_raised_numbers(page, piece, size)
        words = words.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        yield Line(words, number, size, left, right, _place_of(page, middle, angle)[1], angle, is_typewritten)


def _with_accents_in_place(page: pypdfium2.PdfTextPage, text: str) -> str:
    """An accent may be stored well after the letter over which it is drawn."""
    characters = list(text)
    for accent in _STRAY_ACCENT.finditer(text):
        left, bottom, right, _ = page.get_charbox(accent.start())
        for place in reversed(range(max(0, accent.start() - 120), accent.start())):
            box = page.get_charbox(place) if text[place].isalpha() else None
            if box and box[0] <= (left + right) / 2 <= box[2] and abs(bottom - box[3]) < 6:
                if len(letter := with_accent(text[place], accent[0])) == 1:
                    characters[place], characters[accent.start()] = letter, " "
                break
    return "".join(characters)


def _with_raised_numbers(page: pypdfium2.PdfTextPage, piece: re.Match[str], size: float) -> str:
    """A small number after a word points to a note or a reference. After a ten, it is a power."""

    def written(number: re.Match[str]) -> str:
        if _type_at(page, piece.start() + number.end() - 1)[0] > 0.8 * size:
            return number[0]
        return number[0].translate(RAISED) if piece[0].endswith("10", 0, number.start()) else ""

    return _MAYBE_RAISED.sub(written, piece[0])


def _type_at(page: pypdfium2.PdfTextPage, place: int) -> tuple[float, int]:
    """The size as printed, and the direction of writing in degrees."""
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(page, place, matrix)
    size = abs(pdfium.FPDFText_GetFontSize(page, place)) * math.hypot(matrix.c, matrix.d)
    return round(size, 1), round(math.degrees(math.atan2(matrix.b, matrix.a)))


def _place_of(page: pypdfium2.PdfTextPage, place: int, angle: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetCharOrigin(page, place, x, y)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x.value * cos + y.value * sin, y.value * cos - x.value * sin


def _is_typewritten(page: pypdfium2.PdfTextPage, place: int) -> bool:
    name = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(page, place, name, len(name), None)
    return bool(_TYPEWRITER.search(name.value))


def _joined(pieces: Iterator[Line]) -> list[Line]:
    """PDFium also ends a line after a superscript."""
    lines: list[Line] = []
    for piece in pieces:
        last = lines[-1] if lines else piece
        reach = max(last.size, piece.size)
        if lines and abs(piece.height - last.height) < 0.6 * reach and 0 <= piece.left - last.right < 3 * reach:
            main = max(last, piece, key=lambda line: len(line.text))
            gap = " " if piece.left - last.right > reach else ""
            lines[-1] = replace(main, text=last.text + gap + piece.text, left=last.left, right=piece.right)
        else:
            lines.append(piece)
    return [replace(line, text=re.sub(" +", " ", line.text).strip(" ")) for line in lines if line.text.strip()]

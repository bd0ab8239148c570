"""Measures and places labels in a figure, where there is no browser to ask."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np

FONT = "Arial, Liberation Sans, Helvetica, sans-serif"
LINE = 1.15
_SMALLEST = 10
_WIDE = re.compile("[ぁ-ー一-鿿]")
# Arial's advances in thousandths of an em, for the characters from space to tilde.
_ADVANCES = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, *[556] * 10, 278, 278, 584,
    584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778,
    722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,
    556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
    260, 334, 584,
]  # fmt: skip


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    """A character that is not in the table is taken to be wide."""
    letters = [letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter)]
    advances = (_ADVANCES[ord(letter) - 32] if " " <= letter <= "~" else 1050 for letter in letters)
    return sum(advances) * size / 1000 * (1.13 if bold else 1.01)


def wrapped(text: str, letters: int) -> list[str]:
    """In lines of about equal length."""
    if len(_WIDE.findall(text)) > len(text) / 2:
        return _cut_evenly(text, max(letters * 3 // 5, 1))
    limit = len(text) / max(-(-len(text) // letters), 1) + 6
    lines: list[str] = []
    for word in re.findall(rf"\S{{1,{min(letters + 10, 30)}}}\s*", text) or [""]:
        if lines and len((lines[-1] + word).strip()) <= limit:
            lines[-1] += word
        else:
            lines.append(word)
    return [line.strip() for line in lines]


def _cut_evenly(text: str, letters: int) -> list[str]:
    """Full-width characters take the room of nearly two letters, and a line may end after any of them."""
    length = -(-len(text) // -(-len(text) // letters))
    return [line.strip() for line in re.findall(rf".{{1,{length}}}[A-Za-z0-9ーァィゥェォッャュョ、。]{{0,6}}", text)]


@dataclass(frozen=True)
class Label:
    lines: list[str]
    x: float
    y: float
    size: float
    width: float
    height: float


class Sheet:
    """An area on which no two labels overlap and none crosses the edge."""

    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._boxes = np.zeros((0, 4))

    def place(self, lines: list[str], size: float, spots: list[list[float]], *, bold: bool = False) -> Label | None:
        """Centred on the first of the spots that is free, moved inwards if it must be."""
        margin = 7 if bold else 2.5
        width = max(text_width(line, size, bold=bold) for line in lines) + 2 * margin
        height = size * LINE * len(lines) + margin
        if (fitting := min(self._width / width, self._height / height)) < 1:
            smaller = 0.95 * fitting * size
            return self.place(lines, smaller, spots, bold=bold) if smaller >= _SMALLEST else None
        for x, y in spots:
            x = min(max(x, width / 2), self._width - width / 2)
            y = min(max(y, height / 2), self._height - height / 2)
            gaps = np.abs(self._boxes[:, :2] - (x, y)) * 2 - self._boxes[:, 2:] - (width, height)
            if (gaps.max(axis=1) >= 0).all():
                self._boxes = np.vstack([self._boxes, (x, y, width, height)])
                return Label(lines, x, y, size, width, height)
        return None

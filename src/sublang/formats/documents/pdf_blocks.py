"""Groups a PDF's lines into paragraphs."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sublang.formats.documents.pdf_lines import Line

WIDE = r"[\u3000-\u9fff\uff00-\uff60]"
CAPTION = re.compile(r"(?i:fig(?:ure|\.)?|table|scheme|textbox|algorithm) ?[A-Z]?[\dIVX]*(?:[.:|]| [A-Z|]|$)(?!\d)")

_SENTENCE_END = re.compile(r"""[.!?:。！？][)"”’]?(?: ?\[[\d, –-]+\])?$""")
_HYPHENS = ("-", "‐", "\ufffe", "\x02", "\u00ad")


@dataclass(frozen=True, eq=False)
class Block:
    lines: list[Line]

    @cached_property
    def text(self) -> str:
        return joined([line.text for line in self.lines])

    @cached_property
    def size(self) -> float:
        return usual_size(self.lines)

    @cached_property
    def words(self) -> list[str]:
        return re.findall(rf"{WIDE}|\S+", self.text)

    def share(self, pattern: str) -> float:
        return sum(bool(re.match(pattern, word)) for word in self.words) / max(1, len(self.words))

    @cached_property
    def running_share(self) -> float:
        """That of words which are neither names nor numbers."""
        return sum(word[0].isalpha() and not word[0].isupper() for word in self.words) / max(1, len(self.words))

    @property
    def is_ended(self) -> bool:
        return bool(_SENTENCE_END.search(self.lines[-1].text))

    @cached_property
    def is_prose(self) -> bool:
        has_sentence = self.is_ended or re.search(r"[\w)\]][.?] [A-Z]|。", self.text)
        return bool(has_sentence) and len(self.words) >= max(8, 4 * len(self.lines)) and self.running_share > 0.5


def joined(lines: list[str]) -> str:
    return "".join(line + ("\n" if line.endswith(_HYPHENS) else " ") for line in lines).rstrip(" \n")


def usual_size(lines: list[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__)


def is_same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.045 * max(one, other)


def blocks_of(lines: list[Line]) -> list[Block]:
    steps = Counter(round((above.height - line.height) / (line.size or 1), 1) for above, line in pairwise(lines))
    leading = max([1.2, *(step for step, _ in steps.most_common(1))])
    groups = [[lines[0]]]
    for place, (above, line) in enumerate(pairwise(lines)):
        near = [other for other in lines[max(0, place - 2) : place + 4] if abs(other.left - above.left) < 3 * line.size]
        full = max((other.right for other in near), default=above.right) - above.left
        is_ended = bool(_SENTENCE_END.search(above.text))
        is_short = above.right - above.left < (0.9 if is_ended else 0.6) * full and not above.text.endswith(_HYPHENS)
        is_indented = is_ended and 0.6 * line.size < line.left - above.left
        is_heading = line.right - line.left < 0.6 * full and not _SENTENCE_END.search(line.text)
        stands_alone = is_ended and (is_heading or line.text.startswith(("©", "Copyright ", "Keywords", "Key words")))
        is_below = above.page == line.page and -0.5 < (above.height - line.height) / (line.size or 1) < 1.3 * leading
        is_code_edge = above.is_typewritten != line.is_typewritten
        is_alike = is_same_size(above.size, line.size) and not (is_code_edge and (is_ended or is_short))
        if is_below and is_alike and (line.text[0].islower() or not (is_short or is_indented or stands_alone)):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [Block(group) for group in groups]

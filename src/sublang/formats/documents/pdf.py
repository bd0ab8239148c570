"""The prose of a PDF."""

import re
from collections import Counter
from dataclasses import replace

from sublang.formats.documents import pdf_apparatus, pdf_blocks, pdf_kinds, pdf_words
from sublang.formats.documents.pdf_blocks import CAPTION, WIDE, Block
from sublang.formats.documents.pdf_lines import pages_of

_LONGEST_INTERRUPTION = 12  # blocks


def pdf_text(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and notes on what is not in it."""
    pages = [[replace(line, text=pdf_words.with_whole_letters(line.text)) for line in page] for page in pages_of(data)]
    blank = sum(not page for page in pages)
    notes = [f"{blank} of its {len(pages)} pages have no text, and may be scans"] if blank else []
    everything = [line for page in pages for line in page]
    if not everything:
        return "", tuple(notes)
    heads = pdf_apparatus.running_heads(pages)
    lines = [line for line in everything if line not in heads]
    references = pdf_apparatus.reference_lists(lines)
    lines = [line for line in lines if line not in references]
    left_out = Counter({"references": len(references), "running heads and feet": len(heads)})
    blocks, kept = pdf_blocks.blocks_of(lines) if lines else [], []
    body_size = pdf_blocks.usual_size([line for one in blocks if one.is_prose for line in one.lines] or everything)
    for block, kind in zip(blocks, pdf_kinds.kinds_of(blocks, body_size) if blocks else [], strict=True):
        if kind:
            left_out[kind] += len(block.lines)
        else:
            kept.append(block)
    if not kept:  # It is no paper, and its user wants what it does hold.
        kept = pdf_blocks.blocks_of(everything)
    elif counts := "; ".join(f"{count:,} of {kind}" for kind, count in left_out.most_common() if count):
        notes.append(f"left out {left_out.total():,} of its {len(everything):,} lines: {counts}")
    # Chinese and Japanese lines break anywhere, even within a word.
    text = re.sub(f"(?<={WIDE}) (?={WIDE})", "", "\n\n".join(_paragraphs(kept)))
    return pdf_words.with_whole_words(text), tuple(notes)


def _paragraphs(blocks: list[Block]) -> list[str]:
    """A sentence reads on in the next column or page. Captions and footnotes that interrupt it come after it."""
    paragraphs: list[list[Block]] = []
    for block in blocks:
        recent = reversed(paragraphs[-_LONGEST_INTERRUPTION:])
        alike = (one for one in recent if pdf_blocks.is_same_size(one[-1].size, block.size))
        before = next((one for one in alike if not CAPTION.match(one[0].text)), None)
        if before and _reads_on(before[-1], block):
            before.append(block)
        else:
            paragraphs.append([block])
    return [pdf_blocks.joined([block.text for block in paragraph]) for paragraph in paragraphs]


def _reads_on(before: Block, block: Block) -> bool:
    if before.is_ended or CAPTION.match(block.text):
        return False
    last, first = before.lines[-1], block.lines[0]
    is_elsewhere = first.page != last.page or first.height > last.height
    is_full = len(last.text) > 30 and last.right - last.left > 0.8 * (first.right - first.left)
    return first.text[0].islower() or (is_elsewhere and is_full and (len(block.lines) > 1 or block.is_ended))

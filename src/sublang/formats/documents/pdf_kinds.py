"""Tells the blocks of a PDF that are not prose: notices, addresses, tables and code."""

import re
from itertools import pairwise, takewhile

from sublang.formats.documents.pdf_blocks import CAPTION, WIDE, Block, is_same_size, usual_size

_TABLES = "tables, figures and formulas"
_TABLE_NOTE = re.compile(r"(?:[a-h] ?[A-Z]|[*†‡]|Notes?[.:]|Source:|Abbreviations?:|Data are )")
_NOTICE = re.compile(
    r"^(?:Copyright:? ?)?[©ⓒ]|^Copyright:? (?:\(c\) )?\d{4}|^arXiv:\d|^(?i:(?:https?://|www\.|doi:? ?10\.)\S+$)"
    r"|^(?:Received|Accepted|Submitted|Published(?: online)?|Available online)\b:?.{0,25}\b\d{4}\b"
    r"|^(?:Edited by|Please cite|(?:To c|How to c|C)ite this|Citation:|Downloaded from|Preprint submitted|e?-?ISSN\b)"
    r"|^(?:Contents lists available|journal homepage|Submit your|Permission to make digital|Authorized licensed use)"
    r"|^(?:ACM Reference [Ff]ormat|Publisher['’]s [Nn]ote|This content downloaded|Article history)"
    r"|(?i:this (?:article |work )?is (?:an open.access article|(?:licensed|distributed) under)|creativecommons\.org)"
    r"|^.{0,80}\b(?i:doi)(?:: ?|\.org/)10\.\S+$|All rights reserved\.|remains neutral with regard to"
)
_ADDRESS = re.compile(r"\w@[\w-]+\.\w|^\W*(?i:correspond(?:ence(?: to)?:|ing author)|e-?mail\b|full list of author)")
_INSTITUTION = re.compile(
    r"Universi|Department|Institut|School of|Faculty|College|Hospital|Cent(?:re|er)|Laborator|Ph\.?D"
)
_STATEMENT = re.compile(
    r"(?i:(?:\d+\.? )?(?:acknowledge?ments?|(?:declarations? of )?(?:competing|conflicts? of) (?:financial )?interests?"
    r"|declarations? of interests?|(?:credit )?author(?:s|ship)?['’]?s? (?:contributions?|details|information)"
    r"|contributors|funding(?: sources?| information)?|(?:list of )?abbreviations|(?:data|code) availability"
    r"|availability of data and materials?|consent for publication|additional files?|publisher['’]s note"
    r"|multimedia appendix \d+|disclosures?)(?: statement)?)(?:$|[.:] )"
)
_CODE = re.compile(r"[;{}]$|^(?:def|import|return|class|#include|>>>|\$) |\w\(.*\)$| (?:[:+=]?=|<-|←) ")


def kinds_of(blocks: list[Block], body_size: float) -> list[str | None]:
    """What each block is, or None for prose and its headings."""
    lines = [line for block in blocks for line in block.lines]
    is_typescript = 2 * sum(line.is_typewritten for line in lines) > len(lines)
    kinds = [_kind(block, body_size, is_typescript) for block in blocks]
    for place, (block, following) in enumerate(pairwise(blocks)):
        if kinds[place] == _TABLES and not kinds[place + 1] and _is_small_heading(block, following, body_size):
            kinds[place] = None
    for place, kind in _front_matter(blocks):
        kinds[place] = kind
    for place, block in enumerate(blocks):
        if re.fullmatch(r"(?i)(?:authors?['’]?s? )?(?:affiliations?|address(?:es)?):?", block.text):
            count = len(list(takewhile(lambda one: not one.is_prose, blocks[place : place + 40])))
            kinds[place : place + count] = ["authors and addresses"] * count
        is_outside_body = place > len(blocks) / 2 or block.lines[0].page == 0
        if is_outside_body and block.text[0] != block.text[0].lower() and (heading := _STATEMENT.match(block.text)):
            end = _end_of_statement(blocks, place, body_size) if heading.end() == len(block.text) else place + 1
            kinds[place:end] = ["notices"] * (end - place)
    return kinds


def _is_small_heading(block: Block, following: Block, body_size: float) -> bool:
    is_above = 0 < block.lines[-1].height - following.lines[0].height < 3 * body_size
    is_worded = len(block.lines) < 3 and block.share(r"[^\W\d]") > 0.6 and not CAPTION.match(block.text)
    return is_above and is_worded and block.size > 0.88 * body_size and following.is_prose


def _end_of_statement(blocks: list[Block], heading: int, body_size: float) -> int:
    """Where only the wording sets headings apart, a statement is taken to be one paragraph."""
    rest = blocks[heading + 1 : heading + 20]
    if not rest or blocks[heading].lines[0].page == 0:
        return heading + 1 + len(rest[:1])
    is_set_apart = rest[0].size < 0.95 * max(body_size, blocks[heading].size)
    alike = takewhile(lambda block: is_set_apart and is_same_size(block.size, rest[0].size), rest[1:])
    return heading + 2 + len(list(takewhile(lambda block: len(block.words) > 3 or block.is_ended, alike)))


def _kind(block: Block, body_size: float, is_typescript: bool) -> str | None:
    is_small = block.size < body_size and not is_same_size(block.size, body_size)
    # A notice that was set as the last line of an abstract must not take the abstract with it.
    if (notice := _NOTICE.search(block.text)) and (notice.start() < 250 or not block.is_prose):
        return "notices"
    if _ADDRESS.search(block.text) and (block.running_share <= 0.5 or (is_small and len(block.words) < 30)):
        return "authors and addresses"
    typewritten = 0 if is_typescript else sum(line.is_typewritten for line in block.lines)
    coded = sum(bool(_CODE.search(line.text)) for line in block.lines) if block.share(r"[a-z]+,?$") < 0.5 else 0
    if 2 * typewritten > len(block.lines) or (coded > max(2, 0.6 * len(block.lines)) and not block.is_prose):
        return "code"
    if (is_small and _TABLE_NOTE.match(block.text)) or (CAPTION.match(block.text) and not block.is_ended and is_small):
        return _TABLES
    if block.is_prose or re.match(r"(?i)key ?words|index terms", block.text):
        return None
    if is_small:
        is_address = _INSTITUTION.search(block.text) and block.running_share < 0.4
        return "authors and addresses" if is_address else _TABLES
    is_numbered_heading = re.fullmatch(r"[\d.]+ [^\d]{3,}|[^\d]{3,} \d+", block.text)
    is_rest_of_sentence = block.text.endswith(".") or block.share(r"[a-z]{2,},?$") > 0.35
    is_numeric = block.share(r"[^\W\d]{2}|" + WIDE) <= 0.5 and not (is_numbered_heading or is_rest_of_sentence)
    return _TABLES if is_numeric or CAPTION.match(block.text) else None


def _front_matter(blocks: list[Block]) -> list[tuple[int, str]]:
    """The masthead above a paper's title, and the names and places between the title and the first prose."""
    first = [block for block in blocks if block.lines[0].page == blocks[0].lines[0].page]
    title = max(range(len(first)), key=lambda place: first[place].size * (len(first[place].words) > 2))
    end = next((place for place in range(title + 1, len(first)) if first[place].is_prose), len(first))
    has_address = any(_ADDRESS.search(block.text) or _INSTITUTION.search(block.text) for block in first[title + 1 :])
    is_paper = has_address and first[title].size > 1.1 * usual_size([line for one in first for line in one.lines])
    found = []
    for place, block in enumerate(first if is_paper else []):
        if block.is_prose or is_same_size(block.size, first[title].size):
            continue
        if block.lines[0].height > first[title].lines[0].height:
            found.append((place, "notices"))
        elif title < place < end and block.running_share < 0.4:
            found.append((place, "authors and addresses"))
    return found

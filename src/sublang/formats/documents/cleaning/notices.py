"""Copyright and licence statements. Prose about copyright has none of their set forms, and stays."""

import re

from sublang.formats.documents.cleaning.patterns import Gated

LONGEST_ABSTRACT = 8_000
SIGN = (
    r"[©ⓒⒸ]|\([Cc]\)|(?i:copyright|rights reserved|creative ?commons|CC[ -]BY|abstract from|open.access (?:art|pap))"
    r"|Published (?:by|under)|License[ed]|Database Record|This abstract|Government (?:work|employee)|Author\(s\)|\ufffd"
    r"|Thieme Verlag|the source document|Reprinted (?:by|with)"
    r"|ABSTRACT TRUNCATED|\(Contains |not available: see|Communicated by|[Rr]echte vorbehalten|droits réservés"
    r"|d(?:erech|ireit)os reservados|diritti riservati|版权所有"
)
GUTENBERG_SIGN = r"(?i)\*\*\* ?(?:START|END) OF|End of (?:the )?Project Gutenberg|\*END\*THE SMALL PRINT"

_YEAR = r"(?:19|20)\d\d"
_SENTENCE_START = r"""(?:^|(?<=[.!?\])"”。])|(?<=[.!?\])"”。] )|(?<=[.!?]  ))"""
_REST = r".{0,500}?(?:(?<!\bal)(?<![ .][A-Z])\.(?= ?[A-Z©(\[][^.]|\s*$)|$)"
_MARK = Gated(
    r"[©ⓒⒸ(Cc](?:(?<![Cc(])|(?i:(?<=\()(?=c\))|(?=opyright|rown )))",
    rf"(?:(?:Crown )?(?i:copyright):? ?)?(?:[©ⓒⒸ] ?,? ?{_YEAR}|\(C\) {_YEAR}(?=,? [A-Z])"
    rf"|(?<![,;] )(?<!and )\(c\) {_YEAR}(?= [A-Z]))"
    rf"|{_SENTENCE_START}(?:(?:Crown )?(?i:copyright):? ?(?:[©ⓒⒸ]|\([Cc]\)|{_YEAR}(?=[,.]? (?:[A-Z]|by )))"
    rf"|[©ⓒⒸ](?! (?:is|symbol|sign)\b)|\([Cc]\) ?(?:{_YEAR}(?=[,.-]|$| [A-Z]| by )|(?:The )?Author|Copyright"
    rf"|[A-Z][\w&,. -]{{2,80}} {_YEAR}\.?$))",
)
_STATEMENT = Gated(
    # A bracket, "graphical abstract", a capital that may open a sentence, or one of those that need not.
    r"[\[(A-Z版g](?:(?<![A-Zg])|(?i:(?<=g)(?=raphic))|(?<=[ACT])(?=[lou])|(?<!\w.)(?<![\w,] .))",
    r"\[(?:ABSTRACT FROM \w+|PUBLICATION ABSTRACT|Copyright &y& \w+)\]"
    r"|\(ABSTRACT TRUNCATED(?: AT \d+ WORDS)?\)"
    r"|\(Contains (?:\w+ (?:tables?|figures?|references?|(?:foot|end)?notes?|exhibits?|charts?)[, ]*(?:and )?)+\.?\)"
    r"|(?:(?i:Graphic(?:al)? abstract)[:.]? ?)?\[(?:Figure|Image|Media\w*) not available: see full ?text\.?\]\.?"
    r"|(?<=\. )Communicated by (?:[A-Z][\w.-]* ?){1,5}$"
    r"|(?:Alle Rechte vorbehalten|Tous droits réservés|Todos l?os d(?:erech|ireit)os reservados"
    r"|Tutti i diritti riservati|版权所有)[.。]?$"
    r"|\(Psyc(?i:INFO) Database Record.{0,80}?reserved\)"
    r"|\(Psyc(?i:INFO) Database Record\s*$|\(Copyright applies to all Abstracts\.?\)\.?"
    r"|Copyright of .{1,300}? is the property of (?=[A-Z]|.{0,300}may not be copied).*"
    r"|\(Copyright \d{4},? [A-Z][^()]{0,80}\)\.?$"
    rf"|{_SENTENCE_START}(?:(?:Thieme\. )?All [Rr]ights [Rr]eserved(?:, [A-Z][\w .&]{{2,40}}$)?\.?(?! [a-z])"
    r"|Georg Thieme Verlag KG.{0,40}$|Adapted from the source document\.?"
    r"|Reprinted (?:by|with) permission (?:of|from) [A-Z].{0,100}$"
    r"|Published by [^.]{0,80}\. For permission to use .*"
    rf"|Published by [A-Z](?![^.]{{0,60}} (?:in|it|is|was) )[^.]{{0,60}}(?:[A-Z.]{{1,4}}|Ltd\.|Inc\.)"
    r"(?: on behalf of [^.]*\.)?(?=\s*(?:$|All rights|This is an))"
    r"|(?:This is an [Oo]pen[ -][Aa]ccess (?:article|paper|publication)"
    r"|This article is protected by copyright"
    r"|Content from this work may be used under the terms"
    r"|(?:Open Access )?This (?:article|work|paper|chapter|manuscript) is (?:an open[ -]access article )?"
    r"(?:distributed|licensed|published|made available|available) under (?:the|a) "
    r"[^.]{0,60}(?:Creative Commons|CC[ -]BY)"
    r"|This (?:article|work) (?:is a|is written by|has been contributed to by) (?:\(a\) )?U\.?S\.? Government"
    r"|Licensed under (?:the |a )?(?:Creative Commons|CC[ -]BY)|Personal use of this material is permitted|"
    r"Licensee [A-Z]\w+|This abstract is borrowed from"
    r"|Re-use permitted under|No commercial re-use|See rights and permissions|For [Pp]ermissions, please"
    rf"|Use permitted under Creative Commons){_REST})",
)
# The words of a rights holder's name, and of the formulas around it.
_HOLDER = re.compile(
    r"(?:[\s,.&+/()\[\]:;©'’–-]|\d+|(?:[^\W\da-z_]\w*|of|and|the|by|for|on|behalf|part|trading|as|an?|under|"
    r"exclusive|licen[cs]e|to|et|al|all|rights|reserved|published|authors?|owner|s|c|de|la|del|der|und|für|"
    r"van|publié|par|publicado|por|en|nombre|y|imprint|held|division|its|or|their|employer|company|licensee)\b)*+"
)
# Without a sign, these open a notice only if nothing but a holder's name follows them.
_UNSIGNED = Gated(
    r"[\[CPT12\ufffd?]",
    rf"{_SENTENCE_START}(?:\[?Copyright\b(?=.)|Published (?:by|under|{_YEAR})|The Author\(s\)"
    rf"|(?<=[.!?] )(?:[\ufffd?] ?)?{_YEAR}(?=,? .{{0,80}}(?:Ltd|Inc|B\.V|IEEE|Authors|reserved)\b))",
)
_LEGAL_WORD = re.compile(r"(?i)licen[cs]|terms of|reserved|publish|permi[st]|open.access")
_NAME_END = re.compile(
    r"(?<![ (.][A-Z])\.\s*(?=\w)|(?:Ltd|Limited|Inc|LLC|GmbH|IEEE|ACM|Authors?|Author\(s\)|Society|Press|B\.V|S\.A|"
    r"SAS|Elsevier|reserved|Nature|Group|KGaA|Weinheim|Association|Sons|Publishing)\.?\s*(?=[A-Z])"
)
_MID_SENTENCE = re.compile(r"""(?:[a-z,] |\w\) | ["“'‘]|\w \(|\w)$""")
_BRACKETED_TAIL = re.compile(r"\[(?:Abstract c|C)opyright:.{0,600}\]\.?\s*$")
_LONGEST_TAIL = 400


def without_notices(text: str) -> str:
    is_abstract = len(text) <= LONGEST_ABSTRACT
    text = _BRACKETED_TAIL.sub("", text) if "opyright:" in text else text
    text = _without_unsigned_tail(text) if is_abstract else text
    return "\n".join(_paragraph(paragraph, is_abstract) for paragraph in text.split("\n"))


def _without_unsigned_tail(text: str) -> str:
    for mark in _UNSIGNED.finditer(text, max(1, len(text) - _LONGEST_TAIL)):
        if _HOLDER.fullmatch(_STATEMENT.removed(text[mark.end() :])):
            return text[: mark.start()]
    return text


def _paragraph(text: str, is_abstract: bool) -> str:
    kept, done = [], 0
    while mark := _MARK.search(text, done):
        kept.append(text[done : mark.start()])
        rest = _STATEMENT.removed(text[mark.end() : mark.end() + 4 * _LONGEST_TAIL])
        is_legal = bool(_HOLDER.fullmatch(rest) or _LEGAL_WORD.search(rest[:200]))
        is_mid_sentence = _MID_SENTENCE.search(text[max(0, mark.start() - 3) : mark.start()])
        # "Copyright 2019 Directive reforms changed" has no sign, and goes on as a sentence does.
        goes_on = kept[-1] and not re.search(r"[©ⓒⒸ(]", mark[0]) and _ordinary_words(rest.partition(". ")[0]) > 3
        if (is_mid_sentence and not is_legal) or goes_on or _is_part_of_prose(mark, rest):
            kept.append(mark[0])
            done = mark.end()
        elif (
            is_abstract and len(rest) < min(4 * mark.start(), _LONGEST_TAIL) and (is_legal or _ordinary_words(rest) < 9)
        ):
            done = len(text)
        else:
            done = _end_of_holder(text, mark.end())
    return _STATEMENT.removed("".join(kept) + text[done:])


def _is_part_of_prose(mark: re.Match[str], rest: str) -> bool:
    """The third item of a list, or a sign after the name of a product."""
    before, sentence = mark.string[max(0, mark.start() - 1500) : mark.start()], rest.partition(". ")[0]
    if mark[0][:3] in ("(c)", "(C)") and f"({chr(ord(mark[0][1]) - 1)})" in before:
        return not _HOLDER.fullmatch(rest) and not _LEGAL_WORD.search(sentence[:40])
    is_after_name = re.search(r"[\w)\],] ?$", before[-2:]) and mark[0][0] in "©ⓒⒸ("
    goes_on = re.match(r"[ ,;)]*[a-z(]|\)?\. ", rest) and not re.match(r",? (?:by|the [Aa]uthor)", rest)
    return bool(is_after_name and goes_on and _ordinary_words(rest))


def _ordinary_words(text: str) -> int:
    return sum(not _HOLDER.fullmatch(word) for word in text.split())


def _end_of_holder(text: str, start: int) -> int:
    """Where the text proper resumes: at the start of the sentence that has the first ordinary word."""
    holder = _HOLDER.match(text, start)
    stop = holder.end() if holder else start
    if stop == len(text):
        return stop
    if ends := list(_NAME_END.finditer(text, start, stop + 1)):
        return ends[-1].end()
    capitals = list(re.finditer(r"(?:(?<=[a-z])|\b)[A-Z][a-z]*\b", text[start:stop]))
    return start + capitals[-1].start() if capitals else stop


def without_gutenberg_frame(text: str) -> str:
    """The book between Project Gutenberg's header and its licence."""
    start = r"\*\*\* ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,400}\*\*\*|\*END\*THE SMALL PRINT.*"
    if header := re.search(start, text, re.IGNORECASE):
        credit = r"\s*(?:Produced|E-?text prepared|Transcribed) (?:by|from)(?:.+\n){1,6}\n"
        text = re.sub(rf"\A{credit}", "", text[header.end() :])
    end = r"\*\*\* ?END OF (?:THE|THIS) PROJECT GUTENBERG|^ *End of (?:the |this )?Project Gutenberg"
    footer = re.search(end, text, re.IGNORECASE | re.MULTILINE)
    return text[: footer.start()] if footer else text

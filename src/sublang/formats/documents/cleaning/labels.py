"""The section labels of structured abstracts."""

import re

import polars as pl

from sublang.formats.documents.cleaning.notices import LONGEST_ABSTRACT
from sublang.formats.documents.cleaning.patterns import Gated, any_word

_CORE = (
    "abstract|backgrounds?|introduction|context|objectives?|aims?|purposes?|methods?|methodology|results?|"
    "findings|conclusions?|discussion|significance|interpretation|rationale|motivation|summary|importance|"
    "objetivos?|objectifs?|métodos?|méthodes?|methoden|resultados|résultats|ergebnisse|conclusión|conclusiones|conclusão|"
    "hintergrund|schlussfolgerung(?:en)?|introdução|introducción|metodolog[ií]a|conclusões|antecedentes|contexte|"
    "einleitung|zielsetzung|methodik|risultati|conclusioni|obiettiv[oi]|metodi|результаты|выводы|заключение"
)
_OTHER = (
    "materials?|design|settings?|participants?|patients?|subjects?|interventions?|outcomes?|measures?|"
    "measurements?|implications?|limitations?|originality|value|approach|relevance|funding|registration|"
    "sources?|selection|extraction|synthesis|evidence|presentation|report|availability|implementation|"
    "hypothesis|scope|highlights|unlabell?ed|procedures?|population|sample|exposures?|criteria|analysis|"
    "goals?|location|recommendations?|contributions?|statement|points|messages?|impact|questions?|strategy|"
    "information|applications?|disclosures?|contact|covered|opinion|commentary|experiments?|key ?words|future work"
)
_MODIFIERS = (
    "main|key|principal|primary|secondary|study|research|practical|social|clinical|trial|data|case|level|"
    "search|eligibility|systematic|review|authors?['’]?s?['’]?|the|of|for|to|practice|recent|graphical|"
    "collection|supplementary|prevention|policy|areas|expert|practitioner|managerial|"
    "experimental|statistical|general|number|this|work"
)
_JOINT = r"(?: ?[/&,] ?(?:and )?| and | )"
_START = r"[A-Z](?:(?<=^.)|(?<=[.!?)\]”\n].)|(?<=[.!?;)\]”\"%\d] .))"
_BEFORE_COLON = rf"{_START}(?=[^.:：]*[:：])"
_LABEL = rf"(?i:(?:{any_word(_CORE, _OTHER, _MODIFIERS)}{_JOINT}){{0,6}}{any_word(_CORE, _OTHER)}(?:\(s\))?)"

_WITH_COLON = Gated(_BEFORE_COLON, rf"{_LABEL}(?i:{_JOINT}(?:{_MODIFIERS})){{0,4}} ?[:：]\s*")
# Journals invent labels of their own. Several words in capitals, or one long word, are no acronym.
_IN_CAPITALS = Gated(
    _BEFORE_COLON, r"(?=[A-Z /&,-]*[A-Z]{7}|(?:[A-Z]+ ){2})(?:[A-Z]+(?:[ /&,-]+[A-Z]+){1,6}|[A-Z]{9,}):\s+"
)
# In a text that has labels, any few words that open a sentence and end in a colon may be another.
_INVENTED = re.compile(r"(?=[^\W\d_a-z][^\W\d_A-Z])[^\W\d_]+(?:(?:[ /-]|, | & )[^\W\d_]+){0,6} ?: +(?=[^\Wa-z])")
_BEFORE_LABEL = re.compile(r"[.!?\n](?: |(?<=\n))(?=[^.:\n]{2,80}: )")
_CLAUSE = re.compile(
    r"(?i)\b(?:we|i|it|they|there|is|are|was|were|ha[sd]|have|can|will|follows?|following|two|three|four|five|"
    r"examples?|(?<!ment)\w{3,}ed(?= ?:))\b"
    r"|^(?:the|an?|one|our|these|in|for|thus|hence|first|second|third|finally|note)\b"
)
_NAMED = (
    r"[A-Z][a-z]+(?<!s) (?:[B-HJ-Z] |\d [a-z]|A (?:was|is|ha[sd]|and|gave|showed|use[sd]) )"  # Method B, Experiment 1
)
# Some databases lose the colon, and even the space after it.
_BARE = Gated(
    _START,
    rf"(?!The |This |{_NAMED}){_LABEL}(?:\. | ?[–—-] | ?\n+| ?)"
    r"(?=[A-Z][a-z ]|[A-Z]{2}\w*[ -][a-z]|\d)(?<![A-Z])",
)
_OPENING = re.compile(
    r"^(?:Abstract|ABSTRACT|Summary|SUMMARY)(?:\s*[.—–-]\s*|\n+| ?"
    r"(?!Expressionis|(?:Art|Algebra|Argumentation|Interpretation|Meaning|State|Syntax|Statistics|Judge?ment)\b))"
    r"(?=[A-Z][a-z]*[ ,]+(?:[a-z]|[A-Z]{2}))"
)
_HAS_CORE_WORD = re.compile(any_word(_CORE), re.IGNORECASE)
_CAPITALISED_CORE_WORD = "|".join(
    f"{word[:3].title()}{word[3:5]}|{word[:5].upper()}" for word in _CORE.replace("s?", "").split("|")
)
_UNSPACED = "目的|方法|结果|結果|结论|結論|考察|意义|过程|局限|背景|应用背景|文献范围"
_MAY_BE_BRACKETED = re.compile(r"[\[\u4e00-\u9fff](?:(?<!\[)|(?=[^\W\d]))")
_BRACKETED = Gated(
    r"[\[【 \u4e00-\u9fff](?<![^。；] )",
    rf"[\[【](?:{_UNSPACED})[/\w]{{0,6}}[\]】]|(?:^|(?<=[。；]) ?)(?:{_UNSPACED})[:： ] ?|(?:^|(?<=\. ))\[{_LABEL}\] ?",
)

SIGN = (
    r"(?:^|[.!?)\]”\"%0-9\n] ?)[A-ZÀ-ÞА-Я][A-Za-zß-ÿа-я /&,'’()-]{2,}[:：]"
    r"|^(?:Abstract|ABSTRACT|Summary|SUMMARY)|(?:Results?|Conclusions?|Findings|Methods?)[.\n –—-]*[A-Z\d]"
    r"|RESULTS|CONCLUSION|[\[【](?:目的|方法|Results|Conclusion|Purpose)|^(?:目的|背景)[:： ]"
)
_LABEL_WORD = f"(?i)(?:^|[^a-z])(?:{_CORE}|{_OTHER}|{_MODIFIERS}|words)(?:\\(s\\))? ?[:：]"


def may_have_labels(texts: pl.Series) -> pl.Series:
    """Most texts with the sign have only a colon in a sentence. One search for all this is many times slower."""
    ends = texts.str.extract_all(r"[^ :：]+ ?[:：]").list.join(" ")
    has_colons = texts.str.count_matches(": ", literal=True) > 2
    has_core_words = texts.str.count_matches(_CAPITALISED_CORE_WORD) > 1
    has_opening = texts.str.contains("^(?i:abstract|summary)") | texts.str.contains(r"[\[【][A-Z目方]|目的|背景")
    return has_core_words | has_opening | has_colons | ends.str.contains(_LABEL_WORD)


def without_labels(text: str) -> str:
    """Leaves a full paper or a book alone: its headings are its own."""
    if len(text) > LONGEST_ABSTRACT:
        return text
    text = _OPENING.sub("", text)
    if ("[" in text or not text.isascii()) and _MAY_BE_BRACKETED.search(text):
        text = _BRACKETED.removed(text)
    text = _without_invented_labels(text) if text.count(": ") > 1 else text
    known = len(list(_WITH_COLON.finditer(text))) if ":" in text or "：" in text else 0
    # Without a colon it takes two labels to tell them from the first words of sentences, or one that is glued on.
    bare = sum(bool(_HAS_CORE_WORD.search(label[0])) for label in _BARE.finditer(text))
    if bare > 1 or (bare and known == 1):
        text = _BARE.sub(_gap, text)
    elif known:
        text = _BARE.sub(lambda label: _gap(label) if label[0][-1].islower() else label[0], text)
    return _IN_CAPITALS.sub(_gap, _WITH_COLON.sub(_gap, text)) if known else text


def _without_invented_labels(text: str) -> str:
    """The known labels stay for now, as they are the evidence for those without a colon."""
    openings = (_INVENTED.match(text, end.end()) for end in _BEFORE_LABEL.finditer(text))
    found = [label for label in (_INVENTED.match(text), *openings) if label and not _CLAUSE.search(label[0])]
    known = {label.start() for label in found if _WITH_COLON.fullmatch(text, *label.span())}
    is_structured = len(known) > 1 or (len(found) > 2 and found[0].start() == 0)
    for label in reversed(found if is_structured else []):
        if label.start() not in known:
            text = text[: label.start()] + text[label.end() :]
    return text


def _gap(label: re.Match[str]) -> str:
    return "" if label.start() == 0 or label.string[label.start() - 1].isspace() else " "

"""Which part of an address names the institution, and when two such names are the same."""

import re
from functools import lru_cache

from sublang.bibliometrics.folding import SMALL_WORDS, folded, words_of

_UNIT = re.compile(
    r"(the )?(dept?|depart\w+|dipart\w+|div|division|fac|facul\w+|fakult\w+|school|sch|graduate school|grad sch"
    r"|college of|unit|section|service|program\w*|chair|lab|laborator\w+|(state )?key lab\w*)\b|.* department$"
)
_STREET = re.compile(r"\d+ |.*\b(road|rd|street|avenue|ave|drive|dr|blvd|park|pk|campus|box|town|city)( \d+)?$")
# Best first.
_KINDS = (
    re.compile(r"\b(univ|univers\w+|uniwers\w+|\w*universit\w+|polite[ck]\w+|polytech\w*|hochschule)\b|大学"),
    re.compile(r"\b(inst\w* (of )?tech\w*|acad|academy|college|coll|council|cnrs|inserm|csic)\b"),
    re.compile(r"\b(hosp\w*|hopital|clinic|inst|[ie]n?stitut\w*|ministry|foundation|inc|ltd|corp\w*|gmbh|agency)\b"),
)
_OF_A_UNIVERSITY = re.compile(r"(?<=University) (?:Graduate )?(?:School|College|Faculty) of .*")
_ACRONYM = re.compile(r" \([A-Z]\w*[A-Z]\)$")
_NO_NAME = re.compile(r"(inc|ltd|llc|co|univ|university|university (hospital|librarian)|no institution|.{0,2})$")
# Web of Science's abbreviations, each with the words that it stands for.
_ABBREVIATIONS = {
    "univ": "univers(?:it|id).*", "inst": "institut[eo]?s?", "technol": "technolog(?:y|ical|ies)", "sci": "sciences?",
    "natl": "national", "acad": "academy", "coll": "college", "hosp": "hospital", "ctr": "cent(?:er|re)",
    "med": "medic(?:al|ine)", "sch": "school", "res": "research", "hlth": "health", "int": "international",
    "tech": "techni(?:cal|sche)", "econ": "economics?", "agr": "agricultur(?:e|al)", "fed": "federal",
    "engn": "engineering", "polytech": "polytechnic(?:al)?", "calif": "california", "gen": "general",
    "educ": "education", "appl": "applied", "minist": "ministry", "fdn": "foundation", "corp": "corporation",
    "cent": "central", "elect": "electronics?", "informat": "information", "chem": "chemi(?:cal|stry)",
    "environm": "environment(?:al)?", "clin": "clinic", "st": "saint", "penn": "pennsylvania", "vet": "veterans",
    "canc": "cancer", "metropolitan": "metropolitana", "n": "north", "s": "south", "e": "east", "w": "west",
    "so": "southern", "no": "northern", "telecommun": "telecommunications?", "petr": "petroleum",
}  # fmt: skip
_GENERAL_WORD = re.compile(
    r"(north|south)?(east|west)(ern)?|state|open|public|catholic|american|city|childrens|council|defen[cs]e|energy"
    r"|finance|trinity|queens|victoria|newcastle|lincoln|soochow|los|andes|nacional|bank|statistics|physics"
)
_LONG_WORD = re.compile("|".join(f"(?P<{short}>{long})" for short, long in _ABBREVIATIONS.items()))


@lru_cache(maxsize=1 << 16)
def is_unit(part: str) -> bool:
    """A department or the like, which many institutions have."""
    return bool(_UNIT.match(folded(part)))


def institution_in(address: str) -> str | None:
    parts = [part.strip(" .") for part in re.split(r"[,;]", re.sub(r" ?\([^()]*\)", "", address))]
    ranks = [_rank(part) for part in parts]
    # Web of Science puts the institution first. In other addresses a town may stand where no institution does.
    ranked = [(rank, place) for place, rank in enumerate(ranks) if rank < len(_KINDS) + (place == 0)]
    if not ranked:
        return None
    place = min(ranked)[1]
    if parts[place] == "University of California" and place + 1 < len(parts) and ranks[place + 1] == len(_KINDS):
        return f"{parts[place]}, {parts[place + 1]}"
    return _OF_A_UNIVERSITY.sub("", parts[place]).lstrip("0123456789")


@lru_cache(maxsize=1 << 16)
def institution_key(name: str) -> str:
    """The order of words counts: York University is not the University of York."""
    words = (word for word in words_of(_ACRONYM.sub("", name)) if word not in SMALL_WORDS)
    return " ".join(long.lastgroup or word if (long := _LONG_WORD.fullmatch(word)) else word for word in words) or name


def is_found_anywhere(key: str) -> bool:
    """A name with no word that ties it to one place."""
    general = _ABBREVIATIONS.keys() - {"calif", "penn"}
    return all(word in general or _GENERAL_WORD.fullmatch(word) for word in key.split())


@lru_cache(maxsize=1 << 16)
def _rank(part: str) -> int:
    words = folded(part)
    kind = next((rank for rank, pattern in enumerate(_KINDS) if pattern.search(words)), len(_KINDS))
    is_street = _STREET.match(words) and not re.match(r"univ(ersity of)? \w+ \w", words)
    return len(_KINDS) + 1 if (kind and is_unit(part)) or is_street or _NO_NAME.match(words) else kind

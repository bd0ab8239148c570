"""The words of each language that show how a term relates to its neighbours."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LinkWords:
    """Patterns match a whole word in lower case, or for `renaming` all the words between two terms."""

    conjunctions: str = ".*"  # of those that the tagger finds
    passive_auxiliaries: str | None = None  # without them, subjects cannot be told from objects
    progressive: str = ""
    past: str = ""
    agent: str = ""
    relatives: str = ""
    possessives: str = ""
    pointers: str = ""
    negation: str = ""
    empty_words: str = ""  # they go with any term
    renaming: str | None = None
    naming_words: str = ""  # every match of `renaming` has one
    turning: str = ""  # "quality of water" is "water quality"
    endings: str = ""  # that make a modifier of a word and keep its meaning
    false_friends: str = ""  # have such an ending, and another meaning
    contrasts: str = ""  # words that set a term apart from its siblings


_ENGLISH = LinkWords(
    conjunctions="and|or|&|and/or|nor",
    passive_auxiliaries="am|is|are|was|were|be|been|being",
    progressive=".{2,}ing",
    past=".+[^e]ed|.*(?:known|shown|given|taken|seen|driven|chosen|written|drawn|made|found|built|held)",
    agent="by",
    relatives="that|which|who",
    possessives="its|their|our|his|her|my|your",
    pointers="this|these|such",
    negation="not|n't",
    empty_words="be|have|do|include|regard|concern|accord|follow|base|such|other|same|many|several|more|most|various|"
    "few|own|only|much|less|certain",
    renaming=r"(?:(?:\( \S+ )?\) )?(?:[,(—–-] )?(?:(?:which|that) )?(?:(?:is|are) )?"
    r"(?:(?:(?:also|otherwise|sometimes|often|commonly|formerly|previously|better|popularly|more|widely) )+"
    r"(?:called|termed|named|known as|referred to as)|a\.?k\.?a ?\.?|synonymous with)(?: the| an?)?(?: [\"“‘'])?",
    naming_words=r"called|termed|named|known|referred|a\.?k\.?a\.?|synonymous",
    turning="of the|of",
    endings="ically|atic|ical|ial|ary|ous|eal|al|ic|ar|as|um|us|ia|y|e|a|s",
    false_friends="systematic|economical|physical|organic|critical|general|personal|political|integral|formal|"
    "principal|partial|technical|mineral|spiritual|classic|operational|functional",
    contrasts=r"(?:non|un|anti|pre|post|sub|inter|intra|extra|hyper|hypo|micro|macro|multi).*|.*\d.*|.{1,2}|"
    "(?:high|low|long|short|larg|small|great|strong|weak|fast|slow|earl[yi]|lat|old|young|new)(?:e|er|est)?|"
    "good|better|best|poor|bad|positive|negative|left|right|upper|first|second|(?:in|de)creas.*|existing|recent",
)


def link_words(language: str) -> LinkWords:
    return _ENGLISH if language == "en" else LinkWords()

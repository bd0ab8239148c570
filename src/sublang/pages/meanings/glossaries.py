"""The columns of the dictionary studies."""

from sublang.glossaries.sense_sheet import CODES
from sublang.pages.meanings import USES

COVERAGE = USES | {
    "group": "The group of documents; “all” if they were not divided",
    "status": "Exact: a headword. Phrase-start: the first word of one. Variant: an inflection of one. Absent: none",
    "types": "How many different words have this status",
    "tokens": "How many times those words occur",
    "mean_frequency": "How many times such a word occurs on average",
    "type_share": "Their share of the different words",
    "token_share": "Their share of all uses of words",
    "term": "The word or phrase",
    "score": "Higher is more like a term; compare only within a group",
    "example": "A sentence that uses it",
    "word": "A word of the texts, in lower case",
    "in_general": "Whether the general dictionary has it",
}
GLOSSARIES = {
    "glossary": "The glossary's name",
    "headwords": "How many entries it has",
    "single_words": "How many of them are one word",
    "in_general": "How many of them the general dictionary has too",
    "marked_share": "Of those, the share that the general dictionary ties to a subject field",
}
SHARED = {
    "term": "A headword of both glossaries",
    "definition_difference": "0 if the two definitions have the same words, 1 if they have none in common",
    "context_difference": "0 if it has the same neighbours in both fields' texts, 1 if none; blank if it is too rare",
    "documents": "How many documents of the one field have it",
    "other_documents": "How many documents of the other field have it",
    "in_one": "One glossary, and its definition",
    "in_the_other": "The other glossary, and its definition",
}
_MEASURES = {
    "mu_top": "M_u for the top words: the share of their uses that are in a specialised sense",
    "mu_bottom": "M_u for the bottom words: the share of their uses that are in a specialised sense",
    "m_delta": "M_Δ, the log of the top share over the bottom one: 0 if they are equal, 0.7 if it is double",
}
SENSES = {
    "field": "The subject field",
    **_MEASURES,
    **{
        f"{name}_{end}": f"The {end} end of the 95% interval of {name.replace('_', ' ')}"
        for name in _MEASURES
        for end in ("low", "high")
    },
    "coded_top": "How many uses of the top words were coded",
    "coded_bottom": "How many uses of the bottom words were coded",
    "blank": "How many uses have no code",
    "note": "Why a figure is missing",
    "band": "Top: the headwords most characteristic of the field. Bottom: the least",
    "coded": "How many uses were coded",
    "terms": "How many different headwords they are uses of",
    **{code: f"The share of uses in {meaning}" for code, meaning in CODES.items()},
    "family": "The family of fields",
    "code": "; ".join(f"{code}: {meaning}" for code, meaning in CODES.items()),
    "fields": "How many of the family's fields have codes",
    "mean_percent": "The code's percentage of uses, averaged over those fields",
    "variance": "The square of the deviation",
    "deviation": "How much the percentage varies between the fields: its standard deviation",
    "sheet": "One coder's sheet",
    "other_sheet": "The other coder's sheet",
    "both_coded": "How many uses both coded",
    "agreement": "The share of those that got the same code",
    "kappa": "Agreement beyond chance: 0 is no better than chance, 1 is full agreement",
}

"""The columns of a corpus, its terms, a concordance, a comparison and word classes."""

from sublang.pages.meanings import DOCUMENT, USES

DOCUMENTS = DOCUMENT | {
    "text": "The start of the abstract or text, as cleaned",
    "year": "The year of publication",
    "doi": "The Digital Object Identifier",
    "keywords": "The keywords that came with the record",
}
FILES = {
    "name": "The file's name",
    "format": "The format that it was read as",
    "found": "Records in the file",
    "kept": "Records that became documents",
    "without_abstract": "Kept records that have no abstract",
    "merged": "Duplicates, joined to another record",
    "skipped": "Records that could not be used",
    "unselected": "Records outside the selection that was asked for",
    "notes": "What else happened in reading it",
}
TERMS = USES | {
    "term": "A word or phrase that may belong to the field's vocabulary",
    "forms": "The spellings counted under it, commonest first",
    "score": "What the list is ranked by. Higher is more like a term; compare only within this list",
    "probability": "The estimated chance that an expert would call it a term",
    "definition": "The sentence of the texts that best defines it; blank if none does",
    "definition_source": "The document that the definition is from",
    "broader": "The term that it is a kind of",
    "recurrence": "Part of the score: it is used often, and longer terms are built on it",
    "specificity": "Part of the score: its words are commoner here than in general language",
    "wholeness": "Part of the score: it stands alone, and is no fragment of a longer phrase",
    "form": "Part of the score: lower for long phrases, prepositions, verbs and digits",
    "generality": "Part of the score: lower for words that all research uses",
    "marking": "Part of the score: it has an acronym or capitals, or is used in titles",
    "c_value": "Its frequency, weighted by length, less its uses inside longer terms",
    "keyness": "How much commoner its words are here than in general language",
    "unithood": "How firmly its words hold together as one phrase",
    "selected": "Whether it is among the terms most tied to one topic",
    "topic": "The number of the topic that it is most tied to",
    "learned": "Part of the score: what your accepted and rejected terms added",
    "verdict": "Whether you accepted or rejected it",
}
MERGES = {
    "term": "The term that it is counted under",
    "form": "The spelling in the texts",
    "count": "How many times that spelling occurs",
    "reason": "The kind of variant that it was taken for",
}
LINES = DOCUMENT | {"left": "The words before", "match": "The term, as it is written there", "right": "The words after"}
KEY_WORDS = {
    "group": "The group that is set against all the others",
    "word": "What was counted",
    "count": "How many times the group uses it",
    "expected": "The count if all groups used it alike",
    "documents": "How many of the group's documents have it",
    "log_likelihood": "How sure the difference is: beyond ±15 is seldom chance. Negative means used less",
    "log_ratio": "How large the difference is: 1 is twice the others' rate, 2 four times, −1 half",
    "chi_square": "How far the count is from the expected one, in either direction",
    "simple_maths": "The group's rate over the others', with rare words damped: 1 is the same rate",
    "poisson_percentile": "Where the count falls among those that chance would give: the top means used more",
    "poisson_surprise": "The percentile on a log scale, which tells extreme values apart. Negative means used less",
}
GROUPS = {
    "group": "The group's name",
    "documents": "How many documents it has",
    "tokens": "All uses of the words, terms or kanji that were compared",
    "tokens_per_document": "Those uses in an average document",
    "types": "How many different ones it uses",
    "most": "The first five that it uses more than expected",
    "least": "The first five that it uses less than expected",
}
_CONTEXT = "_ marks the word's place, so ‹the _› means after “the”"
CLASSES = {
    "class": "The class's number. Classes with near numbers tend to be alike",
    "name": "The commonest words of the class",
    "members": "Up to 12 of its commonest words. The table of words has all",
    "contexts": f"What its words typically stand next to: {_CONTEXT}",
    "types": "How many different words it has",
    "tokens": "How many times they occur in all",
    "path": "The turns from the root of the tree. Classes that start alike are on one branch",
}
PATTERNS = {
    "pattern": "A run of classes, each in brackets and named by two of its words",
    "classes": "The numbers of those classes",
    "frequency": USES["frequency"],
    "lift": "How many times commoner it is than if words came in random order",
    "instances": "Its commonest wordings, up to five",
}
WORDS = {
    "word": "A word, number or mark, in lower case",
    "class": "The number of its class; blank if it has none",
    "frequency": USES["frequency"],
}
LIKE_WORDS = {
    "word": "A word that is used in the same places",
    "similarity": "0 if the two have no telling neighbours in common, 1 if they have all the same",
    "frequency": USES["frequency"],
    "shared_contexts": f"What both stand next to: {_CONTEXT}",
}

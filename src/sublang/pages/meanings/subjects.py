"""The columns of suggested subjects and of their evaluation."""

from sublang.pages.meanings import DOCUMENT
from sublang.pages.meanings.classifying import PREDICTIONS

_SUBJECT = {"label": "The subject, as the training records write it", "name": "Its preferred name"}
_SHARES = {
    "suggested": "How many times the model suggested it",
    "right": "How many of those suggestions the records have",
    "precision": "Of the suggestions, the share that the records have",
    "recall": "Of the subjects that the records have, the share that was suggested",
    "f1": "Precision and recall in one figure, from 0 to 1",
    "ndcg": "1 if the right subjects head the list, less the further down they are, and 0 if they are missing",
}
SUGGESTIONS = _SUBJECT | {
    "id": DOCUMENT["id"],
    "section": PREDICTIONS["section"],
    "resembles_none": PREDICTIONS["resembles_none"],
    "rank": "Its place in the document's list",
    "score": "The model's estimate of the chance that it is right, from 0 to 1",
    "evidence": "The subject's name if the text has it, the words that speak for it, and like records that have it",
}
DOCUMENTS = DOCUMENT | {
    "section": PREDICTIONS["section"],
    "names": PREDICTIONS["names"],
    "found": "The record's subjects that were suggested",
    "missed": "Those that were not",
}
RANKS = _SHARES | {"k": "How many suggestions are counted for each document"}
SUBJECTS = _SUBJECT | _SHARES | {"documents": "How many of those tested have it"}
BANDS = _SHARES | {
    "training_records": "How many training records have the subject",
    "subjects": "How many such subjects the tested records have",
    "assigned": "How many times they have them",
    "suggested": "How many times the model suggested such a subject",
}

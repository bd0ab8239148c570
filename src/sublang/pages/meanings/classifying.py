"""The columns of a classification and of an evaluation."""

from sublang.pages.meanings import DOCUMENT

PREDICTIONS = DOCUMENT | {
    "label": "The label that the document really has",
    "predicted": "The label that the model chose",
    "confidence": "The model's estimate of the chance that its choice is right, from 0 to 1",
    "evidence": "What in the text did most for that label",
    "runner_up": "The model's second choice",
    "runner_up_confidence": "Its estimate of the chance that the second choice is right",
    "resembles_none": "Yes if the text is unlike all the known authors; the name given is then only the nearest",
    "labels": "The labels suggested, best first",
    "names": "The names of the labels suggested, best first",
    "scores": "The score of each, from 0 to 1",
    "section": "The number of the section in its text",
    "start": "How many characters into the text the section starts",
    "heading": "The section's first line",
}
CLASSES = {
    "label": "The true label",
    "documents": "How many of those tested have it",
    "right": "How many of them the model gave it to",
    "precision": "Of those that the model gave this label, the share that have it",
    "recall": "Of those that have this label, the share that the model found",
    "f1": "Precision and recall in one figure, from 0 to 1",
}
CONFUSION = {
    "label": PREDICTIONS["label"],
    "predicted": PREDICTIONS["predicted"],
    "documents": "How many with that true label got that choice",
    "share": "Their share of all with that true label",
}
PARTS = {
    "label": CLASSES["label"],
    "documents": CLASSES["documents"],
    "title": "The share labelled rightly from the title alone",
    "abstract": "The share labelled rightly from the abstract alone",
    "both": "The share labelled rightly from both",
}
KANJI = {
    "kanji": "How many characteristic kanji of each domain the model used",
    "accuracy": "The share of tests that it got right",
    "right": "How many tests it got right",
}

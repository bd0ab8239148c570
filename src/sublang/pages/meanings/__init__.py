"""What the columns of the reports' tables mean, in words for someone who has not read the manual."""

DOCUMENT = {"id": "The document's identifier, or the name of its file", "title": "The document's title"}
USES = {"frequency": "How many times it occurs", "documents": "How many documents have it"}

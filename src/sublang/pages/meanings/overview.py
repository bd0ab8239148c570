"""The measures and columns of an overview."""

_IMPACT = {
    "documents": "How many documents",
    "citations": "Times they are cited, by the database's count",
    "citations_per_document": "The mean, over those with a count",
    "h_index": "h documents have h citations or more each",
    "g_index": "The top g documents have g² citations in all",
    "m_index": "h for each year since the first document",
    "normalised_citations": "1 is as cited as the mean document of the same year here",
    "local_citations": "Times cited by documents of this set",
}
YEARS = _IMPACT | {
    "year": "Of publication",
    "citations": "Times that year's documents have been cited since",
    "citations_per_year": "Mean citations for each year of a document's age",
    "cited_documents": "Cited at least once",
    "authors": "Different people",
    "authors_per_document": "The mean length of the author list",
    "median_authors": "Its median length",
}
NAMES = _IMPACT | {
    "name": "With its variants, unless they were kept apart",
    "first_year": "Of its first document",
    "last_year": "Of its latest",
    "zone": "Bradford's: 1 is the core, with a third of the documents",
    "fractional": "A document with n authors counts 1/n",
    "single_country": "With no other country",
    "multiple_country": "Shared with another country",
    "corresponding_single": "Has the corresponding author; no other country",
    "corresponding_multiple": "Has the corresponding author; shared",
}
TYPES = _IMPACT | {"name": "As the database calls it"}
DOCUMENTS = _IMPACT | {
    "name": "First author, year and title",
    "citations": "Times cited, by the database's count",
    "citations_per_year": "For each year of its age, both ends counted",
    "year": "Of publication",
    "source": "The journal, book or proceedings",
    "doi": "Its Digital Object Identifier",
}
REFERENCES = {
    "name": "The cited work",
    "documents": "How many documents cite it",
    "citations": "How many entries in their reference lists",
    "is_in_corpus": "Whether it is itself one of the documents",
}
MISSING = {"field": "Of a record", "missing": "Records without it", "percent": "Of all records"}
MERGES = {
    "kind": "The table that the name is in",
    "name": "What it is counted as",
    "form": "How it was written",
    "count": "How often",
    "reason": "Why they are taken for one",
}
MEASURE_COLUMNS = {"measure": "Its name in the workbook", "value": "For the whole set", "meaning": "How it is counted"}
MEASURES = _IMPACT | {
    "documents": "Records, with or without an abstract, after duplicates were merged",
    "citations_per_year": YEARS["citations_per_year"],
    "cited_documents": YEARS["cited_documents"],
    "h_core_citations": "Citations of the h most cited documents",
    "first_year": "Of the earliest document",
    "last_year": "Of the latest, which may not be a whole year",
    "reference_year": "Ages are counted up to this year",
    "annual_growth_percent": "The steady rate that leads from the first year's output to the last's",
    "average_age": "Years from publication to the reference year",
    "sources": "Different journals, books and proceedings",
    "authors": YEARS["authors"],
    "institutions": "Different institutions in the addresses",
    "countries": "Different countries in the addresses",
    "references": "Different works cited",
    "authors_per_document": YEARS["authors_per_document"],
    "single_author_documents": "Documents with one author",
    "international_percent": "Of the documents with a country, those with two or more",
    "references_per_document": "The mean, over the documents with references",
}

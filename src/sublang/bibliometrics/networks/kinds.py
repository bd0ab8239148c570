"""The nine kinds of network, and what suits each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sublang.bibliometrics.authors import authors
from sublang.bibliometrics.countries import countries
from sublang.bibliometrics.institutions import institutions
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.networks.papers import papers
from sublang.bibliometrics.references import cited_authors, cited_sources, references
from sublang.bibliometrics.sources import sources
from sublang.corpus import Corpus
from sublang.errors import OptionError

Relation = Literal["co-authorship", "co-citation", "bibliographic coupling", "citation"]

_ADDRESSES = (
    "addresses. Export the records again: in Web of Science choose 'Full Record', and in Scopus tick 'Affiliations' "
    "under 'Bibliographical information'. OpenAlex, PubMed and Dimensions have them too, and Lens does not."
)
REFERENCES = (
    "cited references. Export the records again: in Web of Science choose 'Full Record and Cited References' as plain "
    "text or tab-delimited, and in Scopus tick 'Include references'. PubMed's text files have none."
)
_AUTHORS = "authors. Export the records again with their authors, or call a table's column of them 'authors'."
_SOURCES = "a source. Export the records again with the journal's title, or call a table's column of them 'source'."


@dataclass(frozen=True)
class Kind:
    singular: str
    plural: str
    relation: Relation
    items: Callable[[Corpus, Merging], Items]
    needs: str  # what the records must have, and how to export it
    size: int
    repulsion: float
    max_per_document: int | None = None
    resolution: float = 1  # At 1, a sparse network falls into more clusters than can be told apart.

    @property
    def is_of_documents(self) -> bool:
        return self.items is papers


KINDS = {
    "authors": Kind("author", "authors", "co-authorship", authors, _AUTHORS, 300, -1, 25, 0.5),
    "institutions": Kind("institution", "institutions", "co-authorship", institutions, _ADDRESSES, 200, 0, 50),
    "countries": Kind("country", "countries", "co-authorship", countries, _ADDRESSES, 100, 0, resolution=0.7),
    "references": Kind("reference", "references", "co-citation", references, REFERENCES, 300, 0),
    "cited-sources": Kind("cited source", "cited sources", "co-citation", cited_sources, REFERENCES, 200, 1),
    "cited-authors": Kind("cited author", "cited authors", "co-citation", cited_authors, REFERENCES, 300, 1),
    "documents": Kind("document", "documents", "bibliographic coupling", papers, REFERENCES, 500, 0),
    "sources": Kind("source", "sources", "bibliographic coupling", sources, _SOURCES, 100, 0),
    "citations": Kind("document", "documents", "citation", papers, REFERENCES, 500, -1, resolution=0.4),
}


def kind_named(name: str) -> Kind:
    if not isinstance(name, str) or (key := name.lower().replace("_", "-")) not in KINDS:
        raise OptionError(f"There is no kind of network '{name}'. The kind comes first: {', '.join(KINDS)}.")
    return KINDS[key]

"""Where each kind of JSON keeps the fields of a record."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sublang.formats.documents.paths import People


@dataclass(frozen=True)
class JsonDialect:
    format: str
    marks: tuple[str, ...]  # a record has all the keys of one of them
    fields: Mapping[str, str]
    people: People | None = None


_CSL_FIELDS = {
    "id": "id",
    "title": "title + subtitle",
    "text": "abstract",
    "year": "issued.date-parts | issued.raw | issued.literal | issued | published.date-parts | "
    "published-print.date-parts | published-online.date-parts",
    "doi": "DOI",
    "keywords": "keyword",
    "source": "container-title",
    "categories": "subject",
    "citations": "is-referenced-by-count",
    "references": "reference",
    "volume": "volume",
    "pages": "page",
    "article_number": "article-number",
}
_CSL_PEOPLE = People("author", "family + given | literal | name | .", "ORCID", "affiliation.name")
_DIALECTS = (
    JsonDialect("crossref", ("DOI is-referenced-by-count", "DOI member"), _CSL_FIELDS, _CSL_PEOPLE),
    JsonDialect("csl-json", ("title issued", "title container-title", "id type title DOI"), _CSL_FIELDS, _CSL_PEOPLE),
    JsonDialect(
        "europepmc",
        ("source pubYear", "source authorString"),
        {
            "id": "id",
            "title": "title",
            "text": "abstractText",
            "year": "pubYear | firstPublicationDate",
            "doi": "doi",
            "keywords": "keywordList.keyword",
            "authors": "authorString",
            "source": "journalInfo.journal.title | journalTitle | bookOrReportDetails.publisher",
            "citations": "citedByCount",
            "index_keywords": "meshHeadingList.meshHeading.descriptorName",
            "volume": "journalInfo.volume | journalVolume",
            "pages": "pageInfo",
        },
        People(
            "authorList.author",
            "lastName + firstName | fullName | collectiveName",
            "authorId.value",
            "authorAffiliationDetailsList.authorAffiliation.affiliation | affiliation",
        ),
    ),
    JsonDialect(
        "eric",
        ("publicationdateyear", "id peerreviewed"),
        {"id": "id", "title": "title", "text": "description", "year": "publicationdateyear", "doi": "url"}
        | {"authors": "author", "source": "source", "index_keywords": "subject", "type": "publicationtype"},
    ),
    JsonDialect(
        "clinicaltrials-json",
        ("protocolSection",),
        {
            "id": "protocolSection.identificationModule.nctId",
            "title": "protocolSection.identificationModule.briefTitle | "
            "protocolSection.identificationModule.officialTitle",
            "text": "protocolSection.descriptionModule.briefSummary | "
            "protocolSection.descriptionModule.detailedDescription",
            "year": "protocolSection.statusModule.startDateStruct.date | "
            "protocolSection.statusModule.studyFirstPostDateStruct.date",
            "keywords": "protocolSection.conditionsModule.keywords",
            "categories": "protocolSection.conditionsModule.conditions",
            "references": "protocolSection.referencesModule.references.citation",
            "status": "protocolSection.statusModule.overallStatus",
            "sponsor": "protocolSection.sponsorCollaboratorsModule.leadSponsor.name",
        },
    ),
    JsonDialect(
        "semanticscholar",
        ("paperId title externalIds", "paperId title authors", "paperId title citationCount"),
        {"id": "paperId", "title": "title", "text": "abstract", "year": "year | publicationDate"}
        | {"doi": "externalIds.DOI | doi", "source": "journal.name | venue", "categories": "fieldsOfStudy"}
        | {"citations": "citationCount", "references": "references.paperId", "volume": "journal.volume"}
        | {"pages": "journal.pages"},
        People("authors", "name | .", "externalIds.ORCID", "affiliations"),
    ),
    JsonDialect(
        "datacite",
        ("titles creators",),
        {"id": "id", "title": "titles.title", "text": "descriptions.description", "year": "publicationYear"}
        | {"doi": "doi", "keywords": "subjects.subject", "source": "container.title | publisher.name | publisher"}
        | {"citations": "citationCount"},
        People("creators", "name", "nameIdentifiers.nameIdentifier", "affiliation.name | affiliation"),
    ),
)
_MARKS = [(frozenset(mark.split()), dialect) for dialect in _DIALECTS for mark in dialect.marks]


def json_dialect_of(record: dict[str, Any]) -> JsonDialect | None:
    # No dialect has a field of this name, so the record is the user's own.
    if "text" in record:
        return None
    return next((dialect for keys, dialect in _MARKS if keys <= record.keys()), None)

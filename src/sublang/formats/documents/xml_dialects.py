"""Where each kind of XML keeps the fields of a record. Paths are ElementTree's, without namespaces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from sublang.formats.documents import xml_repairs
from sublang.formats.documents.paths import People


@dataclass(frozen=True)
class XmlDialect:
    format: str
    signature: str  # found near the top of such a file
    records: Mapping[str, str]  # each record's tag, and a path that tells it from a wrapper of the same name
    fields: Mapping[str, str]
    people: People | None = None
    repair: Callable[[Element], None] | None = None  # brings a record to a shape that paths can read
    is_full_text: bool = False


def _marc(*places: str, joint: str = " | ") -> str:
    return joint.join(f"datafield[@tag='{place[:3]}']/subfield[@code='{place[3]}']" for place in places)


_PUBMED = XmlDialect(
    "pubmed-xml",
    r"<Pubmed(?:Book)?Article(?:Set)?[\s>/]",
    {"PubmedArticle": ".", "PubmedBookArticle": "."},
    {
        "id": "*/PMID",
        "title": "*/Article/ArticleTitle | */ArticleTitle | .//VernacularTitle | */Book/BookTitle",
        "text": ".//Abstract/AbstractText | */OtherAbstract[@Language='eng']/AbstractText | "
        "*/OtherAbstract/AbstractText",
        "year": ".//PubDate/Year | .//PubDate/MedlineDate | .//ArticleDate/Year",
        "doi": "*/ArticleIdList/ArticleId[@IdType='doi'] | .//ELocationID[@EIdType='doi']",
        "keywords": "*/KeywordList/Keyword",
        "source": "*/Article/Journal/Title | */Book/BookTitle",
        "categories": "*/MeshHeadingList/MeshHeading/*[@MajorTopicYN='Y']/../DescriptorName",
        "index_keywords": "*/MeshHeadingList/MeshHeading/DescriptorName",
        "references": "*/ReferenceList//Reference",
        "volume": "*/Article/Journal/JournalIssue/Volume | */Book/Volume",
        "pages": ".//Pagination/MedlinePgn | .//Pagination/StartPage",
        "type": ".//PublicationType",
        "language": ".//Language",
    },
    People(
        "*/Article/AuthorList/Author | */AuthorList/Author | */Book/AuthorList/Author",
        "LastName + ForeName + CollectiveName",
        "Identifier[@Source='ORCID']",
        "AffiliationInfo/Affiliation | Affiliation",
    ),
    xml_repairs.pubmed,
)
_JATS = XmlDialect(
    "jats",
    r"<(?:article-meta|journal-meta|pmc-articleset)[\s>]|<article[\s>](?:(?!<article).)*?<front[\s>]",
    {"article": "."},
    {
        "title": "front//title-group/article-title + front//title-group/subtitle | front//article-title",
        "text": "front//abstract + body + p",
        "year": "front//pub-date[@pub-type='ppub']/year | front//pub-date[@pub-type='collection']/year | "
        "front//pub-date/year",
        "doi": "front//article-id[@pub-id-type='doi']",
        "keywords": "front//kwd",
        "source": "front//journal-title",
        "addresses": "front//aff",
        "references": ".//ref-list/ref",
        "volume": "front/article-meta/volume",
        "pages": "front/article-meta/fpage",
        "last_page": "front/article-meta/lpage",
        "article_number": "front/article-meta/elocation-id",
    },
    People(
        "front/article-meta/contrib-group/contrib[@contrib-type='author'] | front/article-meta/contrib-group/contrib",
        "collab | name/surname + name/given-names | name-alternatives/name[1]/* | string-name",
        "contrib-id[@contrib-id-type='orcid']",
        "aff",
    ),
    xml_repairs.jats,
    is_full_text=True,
)
_TEI = XmlDialect(
    "tei",
    r"<(?:\w+:)?(?:teiHeader|TEI|TEI\.2|teiCorpus)[\s>]",
    {"TEI": ".", "TEI.2": "."},
    {
        "title": "teiHeader//titleStmt/title[@type='main'] | teiHeader//titleStmt/title | teiHeader//analytic/title",
        "text": "teiHeader//abstract + text//body | teiHeader//abstract + text",
        "year": "teiHeader//sourceDesc//date | teiHeader//publicationStmt/date",
        "doi": "teiHeader//idno[@type='DOI'] | teiHeader//idno[@type='doi']",
        "keywords": "teiHeader//keywords//term | teiHeader//keywords//item | teiHeader//keywords",
        "source": "teiHeader//monogr/title[@level='j']",
        "references": "text//listBibl/biblStruct + text//listBibl/bibl",
        "volume": "teiHeader//biblScope[@unit='volume']",
        "pages": "teiHeader//biblScope[@unit='page']",
    },
    People(
        "teiHeader//analytic/author | teiHeader//titleStmt/author",
        "persName/surname + persName/forename | persName | name | .",
        "idno[@type='ORCID']",
        "affiliation",
    ),
    xml_repairs.tei,
    is_full_text=True,
)
_ENDNOTE = XmlDialect(
    "endnote-xml",
    r"<records>\s*<record>.*?<(?:ref-type|titles|rec-number)[\s>]",
    {"record": "."},
    {
        "id": "accession-num",
        "title": "titles/title",
        "text": "abstract",
        "year": "dates/year | dates/pub-dates/date",
        "doi": "electronic-resource-num | urls//url",
        "keywords": "keywords/keyword",
        "authors": "contributors/authors/author",
        "source": "titles/secondary-title | periodical/full-title",
        "addresses": "auth-address",
        "volume": "volume",
        "pages": "pages",
        "language": "language",
        "label": "label",
    },
    repair=xml_repairs.endnote,
)
_MODS = XmlDialect(
    "mods",
    r"<(?:\w+:)?mods(?:Collection)?[\s>]",
    {"mods": "."},
    {
        "id": "recordInfo/recordIdentifier",
        "title": "titleInfo[1]/title + titleInfo[1]/subTitle",
        "text": "abstract",
        "year": "originInfo/dateIssued | relatedItem[@type='host']//dateIssued | .//part/date | "
        "originInfo/copyrightDate | originInfo/dateCreated",
        "doi": "identifier[@type='doi'] | location/url",
        "keywords": "subject/topic",
        "source": "relatedItem[@type='host']/titleInfo/title",
        "volume": ".//part/detail[@type='volume']/number",
        "pages": ".//part/extent/start",
        "last_page": ".//part/extent/end",
    },
    People("name", "namePart[@type='family'] + namePart[@type='given'] | namePart", "nameIdentifier", "affiliation"),
    xml_repairs.mods,
)
_MARC = XmlDialect(
    "marcxml",
    r"<(?:\w+:)?(?:datafield|controlfield)\s",
    {"record": "datafield"},
    {
        "id": "controlfield[@tag='001']",
        "title": _marc("245a", "245b", joint=" + "),
        "text": _marc("520a", "520b", joint=" + "),
        "year": _marc("264c", "260c") + " | year | " + _marc("773g"),
        "doi": f"datafield[@tag='024'][subfield='doi']/subfield[@code='a'] | {_marc('856u')}",
        "keywords": _marc("653a"),
        "source": _marc("773t"),
        "index_keywords": _marc("650a"),
    },
    People("author", "subfield[@code='a']", "subfield[@code='0'] + subfield[@code='1']", "subfield[@code='u']"),
    xml_repairs.marc,
)
_DUBLIN_CORE = XmlDialect(
    "dublin-core",
    r"<(?:\w+:)?dc[\s>]",
    {"dc": "."},
    {"title": "title", "text": "abstract | description", "year": "issued | date", "doi": "doi"}
    | {"keywords": "subject", "authors": "creator", "source": "source", "type": "type", "language": "language"},
    repair=xml_repairs.dublin_core,
)
_ATOM = XmlDialect(
    "atom",
    r"<feed[\s>]",
    {"entry": "."},
    {"id": "id", "title": "title", "text": "content | summary", "year": "published | updated", "doi": "doi"}
    | {"source": "journal_ref"},
    People("author", "name", addresses="affiliation"),
)
_RSS = XmlDialect(
    "rss",
    r"<rss[\s>]",
    {"item": "."},
    {"id": "guid", "title": "title", "text": "encoded | description", "year": "pubDate | date"}
    | {"doi": "doi | identifier", "authors": "creator", "categories": "category"},
)
XML_DIALECTS = (_PUBMED, _JATS, _TEI, _MODS, _MARC, _DUBLIN_CORE, _ENDNOTE, _ATOM, _RSS)

"""What each database calls the columns that sublang uses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sublang.formats.grid import name_key

CORE_ROLES = ("id", "title", "text", "year", "doi", "keywords")
SHARED_ROLES = (
    *("authors", "source", "categories", "citations", "index_keywords", "full_names", "author_ids", "addresses"),
    *("corresponding_address", "institutions", "countries", "references", "volume", "pages"),
)


@dataclass(frozen=True)
class Layout:
    """`columns` gives each role's names, best first and separated by bars. Any set of `marks` identifies it."""

    name: str
    columns: Mapping[str, str]
    marks: tuple[str, ...] = ()
    list_separator: str = ";"

    def keys(self, role: str) -> list[str]:
        return [name_key(name) for name in self.columns.get(role, "").split("|") if name]

    def matches(self, keys: Collection[str]) -> bool:
        return any(all(name_key(name) in keys for name in mark.split("|")) for mark in self.marks)


WEB_OF_SCIENCE = Layout(
    "wos",
    {
        "id": "UT|UT (Unique WOS ID)|UT (Unique ID)",
        "title": "TI|Article Title",
        "text": "AB|Abstract",
        "year": "PY|Publication Year|EA|Early Access Date",
        "doi": "DI|DOI",
        "keywords": "DE|Author Keywords",
        "authors": "AU|Authors|AF|Author Full Names",
        "source": "SO|Source Title",
        "categories": "WC|WoS Categories|SC|Research Areas",
        "citations": "TC|Times Cited, WoS Core|Z9|Times Cited, All Databases",
        "index_keywords": "ID|Keywords Plus",
    },
    ("PT|TI", "TI|UT", "AU|TI|SO", "UT (Unique WOS ID)", "Article Title|Source Title|Publication Type"),
)
SCOPUS = Layout(
    "scopus",
    {
        "id": "EID",
        "title": "Title|Titles",
        "text": "Abstract",
        "year": "Year",
        "doi": "DOI",
        "keywords": "Author Keywords",
        "authors": "Authors",
        "source": "Source title",
        "citations": "Cited by",
        "index_keywords": "Index Keywords|Indexed Keywords",
    },
    ("EID|Title", "EID|Titles", "Source title|Cited by|Year", "Authors|Title|Year|Source title"),
)
DIMENSIONS = Layout(
    "dimensions",
    {
        "id": "Publication ID",
        "title": "Title",
        "text": "Abstract",
        "year": "PubYear|Publication Date",
        "doi": "DOI",
        "authors": "Authors",
        "source": "Source title|Source title/Anthology title|Anthology title",
        "categories": "Fields of Research (ANZSRC 2020)|FOR (ANZSRC) Categories",
        "citations": "Times cited",
        "index_keywords": "MeSH terms",
    },
    ("Publication ID|PubYear",),
)
LENS = Layout(
    "lens",
    {
        "id": "Lens ID",
        "title": "Title",
        "text": "Abstract",
        "year": "Publication Year|Date Published",
        "doi": "DOI",
        "keywords": "Keywords",
        "authors": "Author/s|Inventors",
        "source": "Source Title",
        "categories": "Fields of Study|CPC Classifications",
        "citations": "Citing Works Count|Cited by Patent Count",
        "index_keywords": "MeSH Terms",
    },
    ("Lens ID",),
)
IEEE = Layout(
    "ieee",
    {
        "title": "Document Title",
        "text": "Abstract",
        "year": "Publication Year",
        "doi": "DOI",
        "keywords": "Author Keywords",
        "authors": "Authors",
        "source": "Publication Title",
        "citations": "Article Citation Count",
        "index_keywords": "IEEE Terms",
    },
    ("Document Title|Publication Title",),
)
OPENALEX = Layout(
    "openalex",
    {
        "id": "id",
        "title": "title|display_name",
        "text": "abstract",
        "year": "publication_year|publication_date",
        "doi": "doi",
        "keywords": "keywords.display_name",
        "authors": "authorships.author.display_name|authorships.raw_author_name",
        "source": "primary_location.source.display_name",
        "categories": "topics.display_name|primary_topic.display_name",
        "citations": "cited_by_count",
    },
    ("display_name|publication_year", "cited_by_count|publication_year", "authorships.author.display_name"),
    list_separator="|",
)
CNKI = Layout(
    "cnki",
    {
        "title": "Title-题名",
        "text": "Summary-摘要",
        "year": "Year-年|PubTime-发表时间",
        "doi": "DOI-DOI|DOI",
        "keywords": "Keyword-关键词",
        "authors": "Author-作者",
        "source": "Source-文献来源",
    },
    ("Title-题名",),
)
DATABASES = (WEB_OF_SCIENCE, DIMENSIONS, LENS, IEEE, OPENALEX, SCOPUS, CNKI)

# For a table from anywhere else.
ABSTRACT_NAMES = "abstract|abstracts|abstract note|abstract text|抄録|要旨|摘要|초록|résumé|resumen|resumo|аннотация"
BODY_NAMES = "text|texts|full text|body|content|contents|本文|正文|texte|texto|tekst"
WEAK_TEXT_NAMES = "ab|description|summary|zusammenfassung|samenvatting|概要|内容"
ANY_TABLE = Layout(
    "",
    {
        "id": "id|doc id|document id|paper id|record id|pmid|key",
        "title": "title|article title|document title|item title|paper title|headline|ti|タイトル|標題|題名|论文名|"
        "题名|标题|篇名|제목|titre|titel|título|titolo|название",
        "text": f"{ABSTRACT_NAMES}|{BODY_NAMES}|{WEAK_TEXT_NAMES}",
        "year": "year|publication year|pub year|year published|py|出版年|発行年|年份|年|année|jahr|año|ano|jaar",
        "doi": "doi|item doi",
        "keywords": "keywords|keyword|author keywords|manual tags|キーワード|关键词|mots-clés|palabras clave",
    },
)
DATE_NAMES = "date|publication date|published|date published"
AUTHOR_NAMES = "authors|author|author(s)|first author|creator|au|著者|作者"

KNOWN_NAMES = frozenset(key for layout in (*DATABASES, ANY_TABLE) for role in CORE_ROLES for key in layout.keys(role))


def layout_of(columns: Collection[str]) -> Layout:
    keys = {name_key(name) for name in columns}
    # A table that sublang wrote keeps the database's other columns, but has the core ones under our names.
    if keys >= set(CORE_ROLES):
        return ANY_TABLE
    return next((layout for layout in DATABASES if layout.matches(keys)), ANY_TABLE)

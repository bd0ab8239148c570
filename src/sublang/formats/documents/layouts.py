"""What each database calls the columns that sublang uses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sublang.corpus.columns import ABSTRACT_NAMES, BODY_NAMES
from sublang.formats.grid import name_key

CORE_ROLES = ("id", "title", "text", "year", "doi", "keywords")
# These take the place of the columns that fill them, which are often long.
DETAIL_ROLES = (
    *("full_names", "author_ids", "addresses", "corresponding_address", "institutions", "countries", "references"),
    *("volume", "pages"),
)
SHARED_ROLES = ("authors", "source", "categories", "citations", "index_keywords", *DETAIL_ROLES)
# What `details` makes shared columns from.
PART_ROLES = ("last_page", "article_number", "database_ids", "orcids", "researcher_ids", "author_addresses")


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
        "full_names": "AF|Author Full Names",
        "orcids": "OI|ORCIDs",
        "researcher_ids": "RI|Researcher Ids",
        "addresses": "C1|Addresses",
        "corresponding_address": "RP|Reprint Addresses",
        "institutions": "C3|Affiliations",
        "references": "CR|Cited References",
        "volume": "VL|Volume",
        "pages": "BP|Start Page",
        "last_page": "EP|End Page",
        "article_number": "AR|Article Number",
    },
    ("PT|TI", "TI|UT", "AU|TI|SO", "UT (Unique WOS ID)", "Article Title|Source Title|Publication Type"),
)
# Scopus translates the headings into the language of its pages.
_SCOPUS_TITLES = (
    "Title|Titles|文献标题|标题|文獻標題|標題|タイトル|文献タイトル|Название|Название документа|Título|Titre|Titel"
)
SCOPUS = Layout(
    "scopus",
    {
        "id": "EID",
        "title": _SCOPUS_TITLES,
        "text": "Abstract|摘要|抄録|Краткое описание|Аннотация|Resumen|Resumo|Résumé",
        "year": "Year|年份|年|出版年|Год|Año|Ano|Année|Jahr",
        "doi": "DOI",
        "keywords": "Author Keywords|作者关键字|作者关键词|作者關鍵字|著者キーワード|Ключевые слова автора|"
        "Palabras clave de autor|Palabras clave del autor|Palavras-chave do autor|Palavras-chave de autor",
        "authors": "Authors|作者|著者名|著者|Авторы|Autores|Auteurs|Autoren",
        "source": "Source title|来源出版物名称|來源出版物名稱|出版物名|Название источника|Título de la fuente|"
        "Título da fonte",
        "citations": "Cited by|施引文献|被引用文獻|被引用数|Цитирования|Цитирование|Citado por|Cité par",
        "index_keywords": "Index Keywords|Indexed Keywords|索引关键字|索引關鍵字|索引キーワード|"
        "Ключевые слова указателя|Palabras clave indexadas|Palavras-chave indexadas",
        "full_names": "Author full names",
        "database_ids": "Author(s) ID|Author Ids|作者 ID|著者ID|Идентификатор автора(ов)|ID de autor(es)|"
        "ID do(s) autor(es)",
        "addresses": "Affiliations|归属机构|機構|著者所属機関|Организации|Afiliaciones|Afiliações",
        "author_addresses": "Authors with affiliations|带归属机构的作者|著者 + 所属機関|Авторы организаций|"
        "Autores con afiliaciones|Autores com afiliações",
        "corresponding_address": "Correspondence Address|通讯地址|通訊地址|連絡先住所|Адрес для корреспонденции|"
        "Dirección de correspondencia|Endereço de correspondência",
        "references": "References|参考文献|參考文獻|Пристатейные ссылки|Referencias|Referências",
        "volume": "Volume|卷|巻|Том|Volumen",
        "pages": "Page start|起始页码|起始頁碼|開始ページ|Страница начала|Página de inicio|Página inicial",
        "last_page": "Page end|结束页码|結束頁碼|終了ページ|Страница окончания|Página final",
        "article_number": "Art. No.|论文编号|論文編號|論文番号|Статья №",
    },
    (
        *(f"EID|{title}" for title in _SCOPUS_TITLES.split("|")),
        *("Source title|Cited by|Year", "Authors|Title|Year|Source title", "来源出版物名称|年份", "出版物名|被引用数"),
        *("Название источника|Год", "Título de la fuente|Año", "Título da fonte|Ano"),
    ),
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
        "addresses": "Authors (Raw Affiliation)",
        "corresponding_address": "Corresponding Authors|Corresponding Author",
        "author_addresses": "Authors Affiliations|Authors Affiliations - Name of Research organization",
        "institutions": "Research Organizations - standardized",
        "countries": "Country of standardized research organization|Country of Research organization",
        "references": "Cited references",
        "volume": "Volume",
        "pages": "Pagination",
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
        "references": "References",
        "volume": "Volume",
        "pages": "Start Page",
        "last_page": "End Page",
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
        "addresses": "Author Affiliations",
        "volume": "Volume",
        "pages": "Start Page",
        "last_page": "End Page",
    },
    ("Document Title|Publication Title",),
)
OPENALEX = Layout(
    "openalex",
    {
        "id": "id|Work ID",
        "title": "title|display_name",
        "text": "abstract",
        "year": "publication_year|Year|publication_date|Date",
        "doi": "doi",
        "keywords": "keywords.display_name|Keyword|Keywords",
        "authors": "authorships.author.display_name|authorships.raw_author_name|Author|Authors",
        "source": "primary_location.source.display_name|Source",
        "categories": "topics.display_name|primary_topic.display_name|Topic",
        "citations": "cited_by_count|Citation count",
        "author_ids": "authorships.ids",
        "database_ids": "authorships.author.id|Author IDs",
        "orcids": "authorships.author.orcid|ORCID|ORCIDs",
        "addresses": "authorships.addresses",
        "author_addresses": "authorships.raw_affiliation_strings",
        "corresponding_address": "authorships.corresponding_address",
        "institutions": "authorships.institutions.display_name|Institution|Institutions",
        "countries": "authorships.countries|Country|Countries",
        "references": "referenced_works",
        "volume": "biblio.volume|Volume",
        "pages": "biblio.first_page|First page",
        "last_page": "biblio.last_page|Last page",
    },
    (
        *("display_name|publication_year", "cited_by_count|publication_year", "authorships.author.display_name"),
        *("Work ID|Title|Citation count", "Work ID|Title|Author IDs", "Title|Author|Citation count|Open access"),
    ),
    list_separator="|",
)
CLINICAL_TRIALS = Layout(
    "clinicaltrials",
    {
        "id": "NCT Number",
        "title": "Study Title|Title",
        "text": "Brief Summary",
        "year": "Start Date|First Posted",
        "categories": "Conditions",
    },
    ("NCT Number|Study Title", "NCT Number|Title"),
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
DATABASES = (WEB_OF_SCIENCE, DIMENSIONS, LENS, IEEE, OPENALEX, SCOPUS, CNKI, CLINICAL_TRIALS)
# For readers that name each field after its role.
BY_ROLE = Layout("records", {role: role for role in (*CORE_ROLES, *SHARED_ROLES, "last_page", "article_number")})

# For a table from anywhere else.
WEAK_TEXT_NAMES = "ab|description|dc:description|summary|zusammenfassung|samenvatting|概要|内容"
ANY_TABLE = Layout(
    "",
    {
        "id": "id|doc id|document id|paper id|record id|pmid|key",
        "title": "title|article title|document title|item title|paper title|headline|ti|タイトル|標題|題名|论文名|"
        "题名|标题|篇名|제목|titre|titel|título|titolo|название|dc:title",
        "text": f"{ABSTRACT_NAMES}|{BODY_NAMES}|{WEAK_TEXT_NAMES}",
        "year": "year|publication year|pub year|year published|py|出版年|発行年|年份|年|année|jahr|año|ano|jaar",
        "doi": "doi|item doi|prism:doi",
        "keywords": "keywords|keyword|author keywords|manual tags|キーワード|关键词|mots-clés|palabras clave",
    },
)
DATE_NAMES = "date|publication date|published|date published|dc:date|prism:coverDate"
CITATION_NAMES = "citations|cited by|times cited|citation count|cited by count|cites|被引|被引用数"

KNOWN_NAMES = frozenset(key for layout in (*DATABASES, ANY_TABLE) for role in CORE_ROLES for key in layout.keys(role))


def layout_of(columns: Collection[str]) -> Layout:
    keys = {name_key(name) for name in columns}
    # A table that sublang wrote keeps the database's other columns, but has the core ones under our names.
    if keys >= set(CORE_ROLES):
        return ANY_TABLE
    return next((layout for layout in DATABASES if layout.matches(keys)), ANY_TABLE)

"""PubMed's XML."""

import re
from itertools import chain
from xml.etree.ElementTree import Element

from sublang.errors import FormatError
from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import CORE_ROLES, SHARED_ROLES, Layout
from sublang.formats.source import Source
from sublang.formats.xml_text import closed_elements, text_of

ROOTS = ("PubmedArticleSet", "PubmedArticle", "PubmedBookArticleSet")
_LAYOUT = Layout("pubmed", {role: role for role in (*CORE_ROLES, *SHARED_ROLES)})


def read_pubmed_xml(source: Source, choices: Choices) -> Batch:
    records, broken = [], []
    text = source.text()
    try:
        # Batches that were fetched one by one are often saved end to end.
        parts = filter(str.strip, re.split(r"(?<=</PubmedArticleSet>)\ufeff?", text))
        for element in chain.from_iterable(map(closed_elements, parts)):
            if element.tag == "math":
                _flatten_formula(element)
            elif element.tag in ("PubmedArticle", "PubmedBookArticle"):
                records.append(_record(element))
                element.clear()
    except FormatError:
        # What follows a fault cannot be parsed, so only a file that is cut short is read in part.
        if not records or len(re.findall("</Pubmed(?:Book)?Article>", text)) > len(records):
            raise
        broken.append(f"the file is cut short after record {len(records)}")
    table, _ = with_roles(frame_of(records), _LAYOUT, choices)
    return Batch("pubmed-xml", table, tuple(broken))


def _flatten_formula(math: Element) -> None:
    tokens = (part.text or "" for part in math.iter() if not part.tag.startswith("annotation"))
    math.text = "".join(token.strip() for token in tokens)
    del math[:]


def _record(article: Element) -> dict[str, str]:
    def first(*paths: str) -> str:
        return next(filter(None, (text_of(article.find(path)) for path in paths)), "")

    def every(path: str, separator: str = "; ") -> str:
        return separator.join(filter(None, map(text_of, article.iterfind(path))))

    authors = (
        ", ".join(filter(None, (text_of(author.find(part)) for part in ("LastName", "ForeName", "CollectiveName"))))
        for author in article.iterfind(".//AuthorList/Author")
    )
    headings = list(article.iterfind(".//MeshHeading"))
    major = [heading for heading in headings if heading.find("*[@MajorTopicYN='Y']") is not None]
    return {
        "id": first("*/PMID"),
        "title": first(".//ArticleTitle", ".//BookTitle", ".//VernacularTitle"),
        "text": every(".//Abstract/AbstractText", "\n") or every(".//OtherAbstract/AbstractText", "\n"),
        "year": first(".//PubDate/Year", ".//PubDate/MedlineDate", ".//ArticleDate/Year"),
        "doi": first("*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
        "keywords": every(".//KeywordList/Keyword"),
        "authors": "; ".join(authors),
        "source": first(".//Journal/Title", ".//BookTitle"),
        "categories": "; ".join(text_of(heading.find("DescriptorName")) for heading in major),
        "index_keywords": every(".//MeshHeading/DescriptorName"),
        "type": every(".//PublicationType"),
        "language": every(".//Language"),
    }

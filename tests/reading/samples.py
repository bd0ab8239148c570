"""The same two invented papers in every format, and makers of binary files."""

import io
import json
import tarfile
import zipfile

import openpyxl
import polars as pl

TEXT = "Ponds fill twice a day, and the wheel turns at the ebb."
PAPERS = [("Tidal mills", TEXT, 2019, "10.1000/a1"), ("Lock gates", "", 2021, "")]


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files, mode="w"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


def workbook(**sheets):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(packed)
    return packed.getvalue()


def parquet(table):
    packed = io.BytesIO()
    table.write_parquet(packed)
    return packed.getvalue()


def docx(body):
    spaces = 'xmlns:w="urn:w" xmlns:mc="urn:mc"'
    document = f'<?xml version="1.0"?><w:document {spaces}><w:body>{body}</w:body></w:document>'
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document})


def pdf(*pages):
    """Each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * place} 0 R" for place in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    objects.append("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>")
    for lines in pages:
        stream = "BT /F1 11 Tf 14 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        resources = f"/Resources<</Font<</F1 3 0 R>>>>/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{resources}>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()


def _csv(header, first, second):
    return f'{header}\nTidal mills,"{TEXT}",2019,10.1000/a1,{first}\nLock gates,,2021,,{second}\n'


def _pubmed(number, title, year, rest=""):
    journal = f"<Journal><PubDate><Year>{year}</Year></PubDate><Title>Waterways</Title></Journal>"
    article = f"<Article>{journal}<ArticleTitle>{title}</ArticleTitle>{rest}</Article>"
    return f"<PubmedArticle><MedlineCitation><PMID>{number}</PMID>{article}</MedlineCitation></PubmedArticle>"


INDEX = {word: [place for place, one in enumerate(TEXT.split()) if one == word] for word in TEXT.split()}
WORKS = [
    {
        "id": "https://openalex.org/W1",
        "doi": "https://doi.org/10.1000/a1",
        "display_name": "Tidal mills",
        "publication_year": 2019,
        "authorships": [{"author": {"display_name": "B. Ash"}}, {"author": {"display_name": "C. Elm"}}],
        "primary_location": {"source": {"display_name": "Waterways"}},
        "abstract_inverted_index": INDEX,
    },
    {"id": "https://openalex.org/W2", "display_name": "Lock gates", "publication_year": 2021},
]
RECORDS = [dict(zip(("title", "abstract", "year", "doi"), paper, strict=True)) for paper in PAPERS]
_NAMES = '"Ash, B.; Elm, C.",Waterways'
_DETAILS = (
    f'<ELocationID EIdType="doi">10.1000/a1</ELocationID><Abstract><AbstractText Label="AIM">{TEXT}</AbstractText>'
    "</Abstract><AuthorList><Author><LastName>Ash</LastName></Author><Author><LastName>Elm</LastName></Author>"
    "</AuthorList>"
)
_START, _END = TEXT[:23], TEXT[24:]

# By the name that the account gives each format. The first paper is by Ash and Elm, in "Waterways".
EXPORTS = {
    "wos-plain": "FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Ash, B\n   Elm, C\nTI Tidal mills\n"
    f"SO Waterways\nAB {_START}\n   {_END}\nPY 2019\nDI 10.1000/a1\nER\n\nPT J\nTI Lock gates\nPY 2021\nER\n\nEF\n",
    "wos-tab": f"PT\tAU\tTI\tSO\tAB\tPY\tDI\nJ\tAsh, B; Elm, C\tTidal mills\tWaterways\t{TEXT}\t2019\t10.1000/a1\t\n"
    "J\t\tLock gates\t\t\t2021\t\t\n",
    "scopus-csv": _csv("Title,Abstract,Year,DOI,Authors,Source title,EID", '"Ash B., Elm C.",Waterways,e1', ",,e2"),
    "dimensions-csv": "About the data: exported for a test\n"
    + _csv("Title,Abstract,PubYear,DOI,Authors,Source title,Publication ID", f"{_NAMES},p1", ",,p2"),
    "lens-csv": _csv("Title,Abstract,Publication Year,DOI,Author/s,Source Title,Lens ID", f"{_NAMES},l1", ",,l2"),
    "ieee-csv": _csv("Document Title,Abstract,Publication Year,DOI,Authors,Publication Title", _NAMES, ","),
    "cnki-csv": _csv("Title-题名,Summary-摘要,Year-年,DOI-DOI,Author-作者,Source-文献来源", _NAMES, ","),
    "openalex-csv": _csv(
        "display_name,abstract,publication_year,doi,authorships.author.display_name,"
        "primary_location.source.display_name",
        "B. Ash|C. Elm,Waterways",
        ",",
    ),
    "openalex-json": "".join(f"{json.dumps(work)}\n" for work in WORKS),
    "ris": f"TY  - JOUR\nAU  - Ash, B.\nAU  - Elm, C.\nTI  - Tidal mills\nT2  - Waterways\nAB  - {_START}\n{_END}\n"
    "PY  - 2019\nDO  - 10.1000/a1\nER  - \n\nTY  - BOOK\nT1  - Lock gates\nY1  - 2021/03//\nER  - \n",
    "medline": f"PMID- 1\nDP  - 2019 Jan\nTI  - Tidal mills\nLID - S12 [pii]\nLID - 10.1000/a1 [doi]\nAB  - {_START}\n"
    f"      {_END}\nFAU - Ash, B\nFAU - Elm, C\nJT  - Waterways\n\nPMID- 2\nDP  - 2021\nBTI - Lock gates\n",
    "endnote": f"%0 Journal Article\n%A Ash, B.\n%A Elm, C.\n%T Tidal mills\n%J Waterways\n%X {TEXT}\n%D 2019\n"
    "%R 10.1000/a1\n\n%0 Book\n%T Lock gates\n%D 2021\n",
    "cnki-noteexpress": "{Reference Type}: Journal Article\n{Title}: Tidal mills\n{Author}: Ash;Elm;\n"
    f"{{Journal}}: Waterways\n{{Year}}: 2019\n{{Abstract}}: {TEXT}\n{{DOI}}: 10.1000/a1\n\n"
    "{Reference Type}: Thesis\n{Title}: Lock gates\n{Year}: 2021\n",
    "refworks": f"RT Journal Article\nSR 1\nA1 Ash;Elm\nT1 Tidal mills\nJF Waterways\nYR 2019\nAB {TEXT}\n"
    "DO 10.1000/a1\n\nRT Dissertation\nSR 1\nT1 Lock gates\nYR 2021\n",
    "eric": f"OWN - ERIC\nTI  - Tidal mills\nAU  - Ash, B\nAU  - Elm, C\nJT  - Waterways\nDP  - 2019\nAB  - {TEXT}\n"
    "AID - http://dx.doi.org/10.1000/a1\nOID - EJ1\n\nOWN - ERIC\nTI  - Lock gates\nDP  - 2021\n",
    "cnki": "DataType: 1\nTitle-题名: Tidal mills\nAuthor-作者: Ash;Elm;\nSource-刊名: Waterways\nYear-年: 2019\n"
    f"Summary-摘要: {TEXT}\nDOI-DOI: 10.1000/a1\nDataType: 2\nTitle-题名: Lock gates\nYear-年: 2021\n",
    "cochrane": "Record #1 of 2\nID: CN-1\nAU: Ash B\nAU: Elm C\nTI: Tidal mills\nSO: Waterways\nYR: 2019\n"
    f"DOI: 10.1000/a1\nAB: {TEXT}\n\n\nRecord #2 of 2\nID: CN-2\nTI: Lock gates\nYR: 2021\n",
    "ovid": "<1>\nTitle\n  Tidal mills\nSource\n  Waterways. 4(1):5-9, 2019 May.\nAuthors\n  Ash B; Elm C\nAbstract\n"
    f"  {_START}\n  {_END}\nDigital Object Identifier\n  10.1000/a1\n\n<2>\nTitle\n  Lock gates\n"
    "Year of Publication\n  2021\n",
    "embase-text": "RECORD 1\nTITLE\n  Tidal mills\nAUTHOR NAMES\n  Ash B.;  Elm C.\nSOURCE\n"
    f"  Waterways (2019) 4:1 (5-9).\nABSTRACT\n  {_START}\n  {_END}\nDOI\n  10.1000/a1\n\nRECORD 2\nTITLE\n"
    "  Lock gates\nPUBLICATION YEAR\n  2021\n",
    "embase-csv": '"TITLE","Tidal mills"\n"AUTHOR NAMES","Ash B.","Elm C."\n"SOURCE","Waterways (2019) 4:1 (5-9)."\n'
    f'"ABSTRACT","{TEXT}"\n"DOI","10.1000/a1"\n\n"TITLE","Lock gates"\n"PUBLICATION YEAR","2021"\n',
    "proquest": f"{'_' * 60}\n\nTidal mills\n\nAuthor: Ash, B; Elm, C\n\nAbstract: {TEXT}\n\n"
    "Publication title: Waterways; Hull\n\nPublication year: 2019\n\nDOI: 10.1000/a1\n\nProQuest document ID: 1\n\n"
    f"{'_' * 60}\n\nLock gates\n\nPublication year: 2021\n\n{'_' * 60}\n\nContact ProQuest\n",
    "scopus-text": "Scopus\nEXPORT DATE: 1 May 2024\n\nAsh B., Elm C.\n1; 2\nTidal mills\n"
    f"(2019) Waterways, 4 (1), pp. 5 - 9, Cited 2 times.\nDOI: 10.1000/a1\n\nABSTRACT: {TEXT}\nSOURCE: Scopus\n\n"
    "Oak D.\nLock gates\n(2021) Canals\n\nSOURCE: Scopus\n",
    "pubmed-text": "1. Waterways. 2019 May;4(1):5-9. doi: 10.1000/a1.\n\nTidal mills\n\nAsh B(1), Elm C(1)(2).\n\n"
    f"Author information:\n(1)Mill School, Hull, UK.\n(2)Pond Unit, Cork, Ireland.\n\n{_START}\n{_END}\n\n"
    "DOI: 10.1000/a1\nPMID: 1\n\n\n2. Canals. 2021;1:2.\n\nLock gates\n\n[No authors listed]\n\nPMID: 2\n\n",
    "bibtex": "@article{a,\n author={Ash, B. and Elm, C.},\n title={{Tidal} mills},\n journal={Waterways},\n"
    f' abstract={{{_START}\n  {_END}}},\n year=2019,\n doi={{10.1000/a1}}\n}}\n\n@book{{b, title="Lock gates", '
    "year={2021}}\n",
    "pubmed-xml": '<?xml version="1.0"?>\n<PubmedArticleSet>'
    f"{_pubmed(1, 'Tidal <i>mills</i>', 2019, _DETAILS)}\n{_pubmed(2, 'Lock gates', 2021)}</PubmedArticleSet>\n",
}
TABLES = {
    "csv": pl.DataFrame(RECORDS).write_csv(),
    "tsv": pl.DataFrame(RECORDS).write_csv(separator="\t"),
    "jsonl": pl.DataFrame(RECORDS).write_ndjson(),
    "json": json.dumps(RECORDS, indent=1),
    "excel": workbook(papers=[list(RECORDS[0]), *PAPERS]),
    "parquet": parquet(pl.DataFrame(RECORDS)),
}
CONLLU = "".join(
    line if line[0] in "#\n" else line.strip().replace(" ", "\t") + "\n"
    for line in (
        "# newdoc id = mills\n",
        "1 Mills mill NOUN _ _ _ _ _ _",
        "2-3 don't _ _ _ _ _ _ _ _",
        "2 do do AUX _ _ _ _ _ _",
        "3 n't not PART _ _ _ _ _ _",
        "4 rest rest VERB _ _ _ _ _ SpaceAfter=No",
        "4.1 _ _ _ _ _ _ _ _ _",
        "5 . . PUNCT _ _ _ _ _ _",
        "\n",
        "# newdoc id = locks\n",
        "1 Locks _ _ _ _ _ _ _ _",
    )
)
TEXTS = {
    "text": TEXT,
    "markdown": "# Tidal mills\n\nPonds **fill** twice a day, and [the wheel](wheel.md) turns at the ebb.\n",
    "html": f"<!DOCTYPE html><html><head><title>Tidal mills</title></head><body><p>{TEXT}</p></body></html>",
    "docx": docx(f"<w:p><w:r><w:t>{TEXT[:3]}</w:t></w:r><w:r><w:t>{TEXT[3:]}</w:t></w:r></w:p>"),
    "pdf": pdf([TEXT]),
}


def papers(corpus):
    return corpus.table["title", "text", "year", "doi"].rows()


def texts(corpus):
    return corpus.table["text"].to_list()


def notes(corpus):
    return " ".join(note for file in corpus.account for note in file.notes)

"""Labelled text: what is kept of a record, what is refused, and what stays prose."""

import random

import pytest
from reading.samples import EXPORTS, PAPERS, TEXT, docx, papers

from sublang.errors import SublangError
from sublang.formats.documents.tagged.dialects import DIALECTS
from sublang.formats.documents.tagged.printed import PRINTOUTS

NEXIS = "".join(
    f"   {n} of 2 DOCUMENTS\n\n   The Bugle\n\n   May 4, 201{n}\n\nMill {n} opens\n\nBYLINE: Bo Ash\n\n"
    f"LENGTH: 9 words\n\nHULL: It turns.\n\nASH: At last.\n\nLOAD-DATE: May 5, 2019\n\n   Copyright 2019 Bugle\n\n"
    for n in (1, 2)
)
SAMPLES = EXPORTS | {"nexis": NEXIS}
SPEECH = ["We met by the mill, as agreed.", "And then?", "The wheel had stopped at the ebb.", "Nobody knew why."]


def repeated(frame, times=4):
    return "".join(frame.format(n=n + 1, text=SPEECH[n % 4], year=2010 + n) for n in range(times))


@pytest.mark.parametrize(
    "frame",
    [
        "Title: Mill {n}\nAuthor: Ash\nAbstract: {text}\n\n",
        "TITLE\nMill {n}\nINVENTOR\nAsh\nABSTRACT\n{text}\n\n",
        "{n}. Headline: Mill {n}\nDate: 4 May\nBody:\n{text}\n{text}\n\n",
        "Otsake: Mylly {n}\nTekijä: Ash {n}\nVuosi: {year}\nTiivistelmä: {text}\n\n",
        "【题名】水磨{n}\n【作者】某\n【摘要】{text}\n\n",
        "HD Mill {n}\nBY Ash\nPD 4 May {year}\nLP {text}\n\n",
        "QQ- Mill {n}\nZZ- {year}\nXX- {text}\n\n",
        "{n}: Ash B. Mill {n}. Waterways. {year};4(1):5-9. PMID: {n}.\n\n",
        "Result {n} of 4\n\n{text}\n\n",
        "Title,Mill {n}\nAbstract,Pond {n}\nYear,{year}\n",
    ],
)
def test_records_in_an_unlisted_layout_are_refused(read, frame):
    with pytest.raises(SublangError, match=r"looks like.*Export them as RIS"):
        read(repeated(frame))


def test_records_in_a_word_file_are_refused(read):
    lines = repeated("Title: Mill {n}\nAuthor: Ash\nAbstract: {text}\n").splitlines()
    with pytest.raises(SublangError, match="Title, Author, Abstract"):
        read(docx("".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)))


@pytest.mark.parametrize(
    "text",
    [
        repeated("ASH: {text}\nELM: {text}\nAUTHOR: {text}\n", 9),
        repeated("ASH\n{text}\n\nELM\n{text}\n\nOAK\n{text}\n\n", 9),
        repeated("Q: When was that?\nA: {year}\n", 9),
        repeated("Item: Mill {n}\nDiscussion: {text}\nAction: Ash\nDue: {n} May {year}\n\n"),
        repeated("Chapter {n}\n\nAbstract\n\n{text}\n\nKeywords: mills\n\n" + f"{TEXT}\n" * 5),
        repeated("{n}. {text}\n"),
        "Title: Mills\nAuthor: Ash\n\n" + f"{TEXT}\n" * 9,
        f"{TEXT}\n" * 40 + repeated("Title: Mill {n}\nAuthor: Ash\nYear: {year}\n"),
        f"{TEXT}\n" * 5 + repeated("{n}. Ash B. Mills. Waterways. {year};4(1):5-9.\n"),
    ],
    ids=lambda text: text[:10],
)
def test_prose_with_labels_stays_one_document(read, text):
    assert read(text).account[0].format == "text"


@pytest.mark.parametrize("kind", sorted({one.format for one in (*DIALECTS, *PRINTOUTS)} | {"bibtex"}))
def test_cut_and_shuffled_lines_give_records_or_a_clear_error(read, kind):
    chance = random.Random(kind)
    for _ in range(8):
        lines = (SAMPLES[kind] * 2).splitlines(keepends=True)
        start = chance.randrange(len(lines))
        lines[start:] = chance.sample(lines[start:], len(lines) - start)
        text = "".join(lines)
        try:
            assert len(read(text[: chance.randrange(len(text) // 2, len(text))])) >= 1
        except SublangError as error:
            assert "input.txt" in str(error)


def test_a_news_story_keeps_its_speakers_and_loses_its_labels(read):
    table = read(NEXIS).table
    assert table["title", "year", "authors", "source"].row(1) == ("Mill 2 opens", 2012, "Bo Ash", "The Bugle")
    assert table["length"][0] == "9 words"
    assert read(NEXIS, clean=False).table["text"][0].split() == "HULL: It turns. ASH: At last.".split()


def test_scopus_labels_may_be_in_any_language(read):
    assert papers(read(EXPORTS["scopus-text"].replace("ABSTRACT", "TIIVISTELMÄ"))) == PAPERS


def test_wrapped_lines_that_look_like_tags_stay_in_the_abstract(read):
    lines = ["Ponds in the", "UK Midlands were tested by", "RT PCR, and for", "NO release at night."]
    table = read("RT Journal Article\nT1 Mills\nAB " + "\n".join(lines) + "\nYR 2019\n").table
    assert table["text", "year"].rows() == [(" ".join(lines), 2019)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "PMID- 1\nTI  - Mills\nFAU - Li, Y\nAD  - Mill School, UK. a@b.example.\nFAU - Li, Y\n"
            "AUID- ORCID: 0000000100020003\nAD  - Pond Unit,\n      Ireland.\nCN  - Mill Group\n"
            "MH  - Ponds/*history\nMH  - Tides\nOT  - *mills\n",
            {
                "authors": "Li, Y; Li, Y; Mill Group",
                "author_ids": "; orcid:0000-0001-0002-0003; ",
                "addresses": "[Li, Y] Mill School, UK.\n[Li, Y] Pond Unit, Ireland.",
                "index_keywords": "Ponds/history; Tides",
                "categories": "Ponds",
                "keywords": "mills",
            },
        ),
        (
            "TY  - JOUR\nTI  - Mills\nAU  - Li, Y.\nAU  - Li, Y.\nAD  - Mill School, UK\nAD  - Pond Unit, Ireland\n"
            "SP  - 5\nEP  - 9\nN1  - References: Ash, B., Ponds (1999) Canals, 1, p. 2;\n"
            "Elm, C., Locks (2001) Canals, 3, p. 4\nER  -\n",
            {
                "authors": "Li, Y.; Li, Y.",
                "addresses": "Mill School, UK\nPond Unit, Ireland",
                "pages": "5-9",
                "references": "Ash, B., Ponds (1999) Canals, 1, p. 2\nElm, C., Locks (2001) Canals, 3, p. 4",
            },
        ),
        (
            "@article{a,\nAuthor = {Ash, Bo and Elm, Cy},\nTitle = {Mills},\n"
            "Affiliation = {Elm, C (Corresponding Author), Mill Sch, England.\n"
            "   Ash, Bo; Elm, Cy, Mill \\& Pond Sch, England.},\nORCID-Numbers = {Elm, Cy/0000-0001-0002-0003},\n"
            "Cited-References = {{[}Anonymous], 1990, PONDS.\n   Oak D, 1999, CANALS, DOI 10.1000/a--b\\_1.},\n}\n",
            {
                "addresses": "[Ash, Bo; Elm, Cy] Mill & Pond Sch, England.",
                "corresponding_address": "[Elm, C] Mill Sch, England.",
                "author_ids": "; orcid:0000-0001-0002-0003",
                "references": "[Anonymous], 1990, PONDS\nOak D, 1999, CANALS, DOI 10.1000/a--b_1",
            },
        ),
        (
            "@inbook{a, title={Mills}, author={{Mill and Pond Trust} and Ash, B and others},\n"
            "doi={10.1000/a{\\_}1}, crossref={B}}\n@book{b, title={Waterways}, year=2019, doi={10.1000/a}}\n",
            {"authors": "Mill and Pond Trust; Ash, B", "doi": "10.1000/a_1", "year": 2019, "source": "Waterways"},
        ),
        (EXPORTS["scopus-text"], {"author_ids": "scopus:1; scopus:2", "citations": 2, "pages": "5-9"}),
        (
            EXPORTS["pubmed-text"],
            {"addresses": "[Ash B; Elm C] Mill School, Hull, UK.\n[Elm C] Pond Unit, Cork, Ireland."},
        ),
    ],
    ids=["medline", "ris", "wos-bibtex", "bibtex", "scopus-text", "pubmed-text"],
)
def test_people_addresses_and_references_are_kept(read, text, wanted):
    assert read(text).table.select(list(wanted)).row(0, named=True) == wanted


@pytest.mark.parametrize(("kind", "label"), [("cochrane", "AB:"), ("proquest", "Abstract:"), ("refworks", "AB")])
def test_a_no_break_space_may_follow_a_label(read, kind, label):
    assert papers(read(EXPORTS[kind].replace(f"{label} ", f"{label}\u00a0"))) == PAPERS

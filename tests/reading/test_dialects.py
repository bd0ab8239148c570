"""Rarer ways of writing the same records."""

from pathlib import Path

import pytest

import sublang

RECORDS = [("Soil carbon", "Carbon rose.", 2020), ("Soil water", "Water fell. It ran.", 2021)]


def table(text, name="records.txt"):
    Path(name).write_text(text, encoding="utf-8")
    return sublang.read(name).table


@pytest.mark.parametrize(
    "frame",
    [
        "%T {}\n%0 Journal Article\n%X {}\n%D {}\n\n",
        "%A Tern, A\n%T {}\n%X {}\n%D {}\n\n",
        "<1>\nUI  - 123\nTI  - {}\nAB  - {}\nYR  - {}\n\n",
        "DB  - Index\nTI  - {}\nAB  - {}\nTY  - JOUR\nPY  - {}\nER  -\n",
        "DB  - Index\nTI  - {}\nAB  - {}\nTY  - JOUR\nPY  - {}\n\n",
        "AU  - Tern, A\nTI  - {}\nAB  - {}\nPY  - {}\nER  -\n",
        "AU  - Tern, A\nTI  - {}\nAB  - {}\nPY  - {}\n",
        "TI  - {}\nAB  - {}\nPY  - {}\n\n",
        "Title-题名: {}\nSummary-摘要: {}\nYear-年: {}\nSrcDatabase-来源库: 期刊\n",
        "RT Journal Article\nT1 {}\nAB {}\nYR {}\n\n",
    ],
)
def test_tagged_records(frame):
    text = "".join(frame.format(*record) for record in RECORDS).replace(
        "fell. ", "fell.\n\n" if "RT" in frame else "fell. "
    )
    assert table(text)["title", "text", "year"].rows() == RECORDS


def test_markdown_keeps_prose_that_looks_like_its_signs():
    text = "---\n\nFirst [1][2] one[^a].\n\n---\n\n[Guest]: I began.\n\n[^a]: A note.\n\n[link]: https://example.org\n"
    assert table(text, "a.md")["text"][0].split() == "First [1][2] one. [Guest]: I began. A note.".split()


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        ('Mills,"García-Tern, J.",,', "Mills,Garcia Tern J,,", 1),
        ("Mills,Sørtern,,", "Mills,Sortern,,", 1),
        ("Mills,,https://doi.org/10.1/a%2820%29b,", "Mills,,10.1/a(20)b,", 1),
        ("Sonnet,Tern,,Bright mills that turn forever", "Sonnet,Tern,,Dark ponds where nothing moves", 2),
        ("かき,Tern,,", "かぎ,Tern,,", 2),
    ],
)
def test_which_records_are_one_paper(one, other, count):
    assert table(f"year,title,author,doi,text\n2020,{one}\n2020,{other}\n", "a.csv").height == count


def test_a_list_of_titles_has_no_header():
    assert table("Soil carbon in the upland plots\nWater in the clay soils of valleys\n", "a.csv").height == 2

from pathlib import Path

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sublang
from sublang.glossaries.glossary import Entry, written_forms

ENTRIES = (
    Entry("cell", ("A unit of life, or less.", "A room."), ("cellule",)),
    Entry("gene", ("A unit of heredity.",)),
)
TABLE = [("cell", "A unit of life, or less.", "cellule"), ("cell", "A room.", ""), ("gene", "A unit of heredity.", "")]
FILES = {
    "g.tsv": "term\tdefinition\tsynonyms\n" + "".join("\t".join(row) + "\n" for row in TABLE),
    "g.csv": "My glossary\r\n\r\nSynonyms;Definition;Term\r\n" + "".join(";".join(row[::-1]) + "\r\n" for row in TABLE),
    "g.tbx": """<tbx xmlns="urn:iso:std:iso:30042:ed-2"><text><body>
        <conceptEntry><langSec xml:lang="es"><termSec><term>célula</term></termSec></langSec>
        <langSec xml:lang="en"><descrip type="definition">A unit of life, or less.</descrip>
        <descrip type="definition">A room.</descrip>
        <termSec><term>cell</term></termSec><termSec><term>cellule</term></termSec></langSec></conceptEntry>
        <conceptEntry><descrip type="definition">A unit of heredity.</descrip>
        <langSec xml:lang="en-GB"><termSec><term>gene</term></termSec></langSec></conceptEntry></body></text></tbx>""",
    "g.ttl": """@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
        <urn:a> skos:prefLabel "cell"@en, "célula"@es; skos:altLabel "cellule"@en;
            skos:definition "A unit of life, or less."@en, "A room."@en .
        <urn:b> skos:prefLabel "gene"@en; skos:definition "A unit of heredity."@en .""",
    "g.rdf": """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns="http://www.w3.org/2004/02/skos/core#"><Concept rdf:about="urn:a"><prefLabel>cell</prefLabel>
        <altLabel>cellule</altLabel><definition>A unit of life, or less.</definition><definition>A room.</definition>
        </Concept><Concept rdf:about="urn:b"><prefLabel>gene</prefLabel><definition>A unit of heredity.</definition>
        </Concept></rdf:RDF>""",
}


def content(entries):
    return [(entry.term, set(entry.definitions), entry.synonyms) for entry in entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_glossary(name, encoding):
    Path(name).write_bytes(FILES[name].encode(encoding))
    assert content(sublang.load(name).entries) == content(ENTRIES)


def test_a_workbook_and_a_word_list():
    sublang.save(pl.DataFrame(TABLE, ["term", "definition", "synonyms"], orient="row"), "g.xlsx")
    Path("g.txt").write_text("cell\n\ngene, recessive\n")
    assert sublang.load("g.xlsx").entries == ENTRIES
    assert [entry.term for entry in sublang.load("g.txt").entries] == ["cell", "gene, recessive"]


@pytest.mark.parametrize("name", FILES)
@given(share=st.floats(0, 1))
def test_a_truncated_file_gives_a_glossary_or_a_clear_error(name, share):
    Path(name).write_bytes(FILES[name].encode()[: int(share * len(FILES[name]))])
    try:
        assert len(sublang.load(name, kind="glossary")) > 0
    except sublang.SublangError as error:
        assert str(error).startswith(name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"term,definition\n", "no terms"),
        (b"term,definition\n,A room.\n", "Line 2"),
        (b"<p>x</p>", "not TBX"),
    ],
)
def test_a_bad_glossary_names_the_cause(run, data, cause):
    Path("g.csv").write_bytes(data)
    assert cause in run("distinctiveness", "g.csv", status=1).err


@pytest.mark.parametrize(
    ("headword", "forms"),
    [
        ("gross domestic product (GDP)", ["gross domestic product", "GDP"]),
        ("DNA (deoxyribonucleic acid)", ["DNA", "deoxyribonucleic acid"]),
        ("alveolus (plural: alveoli)", ["alveolus", "alveoli"]),
        ("function (mathematics)", ["function"]),
    ],
)
def test_brackets_hold_another_form_or_only_a_gloss(headword, forms):
    assert written_forms(headword) == forms


@pytest.mark.parametrize(("name", "count"), [("astronomy-tbx-basic.tbx", 39), ("computer-science.tsv", 290)])
def test_real_glossaries(data, name, count):
    assert len(sublang.load(data / "glossaries" / name)) == pytest.approx(count, abs=2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("g.csv", "id,English term,definition\n1,cell,A unit.\n2,cell,A room.\n"),
        ("g.csv", "category,Term name,Definition 1,Definition 2\nlife,cell,A unit.,A room.\n"),
        ("g.csv", "Term (EN),Definition,Definition,Definition source\ncell,A unit.,A room.,A book\n"),
        ("g.txt", "cell: A unit.\ncell – A room.\n"),
    ],
)
def test_headings_as_people_write_them(name, text):
    Path(name).write_text(text, encoding="utf-8")
    assert content(sublang.load(name, kind="glossary").entries) == [("cell", {"A unit.", "A room."}, ())]


@pytest.mark.parametrize("text", ["id,Begriff,definition\n1,Zelle,Ein Raum.\n", "No.,Begriff\n1,Zelle\n"])
def test_a_column_of_terms_is_never_guessed_among_several(run, text):
    Path("g.csv").write_text(text)
    assert "No column is headed 'term'" in run("distinctiveness", "g.csv", status=1).err

from xml.etree import ElementTree

import openpyxl
import polars as pl
import pytest
import python_calamine
import rdflib
from rdflib.compare import isomorphic
from rdflib.namespace import SKOS

import sublang

DEFINITION = 'A bilge pump is a device that removes "grey" water & oil from a hull.'
TEXTS = [
    f"{DEFINITION} The bilge pump feeds a sea valve. Each pump has a float switch.",
    "The automatic bilge pump (ABP) starts a pump. The ABP needs a float switch and a seacock.",
    "A bilge-pump fails when the sea valve sticks. The automatic bilge pump guards the keel bolt.",
]
JUDGED = ["pump", "bilge pump", "automatic bilge pump", "float switch"]


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    path = tmp_path_factory.mktemp("boats") / "boats.csv"
    pl.DataFrame({"id": ["log-a", "log-b", "log-c"], "text": TEXTS}).write_csv(path)
    return path


@pytest.fixture(scope="module")
def terms(documents):
    return sublang.extract_terms(sublang.read(documents), learn_from=JUDGED, accepted=True)


@pytest.mark.parametrize("name", ["t.tbx", "t.ttl", "t.rdf", "t.xlsx"])
def test_exports_are_read_back_whole(terms, tmp_path, name):
    sublang.save(terms, path := tmp_path / name)
    entries = {entry.term: entry for entry in sublang.load(path).entries}
    assert set(entries) == set(sublang.load(path, kind="verdicts").accepted) == set(JUDGED)
    pump = entries["bilge pump"]
    assert (pump.definitions, pump.synonyms) == ((DEFINITION,), ("bilge-pump",))
    automatic = entries["automatic bilge pump"]
    assert (automatic.synonyms, automatic.broader) == (("ABP",), ("bilge pump",))


@pytest.mark.parametrize("name", ["t.tbx", "t.ttl", "t.rdf"])
def test_no_text_leaves_out_sentences_and_sources(terms, tmp_path, name):
    for quotes in (True, False):
        sublang.save(terms, tmp_path / name, quotes=quotes)
        assert {word in (tmp_path / name).read_text() for word in ("hull", "log-", "The ")} == {quotes}


def test_tbx_has_each_category_at_its_level_and_no_loose_reference(terms, tmp_path):
    sublang.save(terms, tmp_path / "t.tbx")
    root = ElementTree.parse(tmp_path / "t.tbx").getroot()
    concepts = {concept.findtext(".//{*}term"): concept for concept in root.findall(".//{*}conceptEntry")}
    reference, section = concepts["automatic bilge pump"][0], concepts["bilge pump"][-1]
    assert reference.attrib == {"type": "crossReference", "target": concepts["bilge pump"].get("id")}
    definition, term, _ = section
    assert [part.get("type") for part in definition] == ["definition", "source"]
    assert [part.get("type") for part in term.iter()] == [None, None, "partOfSpeech", None, "context", "source"]


def test_both_skos_forms_hold_one_graph(terms, tmp_path):
    sublang.save(terms, tmp_path / "t.ttl", tmp_path / "t.rdf")
    turtle, xml = (rdflib.Graph().parse(tmp_path / name) for name in ("t.ttl", "t.rdf"))
    assert isomorphic(turtle, xml)
    assert len(set(turtle.subjects(rdflib.RDF.type, SKOS.Concept))) == len(JUDGED)
    below = set(turtle.subject_objects(SKOS.broader))
    assert below
    assert below == {(narrow, broad) for broad, narrow in turtle.subject_objects(SKOS.narrower)}


def test_only_accepted_entries_are_saved_with_their_edits(documents, tmp_path, run):
    (verdicts := tmp_path / "verdicts.csv").write_text(
        "term,accept,label,definition,merge into\nsea valve,yes,hull valve,A tap below the waterline.,\n"
        "seacock,,,,sea valve\nbilge pump,yes,,-,\nkeel bolt,no,,,\npump,,,,\n"
    )
    run("terms", documents, "--learn-from", verdicts, "--accepted", "-o", tmp_path / "t.tbx")
    entries = {entry.term: entry for entry in sublang.load(tmp_path / "t.tbx").entries}
    assert set(entries) == {"hull valve", "bilge pump"}
    assert set(entries["hull valve"].synonyms) == {"sea valve", "seacock"}
    assert entries["hull valve"].definitions == ("A tap below the waterline.",)
    assert entries["bilge pump"].definitions == ()
    assert "--learn-from" in run("terms", documents, "--accepted", status=2).err


def test_a_workbook_keeps_awkward_values(tmp_path):
    texts = ["=1+1", " <r>&</r> ", "a\r\nb\x01", "_x0041_x0042_"]
    table = pl.DataFrame({"text": texts, "n": [1, None, 10**17, -3], "x": [1e-9, float("nan"), float("inf"), 2.0]})
    sublang.save(table.with_columns(flag=True), path := tmp_path / "t.xlsx")
    _, *rows = openpyxl.load_workbook(path).active.values
    assert [row[1:] for row in rows] == [(1, 1e-9, True), (None, None, True), (str(10**17), "inf", True), (-3, 2, True)]
    assert [row[0] for row in python_calamine.load_workbook(path).get_sheet_by_index(0).to_python()[1:]] == texts

"""Vocabularies of subjects, and Annif's corpus formats."""

import gzip
import json
import shutil
from pathlib import Path

import polars as pl
import pytest
import rdflib

import sublang
from sublang.classify import vocabulary as limits

TURTLE = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix dct: <http://purl.org/dc/terms/> .
@prefix : <http://example.org/s/> .
:all a skos:ConceptScheme ; skos:prefLabel "Everything"@en .
:p1 skos:prefLabel "bees"@en, "Bienen"@de ; skos:altLabel "honey bees"@en-GB ; skos:notation "595.7" .
:p2 xl:prefLabel [ xl:literalForm "tides"@en ] ; skos:prefLabel "Gezeiten"@de .
:p3 skos:prefLabel "apiary"@en ; owl:deprecated true ; dct:isReplacedBy :p4 .
:p4 skos:prefLabel "hives"@en ; owl:deprecated true ; dct:isReplacedBy :p1 .
:p5 skos:prefLabel "glaciers"@en .
"""
S = "http://example.org/s/"


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return name


def loaded(name, text, **options):
    return sublang.load(write(name, text), kind="vocabulary", **options)


@pytest.mark.parametrize(("name", "syntax"), [("v.ttl", "turtle"), ("v.rdf", "xml"), ("v.nt.gz", "nt")])
def test_skos_gives_the_current_concepts_with_all_their_names(name, syntax):
    text = rdflib.Graph().parse(data=TURTLE).serialize(format=syntax)
    found = loaded(name, text)
    assert found.table.rows() == [
        (f"{S}p1", "bees", ["Bienen", "honey bees"]),
        (f"{S}p2", "tides", ["Gezeiten"]),
        (f"{S}p5", "glaciers", []),
    ]
    assert found.successor(f"{S}p3") == f"{S}p1"
    assert loaded(name, text, language="de").table["name"].to_list() == ["Bienen", "Gezeiten", "glaciers"]


@pytest.mark.parametrize(
    ("name", "text", "rows"),
    [
        ("v.tsv", "<u:1>\tbees\t595.7\n<u:2>\tName\t551\n<u:3>\t\t\n", [("u:1", "bees", []), ("u:2", "Name", [])]),
        (
            "v.tsv.gz",
            "1-7\tLabel\t\n2-X\ttides\tebb;flood\n",
            [("1-7", "Label", []), ("2-X", "tides", ["ebb", "flood"])],
        ),
        ("v.tsv", "1\tbees\n2\ttides\tebb\n3\tice\n", [("1", "bees", []), ("2", "tides", ["ebb"]), ("3", "ice", [])]),
        ("v.tsv", "a\tbees\nb\tID\nc\tice\n", [("a", "bees", []), ("b", "ID", []), ("c", "ice", [])]),
        ("v.tsv", "a1\tID\na2\tCode\n", [("a1", "ID", []), ("a2", "Code", [])]),
        ("v.csv", "uri,notation,label_fi,label_en\nu:1,5,jää,ice\n", [("u:1", "ice", ["jää"])]),
        ("v.csv", "Name;ID;Synonyms\nice;007;frost|rime\n", [("007", "ice", ["frost", "rime"])]),
        ("v.csv", "Nummer;Schlagwort\n1;Eis\n2;Ebbe\n", [("1", "Eis", []), ("2", "Ebbe", [])]),
        ("v.txt", "bees\nice, polar\n", [("bees", "bees", []), ("ice, polar", "ice, polar", [])]),
    ],
)
def test_tables(name, text, rows):
    assert loaded(name, text).table.rows() == rows


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("v.ttl", TURTLE[:-20], "broken or cut short"),
        ("v.ttl", TURTLE.split(":all")[0], "no subjects"),
        ("v.csv", "id,colour\n1,red\n", "No column is headed 'label'"),
        ("v.csv", "id,label\n1,ice\n,bees\n", "Line 3 has no id"),
        ("v.tsv", "ice\t1-7\nbees\t2-X\n", "first column does not hold ids"),
        ("v.json", "{}", "not SKOS"),
    ],
)
def test_a_bad_vocabulary_is_refused_with_the_cause(name, text, message):
    with pytest.raises(sublang.SublangError, match=message):
        loaded(name, text)


@pytest.mark.parametrize(("name", "text"), [("v.ttl", TURTLE), ("v.tsv", "1\ta\n2\tb\n3\tc\n")])
def test_a_vocabulary_past_the_limit_is_refused(monkeypatch, name, text):
    monkeypatch.setattr(limits, "MOST_SUBJECTS", 2)
    with pytest.raises(sublang.SublangError, match="more than 2 subjects"):
        loaded(name, text)


def test_a_label_may_be_a_uri_an_id_a_notation_or_a_name():
    found = loaded("v.ttl", TURTLE)
    same = [f"<{S}p1>", f"{S}p1", "https://example.org/s/p1", "p1", "ex:p1", "595.7", "BEES.", "Bienen", "honey  bees"]
    assert found.find(pl.Series(same))["id"].to_list() == [f"{S}p1"] * len(same)
    assert found.find(pl.Series(["http://example.com/other/p1", "wasps", "Everything"]))["id"].count() == 0
    short = sublang.Vocabulary.of({"1": ["Bank", "Ufer"], "2": "Bank", "3": "Ufer"})
    assert short.find(pl.Series([f"<{S}2>", "(DE-588)1", "Bank", "Ufer"]))["id"].to_list() == ["2", "1", None, "3"]


TEXTS = ['Bees dance, and "talk" so', "The moon moves the sea", "Nothing is known of this"]
SUBJECTS = [[f"<{S}p1>", f"<{S}p5>"], [f"<{S}p2>"], []]
RECORDS = [
    {"document_id": f"d{place}", "text": text, "metadata": {"title": f"T{place}", "abstract": "Another text of it"}}
    | {"subjects": [{"uri": uri, "label": "x"} for uri in uris]}
    for place, (text, uris) in enumerate(zip(TEXTS, SUBJECTS, strict=True))
]


def annif_corpus(form):
    joined = [" ".join(uris) for uris in SUBJECTS]
    if form.startswith("tsv"):
        return write(f"c.{form}", "".join(f"{text}\t{uris}\n" for text, uris in zip(TEXTS, joined, strict=True)))
    if form == "csv.gz":
        return write("c.csv.gz", pl.DataFrame({"text": TEXTS, "abstract": "More", "subject_uris": joined}).write_csv())
    if form == "jsonl":
        return write("c.jsonl", "\n".join(map(json.dumps, RECORDS)))
    for place, (text, uris) in enumerate(zip(TEXTS, SUBJECTS, strict=True)):
        if form == "json":
            write(f"c/{place}.json", json.dumps(RECORDS[place], indent=1))
        else:
            write(f"c/{place}.txt", text)
            write(f"c/{place}.{'key' if form == 'key' else 'tsv'}", "".join(f"{uri}\tx\n" for uri in uris))
    return shutil.make_archive("c", "zip", "c") if form == "zip" else "c"


@pytest.mark.parametrize("form", ["tsv", "tsv.gz", "csv.gz", "jsonl", "json", "folder", "key", "zip"])
def test_each_of_annifs_formats_gives_the_same_records(form):
    corpus = sublang.read(annif_corpus(form))
    assert corpus.table["text"].to_list() == TEXTS
    assert corpus.labels("subjects").to_list() == SUBJECTS
    if form.startswith("json"):
        assert corpus.table["id", "title"].row(1) == ("d1", "T1")


def test_a_table_beside_a_text_of_its_name_is_still_a_table():
    write("c/a.txt", TEXTS[0])
    write("c/a.tsv", f"text\tkind\n{TEXTS[1]}\tx\n")
    assert sublang.read("c").table["text"].to_list() == [TEXTS[1], TEXTS[0]]


def test_a_headed_table_of_links_is_not_annifs():
    corpus = sublang.read(write("c.tsv", f"Report\t\ntitle\turl\n{TEXTS[1]}\t{S}1\n{TEXTS[2]}\t{S}2\n"))
    assert corpus.table["title", "url"].rows() == [(TEXTS[1], f"{S}1"), (TEXTS[2], f"{S}2")]


def test_a_line_with_no_tab_is_accounted_for():
    corpus = sublang.read(write("c.tsv", f"One text\t<{S}p1>\nNo tab\nAnother text\t<{S}p2>\n"))
    assert (len(corpus), corpus.account[0].skipped) == (2, 1)
    assert "line 2 has no tab" in corpus.account[0].notes[0]

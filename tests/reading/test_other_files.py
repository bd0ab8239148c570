"""Files that are not documents, and outputs that must not lose or choke on text."""

from pathlib import Path

import invented
import polars as pl
import pytest

import sublang


def loaded(content, name, **options):
    Path(name).write_text(content, encoding="utf-8")
    return sublang.load(name, **options)


@pytest.mark.parametrize("suffix", [".svg", ".png", ".pdf", ".html", ".xlsx", ".csv", ".jsonl"])
def test_control_characters_are_safe_in_every_output(suffix):
    rows = [row | {"field": row["field"].replace("r", "\x0b\x00\x1b")} for row in invented.records(30)]
    sublang.save(sublang.compare(sublang.Corpus.from_frame(pl.DataFrame(rows)), "field"), f"out{suffix}")
    assert Path(f"out{suffix}").stat().st_size > 100
    assert suffix != ".svg" or b"\x0b" not in Path("out.svg").read_bytes()


@pytest.mark.parametrize("word", ["mill ", "🌊 tide "])
def test_a_long_text_comes_back_whole_from_a_workbook(word):
    corpus = sublang.Corpus.from_texts([(word * 15_000).strip(), "Short."], field=["a", "b"])
    sublang.save(corpus, "a.xlsx")
    assert sublang.read("a.xlsx").table["text", "field"].equals(corpus.table["text", "field"])


def test_a_frame_is_read_by_the_usual_names():
    frame = {"Title": ["Mills"], "Abstract": ["They turn."], "Year": [2019], "DOI": ["10.1/a"]}
    assert sublang.Corpus.from_frame(frame).table["title", "text", "year", "doi"].row(0) == (
        "Mills",
        "They turn.",
        2019,
        "10.1/a",
    )


def test_every_keyword_column_is_mapped(run):
    table = pl.DataFrame(invented.records()).with_columns(extra=pl.lit("tide; wind"))
    table.write_csv("a.csv")
    run("map", "a.csv", "--keyword-column", "keywords", "--keyword-column", "extra", "-o", "m.csv")
    assert {"tide", "quasar"} <= set(pl.read_csv("m.csv")["term"])


@pytest.mark.parametrize(
    "content",
    [
        "Term,Synonyms\nstroke,brain attack; apoplexy\n",
        "Preferred term\tAlso known as\nstroke\tbrain attack, apoplexy\n",
        "Variant,Replace with\nbrain attack,stroke\napoplexy,stroke\n",
        "Synonym,Term\nbrain attack,stroke\napoplexy,stroke\n",
    ],
)
def test_a_table_of_synonyms(content):
    assert loaded(content, "s.csv", kind="thesaurus").replacements == {"brain attack": "stroke", "apoplexy": "stroke"}
    (entry,) = loaded(content, "s.csv", kind="glossary").entries
    assert (entry.term, entry.synonyms, entry.definitions) == ("stroke", ("brain attack", "apoplexy"), ())


@pytest.mark.parametrize(
    "content",
    [
        ",source,target,weight\n0,a,b,2\n1,b,c,1.5\n",
        'Id,Source,Target,Type,Label,timeset,Weight\n7,a,b,Undirected,,,2\n8,b,c,Undirected,"x,y",,1.5\n',
        "weight;target;source\n2;b;a\n1,5;c;b\n",
        "a b {'weight': 2}\nb c {'weight': 1.5}\n",
        '{"network": {"links": [{"source_id": "a", "target_id": "b", "strength": 2},'
        '{"source_id": "b", "target_id": "c", "strength": 1.5}]}}',
    ],
)
def test_edge_lists(content):
    network = loaded(content, "edges.csv", kind="network")
    assert (network.items["term"].to_list(), network.weights[[1]].toarray().tolist()) == (list("abc"), [[2, 0, 1.5]])


def test_skos_collections_are_no_terms_and_a_definition_may_be_a_resource():
    turtle = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
        @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
        <urn:a> skos:prefLabel "weir"@en ; skos:definition [ rdf:value "A low dam."@en ] .
        <urn:b> a skos:Collection ; skos:prefLabel "dams by height"@en ; skos:member <urn:a> ."""
    (entry,) = loaded(turtle, "a.ttl").entries
    assert (entry.term, entry.definitions) == ("weir", ("A low dam.",))


def test_deprecated_terms_in_tbx_are_left_out():
    old = '<tig><term>lasher</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>'
    concept = '<termEntry><langSet xml:lang="en">{}</langSet></termEntry>'
    body = concept.format(f"{old}<tig><term>weir</term></tig>") + concept.format(old)
    (entry,) = loaded(f"<martif><text><body>{body}</body></text></martif>", "a.tbx").entries
    assert (entry.term, entry.synonyms) == ("weir", ())

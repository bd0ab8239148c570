"""The user's say on terms, and the evidence behind them."""

from pathlib import Path
from xml.etree import ElementTree

import invented
import polars as pl
import pytest

import sublang


@pytest.fixture(scope="module")
def tokens():
    return sublang.tag(invented.corpus())


def frequencies(table):
    return dict(table["term", "frequency"].iter_rows())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.txt", b"label\treplace by\nquasars\tblack hole\naspirin\t\ntractor\tFarm machine\n"),
        ("t.txt", "Label\tReplace By\r\nQuasar\tblack hole\r\n\r\naspirin\r\ntractor \tFarm machine".encode("utf-16")),
        ("t.csv", "replace by;label\nblack hole;quasar\n;aspirin\nFarm machine;tractor\n".encode("utf-8-sig")),
    ],
)
def test_a_thesaurus_merges_drops_and_renames(run, tokens, name, content):
    Path(name).write_bytes(content)
    run("terms", invented.save("a.csv"), "--thesaurus", name, "-o", "terms.parquet")
    before, after = frequencies(sublang.extract_terms(tokens).table), frequencies(pl.read_parquet("terms.parquet"))
    assert after["black hole"] == before["black hole"] + before["quasar"]
    assert after["Farm machine"] == before["tractor"]
    assert not {"quasar", "aspirin", "tractor"} & after.keys()


def test_a_thesaurus_may_chain_but_not_circle(tokens):
    chained = sublang.extract_terms(tokens, thesaurus={"quasar": "supernova", "supernova": "black hole"})
    assert {"quasar", "supernova"} <= set(chained.table.filter(term="black hole")["forms"].item())
    with pytest.raises(sublang.SublangError, match="circle"):
        sublang.extract_terms(tokens, thesaurus={"quasar": "supernova", "supernova": "quasar"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty"), ("one\tother\na\tb\n", "'label'"), ("label\treplace by\na\tb\na\tc\n", "Line 3")],
)
def test_a_bad_thesaurus_names_the_cause(run, content, cause):
    Path("t.txt").write_text(content)
    assert cause in run("terms", invented.save("a.csv"), "--thesaurus", "t.txt", status=1).err


def test_stop_terms_and_a_frequency_list(run):
    Path("stop.txt").write_text("Black holes\nstent\n")
    Path("counts.txt").write_text("the 500000\naspirin 90000\nstudy 400\nof 3\n")
    steering = ["--stop-terms", "stop.txt", "--reference", "counts.txt"]
    run("terms", invented.save("a.csv"), *steering, "--all", "-o", "t.parquet")
    keyness = dict(pl.read_parquet("t.parquet")["term", "keyness"].iter_rows())
    assert not {"black hole", "stent"} & keyness.keys()
    assert keyness["aspirin"] < keyness["study"] < keyness["tractor"]


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("black hole", "'black hole' was kept: rank"),
        ("Black-holes", "was merged into 'black hole'"),
        ("stent", "dropped by your thesaurus or stop terms"),
        ("white dwarf", "does not occur"),
        ("depends on the", "do not fit the pattern"),
        ("cow", "fewer than 2 words"),
    ],
)
def test_explanations(tokens, phrase, said):
    assert said in sublang.explain(sublang.extract_terms(tokens, stop_terms=["stent"], min_words=2), phrase)


def test_learning_lifts_terms_like_the_accepted_ones(run):
    # Each field in a stretch of its own, as in a folder of papers.
    sublang.save(invented.corpus().table.sort("field"), "a.csv")
    accepted, rest = invented.FIELDS["farming"][:5], invented.FIELDS["farming"][5:]
    Path("judged.csv").write_text("term,accept\n" + "".join(f"{term},Yes\n" for term in accepted) + "black hole,no\n")
    run("terms", "a.csv", "--all", "-o", "before.csv")
    run("terms", "a.csv", "--learn-from", "judged.csv", "--all", "-o", "after.csv")
    before, after = (pl.read_csv(name)["term"].to_list() for name in ("before.csv", "after.csv"))
    assert set(after[:5]) == set(accepted)
    assert after[-1] == "black hole"
    before, after = ([term for term in terms if term not in (*accepted, "black hole")] for terms in (before, after))
    assert sum(map(after.index, rest)) < sum(map(before.index, rest))


def test_kwic_finds_variants_and_sorts_by_context():
    texts = ["A zebra saw neural networks fail.", "The neural network broke.", "An ant built Neural-network code."]
    corpus = sublang.Corpus.from_texts(texts)
    lines = sublang.kwic("neural network", corpus).table
    assert ["".join(row[1:]) for row in lines.rows()] == texts
    assert sublang.kwic("neural network", corpus, sort="left").table["id"].to_list() == ["3", "1", "2"]
    assert sublang.kwic("neural network", corpus, sort="right").table["id"].to_list() == ["2", "3", "1"]
    assert sublang.kwic("neural network", corpus, exact=True).table["id"].to_list() == ["2"]


def test_tbx_holds_terms_acronyms_and_examples_as_text():
    text = "The cerebrospinal fluid (CSF) had <b>x</b> & \x0b more. The CSF had <b>x</b> & less."
    sublang.save(sublang.extract_terms(sublang.Corpus.from_texts([text] * 2)), "terms.tbx")
    root = ElementTree.parse("terms.tbx").getroot()
    assert root.get("type") == "TBX-Basic"
    assert "<b>x</b> &" in root.find(".//{*}descrip").text
    first = sublang.load("terms.tbx").entries[0]
    assert (first.term, first.synonyms) == ("cerebrospinal fluid", ("CSF",))


def test_kwic_of_an_acronym_finds_its_long_form_but_not_the_word_that_it_spells():
    texts = ["A white light emitting diode (WLED) or an LED led us.", "The white light emitting diode and LEDs glow."]
    corpus = sublang.Corpus.from_texts(texts)
    assert sublang.kwic("WLED", corpus).table["match"].to_list() == [texts[0][2:28], "WLED", texts[0][2:28]]
    assert sublang.kwic("LED", corpus).table["match"].to_list() == ["LED", "LEDs"]


def test_a_label_that_does_not_occur_is_named(tokens):
    (note,) = sublang.extract_terms(tokens, thesaurus={"quasr": "black hole"}, stop_terms=["stents"], all=True).notes
    assert note.startswith("1 of your 2")
    assert note.endswith("quasr.")


@pytest.mark.parametrize("options", [{"thesaurus": "t.txt"}, {"stop_terms": "stop.txt"}, {"reference": Path("r.csv")}])
def test_a_file_name_in_place_of_its_content_points_to_load(tokens, options):
    with pytest.raises(sublang.SublangError, match=r"sublang\.load"):
        sublang.extract_terms(tokens, **options)


def test_texts_in_place_of_a_corpus_get_a_clear_error():
    with pytest.raises(sublang.SublangError, match="from_texts"):
        sublang.extract_terms(["A text."])

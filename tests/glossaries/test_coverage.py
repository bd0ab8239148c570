from pathlib import Path

import invented
import polars as pl
import pytest

import sublang
from sublang.glossaries.glossary import Entry, Glossary

ECONOMICS = Glossary.of("economics", ["market", "market failure", "gross domestic product (GDP)", "tax", "tariff"])
TEXT = "The market grew. The market taxes the GDP, and the gross domestic product fell in the market."


def test_statuses_shares_and_entries_by_a_worked_example():
    result = sublang.coverage(sublang.Corpus.from_texts([TEXT]), ECONOMICS)
    assert dict(result.table["word", "status"].rows()) == {
        "market": "exact", "gdp": "exact", "gross": "phrase-start", "taxes": "variant",
        "grew": "absent", "domestic": "absent", "product": "absent", "fell": "absent",
    }  # fmt: skip
    assert result.shares["status", "type_share", "token_share", "mean_frequency"].row(0) == ("exact", 0.25, 0.4, 2)
    assert dict(result.entries["term", "frequency"].rows())["gross domestic product (GDP)"] == 2
    assert result.unused["term"].to_list() == ["market failure", "tariff"]


def test_the_sample_is_systematic_down_the_frequency_list():
    corpus = sublang.Corpus.from_texts([" ".join(f"word{chr(97 + rank)} " * (20 - rank) for rank in range(20))])
    assert sublang.coverage(corpus, ECONOMICS, sample=4).table["frequency"].to_list() == [18, 13, 8, 3]


def test_each_group_has_its_own_glossary_and_its_gaps_go_to_tbx(run):
    for field in ("astronomy", "farming"):
        Path(f"{field}.txt").write_text("\n".join(invented.FIELDS[field][2:]))
    named = ["--glossary", "Astronomy=astronomy.txt", "--glossary", "farming=farming.txt"]
    said = run("coverage", invented.save("a.csv"), "--by", "field", *named, "-o", "gaps.tbx")
    assert "having no glossary: cardiology" in said.err
    gaps = {entry.term for entry in sublang.load("gaps.tbx").entries}
    assert gaps >= {"neutron star", "black hole", "crop rotation", "soil erosion"}
    assert not gaps & {"study", "result"}
    assert (
        "astronomy, cardiology"
        in run("coverage", "a.csv", "--by", "field", "--glossary", "x=farming.txt", status=1).err
    )


def test_distinctiveness_by_a_worked_example():
    one, other = (
        Glossary.of("one", ["cell", "Gene", "cell wall", "zygote"]),
        Glossary.of("other", ["cell", "cell wall"]),
    )
    general = Glossary.of("mine", ["cell", Entry("gene", ("(biology) A unit.",))])
    result = sublang.distinctiveness([one, other], general=general)
    assert result.table.rows() == [("one", 0, 0.5, 0.5), ("other", 0, 0, 0.5)]
    assert result.single_words.drop("glossary").row(0) == pytest.approx((0, 2 / 3, 1 / 3))
    assert result.glossaries["marked_share"].to_list() == [0.5, 0]


def test_the_general_dictionary_is_wordnets():
    result = sublang.distinctiveness([Glossary.of("mine", ["house", "black hole", "qzxv", "qzxv hole"])])
    assert result.table["general"].item() == 0.5


def test_a_word_with_another_meaning_comes_first():
    same = Entry("sample", ("A small part taken for testing.",))
    glossaries = {
        "biology": Glossary.of("biology", [same, Entry("cell", ("The smallest living unit of an organism.",))]),
        "energy": Glossary.of("energy", [same, Entry("cell", ("A device that stores electric charge.",))]),
    }
    uses = {"biology": "The living cell divides its nucleus.", "energy": "The charged cell loses its voltage."}
    texts = [f"{uses[field]} We took a random sample for testing." for field in uses for _ in range(8)]
    corpus = sublang.Corpus.from_frame(pl.DataFrame({"text": texts, "field": ["biology"] * 8 + ["energy"] * 8}))
    shared = sublang.distinctiveness(glossaries, corpus=corpus, by="field").shared
    assert shared["term", "definition_difference", "context_difference"].rows() == [("cell", 1, 1), ("sample", 0, 0)]
    assert "nucleus" in shared["context"][0]


def test_an_acronym_is_not_used_by_the_word_that_it_spells():
    corpus = sublang.Corpus.from_texts(["It is the market who decides it."])
    assert sublang.coverage(corpus, Glossary.of("g", ["IT", "WHO", "Market"])).unused["term"].to_list() == ["IT", "WHO"]
    assert sublang.coverage(corpus, Glossary.of("g", ["MARKET", "TAX"])).unused["term"].to_list() == ["TAX"]


@pytest.mark.parametrize("command", [["coverage"], ["senses", "sheet", "--by", "field"]])
def test_text_without_spaces_is_not_looked_up_clause_by_clause(run, command):
    thai = sublang.Corpus.from_texts(["คุณภาพของน้ำในแม่น้ำวัดด้วยวิธีใหม่"] * 4, field=["a", "a", "b", "b"])
    sublang.save(thai, "a.csv")
    Path("g.txt").write_text("京都\n日本\n", encoding="utf-8")
    assert "--spacy-model" in run(*command, "a.csv", "--glossary", "g.txt", status=1).err

"""Corpora, options, projects and results as a programmer meets them."""

import gc
import json
from pathlib import Path

import invented
import polars as pl
import pytest

import sublang
from sublang.corpus import texts
from sublang.errors import OptionError
from sublang.options.glossaries import CoverageOptions, ScoreOptions, SheetOptions
from sublang.options.groups import CompareOptions
from sublang.options.reading import ReadOptions
from sublang.options.style import StyleOptions
from sublang.options.terms import KwicOptions, TermOptions
from sublang.options.word_classes import ClassOptions, LikeOptions
from sublang.shards.store import scratch_folder
from sublang.tables import Sum
from sublang.text import pipeline

GLOSSARY = sublang.Glossary.of("g", ["black hole", "stent", "tractor", "quasar", "unicorn"])


@pytest.fixture(params=["in memory", "stored"])
def corpus(request):
    return invented.corpus(30) if request.param == "in memory" else sublang.read(invented.save("a.csv", 30))


def test_filters(corpus):
    rows = invented.records(30)
    late = corpus.filter(pl.col("year") > 2016, field="farming")
    assert late.table["text"].to_list() == [r["text"] for r in rows if r["year"] > 2016 and r["field"] == "farming"]
    stents = corpus.filter(pl.col("text").str.contains("stent")).filter(pl.col("year") > 0)
    assert stents.table["id"].to_list() == [row["id"] for row in rows if "stent" in row["text"]]
    assert corpus.filter([number == 4 for number in range(30)]).table["id"].to_list() == ["d4"]
    with pytest.raises(sublang.SublangError, match="no column 'colour'"):
        corpus.filter(colour="red")


def test_a_filter_that_keeps_all_or_nothing(corpus):
    assert len(corpus.filter()) == 30
    nothing = corpus.filter(field="law")
    assert nothing.table.columns == corpus.table.columns
    assert "0 documents" in repr(nothing)
    with pytest.raises(sublang.SublangError):
        sublang.extract_terms(nothing)


def test_a_mask_of_another_length_is_refused(corpus):
    with pytest.raises(sublang.SublangError):
        corpus.filter([True, False])


def test_text_stays_text_in_a_notebook():
    corpus = sublang.Corpus.from_texts(["<script>x</script>" + "y" * 9000], title=["<b>&"])
    assert repr(corpus).startswith("<Corpus: 1 document")
    shown = corpus._repr_html_()
    assert "&lt;script&gt;" in shown
    assert "&lt;b&gt;&amp;" in shown
    assert len(shown) < 1000


def test_results_print_briefly():
    corpus = invented.corpus(30)
    sheet = sublang.sense_sheet(corpus, "field", GLOSSARY)
    results = {
        "3 groups": sublang.compare(corpus, "field"),
        "4 of 5 entries used": sublang.coverage(corpus, GLOSSARY),
        "2 glossaries, 1 shared": sublang.distinctiveness([GLOSSARY, sublang.Glossary.of("h", ["stent"])]),
        "0 of them coded": sheet,
        f"{sheet.table.height} coded": sublang.score_senses(sheet.table.with_columns(code=pl.lit("SSL"))),
        "3 authors, 30 texts, 2 fields": sublang.style_profile(corpus, "field", lexicon={"a": ["the"], "b": ["stent"]}),
        "4 classes": sublang.word_classes(corpus, classes=4),
        "used like 'stent'": sublang.like_words("stent", corpus),
    }
    for said, result in results.items():
        assert said in repr(result)
        assert len(repr(result)) < 200
        assert 1 < result._repr_html_().count("<tr>") < 15
    assert repr(GLOSSARY) == "<Glossary 'g': 5 entries, 0 with a definition>"
    assert repr(sublang.Lexicon({"a": ["x", "y"]})) == "<Lexicon: 1 fields, 2 words>"


@pytest.mark.parametrize(
    "options",
    [
        TermOptions(),
        TermOptions(method="plsa", topics=4, no_merge=("plurals",), thesaurus={"a": "b"}),
        ReadOptions(years=(2015, None), where={"field": ["a", "b"]}, clean=False),
        KwicOptions(exact=True, width=3),
        CompareOptions(unit="term", merge_labels={"a": "b"}),
        ClassOptions(method="abstraction", threshold=0.2),
        StyleOptions(lexicon={"a": ["b"]}, seed=2),
        CoverageOptions(by="field", sample=5),
        SheetOptions(words=2),
        ScoreOptions(families={"hard": ["physics"]}, use_suggestions=True),
    ],
    ids=lambda options: type(options).__name__,
)
def test_options_come_back_from_json(options):
    assert type(options).from_json(json.loads(json.dumps(options.as_json()))) == options


@pytest.mark.parametrize("values", [{"colour": 1}, {"min_words": 0}, {"min_words": "two"}, {"method": "best"}], ids=str)
def test_bad_json_is_refused(values):
    with pytest.raises(OptionError, match=next(iter(values))):
        TermOptions.from_json(values)


@pytest.mark.parametrize(
    ("call", "keyword"),
    [
        (lambda corpus: sublang.word_classes(corpus, threshold=0.5), "threshold"),
        (lambda corpus: sublang.word_classes(corpus, method="abstraction", classes=3), "classes"),
        (lambda corpus: sublang.style_profile(corpus, "field", senses="all", lexicon={"a": ["b"]}), "senses"),
        (lambda corpus: sublang.style_profile(corpus, "field", lexicon="fields.csv"), "lexicon"),
        (lambda corpus: sublang.coverage(corpus, {"farming": GLOSSARY}), "by"),
        (lambda corpus: sublang.coverage(corpus, GLOSSARY, sample=0), "sample"),
        (lambda corpus: sublang.distinctiveness(GLOSSARY, corpus=corpus), "by"),
        (lambda corpus: sublang.sense_sheet(corpus, "field", GLOSSARY, per_word=0), "per_word"),
    ],
)
def test_an_option_is_used_or_refused_by_its_keyword(call, keyword):
    with pytest.raises(OptionError, match=f"`{keyword}`"):
        call(invented.corpus(9))


def test_reading_options_need_a_corpus(run):
    Path("g.txt").write_text("stent\ntractor\n")
    assert "--years is for reading a --corpus" in run("distinctiveness", "g.txt", "--years", "2020", status=2).err


@pytest.mark.parametrize("cache", [False, True])
def test_coverage_tags_each_document_once(monkeypatch, cache):
    sizes, tag = [], pipeline.tag_shard
    monkeypatch.setattr(pipeline, "tag_shard", lambda *given: sizes.append(given[-1].table.height) or tag(*given))
    sublang.coverage(invented.corpus(30), GLOSSARY, by="field", cache=cache)
    assert sum(sizes) == 30


@pytest.fixture
def project():
    return sublang.Project((Path(invented.save("a.csv", 30)),), ReadOptions(where={"field": ["farming", "astronomy"]}))


def test_a_project_runs_saved_options_with_their_files(project):
    Path("stop.txt").write_text("tractor\n")
    saved = TermOptions.from_json(TermOptions(stop_terms=Path("stop.txt")).as_json())
    expected = sublang.extract_terms(project.documents(), stop_terms=["tractor"]).table
    assert project.with_options(saved).run("extract_terms").table.equals(expected)
    assert project.run(KwicOptions(), "quasar").table.equals(sublang.kwic("quasar", project.documents()).table)
    assert project.run(LikeOptions(), "quasar").word == "quasar"


def test_a_project_runs_an_analysis_of_groups(project):
    assert project.run(CompareOptions(), "field").groups["group"].to_list() == ["astronomy", "farming"]


def test_a_project_does_not_swap_an_empty_corpus_for_its_own(project):
    with pytest.raises(sublang.SublangError):
        project.run(TermOptions(), corpus=project.documents().filter(field="law"))


def test_scratch_files_go_with_their_result(monkeypatch):
    monkeypatch.setattr(texts, "BYTES_IN_MEMORY", 0)
    before = set(scratch_folder(None).iterdir())
    terms = sublang.extract_terms(invented.corpus(30))
    assert set(scratch_folder(None).iterdir()) - before
    del terms
    gc.collect()
    assert not set(scratch_folder(None).iterdir()) - before


def test_no_scratch_folder_outlives_a_run_that_fails(start, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    script = (
        "import os, sublang, sublang.corpus.texts as texts; texts.BYTES_IN_MEMORY = 0;"
        "kept = sublang.kwic('stent', sublang.read('a.csv')); print(os.listdir(os.environ['TMPDIR'])); 1 / 0"
    )
    invented.save("a.csv", 9)
    assert "sublang-scratch" in start("-c", script, TMPDIR=str(scratch)).communicate()[0]
    assert not list(scratch.iterdir())


def test_counts_are_summed_past_32_bits():
    part = pl.DataFrame({"word": ["the"], "count": pl.Series([3_000_000_000], dtype=pl.UInt32)})
    assert Sum("word").of([part] * 7)["count"].to_list() == [21_000_000_000]

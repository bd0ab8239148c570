"""What the reports say."""

import re
from dataclasses import replace
from functools import cache
from importlib import import_module

import invented
import polars as pl
import pytest

import sublang
from sublang.glossaries.glossary import Entry, Glossary
from sublang.pages.wording import named, percent

corpus = cache(invented.corpus)
texts = sublang.Corpus.from_texts


def report_of(result, with_quotes=True):
    module, name = result.outputs.report.split(":")
    return getattr(import_module(f"sublang.{module}"), name)(result, with_quotes)


def section_of(report, title):
    return next(section for section in report.sections if section.title == title)


def glossary(name, *words):
    return Glossary.of(name, [Entry(word, (f"A {word} of {name}.",)) for word in words])


def sheet(top, bottom, field="physics"):
    rows = [(field, band, band, code) for band, codes in (("top", top), ("bottom", bottom)) for code in codes]
    return pl.DataFrame(rows, ["field", "band", "term", "code"], orient="row")


@cache
def style():
    return sublang.style_profile(invented.novels(5, 400), "author")


@cache
def model():
    return sublang.train(corpus(), "field")


GLOSSARIES = {"astronomy": glossary("astronomy", "quasar", "stent"), "farming": glossary("farming", "stent", "zzz")}
RESULTS = {
    "read": lambda: sublang.read(invented.save("in.csv")),
    "terms": lambda: sublang.extract_terms(corpus()),
    "plsa": lambda: sublang.extract_terms(corpus(), method="plsa", topics=3),
    "kwic": lambda: sublang.kwic("failure", corpus()),
    "compare": lambda: sublang.compare(corpus(), "field"),
    "classify": lambda: sublang.predict(model(), corpus()),
    "sections": lambda: sublang.predict(model(), corpus(6), sections=True),
    "evaluate": lambda: sublang.evaluate(corpus(), "field", part="all"),
    "kanji": lambda: sublang.evaluate(invented.japanese(), "field", method="kanji"),
    "coverage": lambda: sublang.coverage(corpus(), GLOSSARIES["astronomy"]),
    "distinctiveness": lambda: sublang.distinctiveness(GLOSSARIES, corpus=corpus(), by="field"),
    "senses": lambda: sublang.score_senses(*[sheet(["SSL"], ["SSL", "SG"])] * 2, families={"hard": ["physics"]}),
    "style": style,
    "distances": lambda: sublang.distances(invented.novels(3, 400)),
    "classes": lambda: sublang.word_classes(corpus()),
    "abstraction": lambda: sublang.word_classes(corpus(), method="abstraction"),
    "like": lambda: sublang.like_words("stent", corpus()),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_report_opens_with_findings_and_a_chart_and_explains_every_column(name):
    report = report_of(RESULTS[name]())
    assert 2 <= len(re.findall(r"\.(?: |$)", report.summary)) <= 3
    assert report.sections[0].chart
    for section in report.sections:
        assert section.guide
        columns = [] if section.table is None else section.table.columns
        assert [column for column in columns if not section.meanings.get(column)] == [], section.title


def test_wording_neither_rounds_to_all_nor_drops_a_tie():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "under 1%", "50%", "over 99%", "100%"]
    assert named("abcde") == "“a”, “b”, “c” and 2 others"


@pytest.mark.parametrize(
    ("years", "said"),
    [
        ([None, None, None], "No document has a year."),
        ([2001, 2001, None], "The only year is 2001. The year is missing for 1 document."),
        ([2001, 2002, 2003], "The years run from 2001 to 2003."),
        ([2001, 2003, 2003], "The years run from 2001 to 2003, and 2003 has the most documents (2)."),
    ],
)
def test_the_years_of_a_corpus(years, said):
    assert report_of(texts(["a", "b", "c"], year=years)).summary == f"The collection has 3 documents. {said}"


def test_a_concordance_names_the_neighbours():
    lines = texts(["The red stent broke.", "A red stent held.", "Red stent. Broke, the stent."])
    said = report_of(sublang.kwic("stent", lines)).summary
    assert said.startswith("“stent” occurs 4 times, in 3 documents.")
    assert said.endswith("just before it is most often “red” (3 times).")
    assert "does not occur" in report_of(sublang.kwic("quasar", lines)).summary


def test_a_comparison_claims_only_clear_differences():
    def said(*written):
        return report_of(sublang.compare(texts(list(written) * 2, side=["a", "b"] * 2), "side")).summary

    assert said("cat dog", "cat dog").startswith("None of the 2 groups")
    assert said("cat cat dog", "cat dog dog").startswith("None of the 2 groups")
    assert "The clearest case is “cat” in “a”: 40 uses where about 20" in said(
        "cat " * 20 + "dog " * 20, "dog " * 30 + "owl " * 10
    )
    assert "One of the clearest" in said("cat " * 20, "dog " * 20)


def test_an_evaluation_is_set_against_guessing():
    test = texts(["A black hole.", "A stent.", "The stent."], field=["farming", "cardiology", "cardiology"])
    said = report_of(sublang.evaluate(corpus(), "field", test=test)).summary
    assert "right in 2 of 3 tests" in said
    assert "commonest label would be right for 67%" in said
    assert "label a text of “farming” as “astronomy” (1 time)" in said


def test_a_classification_without_an_answer():
    assert "labelled 0 of 1 document. It found no word" in report_of(sublang.predict(model(), texts(["zzz"]))).summary


def test_senses_are_called_clear_only_beyond_chance():
    def said(top, bottom):
        return report_of(sublang.score_senses(sheet(top, bottom))).summary

    assert "characteristic in “physics”" in said(["SSL"] * 30, ["SSL"] * 3 + ["SG"] * 27)
    assert "No field that could be scored" in said(["SSL"], ["SSL", "SG"])
    assert "No field has specialised uses of both" in said(["SSL"], ["SG"])


def test_an_authors_marks_have_counts_and_the_authors_own_passages():
    novels = texts(
        ["The cat sat by a cat. It was red.", "A cat and a dog, all red.", "Red, red, blue sky. A dog.", "Blue dog."],
        author=["Ann", "Ann", "Bo", "Bo"],
    )
    profile = sublang.style_profile(novels, "author", lexicon={"pets": ["cat", "dog"], "hues": ["red", "blue"]})
    marks = section_of(report_of(profile), "What marks each author")
    assert marks.table["author", "field", "uses"].rows() == [
        ("Ann", "pets", 4), ("Ann", "hues", 2), ("Bo", "hues", 4), ("Bo", "pets", 2),
    ]  # fmt: skip
    assert {row: {quote[1].lower() for quote in quotes} for row, quotes in marks.evidence.items()} == {
        0: {"cat"}, 2: {"blue"},
    }  # fmt: skip
    assert all("".join(quote[:3]) in "Red, red, blue sky. Blue dog." for quote in marks.evidence[2])
    assert "could all be chance" in report_of(profile).summary
    quoted = ["sky" in str([s.evidence for s in report_of(profile, wanted).sections]) for wanted in (True, False)]
    assert quoted == [True, False]


def test_one_author_is_compared_with_nobody():
    profile = sublang.style_profile(texts(["The dog ran home.", "A hand held a cup."], author=["Ann"] * 2), "author")
    assert report_of(profile).summary.startswith("There is one author, “Ann”, with 2 texts")


def test_a_word_past_the_cap_on_rows_leads_to_its_class(open_page):
    result = sublang.word_classes(corpus())
    report = report_of(result)
    words = section_of(report, "Words")
    assert words.most_rows == result.table.height
    filler = words.table.tail(1).select(pl.all().repeat_by(20_000).explode()).with_columns(word=pl.lit("filler"))
    longer = replace(words, table=pl.concat([words.table, filler, filler[0].with_columns(word=pl.lit("zyx"))]))
    sublang.save(replace(report, sections=[replace(longer, most_rows=longer.table.height)]), "page.html")
    page = open_page("page.html")
    for word, number in (("zyx", filler["class"][0]), ("stent", result.table.filter(word="stent")["class"][0])):
        page.get_by_role("searchbox").fill(word)
        page.get_by_role("button", name=word, exact=True).click()
        assert f"Class {number} has" in page.inner_text(".evidence")
        assert "Next to it in the tree: class" in page.inner_text(".evidence")
    alike = page.inner_text(".evidence blockquote").removeprefix("Used most like it: ").split(" · ")
    assert alike[0] in sublang.like_words("stent", corpus()).table["word"].head(8)


def test_a_search_past_a_groups_first_words_is_told_of_the_cut(open_page):
    many = " and the ".join(f"w{first}{second}" for first in "abcdefghijklmno" for second in "abcdefghij")
    sublang.save(sublang.compare(texts([many, "cat dog"] * 2, side=["a", "b"] * 2), "side"), "page.html")
    section = open_page("page.html").locator("#section-1")
    section.get_by_role("searchbox").fill("woj")
    assert "only the first 100 words of each group: 102 of 152 rows" in section.get_by_role("status").inner_text()


def test_a_list_of_mistakes_says_where_it_goes_on(open_page):
    test = texts([f"A black hole, number {number}." for number in range(45)], field=["farming"] * 45)
    sublang.save(sublang.evaluate(corpus(), "field", test=test), "page.html")
    page = open_page("page.html")
    page.get_by_role("button", name="farming taken for astronomy").first.click()
    assert "And 5 more, under Misclassified." in page.inner_text("#section-1 .picked")
    assert "45 rows" in page.locator("section", has=page.get_by_role("heading", name="Misclassified")).inner_text()


def test_every_semantic_field_is_put_in_plain_words():
    report = report_of(style())
    holds = dict(section_of(report, "Dividing power").table["field", "holds"].rows())
    assert len(holds) == 41 and all(holds.values())
    assert holds["noun.body"] == "nouns for parts of the body"
    assert re.search(r"“(noun|verb)\.\w+” \(\1s ", report.summary)
    assert "counts as an author" not in report.summary


def test_groups_that_are_no_authors_are_said_to_stand_for_them():
    topics = texts(["The dog saw a cat.", "The house has a door."], topic=["pets", "homes"])
    assert "Each “topic” counts as an author." in report_of(sublang.style_profile(topics, "topic")).summary


def test_the_list_of_documents_has_no_blank_column():
    assert section_of(report_of(texts(["One text.", "Another."])), "Documents").table.columns == ["id", "text"]

import json

import pytest

import sublang
from sublang.errors import SublangError

TEXT = "Tidal mills ground corn along the estuary until steam engines made their ponds and sluices needless."
PAPER = {"title": "Tidal mills", "year": 2019, "authors": "Ås, Bo; Elm, C.", "doi": "", "text": ""}


def lines(*changes):
    return "\n".join(json.dumps(PAPER | change) for change in changes)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"doi": "10.1000/A1"}, {"doi": "https://doi.org/10.1000/a1", "title": "Tidal mills: a survey", "year": 2020}),
        ({"text": TEXT, "year": None}, {"text": TEXT}),
        ({"doi": "10.1000/a1", "text": TEXT}, {"doi": "10.1000/a1", "title": "Moulins", "text": TEXT}),
        ({"doi": "10.1109/conf.2019.000-1", "text": TEXT}, {"doi": "10.1109/conf.2019.00020", "text": TEXT}),
        ({"doi": "10.1000/a1"}, {}),
        ({}, {"title": "TIDAL <i>Mills</i>."}),
        ({}, {"authors": "As B."}),
        ({}, {"authors": "Bo Ås and C. Elm"}),
        ({"authors": "Anonby, B."}, {"authors": "Anonby B"}),
    ],
)
def test_records_of_one_paper_merge(read, first, second):
    corpus = read(lines(first, second))
    assert (len(corpus), corpus.account[0].merged) == (1, 1)
    assert len(read(lines(first, second), keep_duplicates=True)) == 2


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"doi": "10.1000/a1"}, {"doi": "10.1000/a2"}),
        ({"doi": "NA"}, {"doi": "NA", "title": "Other"}),
        ({"year": None}, {"year": None}),
        ({"authors": ""}, {"authors": ""}),
        ({"authors": "[Anonymous]"}, {"authors": "[Anonymous]"}),
        ({"title": "[No title available]", "text": "One."}, {"title": "[No title available]", "text": "Two."}),
        ({}, {"year": 2020}),
        ({"doi": "10.1000/book"}, {"doi": "10.1000/book", "title": "Wind pumps"}),
        ({"doi": "10.1000/abstracts"}, {"doi": "10.1000/abstracts", "authors": "Oak, D."}),
        ({"title": "Preface", "pages": "1-2"}, {"title": "Preface", "pages": "55-56"}),
        ({"title": "Preface", "source": "Mill News"}, {"title": "Preface", "source": "River Review"}),
        ({"title": "前言", "text": "本期讨论水车的历史。"}, {"title": "前言", "text": "这一卷收录风力研究。"}),
        ({"doi": "10.1101/preprint.12345", "text": TEXT}, {"doi": "10.1016/j.mill.2019.1", "text": TEXT}),
        ({}, {"authors": "Elm, C.; Ås, Bo"}),
        ({"title": "Mills in C"}, {"title": "Mills in C++"}),
    ],
)
def test_other_records_stay_apart(read, first, second):
    assert len(read(lines(first, second))) == 2


def test_doubtful_pairs_are_listed(run, write):
    records = lines({"doi": "10.1000/a1", "id": "x"}, {"doi": "10.1000/b2", "id": "y"}, {"title": "Other"})
    shown = run("read", write("a.jsonl", records), "--table", "possible-duplicates").out
    assert "same title" in shown
    assert sublang.read("a.jsonl").possible_duplicates["id", "other_id"].rows() == [("x", "y")]


def test_the_order_of_records_does_not_change_the_merged_one(read):
    copies = [{"text": TEXT, "id": "a", "title": "TIDAL MILLS"}, {"text": TEXT, "id": "b"}]
    assert read(lines(*copies)).table.equals(read(lines(*copies[::-1])).table)


def test_many_records_with_one_doi_are_all_kept(read):
    assert (
        len(read(lines(*({"doi": "10.1000/s1", "title": f"Poster {n}", "pages": n} for n in range(1, 1500))))) == 1499
    )


def test_a_record_without_a_doi_does_not_join_two_that_have_different_ones(read):
    corpus = read(lines({}, {"doi": "10.1000/a1"}, {"doi": "10.1000/a2"}))
    assert corpus.table["doi"].to_list() == ["10.1000/a1", "10.1000/a2"]


def test_the_fuller_record_wins_in_the_first_place_and_keeps_both_labels(write):
    write("in/coast/a.jsonl", lines({"id": "short", "doi": "10.1000/a1", "topic": "tide"}, {"title": "Other"}))
    write("in/river/b.jsonl", lines({"id": "full", "text": TEXT, "topic": "power"}))
    corpus = sublang.read("in")
    merged = corpus.table["id", "text", "doi", "topic", "folder"].row(0)
    assert merged == ("full", TEXT, "10.1000/a1", "tide; power", "coast; river")
    assert [(file.found, file.kept, file.merged) for file in corpus.account] == [(2, 2, 0), (1, 0, 1)]
    assert sublang.read("in", where={"folder": "river"}).table["id"].to_list() == ["full"]


def test_a_record_with_neither_title_nor_text_is_named(read):
    account = read(lines({}, {"title": "", "text": "[No abstract available]"})).account[0]
    assert (account.skipped, account.notes) == (1, ("skipped: no title and no text in record 2",))


GROUPED = "id,text,year,field\na,One.,2014,Law\nb,Two.,2015,Law; Art\nc,Three.,2020,Art\nd,Four.,,Maths\n"


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ("--years 2015-2020", "bc"),
        ("--years 2015", "b"),
        ("--years 2015-", "bc"),
        ("--where Field=art", "bc"),
        ("--where field=Law --where field=Maths", "abd"),
        ("--where field=Law --where year=2014", "a"),
        ("--where field=Law --years 2015-2020", "b"),
    ],
)
def test_documents_are_selected(run, write, options, ids):
    outcome = run("read", write("a.csv", GROUPED), *options.split(), "-o", "out.jsonl")
    assert "".join(sublang.read("out.jsonl").table["id"]) == ids
    assert f"{4 - len(ids)} not selected" in outcome.err


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ({"where": {"field": "Music"}}, "commonest values are: Art; Law"),
        ({"where": {"topic": "Law"}}, "columns are: .*field"),
        ({"years": (1990, 1999)}, "from 2014 to 2020"),
    ],
)
def test_a_selection_of_nothing_says_what_there_is(read, options, hint):
    with pytest.raises(SublangError, match=hint):
        read(GROUPED, **options)

import invented
import pytest

import sublang


def fact(panel, name):
    return panel.locator(f"dt:text-is('{name}') + dd").inner_text()


@pytest.mark.parametrize(("term", "heir"), [("quasar", "tractor"), ("compost", "tractor")])
def test_a_merged_term_has_the_trend_that_a_new_run_gives(open_map, term, heir):
    viewer = open_map(sublang.term_map(invented.corpus(), keywords=True))
    panel = viewer.find(term)
    viewer.submit("Merge into", heir)
    again = sublang.term_map(invented.corpus(), keywords=True, thesaurus={term: heir})
    expected = again.trends.filter(term=heir).row(0, named=True)
    shown = fact(panel, "Trend")
    assert shown.startswith(expected["trend"])
    assert shown == fact(open_map(again).find(heir), "Trend")
    rising = viewer.panel("trends").get_by_role("table", name="rising").get_by_role("button").all_inner_texts()
    assert (heir in rising) == (expected["trend"] == "rising")


def test_a_burst_is_shown_as_one(open_map):
    rows = invented.records(330)
    for number, row in enumerate(rows):
        row["year"] = 2010 + number // 30
        row["keywords"] += "; comet" * ((row["year"] == 2015 and number % 2 == 0) or number % 100 == 0)
    corpus = sublang.Corpus.from_frame({name: [row[name] for row in rows] for name in rows[0]})
    viewer = open_map(sublang.term_map(corpus, keywords=True))
    assert fact(viewer.find("comet"), "Trend") == "burst in 2015 (50% of documents, otherwise 1.3%)"
    bursts = viewer.panel("trends").get_by_role("table", name="burst keywords")
    assert bursts.get_by_role("button").all_inner_texts() == ["comet"]


def test_each_figure_is_for_the_range_or_marked(viewer):
    viewer.panel("trends")
    viewer.page.fill("#year-from", "6")
    late = [row for row in invented.records() if row["year"] >= 2016]
    assert viewer.title.endswith(f"from {len(late)} documents in 2016–2020")
    panel = viewer.find("stent")
    assert fact(panel, "Documents in 2016–2020") == str(sum("stent" in row["text"] for row in late))
    assert all(name.endswith("(all years)") for name in panel.locator("dt").all_inner_texts()[1:])
    other, link = panel.locator("li.row").first.get_by_role("button").all_inner_texts()
    assert link == f"link of {sum('stent' in row['text'] and other in row['text'] for row in late)}"
    viewer.view("table")
    headings = viewer.page.locator("#table-view thead tr").first.locator("th").all_inner_texts()[2:]
    assert headings
    assert all("2016–2020" in heading or "(all years)" in heading for heading in headings)


def test_a_merged_term_has_the_burst_that_a_new_run_gives(open_map):
    rows = invented.records(330)
    for number, row in enumerate(rows):
        row["year"] = year = 2010 + number // 30
        row["keywords"] += "; comet" * (year in (2011, 2015) and number % 2 == 0)
        row["keywords"] += "; meteor" * (year == 2017 or number % 15 == 0)
    corpus = sublang.Corpus.from_frame({name: [row[name] for row in rows] for name in rows[0]})
    viewer = open_map(sublang.term_map(corpus, keywords=True))
    panel = viewer.find("meteor")
    viewer.submit("Merge into", "comet")
    again = sublang.term_map(corpus, keywords=True, thesaurus={"meteor": "comet"})
    shown = fact(panel, "Trend")
    assert "burst in " in shown
    assert shown == fact(open_map(again).find("comet"), "Trend")

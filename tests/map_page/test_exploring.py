import re
from itertools import combinations

import invented
import pytest

import sublang
from sublang.pages import map_data


def documents_with(*terms):
    return [row for row in invented.records() if all(term in row["text"] for term in terms)]


def linked_dois(element):
    return [link.get_attribute("href").removeprefix("https://doi.org/") for link in element.locator("a").all()]


def test_clicking_a_term_shows_what_is_behind_it(viewer):
    viewer.page.mouse.click(*viewer.place_of("quasar"))
    panel, expected = viewer.page.locator("#explore"), documents_with("quasar")
    assert viewer.title == "quasar"
    assert panel.locator("dd").first.inner_text() == str(len(expected))
    assert panel.locator("blockquote mark").all_inner_texts() == ["quasar"] * 3
    assert re.match(r"2010: \d", panel.locator(".history").get_attribute("aria-label"))
    assert panel.locator("li.row > button").first.inner_text() in invented.FIELDS["astronomy"]
    panel.get_by_text("Show more").last.click()
    citations = {row["doi"]: row["citations"] for row in expected}
    listed = linked_dois(panel.locator(".documents"))
    assert sorted(listed) == sorted(citations)
    assert [citations[doi] for doi in listed] == sorted(citations.values(), reverse=True)
    assert all("quasar" in link for link in viewer.links())

    viewer.page.mouse.click(*viewer.on_screen(2, 2))
    assert viewer.title.endswith("from 90 documents")


def test_a_term_lists_its_spellings(open_map):
    texts = [row["text"].replace("quasar", "quasars", n % 2) for n, row in enumerate(invented.records())]
    panel = open_map(sublang.term_map(sublang.Corpus.from_texts(texts))).find("quasars")
    assert set(panel.get_by_text("Written as").inner_text().split(": ")[1].split("; ")) == {"quasar", "quasars"}


def test_clicking_a_link_shows_where_its_terms_meet(viewer):
    viewer.find("quasar")
    curves = viewer.read("scene.curves")
    longest = max(curves, key=lambda curve: abs(curve["a"]["px"] - curve["b"]["px"]))
    a, b = longest["a"]["label"], longest["b"]["label"]
    x, y = (
        (longest["a"][at] + longest["b"][at]) / 4 + longest[bend] / 2 for at, bend in [("px", "bendX"), ("py", "bendY")]
    )
    viewer.page.mouse.click(*viewer.on_screen(x, y))
    assert viewer.title == f"{a} and {b}"
    assert viewer.lit() == {a, b}


def test_a_link_lists_the_documents_with_both_terms(viewer):
    panel = viewer.find("quasar")
    panel.get_by_text("link of").first.click()
    expected = documents_with(*viewer.title.split(" and "))
    if len(expected) > 6:
        panel.get_by_text("Show more").click()
    assert f"Link weight: {len(expected)}" in panel.inner_text()
    assert sorted(linked_dois(panel)) == sorted(row["doi"] for row in expected)


def test_a_cluster_has_its_name_size_trend_and_typical_documents(viewer, fields_map):
    number = dict(fields_map.table["term", "cluster"].rows())["tractor"]
    cluster = fields_map.clusters.row(number - 1, named=True)
    name = viewer.read(f"scene.labels.find((label) => label.cluster === {number})")
    assert name["text"] == f"{number}. {cluster['name']}"
    viewer.page.mouse.click(*viewer.on_screen(name["x"], name["y"]))
    panel = viewer.page.locator("#explore")
    assert f"{cluster['terms']} terms · {cluster['documents']} documents · rising" in panel.inner_text()
    assert linked_dois(panel) == [f"10.5555/{one[1:]}" for one in cluster["typical_documents"]]
    assert viewer.lit() == set(fields_map.table.filter(cluster=number)["term"])


def test_search_ignores_case_and_hyphens_and_lights_the_matches(viewer):
    viewer.page.fill("#search", "BLACK-h")
    assert viewer.lit() == {"black hole"}
    viewer.page.click("#matches button")
    assert viewer.title == "black hole"
    viewer.page.fill("#search", "zebra")
    assert viewer.page.inner_text("#matches") == "0 terms found among the 30 on this map"
    viewer.page.fill("#search", "")
    assert viewer.lit() == set(viewer.nodes("id"))


def test_search_brings_a_term_into_view(viewer):
    viewer.page.click("#zoom-in", click_count=8)
    viewer.find("tractor")
    assert "tractor" in viewer.read("scene.labels.map((label) => label.text)")


def test_a_year_range_weights_circles_links_and_documents(viewer):
    viewer.panel("trends")
    viewer.page.fill("#year-from", "6")
    assert viewer.page.inner_text("#legend strong") == "2016–2020"
    late = [row for row in documents_with("stent") if row["year"] >= 2016]
    assert viewer.nodes("count")["stent"] == len(late)
    weights = viewer.read("model.links.map(({ a, b, weight }) => [[a.label, b.label].sort().join(), weight])")
    for a, b in combinations(sorted(invented.FIELDS["cardiology"]), 2):
        assert dict(weights).get(f"{a},{b}", 0) == sum(row["year"] >= 2016 for row in documents_with(a, b))
    assert viewer.lit() == {term for term, count in viewer.nodes("count").items() if count} != set(viewer.nodes("id"))
    assert set(linked_dois(viewer.find("stent").locator(".documents"))) <= {row["doi"] for row in late}

    viewer.panel("trends")
    viewer.page.fill("#year-to", "2")
    assert viewer.page.inner_text("#legend strong") == "2012"


def test_rising_and_fading_terms(viewer):
    panel = viewer.panel("trends")
    for trend, field in [("rising", "farming"), ("fading", "astronomy")]:
        terms = panel.get_by_role("table", name=f"{trend} terms").get_by_role("button").all_inner_texts()
        assert len(terms) >= 5
        assert set(terms) <= set(invented.FIELDS[field])
    panel.get_by_role("button", name=terms[0]).first.click()
    assert viewer.title == terms[0]


def test_a_corpus_without_years_has_no_trends(open_map):
    viewer = open_map(sublang.term_map(sublang.Corpus.from_texts([row["text"] for row in invented.records()])))
    assert viewer.page.locator("#tabs button").all_inner_texts() == ["Explore", "Display", "Edits", "Publish"]
    assert viewer.page.is_hidden("[data-view=overlay]")
    panel = viewer.find("stent")
    assert (panel.locator("blockquote").count(), panel.locator(".history").count()) == (3, 0)


def test_a_map_of_keywords_lists_documents(open_map):
    panel = open_map(sublang.term_map(invented.corpus(), keywords=True)).find("stent")
    expected = {row["doi"] for row in invented.records() if "stent" in row["keywords"]}
    assert panel.locator("dd").first.inner_text() == str(len(expected))
    assert set() < set(linked_dois(panel)) <= expected


def test_no_text_leaves_out_every_sentence(open_map, run, tmp_path):
    run("map", invented.save("in.csv"), "--no-text")
    assert not re.search("We studied|was compared|Our results", (tmp_path / "map.html").read_text(encoding="utf-8"))
    viewer = open_map("map.html")
    assert "quotes no text" in viewer.page.inner_text("#explore")
    assert linked_dois(viewer.find("stent"))


def test_a_page_says_when_it_lists_only_some_documents(open_map, monkeypatch):
    monkeypatch.setattr(map_data, "MOST_DOCUMENTS", 20)
    viewer = open_map(sublang.term_map(invented.corpus(600)), looks={"quotes": False})
    assert "To stay small it lists" in viewer.page.inner_text("#explore")
    total = sum("stent" in row["text"] for row in invented.records(600))
    assert re.search(rf"lists \d+ of these {total} documents", viewer.find("stent").inner_text())


@pytest.mark.parametrize(("lines", "terms"), [("a\tb\t1\n", 2), ("a\tb\t1\nb\tc\t2\nd\te\t1\nf\tg\t0.5\n", 7)])
def test_tiny_and_disconnected_networks_show_every_term(open_map, run, tmp_path, lines, terms):
    (tmp_path / "links.txt").write_text(lines)
    run("map", "--network", "links.txt")
    viewer = open_map("map.html")
    assert viewer.read("scene.labels.filter((label) => label.node).length") == terms
    assert ("parts that no link joins" in viewer.page.inner_text("#explore")) == (terms == 7)
    viewer.find("a").get_by_text("link of 1").click()
    assert viewer.title == "a and b"
    assert viewer.panel("edits").get_by_role("button").count() == 0  # A thesaurus does not apply to a network.

import json
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import invented
import polars as pl
import pytest

import sublang
from sublang.bibliometrics.networks.kinds import KINDS
from sublang.bibliometrics.networks.papers import short_references
from sublang.invented_export import invented_export

A, B, C, D = "Abara, K", "Bright, L", "Chandra, M", "Dufour, N"


def papers(**columns):
    size = len(next(iter(columns.values())))
    return sublang.Corpus.from_texts([""] * size, **{"title": [f"Paper {row}" for row in range(size)]} | columns)


def links(found, names=None):
    rename = (names or {}).get
    return {frozenset([rename(a, a), rename(b, b)]): pytest.approx(weight) for a, b, weight in found.links.rows()}


def pairs(*rows):
    return {frozenset(row[:2]): row[2] for row in rows}


@pytest.fixture
def export():
    Path("export.txt").write_text(invented_export(), encoding="utf-8")
    return "export.txt"


@pytest.mark.parametrize(("counting", "weights"), [("full", [2, 1, 1, 1]), ("fractional", [1.5, 0.5, 0.5, 1])])
def test_the_worked_example_of_counting(counting, weights):
    corpus = papers(authors=[f"{A}; {B}; {C}", f"{A}; {C}", f"{B}; {D}"])
    found = sublang.network("authors", corpus, counting=counting)
    assert links(found) == dict(zip(map(frozenset, [(A, C), (A, B), (B, C), (B, D)]), weights, strict=True))
    assert dict(found.table["name", "documents"].rows()) == {A: 2, B: 2, C: 2, D: 1}
    assert f"{counting} counting" in found.methods


@pytest.mark.parametrize("counting", ["full", "fractional"])
def test_links_from_references_agree_with_plain_loops(counting):
    draw, size = random.Random(1), 24
    surnames = [f"{letter}ergland" for letter in "BCDFGHJKLMNPQRSTVWXZAEIO"]
    works = [f"{name} A, {2000 + n}, J THINGS, V{n + 1}, P{n + 1}, DOI 10.5555/w{n}" for n, name in enumerate(surnames)]
    cited = [set(draw.sample([other for other in range(size) if other != row], 5)) for row in range(size)]
    journals = [draw.choice(["Tides", "Glaciers", "Deserts", "Forests"]) for _ in range(size)]
    corpus = papers(
        authors=[f"{name}, A" for name in surnames],
        year=[2000 + row for row in range(size)],
        doi=[f"10.5555/w{row}" for row in range(size)],
        source=journals,
        references=["\n".join(works[work] for work in own) for own in cited],
    )
    citers, is_full = Counter(work for own in cited for work in own), counting == "full"
    expected = {kind: Counter() for kind in ("references", "documents", "sources", "citations")}
    for a, b in combinations(range(size), 2):
        pair = frozenset([surnames[a], surnames[b]])
        coupling = sum(1 if is_full else 1 / (citers[work] - 1) for work in cited[a] & cited[b])
        expected["references"][pair] += sum({a, b} <= own for own in cited) / (1 if is_full else 4)
        expected["documents"][pair] += coupling
        expected["sources"][frozenset([journals[a], journals[b]])] += coupling * (journals[a] != journals[b])
        expected["citations"][pair] += (a in cited[b] or b in cited[a]) / (1 if is_full else 5)
    for kind, weights in expected.items():
        found = sublang.network(kind, corpus, counting=counting, items=size)
        assert links(found, {name: name.split()[0].strip(",").title() for name in found.labels}) == +weights, kind


def test_a_paper_with_thousands_of_authors_counts_but_makes_no_links():
    crowd = "; ".join([A, D, *(f"Member{''.join(letters)}, Q" for letters in combinations("bcdfghjklmnpqrstvw", 4))])
    corpus = papers(authors=[f"{A}; {B}; {C}", f"{B}; {D}", crowd, crowd])
    found = sublang.network("authors", corpus, keep_variants=True)
    assert links(found) == pairs((A, B, 1), (A, C, 1), (B, C, 1), (B, D, 1))
    assert dict(found.table["name", "documents"].rows())[A] == 3
    assert "more than 25 authors (2) made no links" in found.methods
    assert len(sublang.network("authors", corpus, max_per_document=5000, items=40, keep_variants=True)) == 40


@pytest.mark.parametrize(
    ("kind", "advice"),
    [("authors", "their authors"), ("countries", "Affiliations"), ("institutions", "Affiliations")]
    + [(kind, "Cited References") for kind in ("references", "cited-authors", "documents", "citations")]
    + [("coauthors", "cited-sources")],
)
def test_what_is_missing_is_named(run, kind, advice):
    failed = run("network", kind, invented.save("in.csv", 12), status=1 if kind in KINDS else 2)
    assert advice in failed.err
    assert not Path("network.html").exists()


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_saved_and_does_not_depend_on_the_order(export, kind):
    corpus = sublang.read(export)
    found = sublang.network(kind, corpus, starts=1)
    turned = sublang.network(kind, sublang.Corpus(corpus.table.reverse()), starts=1)
    assert found.table["name", "cluster", "documents"].equals(turned.table["name", "cluster", "documents"])
    assert found.clusters["name", "top_terms"].equals(turned.clusters["name", "top_terms"])
    assert {"links", "clusters", "merges"} <= set(found.tables)
    sublang.save(found, "n.html", "n.svg", "n.json", "n.txt", "n.graphml", "n.xlsx")
    assert sublang.load("n.json", kind="network").weights.sum() == pytest.approx(found.weights.sum())


def teams(rows):
    people = {field: [f"{field.title()}{end}, J" for end in ("sen", "ova", "etti")] for field in invented.FIELDS}
    return ["; ".join(people[row["field"]]) for row in rows]


def test_clusters_are_named_by_the_terms_of_their_papers():
    rows = invented.records(60)
    found = sublang.network(
        "authors", sublang.Corpus.from_frame(pl.DataFrame(rows).with_columns(authors=pl.Series(teams(rows))))
    )
    assert found.clusters.height == len(invented.FIELDS)
    for name, members in found.clusters["name", "top_items"].rows():
        field = next(field for field in invented.FIELDS if members[0].lower().startswith(field))
        assert any(term in name for term in invented.FIELDS[field])


def test_a_language_without_a_tagger_still_gets_its_network():
    title = "Wpływ pływów na wybrzeże oraz na życie na wydmach nie jest jeszcze dobrze znany"
    found = sublang.network("authors", papers(authors=[f"{A}; {B}; {C}", f"{B}; {D}"] * 10, title=[title] * 20))
    assert set(found.clusters["name"]) <= {A, B, C, D}
    assert "named after their authors" in found.notes[-1]


def test_documents_are_named_by_surname_and_year():
    authors = ["VAN DER BERG, JA; Li, X", "Okafor N.B., Li X.", "Okafor N; Li X", "Maria de Souza; Xi Li", None]
    corpus = papers(authors=authors, year=[2001, 2019, 2019, None, 2003], references=["Shore B, 1990, TIDES"] * 5)
    names = ["Van Der Berg (2001)", "Okafor (2019a)", "Okafor (2019b)", "de Souza (n.d.)", "Paper 4 (2003)"]
    assert sublang.network("documents", corpus).table.sort("title")["name"].to_list() == names


def test_a_leading_author_who_works_alone_stays_on_the_map():
    found = sublang.network("authors", papers(authors=[f"{A}; {B}; {C}", D, D, D, "Ekwueme, O"]))
    assert dict(found.table["name", "links"].rows()) == {A: 2, B: 2, C: 2, D: 0}
    assert "no link to the others: Ekwueme, O" in found.notes[0]


def test_a_figure_has_short_labels_for_the_references_that_they_tell_apart():
    cited = ["SHORE B, 1990, TIDES, V1, P1", "Marsh C, 1991, DUNES, V2, P5", "Marsh D, 1991, REEFS, V7, P9"]
    sublang.save(sublang.network("references", papers(references=["\n".join(cited)] * 3)), "figure.svg")
    figure = Path("figure.svg").read_text(encoding="utf-8")
    assert "Shore (1990)" in figure
    assert "Marsh (1991)" not in figure


def test_references_that_are_ids_give_no_network_of_sources():
    corpus = papers(references=["\n".join(f"https://openalex.org/W{number}" for number in (101, 102, 103))] * 3)
    assert len(sublang.network("references", corpus)) == 3
    with pytest.raises(sublang.SublangError, match="0 of 9 references name their source"):
        sublang.network("cited-sources", corpus)


def test_the_published_country_pairs(data):
    folder = data / "reviews" / "psychophysiology"
    corpus = sublang.read(folder / "wos.tar.xz", years="1998-2023")
    found = links(sublang.network("countries", corpus, keep_variants=True, thesaurus={"Taiwan": "China"}))
    published = json.loads((folder / "expected.json").read_text())["published"]["country_pairs_1998_2023"]
    # Its authors took one address in Northern Ireland for Ireland.
    missed = {frozenset(["United Kingdom", other]) for other in ("United States", "Canada")}
    for pair, documents in pairs(*((row["a"], row["b"], row["documents"]) for row in published)).items():
        assert found[pair] == documents + (pair in missed), pair


def test_vosviewers_weights_and_scores_of_index_keywords(data):
    folder = data / "reviews" / "pancreas"
    theirs = sublang.load(folder / "published" / "vosviewer.json", kind="network")
    corpus, labels = sublang.read(folder / "scopus.csv.gz"), theirs.items["term"].to_list()
    written = corpus.labels("index_keywords").list.eval(pl.element().str.to_lowercase())
    kept = written.list.eval(pl.element().filter(pl.element().is_in(labels))).list.join("; ")
    found = sublang.term_map(
        sublang.Corpus(corpus.table.with_columns(index_keywords=kept)),
        keywords="index_keywords",
        min_documents=5,
        no_merge=["plurals", "spacing", "spelling", "acronyms"],
    )
    assert links(found, {name: name.lower() for name in found.labels}) == links(sublang.term_map(theirs))
    assert (found.links.height, found.links["weight"].sum()) == (1091, 4942)
    ours = found.table.select(pl.col("term").str.to_lowercase(), "documents").hstack(found.overlays).sort("term")
    for name in ("documents", "mean_year", "mean_citations", "mean_citations_for_year"):
        assert ours[name].to_list() == pytest.approx(theirs.items.sort("term")[name].to_list(), abs=1e-3)


def test_hyphenated_initials_are_no_surname():
    assert short_references(pl.Series(["Okafor C-K, 2004, Mills"])) == {"Okafor C-K, 2004, Mills": "Okafor (2004)"}

"""The figures of published reviews, and a count of another export that shares no code with sublang."""

import csv
import gzip
import json
from collections import Counter, defaultdict

import polars as pl
import pytest

import sublang


def review(data, name, export="scopus.csv.gz", **options):
    folder = data / "reviews" / name
    corpus = sublang.read(folder / export)
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return corpus, sublang.overview(corpus, keep_variants=True, **options), expected


def by(table, key):
    return {row[key]: row for row in table.iter_rows(named=True)}


def documents(result):
    return result.tables["documents"].with_columns(pl.col("doi").str.to_lowercase())


def near(value):
    return pytest.approx(value, abs=0.00501)


def test_pancreas(data):
    _, result, expected = review(data, "pancreas")
    published, tables = expected["published"], result.tables
    for name in ("documents", "first_year", "last_year", "sources", "annual_growth_percent", "citations_per_document"):
        assert result.measures[name] == near(published[name])
    assert result.measures["average_age"] == near(published["average_age_in_2024"])
    assert dict(tables["types"]["name", "documents"].rows()) == published["document_types"]
    assert {str(year): count for year, count in tables["years"][:, :2].rows()} == published["documents_per_year"]
    for paper in published["most_cited"]:
        year = int(paper["paper"].split(", ")[1])
        own = documents(result).filter(doi=(paper["doi"] or "").lower(), year=year, citations=paper["citations"])
        assert own["citations_per_year"][0] == near(paper["per_year_in_2024"])
        assert own["normalised_citations"][0] == near(paper["normalised"])


def test_music(data):
    _, result, expected = review(data, "music", reference_year=2025)
    published = expected["published"]
    for name in published.keys() - {"by_year", "most_cited", "authors", "authors_per_document"}:
        assert result.measures[name] == near(published[name])
    # Both the review and the recount take the "NA" of one record for an author.
    people = result.tables["authors"].filter(pl.col("name") != "NA")
    assert people.height == expected["recounted"]["authors"] - 1
    unnamed = result.papers.filter(pl.col("authors").is_null())["year"].to_list()
    assert result.measures["authors_per_document"] == pytest.approx(
        expected["recounted"]["authors_per_document"], abs=0.01
    )
    years = by(result.tables["years"], "year")
    for row in published["by_year"]:
        own = years[row["year"]]
        # The review made people of the suffixes III and IV.
        assert own["authors"] == row["authors"] - [2015, 2016, *unnamed].count(row["year"])
        ours = [own[name] for name in ("documents", "cited_documents", "citations", "h_index", "g_index", "m_index")]
        assert ours == near(
            [row[name] for name in ("documents", "cited_documents", "citations", "h", "g", "m_in_2025")]
        )
    top = result.tables["documents"].head(len(published["most_cited"]))
    assert sorted(top["citations", "citations_per_year"].rows()) == sorted(
        (row["citations"], row["per_year_in_2025"]) for row in published["most_cited"]
    )


def test_psychophysiology(data):
    corpus, result, expected = review(data, "psychophysiology", "wos.tar.xz")
    published, recounted, tables = expected["published"], expected["recounted"], result.tables
    assert all(result.measures[name] == recounted[name] for name in ("documents", "citations", "h_index"))
    years, papers = by(tables["years"], "year"), by(documents(result), "doi")
    for row in published["authors_per_document"]:
        own = years[row["year"]]
        assert [own["authors_per_document"], own["median_authors"]] == near([row["mean"], row["median"]])
    for row in published["local_citations"]:
        own = papers[row["doi"].lower()]
        assert (own["local_citations"], own["citations"]) == (row["local"], row["times_cited"])
    leading = tables["authors"].select(pl.col("name").str.to_uppercase(), "documents")
    assert set(recounted["authors"].items()) <= set(leading.rows())
    counts = [row["documents"] for row in recounted["references"]]
    assert tables["references"]["documents"].head(len(counts)).to_list() == counts
    addresses = sublang.Corpus(corpus.table["id", "title", "text", "year", "doi", "keywords", "addresses"])
    recent = sublang.overview(addresses.filter(pl.col("year") >= 1998)).tables["countries"]
    assert set(recounted["country_documents_1998_2023"].items()) <= set(recent["name", "documents"].rows())


def test_another_export_against_a_plain_count(data):
    path = data / "reviews" / "esg" / "wos.csv.gz"
    with gzip.open(path, "rt", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    tables = sublang.overview(sublang.read(path), keep_variants=True).tables
    assert Counter(dict(tables["years"][:, :2].rows())) == Counter(int(row["Publication Year"]) for row in rows)
    for kind, column in {"sources": "Source Title", "authors": "Authors"}.items():
        cited = defaultdict(list)
        for row in rows:
            for name in set(row[column].upper().split("; ")):
                cited[name.strip()].append(int(row["Times Cited, WoS Core"]))
        plain = {
            (name, len(own), sum(own), sum(count > rank for rank, count in enumerate(sorted(own, reverse=True))))
            for name, own in cited.items()
        }
        ours = tables[kind].select(pl.col("name").str.to_uppercase(), "documents", "citations", "h_index")
        assert set(ours.rows()) == plain

import json
import tarfile

import numpy as np
import polars as pl
import pytest
from scipy import sparse

import sublang
from sublang.networks.periods import periods_of
from sublang.networks.themes import callon_measures

SKY, FARM = ["comet", "orbit", "nebula", "quasar"], ["barley", "plough", "manure", "silo"]


def papers(*rows):
    years, keywords = zip(*rows, strict=True)
    return sublang.Corpus.from_texts(
        [f"Paper {number}." for number in range(len(rows))], year=list(years), keywords=list(keywords)
    )


def field(years=range(2010, 2020), extra=()):
    """Two subjects in all years, and a fashion in the fifth and sixth."""
    random, rows = np.random.default_rng(0), []
    for place, year in enumerate(years):
        for number in range(30):
            own = list(random.choice([SKY, FARM][number % 2], 3, replace=False))
            is_fashion = number % 2 and (place in (4, 5) or number == 1)
            rows.append((year, "; ".join(own + ["drone <b>"] * bool(is_fashion))))
    return papers(*rows, *extra)


def test_the_terms_are_the_maps_and_so_are_their_bursts():
    result, field_map = sublang.trends(field(), keywords=True), sublang.term_map(field(), keywords=True)
    columns = ["term", "documents", "burst_start", "burst_end", "burst_weight"]
    assert result.table[columns].sort("term").equals(field_map.trends[columns].sort("term"))
    assert result.table.row(0)[:5] == ("drone <b>", 38, 2014.5, 2014, 2015)
    assert result.bursts["share", "other_share"].row(0) == (0.5, 0.03333)
    assert field_map.trends.filter(term="drone <b>")["trend"].item() == "burst"
    assert field_map.trends.filter(trend="steady")["burst_weight"].is_null().all()


def test_gaps_and_missing_years():
    years = [1990, 1991, 2000, 2001, 2002, 2007, 2008, 2009, 2015, 2020]
    corpus = field(years, [(None, "drone <b>; lost"), (None, "lost; comet")])
    result = sublang.trends(corpus, keywords=True)
    assert result.table.row(0)[:5] == ("drone <b>", 39, 2004.5, 2002, 2007)
    assert result.table.filter(term="lost")["documents", "median_year"].row(0) == (2, None)
    assert result.periods["documents"].sum() == 300
    assert any("without a year: 2 of 302" in note for note in result.notes)
    for term, _, *quartiles in result.timeline.iter_rows():
        own = corpus.table.filter(corpus.labels("keywords").list.contains(term))["year"].drop_nulls()
        assert quartiles == np.quantile(own.to_numpy(), [0.5, 0.25, 0.75]).tolist()


def test_themes_and_flows_of_a_worked_example():
    early = ["ant; bee; wasp"] * 4 + ["ant; bee"] + ["oak; elm; ash"] * 3 + ["bee; oak"]
    late = ["ant; bee; moth"] * 2 + ["oak; elm; wasp"] * 6
    corpus = papers(*((2010, own) for own in early), *((2011, own) for own in late))
    result = sublang.trends(corpus, keywords=True, periods=[2010])
    themes = result.themes.filter(period="2010")
    assert themes["terms"].list.sort().to_list() == [["ant", "bee", "wasp"], ["ash", "elm", "oak"]]
    # In 2010 there are 5 ants, 6 bees, 4 wasps, 4 oaks, 3 elms and 3 ashes.
    assert themes["centrality"].to_list() == pytest.approx([10 / 24] * 2, abs=1e-4)
    densities = [100 * (25 / 30 + 16 / 20 + 16 / 24) / 3, 100 * (9 / 12 + 9 / 12 + 1) / 3]
    assert themes["density"].to_list() == pytest.approx(densities, abs=1e-4)
    flows = {tuple(sorted(terms)): inclusion for terms, inclusion in result.flows["terms", "inclusion"].iter_rows()}
    assert flows == pytest.approx({("ant", "bee"): 4 / 6, ("elm", "oak"): 7 / 10, ("wasp",): 4 / 15}, abs=1e-4)


def test_callons_sums_give_the_published_figures_from_the_authors_own_index(data):
    folder = data / "reviews" / "psychophysiology"
    with tarfile.open(folder / "published" / "vosviewer.tar.xz") as archive:
        lines = archive.extractfile("keyTerms_2014to2023_coocMat.txt").read()
        matrix = pl.read_csv(b'"term";' + lines, separator=";").drop("term")
        items = pl.read_csv(archive.extractfile("keyTerms_2014to2023_map.txt").read(), separator="\t")
    assert items["label"].to_list() == [name.lower().replace("-", " ") for name in matrix.columns]
    counts = matrix.to_numpy()
    index = counts.sum() * counts / np.outer(counts.sum(axis=1), counts.sum(axis=1))
    found = callon_measures(sparse.csr_array(index), items["cluster"].to_numpy() - 1)
    published = json.loads((folder / "expected.json").read_text())["published"]["themes_2014_2023"]
    assert np.round(found).T.tolist() == [[theme["centrality"], theme["density"]] for theme in published]


@pytest.mark.parametrize(
    ("totals", "names"),
    [
        ([10, 10, 10, 10], ["2001–2002", "2003–2004"]),
        ([30, 30, 40, 100, 100], ["2001–2003", "2004", "2005"]),
        ([900] * 4, ["2001", "2002", "2003", "2004"]),
        ([2, 400, 2], ["2001", "2002–2003"]),
        ([3000, 1], ["2001", "2002"]),
    ],
)
def test_default_periods_are_even_in_documents(totals, names):
    assert [period.name for period in periods_of(2001 + np.arange(len(totals)), np.array(totals), [])] == names


@pytest.mark.parametrize("periods", ["2012,2016", " 2016; 2012, ", [2012, 2016, 2012]])
def test_a_cut_closes_the_earlier_period(periods):
    found = sublang.trends(field(), keywords=True, periods=periods).periods
    assert found["period", "documents"].rows() == [("2010–2012", 90), ("2013–2016", 120), ("2017–2019", 90)]


@pytest.mark.parametrize(
    ("years", "periods", "message"),
    [
        ([2010, 2011], "soon", "years that end a period"),
        ([2010, 2011], "2010-2011", "years that end a period"),
        ([2010, 2011], "3", "years that end a period"),
        ([2010, 2011], "2011", "from 2010 to 2011"),
        ([2010, 2011], "1999", "from 2010 to 2011"),
        ([2010, 2020], "2012,2015", "No document is from 2013–2015"),
        ([2000, 2020], range(2000, 2015), "up to 12"),
        ([2010, None], None, "is from 2010"),
        ([None], None, "No document has a year"),
    ],
)
def test_what_cannot_be_followed_is_refused(years, periods, message):
    with pytest.raises(sublang.SublangError, match=message):
        sublang.trends(field(years), keywords=True, periods=periods)


def test_a_period_without_themes_or_keywords_is_pointed_out(tmp_path):
    result = sublang.trends(field([2011], [(2001, "")] * 20 + [(2002, "")] * 20), keywords=True, periods=2002)
    assert (result.periods["themes"].to_list(), result.flows.height) == ([0, 2], 0)
    assert any(note.startswith("The documents of 2001–2002 have few") for note in result.notes)
    sublang.save(result, tmp_path / "trends.html")
    assert "No terms recur together in 2001–2002" in (tmp_path / "trends.html").read_text(encoding="utf-8")


def test_a_project_applies_its_corrections(tmp_path):
    sublang.save(field(), tmp_path / "papers.csv")
    project = sublang.Project((tmp_path / "papers.csv",), corrections=sublang.Thesaurus({"quasar": "comet"}))
    terms = project.run(sublang.TrendOptions(keywords=True, periods=(2014,))).table["term"]
    assert ("comet" in terms, "quasar" in terms) == (True, False)


def test_the_page_and_a_figure(run, open_page, tmp_path):
    source, page, figure = (tmp_path / name for name in ("papers.csv", "trends.html", "flows.svg"))
    sublang.save(field(), source)
    run("trends", source, "--keywords", "-o", page)
    run("trends", source, "--keywords", "--periods", "2013", "--table", "flows", "-o", figure)
    assert "2014–2019" in figure.read_text(encoding="utf-8")
    shown = open_page(page, width=380)
    assert "“drone <b>” in 2014–2015: 50% of the documents" in shown.inner_text(".lead")
    assert shown.locator("#section-1 tbody td").all_inner_texts()[1:3] == ["2014", "2015"]
    for section in range(1, 5):
        shown.locator(f"#section-{section} .pickable").first.press("Enter")
        assert "(201" in shown.inner_text(f"#section-{section} .picked")

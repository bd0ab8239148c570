"""A stored project from the command line and from Python, and the bundle for a paper."""

import shlex
import shutil
import zipfile
from pathlib import Path

import polars as pl
import pytest
from projects import stored

import sublang
from sublang import progress
from sublang.projects.archive import pack


@pytest.fixture
def folder():
    folder = stored.project()
    stored.edit(folder, kind="rename", term="quasar", to="beacon")
    folder.add_file("words.csv", b"term,definition\nstent,A tube.\n")
    return folder


def test_corrections_reach_every_analysis_of_terms(folder):
    pack(folder, Path("packed.zip"))
    saved = sublang.open_project("packed.zip")
    for name in ("map", "terms", "trends"):
        terms = saved.run(name).table["term"]
        assert "beacon" in terms
        assert "quasar" not in terms
    compared = saved.run("compare", by="field", unit="term").table["word"]
    assert "beacon" in compared
    assert "quasar" not in compared


def test_the_concordance_has_the_uses_that_the_corrected_term_counts(folder):
    stored.edit(folder, kind="merge", term="supernova", into="beacon")
    stored.edit(folder, kind="drop", term="stent")
    saved = sublang.open_project(folder.path)
    lines = saved.run("kwic", term="beacon").table
    assert set(lines["match"]) == {"quasar", "supernova"}
    assert lines.height == saved.run("terms").table.filter(term="beacon")["frequency"].item()
    assert set(saved.run("kwic", term="stent").table["match"]) == {"stent"}
    assert set(saved.run("kwic", term="quasar", exact=True).table["match"]) == {"quasar"}


def test_a_dropped_term_does_not_drop_the_country_of_that_name():
    folder = stored.project(stored.export())
    before = stored.request(folder, "overview").run().tables["countries"]
    stored.edit(folder, kind="drop", term=before.select(pl.col(pl.String))[0, 0])
    assert stored.request(folder, "overview").run().tables["countries"].equals(before)


def test_classify_gives_a_row_for_every_record(folder):
    stored.add_model(folder)
    assert sublang.open_project(folder.path).run("classify").table.height == 62


def test_run_writes_a_page_for_each_analysis_and_changes_nothing(folder, run):
    folder.save_values("kwic", {"term": "stent"})
    before = (folder.path / "project.json").read_bytes()
    assert "late.csv (csv): 22 found" in run("run", "study", "overview", "kwic").err
    assert "stent" in Path("kwic.html").read_text(encoding="utf-8")
    assert Path("overview.html").is_file()
    assert "part of the project" in run("run", "study", "-o", "study/project.json", status=1).err
    assert "Name one" in run("run", "study", "map", "terms", "-o", "a.csv", status=2).err
    assert "Group by" in run("run", "study", "compare", status=2).err
    assert "no project here" in run("run", "elsewhere", status=1).err
    assert (folder.path / "project.json").read_bytes() == before


def test_a_project_as_an_input_is_its_documents(folder):
    wanted = sublang.read(folder.path / "documents").table
    assert sublang.read(folder.path).table.equals(wanted)
    pack(folder, Path("packed.zip"))
    shutil.copytree(folder.path, "all/study")
    shutil.make_archive("zipped", "zip", "all")
    for given in ("packed.zip", "all", "zipped.zip"):
        corpus = sublang.read(given)
        assert corpus.table["text"].equals(wanted["text"])
        assert len(corpus.account) == 2
    assert len(sublang.read(folder.path / "documents", folder.path / "project.json")) == 60


def test_another_programs_project_file_is_still_read():
    Path("texts").mkdir()
    Path("texts/project.json").write_text('[{"title": "Owls", "text": "On a sublang project about owls."}]')
    assert sublang.read("texts").table["title"].to_list() == ["Owls"]


def test_everything_for_a_paper(folder, run, monkeypatch):
    folder.save_values("compare", {"by": "gone"})
    folder.save_values("kwic", {"term": "stent"})
    folder.save_values("map", {"stop_terms": "files/words.csv", "width": "60mm", "dpi": 72})
    assert "Not made: Compare groups: There is no column 'gone'" in run("run", "study", "-o", "p.zip", status=1).err
    with zipfile.ZipFile("p.zip") as packed:
        packed.extractall("paper")
        names = set(packed.namelist())
    maps = [".html", ".xlsx", ".pdf", ".svg", ".png", "-vosviewer.json", "-vosviewer-map.txt", "-vosviewer-network.txt"]
    texts = ["methods.txt", "commands.txt", "thesaurus.txt", "failed.txt", "reading.csv", "files/words.csv"]
    assert names == {*texts, *(f"map/map{ending}" for ending in maps), "kwic/kwic.html", "kwic/kwic.xlsx"}
    monkeypatch.chdir("paper")
    assert pl.read_csv("reading.csv")["merged"].to_list() == [0, 2]
    assert "Compare groups" in Path("failed.txt").read_text(encoding="utf-8")
    assert Path("methods.txt").read_text(encoding="utf-8").count(f"sublang {sublang.__version__}") == 3
    shutil.copytree(folder.path / "documents", "documents")
    for line in Path("commands.txt").read_text(encoding="utf-8").splitlines():
        if words := shlex.split(line, comments=True):
            run(*words[1:], *["-o", "again.txt"] * (words[1] == "map"))
    assert Path("again.txt").read_bytes() == Path("map/map-vosviewer-map.txt").read_bytes()


def test_a_cancelled_paper_leaves_no_file(folder):
    steps = []

    def cancel_at_the_map(step, done, total):
        steps.append((step, done, total))
        if step.startswith("Term map: "):
            raise KeyboardInterrupt

    with progress.listening(cancel_at_the_map), pytest.raises(KeyboardInterrupt):
        sublang.open_project("study").write_paper("p.zip")
    assert steps[0] == ("Documents", 0, 2)
    assert steps[-1][1:] == (1, 2)
    assert not Path("p.zip").exists()

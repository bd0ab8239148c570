"""The command that a result shows gives that result."""

import shlex
import subprocess
from pathlib import Path

import invented
import polars as pl
import pytest
from projects import stored

import sublang
from sublang.formats.earlier_maps import anchor_bytes
from sublang.projects.analyses import ANALYSES
from sublang.projects.commands import quoted

GLOSSARIES = [{"name": field, "path": f"files/{field} words.csv"} for field in invented.FIELDS]
CASES = [
    ("read", {}),
    ("map", {"terms": 20, "resolution": 1.5, "cluster_names": {"1": 'Tom\'s "first" $one'}, "width": "85mm"}),
    ("map", {"keywords": True, "attraction": 1, "repulsion": -1, "years": "2012-"}),
    ("terms", {"no_merge": ["plurals", "spelling"], "thesaurus": "files/own.csv", "quotes": False}),
    ("kwic", {"term": "black hole", "width": 20, "sort": "left"}),
    ("kwic", {"term": "-ray", "exact": True}),
    ("overview", {"reference_year": 2030}),
    ("network", {"kind": "authors", "items": 12, "counting": "fractional", "starts": 1}),
    ("trends", {"periods": "2013,2016", "terms": 20}),
    ("compare", {"by": "field", "measure": "log-ratio", "unit": "term"}),
    ("evaluate", {"by": "field", "test_where": {"Year": [2014, "2015"]}}),
    ("evaluate", {"by": "field", "test": ["files/new.csv"]}),
    ("classify", {}),
    ("classify", {"documents": ["files/new.csv"], "labels": 2}),
    ("coverage", {"glossaries": GLOSSARIES, "by": "field"}),
    ("distinctiveness", {"glossaries": [own["path"] for own in GLOSSARIES]}),
    ("distinctiveness", {"glossaries": GLOSSARIES, "by": "field"}),
    ("senses-sheet", {"glossaries": GLOSSARIES, "by": "field", "words": 2, "per_word": 3}),
    ("senses-score", {"sheets": ["files/coded.csv"], "families": {"hard": ["astronomy", "cardiology"]}}),
    ("style", {"by": "author"}),
    ("distances", {"frequent_words": 30, "distance": "eder", "culling": 10}),
    ("classes", {"classes": 5}),
    ("like", {"word": "quasar", "unit": "term"}),
]


def _project_for(name):
    if name in ("style", "distances", "overview", "network"):
        return stored.project(stored.novels() if name in ("style", "distances") else stored.export())
    folder = stored.project()
    reading = {"years": "2011-", "language": "en", "clean": False, "where": {"Field": list(invented.FIELDS)}}
    folder.change(folder.state().revision, reading=reading)
    stored.edit(folder, kind="drop", term="tractor")
    stored.edit(folder, kind="rename", term="quasar", to="=QSO, “bright”")
    stored.edit(folder, kind="name_cluster", name="The sky", terms=["black hole", "dark matter", "supernova"])
    stored.add_glossaries(folder)
    folder.add_file("own.csv", b"label,replace by\nstent,aspirin\n")
    folder.add_file("new.csv", stored.table_bytes(invented.records(12, seed=5)))
    if name == "classify":
        stored.add_model(folder)
    if name == "senses-score":
        sheet = stored.request(folder, "senses-sheet", dict(CASES)["senses-sheet"]).run().result.table
        codes = pl.Series(["SSL", "SG", "DSL"] * sheet.height).head(sheet.height)
        folder.add_file("coded.csv", sheet.with_columns(code=codes).write_csv().encode())
    return folder


def _repeat(run, monkeypatch, folder, command, *more):
    monkeypatch.chdir(folder.path)
    program, *words = shlex.split(command)
    assert program == "sublang"
    assert str(folder.path) not in command
    end = words.index("--") if "--" in words else len(words)
    run(*words[:end], *more, *words[end:])


def test_every_analysis_has_a_case():
    assert {*dict(CASES), "train"} == set(ANALYSES)


@pytest.mark.parametrize(("name", "values"), CASES)
def test_the_command_gives_the_same_table(name, values, run, monkeypatch, tmp_path):
    folder = _project_for(name)
    outcome = stored.request(folder, name, values).run()
    outcome.save(tmp_path / "app.csv")
    _repeat(run, monkeypatch, folder, outcome.command, "-o", tmp_path / "command.csv")
    assert (tmp_path / "command.csv").read_bytes() == (tmp_path / "app.csv").read_bytes()
    about = outcome.as_json()
    assert f"sublang {sublang.__version__}" in about["methods"]
    assert "`" not in " ".join([about["methods"], *about["notes"]])
    assert str(tmp_path) not in str(about)


def test_the_methods_count_one_thing_in_the_singular():
    folder = stored.project({"one.txt": b"The quasar outshines every galaxy near it."})
    folder.add_file("words.csv", b"term\nquasar\n")
    methods = stored.request(folder, "coverage", {"glossaries": ["files/words.csv"]}).run().methods
    assert "The input was 1 document." in methods
    assert "1 of 1 entry used" in methods


def test_the_command_trains_the_same_model(run, monkeypatch):
    folder = stored.project()
    outcome = stored.request(folder, "train", {"by": "field", "method": "poisson"}).run()
    assert outcome.as_json()["formats"] == [".sublang"]
    _repeat(run, monkeypatch, folder, outcome.command)
    models, new = (outcome.result, sublang.load("model.sublang")), invented.corpus(9, seed=3)
    assert sublang.predict(models[0], new).table.equals(sublang.predict(models[1], new).table)


def test_a_curated_map_is_the_same_in_the_app_in_run_and_by_its_command(run, monkeypatch, tmp_path):
    folder = stored.project()
    first = stored.request(folder, "map").run().result
    stored.edit(folder, anchor_bytes(first), kind="merge", term="stent", into="aspirin")
    stored.edit(folder, kind="options", values={"terms": 24, "years": "2011-2019", "resolution": 1.2})
    outcome = stored.request(folder, "map").run()
    assert len(outcome.result) == 24
    assert "stent" not in outcome.result.labels
    assert "The selection (years = 2011-2019) left out" in outcome.methods
    outcome.save(tmp_path / "app.csv")
    run("run", folder.path, "-o", "run.csv")
    stored.edit(folder, kind="drop", term="aspirin")
    stored.request(folder, "map").run()
    _repeat(run, monkeypatch, folder, outcome.command, "-o", tmp_path / "command.csv")
    assert len({Path(tmp_path, f"{name}.csv").read_bytes() for name in ("app", "run", "command")}) == 1


def test_a_shell_reads_the_quoted_words_back():
    words = ["plain.txt", "two words", "a,b", "Tom's", 'say "x"', "$HOME", "`x`", "a\\b", "*", "~", "é&ü", "#", "a;b"]
    line = " ".join(map(quoted, words))
    printed = subprocess.run(["sh", "-c", f"printf '%s\\n' {line}"], capture_output=True, check=True).stdout
    assert printed.decode().splitlines() == words
    assert line.startswith('plain.txt "two words" "a,b" "Tom\'s"')

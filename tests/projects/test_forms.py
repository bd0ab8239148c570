import json
import re

import pytest
from projects import stored

import sublang
from sublang.errors import SublangError
from sublang.projects.analyses import ANALYSES, catalogue
from sublang.projects.running import fetch_request, reading_values
from sublang.terms.variants.vocabulary import MERGES

ODD = [True, -1, 2.5, 10**400, float("nan"), "x", "\ud800", "\0", [1], [None], [["x"]], {"a": None}, {"a": []}, [{}]]
NEEDED = {"by": "field", "term": "quasar", "word": "quasar", "glossaries": ["files/a.csv"], "sheets": ["files/a.csv"]}


def test_forms_are_in_plain_words():
    forms = json.loads(json.dumps(catalogue()))
    for form in (*forms["analyses"], forms["reading"], forms["fetch"]):
        labels = [field["label"] for field in form["fields"]]
        assert len(set(labels)) == len(labels)
        for field in form["fields"]:
            assert not re.search(r"`|--|\$", field["label"] + field["help"]), field
            assert field["help"].endswith("."), field
            assert field["name"] not in ("model_folder", "server")
            assert not (field["required"] and field["rare"])
    terms = {field.name: field for field in ANALYSES["terms"].fields}
    assert terms["no_merge"].choices == MERGES
    assert (terms["seed"].kind, terms["seed"].rare, terms["thesaurus"].kind) == ("int", True, "file")


def test_an_odd_value_is_taken_or_refused_in_the_words_of_the_form():
    folder = stored.project()
    folder.add_file("a.csv", b"term\nquasar\n")
    folder.add_file("model.sublang", b"x")
    state, messages = folder.checked(), []
    for analysis in ANALYSES.values():
        needed = {field.name: NEEDED[field.name] for field in analysis.fields if field.required}
        for field in analysis.fields:
            for value in ODD:
                try:
                    stored.prepare(state, analysis.name, needed | {field.name: value})
                except SublangError as error:
                    messages.append(str(error))
    assert len(messages) > 2000
    assert [message for message in messages if "`" in message or len(message.encode()) > 400] == []


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("map", {"terms": "many"}, "“Number of terms” takes a whole number, not 'many'"),
        ("map", {"terms": 2}, "“Number of terms” must be 3 or more"),
        ("map", {"stability": "no"}, "takes true or false"),
        ("map", {"years": "soon"}, "“Years” takes a year or a range"),
        ("map", {"like": "late.csv"}, "There is no option 'like'"),
        ("map", [], "by name"),
        ("terms", {"min_words": 3, "max_words": 2}, "“Most words” is below “Fewest words”"),
        ("terms", {"spacy_model": "../model"}, "the name of an installed model"),
        ("compare", {}, "Choose “Group by” first"),
        ("classify", {}, "no model yet"),
        ("maps", {}, "There is no analysis 'maps'"),
    ],
)
def test_a_wrong_value_is_named(name, values, message):
    with pytest.raises(SublangError, match=message):
        stored.request(stored.project(), name, values)


def test_a_file_is_only_ever_one_of_the_project(tmp_path):
    folder, outside = stored.project(), tmp_path / "outside.csv"
    outside.write_text("label,replace by\nquasar,\n")
    for path in (str(outside), "../outside.csv", "files/../../outside.csv", "project.json", "files/absent.csv"):
        for name, values in (("map", {"thesaurus": path}), ("coverage", {"glossaries": [{"name": "a", "path": path}]})):
            with pytest.raises(SublangError):
                stored.request(folder, name, values)


def test_defaults_and_blanks_are_not_saved():
    values = {"terms": 20.0, "seed": 0, "thesaurus": "", "no_merge": [], "resolution": None, "quotes": True}
    assert stored.request(stored.project(), "map", values).values == {"terms": 20}
    reading = {"years": 2018, "clean": False, "where": {"Field": "law"}}
    assert reading_values(reading) == {"years": "2018", "clean": False, "where": {"field": "law"}}
    assert fetch_request({"query": " owls ", "filter": ["type:article"]}) == ("owls", {"filter": ["type:article"]})
    with pytest.raises(SublangError, match="Fill in “Search for” first"):
        fetch_request({"query": " "})


def test_the_key_changes_with_what_the_result_depends_on():
    folder = stored.project()
    before = {name: stored.request(folder, name).key for name in ("map", "overview")}
    stored.edit(folder, kind="drop", term="quasar")
    assert stored.request(folder, "map").key != before["map"]
    assert stored.request(folder, "overview").key == before["overview"]
    folder.undo(folder.state().revision)
    assert stored.request(folder, "map").key == before["map"]
    folder.add_document("more.txt", b"The quasar is far.")
    assert stored.request(folder, "map").key != before["map"]


def test_reading_names_files_as_the_user_did_and_offers_columns_of_groups(tmp_path):
    outcome = stored.request(stored.project(stored.papers() | {"bad.pdf": b"%PDF-1.4"}), "read").run()
    about = outcome.as_json()
    account = [(file["name"], file["kept"], file["merged"], file["skipped"]) for file in about["account"]]
    assert account == [("bad.pdf", 0, 0, 1), ("early papers.csv", 40, 0, 0), ("late.csv", 20, 2, 0)]
    assert {"field", "file", "year"} <= set(about["group_columns"]) <= set(about["columns"]) - {"id", "doi", "title"}
    assert str(tmp_path) not in outcome.page()
    assert stored.request(stored.project(stored.novels(), "b"), "read").run().as_json()["group_columns"][0] == "author"


def test_a_page_names_options_as_the_form_does():
    outcome = stored.request(stored.project(), "map", {"terms": 10}).run()
    assert "“Number of terms” sets how many" in outcome.page()
    assert "--terms sets how many" in sublang.show(outcome.result).html

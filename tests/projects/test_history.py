"""Edits, what they come to, and undoing them."""

import contextlib
import random

import polars as pl
import pytest

import sublang
from sublang.errors import OptionError, SublangError
from sublang.projects.corrections import refuse_circles
from sublang.projects.folder import ProjectFolder
from sublang.projects.history import fold


def drop(term):
    return {"kind": "drop", "term": term}


def merge(term, into):
    return {"kind": "merge", "term": term, "into": into}


def rename(term, to):
    return {"kind": "rename", "term": term, "to": to}


def name(name, terms):
    return {"kind": "name_cluster", "name": name, "terms": list(terms)}


def options(**values):
    return {"kind": "options", "values": values}


@pytest.fixture
def folder(tmp_path):
    return ProjectFolder.create(tmp_path / "own", "Own")


def edited(folder, *edits):
    for edit in edits:
        state = folder.edit(folder.state().revision, edit)
    return state


@pytest.mark.parametrize(
    ("edits", "lines"),
    [
        ([rename("a", "b"), merge("b", "c")], {"a": "c", "b": "c"}),
        ([rename("a", "b"), merge("c", "b")], {"a": "b", "c": "b"}),
        ([rename("a", "b"), merge("c", "a")], {"a": "b", "c": "b"}),
        ([merge("a", "b"), drop("b")], {"a": "", "b": ""}),
        ([rename("a", "b"), rename("b", "a")], {}),
        ([rename("a", "b"), rename("b", "c"), rename("c", "a")], {}),
        ([rename("a", "b"), rename("b", "c"), rename("c", "b")], {"a": "b"}),
        ([rename("a", "b"), merge("c", "b"), rename("b", "a")], {"c": "a"}),
        ([merge("a", "b"), rename("b", "a")], {"b": "a"}),
        ([merge("c", "b"), rename("a", "b"), rename("b", "a")], {"b": "a", "c": "a"}),
        ([rename("dna", "DNA")], {"dna": "DNA"}),
        ([rename("dna", "DNA"), rename("DNA", "dna")], {}),
        ([merge("a", "dna"), rename("dna", "DNA"), drop("DNA")], {"a": "", "dna": ""}),
    ],
)
def test_chains_lead_to_the_last_name(folder, edits, lines):
    assert edited(folder, *edits).curation().corrections.replacements == lines


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([merge("a", "A")], "into itself"),
        ([merge("a", "b"), merge("b", "a")], "already a part of it"),
        ([merge("a", "b"), merge("b", "c"), merge("c", "a")], "already a part of it"),
        ([merge("sea wall", "dike"), merge("dikes", "sea-walls")], "circle"),
        ([drop("a"), merge("b", "a")], "was dropped"),
        ([drop("a"), rename("b", "a")], "was dropped"),
        ([merge("a", "b"), rename("c", "a")], "now a part of 'b'"),
        ([rename("a", "b"), drop("a")], "is now 'b'"),
        ([rename("a", " \n")], "needs a name"),
        ([drop(3)], "is a text"),
        ([drop("a" * 501)], "at most 500"),
        ([{"kind": ["drop"]}], "has a kind"),
        ([{"kind": "merge", "term": "a"}], "term, into"),
        ([name("A", [])], "list of its terms"),
        ([options(terms=1)], "3 or more"),
        ([options(resolution="high")], "takes a number"),
        ([options(years="2020-2010")], "a range"),
        ([options(thesaurus="../other.csv")], "file of the project"),
        ([drop("a") | {"anchor": "/elsewhere.csv"}], "file of the project"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_and_changes_nothing(folder, edits, message):
    before = edited(folder, drop("first"), *edits[:-1])
    with pytest.raises(SublangError, match=message):
        edited(folder, edits[-1])
    assert folder.state() == before


@pytest.mark.parametrize(
    ("edits", "clusters"),
    [
        ([name("One", "abc"), rename("a", "x"), rename("x", "y"), drop("b")], {"One": ["y", "c"]}),
        ([rename("a", "x"), name("One", "xb"), rename("x", "a")], {"One": ["a", "b"]}),
        ([name("One", "abc"), merge("a", "b")], {"One": ["b", "c"]}),
        ([name("One", "abc"), name("Two", "abc"), name("Three", "abd")], {"Three": ["a", "b", "d"]}),
        ([name("One", "abcde"), name("Two", "de")], {"One": ["a", "b", "c"], "Two": ["d", "e"]}),
        ([name("One", "ab"), rename("a", "x"), rename("b", "y"), name("Two", "xy")], {"Two": ["x", "y"]}),
        ([name("One", "abc"), name("", "abc")], {}),
    ],
)
def test_names_of_clusters_follow_their_terms(edits, clusters):
    assert fold(edits).corrections.named_clusters() == clusters


def test_options_add_up_and_null_resets_one(folder):
    folder.save_values("map", {"terms": 50, "seed": 2})
    state = edited(folder, options(resolution=2, years="2010-"), options(terms=None, resolution=1.5))
    assert state.map_values() == {"seed": 2, "resolution": 1.5, "years": "2010-"}


def test_an_edit_that_changes_nothing_is_no_step(folder):
    assert edited(folder, drop("a"), drop("a"), rename("b", "b"), options(terms=None)).position == 1


def test_anchors_go_back_with_undo_and_are_removed_with_their_edits(folder):
    folder.add_file("anchors", b"not in their way")
    first = folder.edit(0, drop("a"), b"one")
    second = folder.edit(first.revision, drop("b"), b"two")
    assert second.file(second.curation().anchor).read_bytes() == b"two"
    assert folder.undo(second.revision).curation() == first.curation()
    assert edited(folder, drop("c")).curation().anchor == first.curation().anchor
    assert [file.read_bytes() for file in (folder.path / "files/anchors").iterdir()] == [b"one"]


def any_edit(chance):
    one, other = chance.choices("abcdefgAB", k=2)
    kinds = [drop(one), merge(one, other), rename(one, other), name(one, chance.sample("abcdefg", 3))]
    return chance.choices([*kinds, options(terms=chance.choice([None, 5, 9]))], [1, 3, 9, 2, 1])[0]


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_give_exactly_the_earlier_curation(folder, seed):
    chance, state = random.Random(seed), folder.state()
    seen, place = [state.curation()], 0
    for number in range(80):
        if step := chance.choice([0, 0, -1, 1]):
            move = folder.undo if step < 0 else folder.redo
            if 0 <= place + step < len(seen):
                state, place = move(state.revision), place + step
            else:
                with pytest.raises(SublangError, match="nothing to"):
                    move(state.revision)
        else:
            with contextlib.suppress(OptionError):
                before, state = state, folder.edit(state.revision, any_edit(chance), b"%d" % number)
                if state != before:
                    seen, place = [*seen[: place + 1], state.curation()], place + 1
        assert folder.state().curation() == seen[place]
        assert (state.position, len(state.edits)) == (place, len(seen) - 1)
        assert all(state.file(own.anchor).is_file() for own in seen[1:])


def test_any_history_comes_to_lines_without_chains_and_keeps_what_each_edit_asked_for():
    for seed in range(300):
        chance, edits = random.Random(seed), []
        for _ in range(14):
            try:
                corrections = fold([*edits, edit := any_edit(chance)]).corrections
            except OptionError:
                continue
            edits.append(edit)
            refuse_circles(corrections)
            now = {old.casefold(): new.casefold() for old, new in corrections.replacements.items()}
            assert all(now.get(new, new) == new for new in now.values()), edits
            term, other = (edit.get(part, "").casefold() for part in ("term", "into"))
            if edit["kind"] in ("drop", "merge"):
                assert now.get(term, term) == now.get(other, other), edits
            assert all(now.get(own.casefold(), 1) for terms in corrections.cluster_names.values() for own in terms)


def test_chains_give_true_counts():
    uses = {"sea wall": 3, "storm surge": 4, "salt marsh": 5}
    texts = [f"Survey {n} measured the {term} again." for term, times in uses.items() for n in range(times)]
    corpus = sublang.Corpus.from_frame(pl.DataFrame({"text": texts}))

    def counts(*edits):
        terms = sublang.extract_terms(corpus, thesaurus=fold(edits).corrections, language="en")
        assert not any("do not occur" in note for note in terms.notes)
        table = terms.table
        return {term: count for term, count in table.select("term", "documents").rows() if "urvey" not in term}

    assert counts().items() >= uses.items()
    assert counts(rename("sea wall", "dike"), merge("dike", "salt marsh"))["salt marsh"] == 8
    assert counts(rename("sea wall", "dike"), merge("storm surge", "dike"))["dike"] == 7
    assert counts(rename("sea wall", "dike"), rename("dike", "sea walls"))["sea walls"] == 3
    assert counts(rename("sea wall", "dike"), rename("dike", "sea wall")) == counts()
    assert counts(merge("sea wall", "salt marsh"), drop("salt marsh")).keys() & uses.keys() == {"storm surge"}


def test_a_correction_may_turn_back_a_line_of_the_users_own_thesaurus():
    own = sublang.Thesaurus({"sea wall": "dike", "levee": "dike"})
    both = own.then(fold([rename("dike", "Sea wall")]).corrections)
    assert both.replacements == {"levee": "dike", "dike": "Sea wall"}

"""Two writers at once, and a writer that is killed."""

import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sublang.errors import SublangError
from sublang.formats.project_marks import WORK
from sublang.projects.errors import StaleError
from sublang.projects.folder import ProjectFolder
from sublang.projects.home import Projects

# Changes a project for ever, and prints the number of each change once it is saved.
WRITER = """
import itertools, os, sys
from sublang.projects.errors import StaleError
from sublang.projects.home import Projects

def write(name):
    projects = Projects()
    folder = projects.open("Own")
    os.write(1, b"%d\\n" % os.getpid())
    for number in itertools.count():
        own = f"{name}-{number}"
        if number % 4 == 1:
            with folder.receiving() as upload:
                for _ in range(20):
                    upload.write(own.encode() * 100)
                folder.add_document(f"{name}/{own}.txt", upload)
            folder.remove_document(folder.add_document(f"{own}.txt", own.encode() * 2000)[1])
        elif number % 4 == 3:
            folder.keep(own, 0, own)
            projects.delete(projects.create(own).id)
        while number % 2 == 0:
            try:
                folder.edit(folder.state().revision, {"kind": "drop", "term": own}, own.encode())
                break
            except StaleError:
                pass
        os.write(1, own.encode() + b"\\n")

# Forking spares each victim the imports.
for name in sys.stdin:
    if not os.fork():
        write(name.strip())
    os.write(1, b"ended %d\\n" % os.wait()[1])
"""


def drop(term):
    return {"kind": "drop", "term": term}


@pytest.fixture
def folder(tmp_path):
    return Projects(tmp_path).create("Own")


def kill_again_and_again(root, name):
    chance, saved = random.Random(name), []
    command, environment = [sys.executable, "-c", WRITER], os.environ | {"SUBLANG_PROJECTS": str(root)}
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1, env=environment) as writer:
        for round in range(20):
            print(f"{name}{round}", file=writer.stdin)
            victim = int(writer.stdout.readline())
            time.sleep(chance.uniform(0, 0.12))
            os.kill(victim, 9)
            while not (line := writer.stdout.readline().strip()).startswith("ended"):
                saved.append(line)
            assert line == "ended 9"
            Projects(root).open("Own").state()
    return saved


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork.")
def test_two_processes_that_are_killed_at_any_moment_lose_nothing_that_was_acknowledged(folder, tmp_path):
    with ThreadPoolExecutor() as pool:
        saved = [own for some in pool.map(kill_again_and_again, [tmp_path] * 2, "pq") for own in some]
    state = folder.checked()
    documents = {own.name.rpartition("/")[2].removesuffix(".txt"): own.path for own in state.documents}
    assert saved
    assert set(saved) <= {*state.curation().corrections.replacements, *state.kept, *documents}
    assert not {f"documents/{own}.txt" for own in saved} & {own.path for own in state.documents}
    assert all(state.file(path).read_text() == own * 2000 for own, path in documents.items())
    assert all(state.file(edit["anchor"]).read_text() == edit["term"] for edit in state.edits)
    assert not any("error" in entry for entry in Projects(tmp_path).listing())
    assert not [left for left in tmp_path.glob(f"**/{WORK}/drafts/*") if left.is_dir() or left.stat().st_size]


def test_of_changes_made_on_one_revision_just_one_is_saved(folder):
    def attempt(term):
        try:
            return ProjectFolder(folder.path).edit(0, drop(term)).revision
        except StaleError as error:
            return -error.state.revision

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(attempt, "abcdef")) == [-1] * 5 + [1]
    for change in (folder.undo, folder.redo, lambda revision: folder.change(revision, name="New")):
        for revision in (0, 2):
            with pytest.raises(StaleError):
                change(revision)


def test_values_and_kept_keys_make_no_edit_stale_and_lose_no_change(folder):
    folder.save_values("kwic", {"term": "tide"}, 0)
    folder.save_values("compare", {"by": "folder"}, 0)
    folder.keep("review", 0, ["tide"])
    folder.keep("codes", 0, {"1": "T"})
    folder.add_file("own.csv", b"term")
    state = folder.edit(0, drop("dune"))
    with pytest.raises(StaleError):
        folder.keep("review", 0, ["dune"])
    with pytest.raises(StaleError):
        folder.save_values("kwic", {"term": "dune"}, 0)
    assert folder.state() == state
    assert state.analyses == {"kwic": {"term": "tide"}, "compare": {"by": "folder"}}
    assert state.kept == {"review": {"revision": 1, "value": ["tide"]}, "codes": {"revision": 1, "value": {"1": "T"}}}


@pytest.mark.parametrize("value", [float("nan"), "\ud800", {1, 2}, json.loads("[" * 200 + "]" * 200)])
def test_a_value_that_could_not_be_read_back_is_not_saved(folder, value):
    with pytest.raises(SublangError, match="cannot be saved"):
        folder.keep("key", 0, value)
    assert folder.state().revision == 0


def test_a_full_disk_leaves_the_project_as_it_was(folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    for change in (lambda: folder.edit(0, drop("a")), lambda: folder.add_document("a.txt", b"text")):
        with pytest.raises(SublangError, match="No space left"):
            change()
    assert folder.checked().revision == 0

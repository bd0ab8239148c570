"""The names of uploaded files, and what the reader makes of them."""

import io
import random
import unicodedata
import zipfile

import pytest

import sublang
from sublang.errors import SublangError
from sublang.formats.portable_names import windows_objection
from sublang.projects.folder import ProjectFolder


@pytest.fixture
def folder(tmp_path):
    return ProjectFolder.create(tmp_path / "own", "Own")


def files_in(path):
    found = (file for file in path.rglob("*") if file.is_file() and file.name != "lock")
    return {file.relative_to(path).as_posix() for file in found}


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("physics/a.txt", "physics/a.txt"),
        ("physics\\a.txt", "physics/a.txt"),
        ("Brontë_Villette (1853).txt", "Brontë_Villette (1853).txt"),
        ("../../project.json", "project.json"),
        ("a/../../b.txt", "a/b.txt"),
        ("/home/ana/b.txt", "b.txt"),
        ("C:\\Users\\ana\\b.txt", "b.txt"),
        ("\\\\server\\share\\b.txt", "b.txt"),
        ("a\0b\n.txt", "ab.txt"),
        ("CON", "CON_"),
        ("aux/nul.csv.gz", "aux_/nul_.csv.gz"),
        ("notes. /a.txt. .", "notes/a.txt"),
        ("Why: a study?.pdf", "Why： a study？.pdf"),
        ("..", "unnamed"),
        ("", "unnamed"),
        ("x" * 900 + ".csv.gz", "x" * 163 + ".csv.gz"),
        ("語" * 200 + ".txt", "語" * 78 + ".txt"),
    ],
)
def test_a_name_is_never_a_path(folder, name, stored):
    assert folder.add_document(name, b"text")[1] == f"documents/{stored}"
    assert files_in(folder.path.parent) == {"own/project.json", f"own/documents/{stored}"}


def test_any_names_are_stored_apart_and_as_every_system_allows(folder):
    chance, stored = random.Random(1), {}
    bits = [*"aA./\\ :*\0\ud800é", "e\u0301", "..", "con", "COM1", ".txt", "y" * 150]
    for number in range(250):
        name = "".join(chance.choices(bits, k=chance.randint(0, 7)))
        stored[folder.add_document(name, b"%d" % number)[1]] = b"%d" % number
    state = folder.state()
    assert folder.checked() == state
    assert len({unicodedata.normalize("NFC", path.lower()) for path in stored}) == 250
    assert {own.path: state.file(own.path).read_bytes() for own in state.documents} == stored
    assert not any(windows_objection(part) for path in stored for part in path.split("/"))


def test_namesakes_are_all_kept_and_a_file_dropped_twice_is_kept_once(folder):
    given = [("s/recs.txt", b"1"), ("s/recs.txt", b"2"), ("S/RECS.txt", b"3"), ("s/recs.txt", b"2"), ("b.txt", b"1")]
    stored = [folder.add_document(*pair)[1].removeprefix("documents/") for pair in given]
    assert stored == ["s/recs.txt", "s/recs (2).txt", "s/RECS (3).txt", "s/recs (2).txt", "b.txt"]
    assert len(folder.state().documents) == 4
    stored = [folder.add_file("x/own.csv", data)[1] for data in (b"1", b"2", b"1", b"2")]
    assert stored == ["files/own.csv", "files/own (2).csv"] * 2


def test_one_of_many_is_listed_later_and_just_as_it_would_have_been_at_once(folder, tmp_path):
    other = ProjectFolder.create(tmp_path / "other", "Other")
    for pair in [("a.txt", b"1"), ("a.txt", b"1"), ("a.txt", b"2"), ("b?.txt", b"3"), ("s/c.txt", b"4"), (".x", b"")]:
        assert folder.add_document(*pair, is_one_of_many=True)[1] == other.add_document(*pair)[1]
    assert folder.state().revision < other.state().revision
    assert sorted(folder.checked().documents) == sorted(other.state().documents)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


TEXTS = {"Ash_Tides.txt": b"The tide came in late.", "Elm_Dunes.txt": b"The dunes moved inland."}
TABLES = {"a.csv": b"title,text\nTides,The tide came in.\n", "b.csv": b"title,text\nDunes,The dunes moved.\n"}
GROUPS = {"physics/a.txt": b"Light bends near a mass.", "botany/a.txt": b"Roots seek out water."}


@pytest.mark.parametrize(
    ("files", "inputs"),
    [
        (TEXTS, list(TEXTS)),
        (TABLES, list(TABLES)),
        (GROUPS, ["."]),
        ({f"study/{name}": data for name, data in GROUPS.items()}, ["study"]),
        ({"all.zip": zipped(GROUPS)}, ["all.zip"]),
        ({"one.zip": zipped(TEXTS), "two.zip": zipped(TABLES)}, ["one.zip", "two.zip"]),
    ],
)
def test_the_documents_are_those_that_the_command_line_reads(folder, tmp_path, files, inputs):
    for name, data in reversed(files.items()):
        (file := tmp_path / "given" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
        state, _ = folder.add_document(name, data)
    ours, theirs = sublang.read(state.inputs()), sublang.read(tmp_path / "given" / name for name in inputs)
    assert ours.table.drop("folder", strict=False).equals(theirs.table.drop("folder", strict=False))
    if "folder" in theirs.table:
        assert ours.table["folder"].equals(theirs.table["folder"])


def test_labels_come_from_folders_and_names_and_a_broken_file_stops_nothing(folder):
    for name, data in {"novels/Ash_Tides.txt": b"The tide came in late.", "novels/Why: not?.pdf": b"%PDF-1.4"}.items():
        state, _ = folder.add_document(name, data)
    corpus = sublang.read(state.inputs())
    assert (corpus.table["folder"].to_list(), corpus.labels("author").to_list()) == (["novels"], [["Ash"]])
    account = [(state.shown(file.name), file.kept) for file in corpus.account]
    assert account == [("novels/Ash_Tides.txt", 1), ("novels/Why: not?.pdf", 0)]


def test_an_upload_that_fails_leaves_nothing_and_a_slow_one_is_not_swept(folder):
    with pytest.raises(ConnectionError), folder.receiving() as upload:
        upload.write(b"half")
        raise ConnectionError
    assert files_in(folder.path) == {"project.json"}
    with folder.receiving() as upload:
        upload.write(b"on")
        folder.checked()
        upload.write(b"e")
        state, stored = folder.add_document("a.txt", upload)
    assert state.file(stored).read_bytes() == b"one"


def test_only_listed_documents_can_be_removed(folder):
    for name in ("a/x.txt", "a/y.txt", "ab/x.txt", "b.txt"):
        folder.add_document(name, name.encode())
    folder.add_file("own.csv", b"term")
    for slip in ("", ".", "documents", "documents/", "documents/..", "project.json", "files/own.csv", "documents/b"):
        with pytest.raises(SublangError, match="no document"):
            folder.remove_document(slip)
    folder.remove_document("documents/b.txt")
    assert [own.name for own in folder.remove_document("documents/a").documents] == ["ab/x.txt"]
    assert files_in(folder.path) == {"project.json", "files/own.csv", "documents/ab/x.txt"}


def test_files_that_are_copied_in_or_removed_by_hand_are_noticed(folder):
    state, stored = folder.add_document("a.txt", b"one")
    state.file(stored).unlink()
    for name in ("b.txt", ".DS_Store"):
        (folder.path / "documents" / name).write_text("two")
    assert folder.checked().documents == (("documents/b.txt", "b.txt", 3),)

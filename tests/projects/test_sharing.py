"""Projects that are moved, packed, deleted, or come from someone else."""

import contextlib
import json
import shutil
import stat
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

import sublang
from sublang.errors import LimitError, SublangError
from sublang.formats import unpacking
from sublang.formats.project_marks import WORK
from sublang.projects.archive import pack
from sublang.projects.errors import MissingError
from sublang.projects.folder import ProjectFolder
from sublang.projects.home import Projects
from sublang.projects.running import prepare

# Saved by the first release that had projects. It must never be made again.
VERSION_1 = Path(__file__).parent / "version-1"


@pytest.fixture
def projects(tmp_path):
    return Projects(tmp_path / "projects")


@pytest.fixture
def folder(projects):
    return ProjectFolder(shutil.copytree(VERSION_1 / "Coasts", projects.root / "Coasts"))


def rewrite(folder, **parts):
    file = folder.path / "project.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | parts))


@pytest.mark.parametrize("is_packed", [False, True])
def test_a_project_of_version_1_opens(projects, folder, is_packed):
    folder = projects.unpack(VERSION_1 / "Coasts.zip") if is_packed else folder
    state = folder.checked()
    curation = state.curation()
    assert (state.name, state.read_options().keep_duplicates) == ("Coasts", True)
    assert curation.corrections.replacements == {"sea wall": "dike", "levee": "dike", "survey": ""}
    assert curation.corrections.cluster_names == {"Defences": ["dike", "storm surge"]}
    assert state.map_values() == {"stop_terms": "files/stop.txt", "resolution": 1.5}
    assert len(sublang.load(state.file(curation.anchor), kind="map").table) == 3
    assert state.kept["review"]["value"] == '{"dike":"accepted"}'
    assert sublang.read(state.inputs()).table["folder"].to_list() == ["north", "south"]
    assert folder.redo(state.revision).curation().corrections.replacements["salt marsh"] == ""


def test_a_project_is_the_same_when_moved_or_packed(projects, folder, tmp_path):
    state = folder.checked()
    for name in ("one.zip", "two.zip"):
        pack(folder, tmp_path / name)
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()
    by_hand = Path(shutil.make_archive(tmp_path / "by-hand", "zip", projects.root, "Coasts"))
    folder.path.rename(projects.root / "Küsten 2")
    with pytest.raises(MissingError, match="moved"):
        folder.undo(state.revision)
    assert not folder.path.exists()
    for other in (projects.open("Küsten 2"), projects.unpack(tmp_path / "one.zip"), projects.unpack(by_hand)):
        assert other.checked() == replace(state, root=other.path)
        assert other.state().file("files/stop.txt").read_text() == "winter"
    assert {entry["id"] for entry in projects.listing()} == {"Küsten 2", "Coasts", "Coasts-2"}


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"version": 2, "edits": "other"}, "newer sublang"),
        ({"version": "1"}, "damaged"),
        ({"position": 99}, "damaged"),
        ({"kept": {"key": 1}}, "damaged"),
        ({"kept": {"key": {"revision": 1, "value": "\ud800"}}}, "damaged"),
        ({"reading": {"where": 3}}, "damaged"),
        ({"edits": [{"kind": "merge", "term": "a", "into": "a"}], "position": 0}, "damaged"),
        ({"documents": [{"path": "documents/../../a.txt", "name": "a", "size": 1}]}, "not a file of the project"),
        ({"edits": [{"kind": "drop", "term": "a", "anchor": "../a.csv"}], "position": 1}, "file of the project"),
        ({"analyses": {"train": {"model_folder": "//server/share"}}}, "model_folder"),
        ({"analyses": {"terms": {"spacy_model": "files/model"}}}, "spacy_model"),
        (b'{"format": "sublang project", "vers', "damaged"),
        (b'["sublang project", ' + b"[" * 100_000, "damaged"),
        (b"", "damaged"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_damaged_or_newer_project_is_named_and_never_written(projects, folder, parts, message):
    folder.undo(folder.state().revision)
    file = folder.path / "project.json"
    file.write_bytes(parts) if isinstance(parts, bytes) else rewrite(folder, **parts)
    before = file.read_bytes()
    for action in (folder.checked, lambda: folder.keep("key", 0, 1), lambda: folder.add_document("a.txt", b"text")):
        with pytest.raises(SublangError, match=message):
            action()
    assert message in projects.listing()[0]["error"]
    assert file.read_bytes() == before


@pytest.mark.parametrize("path", ["../x", "files/../project.json", "/x", "files/..\\..\\x", "C:/x", "files/C:x", "", 1])
def test_a_stored_path_leads_nowhere_else(folder, path):
    with pytest.raises(SublangError, match="not a file of this project"):
        folder.state().file(path)


@pytest.mark.parametrize("link", ["documents", "documents/north", "documents/new", "files", "files/anchors", WORK])
def test_links_are_not_followed(projects, folder, tmp_path, link):
    (outside := tmp_path / "outside").mkdir()
    (outside / "Ash_Dikes.txt").write_text("Not the project's.")
    shutil.rmtree(folder.path / link, ignore_errors=True)
    (folder.path / link).symlink_to(outside)
    with pytest.raises(SublangError, match="It is a link"):
        folder.edit(folder.state().revision, {"kind": "drop", "term": "a"}, b"anchor")
        pack(folder, tmp_path / "packed.zip")
    with contextlib.suppress(SublangError):
        folder.remove_document("documents/north/Ash_Dikes.txt")
    with contextlib.suppress(SublangError):
        projects.delete("Coasts")
    assert [file.name for file in outside.iterdir()] == ["Ash_Dikes.txt"]


@pytest.mark.parametrize(
    ("analysis", "values"),
    [
        ("terms", {"reference": "../outside.txt"}),
        ("map", {"thesaurus": "files/link.txt"}),
        ("coverage", {"glossaries": [{"name": "north", "path": "files/../../outside.txt"}]}),
        ("classify", {"model": "files/stop.txt", "documents": [".."]}),
    ],
)
def test_saved_values_name_no_file_outside(projects, folder, analysis, values):
    (outside := projects.root / "outside.txt").write_text("Not the project's.")
    (folder.path / "files/link.txt").symlink_to(outside)
    rewrite(folder, analyses={analysis: values})
    with pytest.raises(SublangError, match=r"not a file of this project|It is a link"):
        prepare(folder.state(), analysis)


def test_a_run_writes_its_thesaurus_in_the_project_alone_and_that_is_deleted_with_it(projects, folder, tmp_path):
    request = prepare(folder.checked(), "kwic")
    (folder.path / "thesauri").symlink_to(tmp_path)
    with pytest.raises(SublangError, match="It is a link"):
        request.run()
    (folder.path / "thesauri").unlink()
    request.run()
    assert list(folder.path.glob("thesauri/*.txt"))
    projects.delete("Coasts")
    assert not folder.path.exists()


def link_member():
    member = zipfile.ZipInfo("documents/link")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("member", "message"),
    [
        ("documents/../../../a.txt", "leads outside"),
        ("documents\\..\\..\\a.txt", "leads outside"),
        ("/a.txt", "leads outside"),
        ("C:/a.txt", "leads outside"),
        (link_member(), "leads outside"),
        ("files/STOP.txt", "twice"),
        ("files/stop.txt/a.txt", "twice"),
        ("files/" + "a/" * 2000 + "a.txt", "too deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_zip_file_leaves_nothing(projects, tmp_path, member, message):
    packed = shutil.copy(VERSION_1 / "Coasts.zip", tmp_path / "bad.zip")
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr(member, "text")
    with pytest.raises(SublangError, match=message):
        projects.unpack(packed)
    assert [file.name for file in tmp_path.rglob("*") if file.is_file()] == ["bad.zip"]


def test_a_bomb_a_cut_file_and_a_zip_of_documents_are_refused(projects, tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "FREE_BYTES", 1000)
    packed = shutil.copy(VERSION_1 / "Coasts.zip", tmp_path / "bad.zip")
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("documents/a.txt", bytes(2_000_000))
    with pytest.raises(LimitError):
        projects.unpack(packed)
    packed.write_bytes(packed.read_bytes()[:500])
    with pytest.raises(SublangError, match="cut short"):
        projects.unpack(packed)
    with pytest.raises(SublangError, match="not a packed project"):
        projects.unpack(Path(shutil.make_archive(tmp_path / "texts", "zip", VERSION_1 / "Coasts/documents")))
    assert projects.listing() == []


def test_deleting_removes_only_what_is_the_projects_own(projects, folder):
    (folder.path / "my paper.docx").write_text("Mine.")
    (other := projects.root / "website").mkdir()
    (other / "project.json").write_text('{"name": "website"}')
    for slip in ("", ".", "..", "website", "Coasts/documents", "../projects/Coasts", str(folder.path), WORK):
        with pytest.raises(MissingError):
            projects.delete(slip)
    projects.delete("Coasts")
    projects.delete(projects.create("../CON").id)
    left = {file.relative_to(projects.root).as_posix() for file in projects.root.rglob("*") if WORK not in file.parts}
    assert left == {"Coasts", "Coasts/my paper.docx", "website", "website/project.json"}
    with pytest.raises(SublangError, match="holds other things"):
        ProjectFolder.create(folder.path, "New")


def test_projects_are_kept_where_the_user_sees_them(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.delenv("SUBLANG_PROJECTS", raising=False)
    assert Projects().create().path == tmp_path / "Documents/sublang/Untitled-project"
    assert Projects().create().state().name == "Untitled project (2)"
    monkeypatch.setenv("SUBLANG_PROJECTS", str(tmp_path / "other"))
    assert (Projects().root, Projects().listing()) == (tmp_path / "other", [])


def test_the_example_has_its_texts_and_glossaries(projects):
    state = projects.create_example().checked()
    topics = sublang.read(state.inputs()).table["topic"]
    assert len(topics) > 500
    for glossary in state.analyses["coverage"]["glossaries"]:
        assert glossary["name"] in topics
        assert sublang.load(state.file(glossary["path"]), kind="glossary").entries
    for analysis in state.analyses:
        assert prepare(state, analysis).values

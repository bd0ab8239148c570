"""What Windows and macOS do differently, simulated."""

import errno
import io
import sys
import unicodedata
import zipfile
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath

import invented
import numpy as np
import polars as pl
import pytest

import sublang
from sublang.cli.glossary_options import named_files
from sublang.errors import SublangError
from sublang.formats import atomic
from sublang.formats.portable_names import refuse_if_forbidden
from sublang.formats.source import printable
from sublang.shards import store

TITLE = "Łódź 東京 β-décay"
MAIN = "from sublang import cli; cli.main()"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def printed(run, monkeypatch, encoding, *, is_terminal=False):
    write("a.csv", f"title,abstract\n{TITLE},It is brief.\n")
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    stream.isatty = lambda: is_terminal
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        run("kwic", "brief", "a.csv", "--exact", "--no-cache")
        run("read", "a.csv")
    return stream.buffer.getvalue()


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "ascii"])
def test_no_character_is_lost_to_a_code_page(run, monkeypatch, encoding):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    assert TITLE.encode() in printed(run, monkeypatch, encoding)
    escaped = TITLE.encode(encoding, "backslashreplace")
    assert escaped in printed(run, monkeypatch, encoding, is_terminal=True)
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    assert escaped in printed(run, monkeypatch, encoding)


def test_no_file_is_opened_in_the_systems_encoding(start):
    invented.save("a.csv")
    outputs = [word for ending in ("html", "svg", "json", "txt", "xlsx", "csv") for word in ("-o", f"map.{ending}")]
    process = start("-X", "warn_default_encoding", "-c", MAIN, "map", "a.csv", *outputs)
    warnings = [line for line in process.communicate()[1].splitlines() if "EncodingWarning" in line]
    assert process.returncode == 0
    assert [line for line in warnings if line.startswith(str(Path(sublang.__file__).parent))] == []


@pytest.mark.parametrize("rows", [3, 400])
def test_a_closed_pipe_as_windows_reports_it(start, rows):
    invented.save("a.csv", rows)
    closed = """
import errno, io, os, sys
class Closed(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None
reading, writing = os.pipe()
os.close(reading)
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Closed(writing, "w")), "utf-8")
"""
    process = start("-c", closed + MAIN, "read", "a.csv", "--top", "0")
    said = process.communicate()[1]
    assert process.returncode == 0
    assert "Error" not in said


@pytest.fixture
def held_open(monkeypatch):
    """For each name, how many more times it refuses to be replaced."""
    refusals, replace = {}, Path.replace

    def refusing(draft, target):
        if refusals.get(target.name):
            refusals[target.name] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(atomic, "_WAITS", (0, 0, 0))
    return refusals


@pytest.mark.parametrize("place", range(3))
def test_an_output_that_is_open_in_excel_leaves_all_as_it_was(run, held_open, place):
    invented.save("a.csv")
    write("old.csv", "earlier")
    write("open.xlsx", "in Excel")
    before, held_open["open.xlsx"] = files(), 99
    names = ["old.csv", "new.jsonl"]
    names.insert(place, "open.xlsx")
    said = run("read", "a.csv", *(word for name in names for word in ("-o", name)), status=1).err
    assert "open.xlsx: It cannot be written (Access is denied). If it is open in Excel" in said
    assert files() == before


def test_a_virus_scanner_is_waited_for(held_open):
    write("a.txt", "old")
    held_open["a.txt"] = 2
    atomic.write_all({Path(name): lambda draft: draft.write_bytes(b"new") for name in ("a.txt", "b.txt")})
    assert files() == {"a.txt": b"new", "b.txt": b"new"}


@pytest.mark.parametrize(
    "name",
    ["CON.csv", "nul.tar.csv", r"aux\a.csv", "lpt1 .csv", "map: 2020.html", r"C:\a.\b.csv", "why?.csv", "a.csv "],
)
def test_names_that_windows_forbids(monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SublangError, match=r"Windows .* Choose another name"):
        refuse_if_forbidden(PureWindowsPath(name))
    for usual in (r"C:\Users\Zoë\console.csv", r"..\com10.csv", r"\\server\share\a b.csv", r"\\?\C:\a.csv", "D:a.csv"):
        refuse_if_forbidden(PureWindowsPath(usual))


def test_a_forbidden_output_is_refused_before_any_work(run, monkeypatch):
    invented.save("a.csv")
    run("read", "a.csv")  # so that every library is imported as on this system
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("read", "a.csv", "-o", "con.csv", status=2).err.startswith("Error: con.csv: Windows keeps the name")


def test_wildcards_are_expanded_in_the_names_of_inputs_alone(run):
    for name in ("[2020]/savedrecs2.txt", "[2020]/savedrecs1.txt", "[2020]/._savedrecs1.txt", "[2020]/~$vedrecs.txt"):
        write(name, f"The cell* is in {name}.")
    write("cellar", "A file that the search would match.")
    run("kwic", "cell*", "[2020]/*.txt", "--exact", "-o", "lines.csv")
    assert pl.read_csv("lines.csv")["id"].to_list() == ["savedrecs1.txt", "savedrecs2.txt"]
    assert "other*.txt: There is no such file" in run("read", "other*.txt", status=1).err


def test_drive_letters_and_backslashes():
    given = [r"physics=C:\terms\physics.csv", r"D:\law.csv"]
    assert named_files(given) == [("physics", Path(r"C:\terms\physics.csv")), (None, Path(r"D:\law.csv"))]
    assert printable(PureWindowsPath(r"C:\novels\Austen_Emma.txt")) == "C:/novels/Austen_Emma.txt"


def test_names_from_a_mac_are_the_names_that_people_type():
    name = unicodedata.normalize("NFD", "économie/Brontë.txt")
    texts = {name: "Prices rise.", "law/b.txt": "Courts sit.", "law/._b.txt": "x", "__MACOSX/law/._b.txt": "x"}
    with zipfile.ZipFile("papers.zip", "w") as archive:
        for path, text in texts.items():
            write(f"papers/{path}", text)
            archive.writestr(path, text)
    for given in ("papers", "papers.zip"):
        assert sorted(sublang.read(given).table["id", "folder"].rows()) == [
            ("law/b.txt", "law"),
            ("économie/Brontë.txt", "économie"),
        ]


def test_windows_has_no_time_zones(start):
    when = pl.Series([datetime(2020, 5, 1, tzinfo=UTC)]).dt.convert_time_zone("Asia/Tokyo")
    pl.DataFrame({"title": ["Tides"], "date": when}).with_columns(seen=pl.struct("date")).write_parquet("a.parquet")
    process = start("-c", MAIN, "read", "a.parquet", "-o", "a.xlsx", PYTHONTZPATH="")
    assert process.communicate()[1].endswith("Wrote a.xlsx\n")


def test_no_working_file_is_held_open_on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(store.mmap, "mmap", None)
    numbers = np.arange(10_000)
    array, deferred = store.stored((numbers, store.Deferred("text")), tmp_path, {}).load({})
    assert (array.tolist(), deferred.get()) == (numbers.tolist(), "text")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
def test_macos_allows_few_open_files(start):
    script = """
import pathlib, resource, numpy as np
from sublang.shards.store import stored
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024))
print(len(stored([np.arange(5000) for _ in range(300)], pathlib.Path(), {}).load({})))
"""
    assert start("-c", script).communicate() == ("300\n", "")

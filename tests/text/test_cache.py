"""A run reuses what has not changed, and nothing wrong with the cache can change a result."""

import stat
from collections import Counter
from pathlib import Path

import invented
import pytest

import sublang
from sublang import progress
from sublang.shards import cache


@pytest.fixture
def steps():
    """How often each pass was started."""
    started = Counter()
    with progress.listening(lambda step, done, total: started.update([step] * (done == 0))):
        yield started


def entries():
    return sorted(cache.folder().glob("*.entry"))


def mapped(**options):
    return sublang.term_map(sublang.read("a.csv", cache=True), cache=True, **options)


@pytest.mark.parametrize("change", [{"resolution": 2}, {"thesaurus": {"quasar": "pulsar"}}, {"min_documents": 9}])
def test_another_option_does_not_repeat_the_first_two_passes(steps, change):
    invented.save("a.csv")
    mapped()
    steps.clear()
    again = mapped(**change)
    assert not {"Reading", "Tagging", "Counting words", "Finding phrases"} & steps.keys()
    assert again.table.equals(sublang.term_map(sublang.read("a.csv"), **change).table)


def test_the_command_line_gives_the_same_from_the_cache(run):
    for name, more in (("first", []), ("cached", []), ("fresh", ["--no-cache"])):
        said = run("map", invented.save("a.csv"), "-o", f"{name}.html", *more).err
        assert "90 found, 90 kept" in said
        assert Path(f"{name}.html").read_bytes() == Path("first.html").read_bytes()


def test_a_changed_file_is_read_again():
    for word in ("quasar", "pulsar"):
        Path("a.csv").write_text(f"text\nThe {word} shone.\n")
        assert word in sublang.extract_terms(sublang.read("a.csv", cache=True), cache=True).table["term"]


def test_no_cache_writes_nothing(run):
    run("terms", invented.save("a.csv"), "--no-cache")
    assert list(cache.folder().iterdir()) == []


def test_the_cache_is_private(monkeypatch, tmp_path):
    monkeypatch.setenv("SUBLANG_CACHE", str(tmp_path / "new"))
    sublang.tag(invented.corpus(), cache=True)
    assert {stat.S_IMODE(path.stat().st_mode) for path in (cache.folder(), *cache.folder().iterdir())} == {0o700}


def test_an_entry_that_others_could_write_is_not_loaded(steps):
    sublang.tag(invented.corpus(), cache=True)
    for entry in entries():
        entry.chmod(0o777)
    sublang.tag(invented.corpus(), cache=True)
    assert steps["Tagging"] == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:50] + b"\xff" + data[51:]]
)
def test_a_damaged_entry_is_made_again(damage):
    first = sublang.tag(invented.corpus(600), cache=True)
    for place in range(len(list(entries()[0].iterdir()))):
        file = sorted(entries()[0].iterdir())[place]
        file.write_bytes(damage(file.read_bytes()))
        again = sublang.tag(invented.corpus(600), cache=True)
        assert (again.tag == first.tag).all()
        assert (again.word == first.word).all()


def test_a_cache_that_cannot_be_written_does_no_harm(monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("SUBLANG_CACHE", "file/below")
    assert len(sublang.tag(invented.corpus(), cache=True)) == len(sublang.tag(invented.corpus()))


def test_the_cache_is_bounded_and_spares_other_files(monkeypatch):
    (cache.folder() / "notes.txt").write_text("mine")
    sublang.tag(invented.corpus(), cache=True)
    monkeypatch.setattr(
        cache, "MAX_BYTES", 2.5 * sum(path.stat().st_size for entry in entries() for path in entry.iterdir())
    )
    for seed in range(1, 5):
        sublang.tag(invented.corpus(seed=seed), cache=True)
    assert 4 <= len(entries()) <= 5  # Each run leaves its languages and its tags.
    assert (cache.folder() / "notes.txt").exists()

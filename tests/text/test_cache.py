import stat
from pathlib import Path

import invented
import pytest

import sublang
from sublang.text import cache, pipeline


@pytest.fixture
def taggings(monkeypatch):
    calls, real = [], pipeline.tag_shard

    def counted(shard):
        # The commands tag one word to load the tagger early.
        calls.extend([shard] * (len(shard) > 1))
        return real(shard)

    monkeypatch.setattr(pipeline, "tag_shard", counted)
    return calls


def test_another_map_option_does_not_tag_again(run, taggings):
    run("map", invented.save("a.csv"), "--resolution", 2)
    run("map", "a.csv", "-o", "cached.csv")
    assert len(taggings) == 1
    run("map", "a.csv", "-o", "fresh.csv", "--no-cache")
    assert len(taggings) == 2
    assert Path("cached.csv").read_bytes() == Path("fresh.csv").read_bytes()


def test_changed_text_is_tagged_again(taggings):
    for seed in (0, 1, 0):
        sublang.tag(invented.corpus(seed=seed), cache=True)
    assert len(taggings) == 2


def test_no_cache_writes_nothing(run):
    run("terms", invented.save("a.csv"), "--no-cache")
    assert list(cache.folder().iterdir()) == []


def test_the_cache_is_private(monkeypatch, tmp_path):
    monkeypatch.setenv("SUBLANG_CACHE", str(tmp_path / "new"))
    sublang.tag(invented.corpus(), cache=True)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (cache.folder(), *cache.folder().iterdir())] == [0o700, 0o600]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:3000] + b"\xff" * 40 + data[3040:]],
)
def test_a_damaged_entry_is_made_again(damage):
    first = sublang.tag(invented.corpus(), cache=True)
    (entry,) = cache.folder().iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    again = sublang.tag(invented.corpus(), cache=True)
    assert (again.tag == first.tag).all()
    assert (again.word == first.word).all()


def test_a_cache_that_cannot_be_written_does_no_harm(monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("SUBLANG_CACHE", "file/below")
    assert len(sublang.tag(invented.corpus(), cache=True)) == len(sublang.tag(invented.corpus()))


def test_the_cache_is_bounded_and_spares_other_files(monkeypatch):
    (cache.folder() / "notes.txt").write_text("mine")
    sublang.tag(invented.corpus(), cache=True)
    monkeypatch.setattr(cache, "MAX_BYTES", 2.5 * next(cache.folder().glob("*.tokens")).stat().st_size)
    for seed in range(1, 5):
        sublang.tag(invented.corpus(seed=seed), cache=True)
    assert sorted(path.suffix for path in cache.folder().iterdir()) == [".tokens", ".tokens", ".txt"]

from pathlib import Path

import pytest

import sublang


@pytest.fixture
def write():
    def written(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return written


@pytest.fixture
def read(write):
    """Reads one file, and checks that its account adds up."""

    def read_content(content, name="input.txt", **options):
        corpus = sublang.read(write(name, content), **options)
        for file in corpus.account:
            assert file.found == file.kept + file.merged + file.skipped + file.unselected
        assert sum(file.kept for file in corpus.account) == len(corpus)
        return corpus

    return read_content

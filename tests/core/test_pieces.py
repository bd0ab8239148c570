"""A large export is read in pieces, and gives what it gives whole."""

import csv
import gzip
import io
import json
import random
from pathlib import Path

import pytest
from polars.testing import assert_frame_equal

import sublang
from sublang.formats.documents import parsing, pieces


def papers(count=150):
    draw = random.Random(1)
    for number in range(count):
        words = ["".join(draw.choices("abcdeféghiklmnop", k=6)) for _ in range(draw.randrange(12, 40))]
        title, text = " ".join(words[:4]), " ".join(words[4:]) + "."
        yield (number + 1, "", "") if number == 100 else (number + 1, title, text)


def json_lines():
    lines = [json.dumps({"id": f"p{n}", "title": title, "abstract": text}) for n, title, text in papers()]
    lines[70], lines[130] = lines[70][:30], "{oops"
    return "\n".join(lines) + "\n"


def table(delimiter=",", inside='\nIt said "so",\n\nx,y,z\nx,y,z\nx,y,z\nx,y,z\n'):
    text = io.StringIO()
    rows = [(f"p{n}", title, own and own + inside + own) for n, title, own in papers()]
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([("id", "title", "abstract"), *rows])
    return text.getvalue()


def wos_tabs():
    inch = ' A 5" disk.'
    rows = [
        f"J\tLi, A\t{title}\tJ X\t{text}{inch if text and n % 7 == 0 else ''}\t2020\tWOS:{n}"
        for n, title, text in papers()
    ]
    return "\n".join(["\ufeffPT\tAU\tTI\tSO\tAB\tPY\tUT", *rows]) + "\n"


def wos_plain():
    records = (f"PT J\nAU Li, A\nTI {title}\nAB {text}\nPY 2020\nUT WOS:{n}\nER\n\n" for n, title, text in papers())
    return f"\ufeffFN Clarivate Analytics Web of Science\nVR 1.0\n{''.join(records)}EF\n"


def ris():
    return "".join(f"TY  - JOUR\nTI  - {title}\nAB  - {text}\nPY  - 2020\nER  - \n\n" for _, title, text in papers())


def medline():
    return "".join(f"PMID- {n}\nDP  - 2020 Jan\nTI  - {title}\nAB  - {text}\n\n" for n, title, text in papers())


def bare_stretch():
    """The column of texts must not be guessed anew for a piece that has none."""
    rows = (f"p{n},{title},{'' if 40 < n < 110 else text},{text}" for n, title, text in papers())
    return "\n".join(["id,title,abstract,remarks", *rows])


def stray_quote():
    return table(inside=" ").replace("p20,", 'p20,5" ')


EXPORTS = {
    "bare.csv": bare_stretch,
    "stray.csv": stray_quote,
    "opening-quote.txt": lambda: wos_tabs().replace("J X\t", 'J X\t"', 1),
    "a.jsonl": json_lines,
    "quoted.csv": table,
    "semicolons.csv": lambda: table(";"),
    "quoted.tsv": lambda: table("\t", "\nx y" * 5),
    "tabs.txt": wos_tabs,
    "plain.txt": wos_plain,
    "a.ris": ris,
    "a.nbib": medline,
    "cut-short.txt": lambda: wos_plain()[:-40],
    "cut-short.ris": lambda: ris()[:-40],
    "ragged.csv": lambda: table(inside=" ").replace("p120,", "p120,x,y,"),
}


def outcome(path):
    try:
        corpus = sublang.read(path)
    except sublang.SublangError as error:
        return None, str(error)
    return corpus.table, corpus.account


def assert_same_in_pieces(path, monkeypatch, size):
    expected, account = outcome(path)
    counted, parse = [], parsing.read_source
    monkeypatch.setattr(parsing, "read_source", lambda *given: counted.append(1) or parse(*given))
    for module in (pieces, parsing):
        monkeypatch.setattr(module, "PIECE_BYTES", size)
    monkeypatch.setattr(parsing, "BYTES_IN_MEMORY", 10_000)
    found, own = outcome(path)
    assert own == account
    if expected is not None:
        assert_frame_equal(found, expected)
    return len(counted)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_other_encodings(encoding, monkeypatch):
    Path("a.csv").write_bytes(table().encode(encoding))
    assert assert_same_in_pieces("a.csv", monkeypatch, 5000)


def test_a_gzip_file_that_is_cut_short(monkeypatch):
    Path("a.ris.gz").write_bytes(gzip.compress(ris().encode())[:-500])
    assert_same_in_pieces("a.ris.gz", monkeypatch, 3000)


@pytest.mark.parametrize("variant", ["plain", "gzip", "crlf"])
@pytest.mark.parametrize("name", EXPORTS)
def test_pieces_give_what_the_whole_gives(name, variant, monkeypatch):
    data = EXPORTS[name]().replace("\n", "\r\n" if variant == "crlf" else "\n").encode()
    path = Path(f"{name}.gz" if variant == "gzip" else name)
    path.write_bytes(gzip.compress(data) if variant == "gzip" else data)
    assert len(sublang.read(path)) == (147 if name == "a.jsonl" else 149)
    assert assert_same_in_pieces(path, monkeypatch, random.Random(name + variant).randrange(4000, 8000)) > 2


def test_a_broken_line_keeps_its_number(monkeypatch):
    Path("a.jsonl").write_text(json_lines())
    monkeypatch.setattr(pieces, "PIECE_BYTES", 3000)
    (account,) = sublang.read("a.jsonl").account
    assert (account.found, account.kept, account.skipped) == (150, 147, 3)
    assert "line 71" in account.notes[0].lower()
    assert "line 131" in account.notes[1].lower()

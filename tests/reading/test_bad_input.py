import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading.samples import CONLLU, EXPORTS, TABLES, TEXT, TEXTS, docx, tarred, zipped

from sublang.errors import LimitError, SublangError
from sublang.formats import unpacking

VALID = (EXPORTS | TABLES | TEXTS) | {
    "conllu": CONLLU,
    "utf-16": EXPORTS["wos-tab"].encode("utf-16"),
    "gzip": gzip.compress(TABLES["jsonl"].encode(), mtime=0),
    "zip": zipped({"a.txt": TEXT, "b.ris": EXPORTS["ris"]}),
    "tar": tarred({"a.txt": TEXT, "b.ris": EXPORTS["ris"]}),
}


@pytest.mark.parametrize("kind", VALID)
@settings(max_examples=15)
@given(share=st.floats(0, 1))
def test_any_truncation_gives_documents_or_a_clear_error(read, kind, share):
    content = VALID[kind].encode() if isinstance(VALID[kind], str) else VALID[kind]
    try:
        corpus = read(content[: round(share * len(content))], "input")
    except SublangError as error:
        assert "input" in str(error)
    else:
        assert 1 <= len(corpus) <= 3


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "empty"),
        ("a.txt", " \n\n", "empty"),
        ("a.csv", bytes(range(256)) * 4, "not text"),
        ("a.csv", "title,abstract\n", "no records"),
        ("a.csv", "x,y\n1,2\n", "--text-column"),
        ("a.json", '[{"title": "Mills"},', "cut short"),
        ("a.ris", "Your session has expired.", "no record"),
        ("a.xml", "<?xml version='1.0'?><records/>", "<records>"),
        ("a.xls", "<html><table><tr><td>Title</td></tr></table></html>", "save it as xlsx"),
        ("a.pdf", b"%PDF-1.4 and no more", "The PDF is damaged. Save or download it again."),
        ("a.rtf", r"{\rtf1 Mills}", "RTF"),
        ("a.conllu", CONLLU + "2 open\n", "Line 12"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_stops_the_run_and_spares_the_output(run, write, name, content, cause):
    outcome = run("read", write(name, content), "-o", write("out.csv", "earlier"), status=1)
    assert name in outcome.err and cause in outcome.err
    assert Path("out.csv").read_text() == "earlier"


def test_a_missing_file_is_named(run):
    assert "absent.csv: There is no such file" in run("read", "absent.csv", status=1).err


def test_an_input_is_never_overwritten(run, write):
    path = write("papers/a.csv", TABLES["csv"])
    run("read", "papers", "-o", path, status=1)
    assert path.read_text() == TABLES["csv"]


@pytest.mark.parametrize(
    "pack",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: zipped({"a.txt": text}),
        lambda text: tarred({"a.txt": text}, "w:bz2"),
        lambda text: zipped({f"{n}.gz": gzip.compress(text[:400_000].encode()) for n in range(5)}),
        docx,
    ],
)
def test_an_archive_that_swells_is_refused(read, monkeypatch, pack):
    monkeypatch.setattr(unpacking, "FREE_BYTES", 2**20)
    with pytest.raises(LimitError, match="unpacks to more than"):
        read(pack("a" * 2**21))


def test_an_archive_of_too_many_files_is_refused(read, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_MEMBERS", 2)
    with pytest.raises(LimitError, match="more than 2 files"):
        read(zipped(dict.fromkeys("abc", TEXT)))


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"inner": content})])
def test_archives_nest_up_to_the_limit(read, pack):
    content = TEXT.encode()
    for _ in range(unpacking.MAX_DEPTH):
        content = pack(content)
    assert len(read(content)) == 1
    with pytest.raises(LimitError, match="nests"):
        read(pack(content))


def with_entities(definitions):
    doctype = f"<!DOCTYPE PubmedArticleSet [{definitions}]>\n<PubmedArticleSet>"
    return EXPORTS["pubmed-xml"].replace("<PubmedArticleSet>", doctype).replace("Tidal", "&e9;")


def test_xml_never_resolves_an_external_entity(read, write):
    address = write("private.txt", "Private").resolve().as_uri()
    with pytest.raises(SublangError, match="undefined entity"):
        read(with_entities(f'<!ENTITY e9 SYSTEM "{address}">'))


def test_xml_entities_that_multiply_are_refused(read):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(SublangError, match=r"entities.* expand"):
        read(with_entities(f'<!ENTITY e0 "{TEXT}">{levels}'))

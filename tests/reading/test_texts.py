import gzip

import pytest
from reading.samples import CONLLU, EXPORTS, TEXT, TEXTS, docx, notes, pdf, tarred, texts, zipped

import sublang
from sublang.errors import SublangError

BOOKS = {"Brontë/10.txt": "Ten moors.", "Brontë/2.txt": "Two moors.", "Eliot/early/1.txt": "One mill."}


@pytest.mark.parametrize("kind", TEXTS)
def test_a_document_is_told_by_content(read, kind):
    corpus = read(TEXTS[kind], "paper")
    assert (corpus.account[0].format, corpus.table["id", "text"].rows()) == (kind, [("paper", TEXT)])


def test_markdown_loses_its_signs_and_code(read):
    content = "---\ntitle: Mills \n---\n## Ponds ##\n> A *tidal* [pond](a_(b)) of my_own_kind.\n"
    content += "```\nx = 1\n```\n<!-- to do -->"
    corpus = read(gzip.compress(content.encode()), "a.md.gz")
    assert corpus.table["title", "text"].row(0) == ("Mills", "Ponds\n\nA tidal pond of my_own_kind.")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", f"{TEXT}\n\n| Title | Year |\n|---|---|\n| Mills | 2019 |\n"),
        ("a.txt", f"{TEXT}\n" * 5 + "Title\tYear\nMills\t2019\nGates\t2020\n"),
        ("a.md", f"{TEXT}\n" * 3 + "Cite as:\n@misc{a,\n title={Mills}\n}\n"),
        ("a.txt", f"{TEXT}\nThe tide runs out, the stones run slow,\nThe miller sleeps, the lamps burn low.\n"),
        ("a.txt", f"{TEXT:<256}mustard\n"),
    ],
)
def test_prose_that_resembles_another_format_stays_prose(read, name, content):
    (text,) = texts(read(content, name))
    assert text.startswith(TEXT)


def test_a_web_page_gives_what_a_reader_sees(read):
    head = "<title>Mills</title><style>p{}</style><script>if (a<b) go()</script>"
    body = "<nav>Home</nav><h1>Mills</h1><p>H<sub>2</sub>O &amp; <![odd]>salt<p>p < 0.05<br>R&D"
    table = read(f"<html><head>{head}</head><body>{body}", "a.html").table
    assert table["title", "text"].row(0) == ("Mills", "H2O & salt\n\np < 0.05\nR&D")


@pytest.mark.parametrize(
    "content",
    [
        f"<article><front><article-title>Mills</article-title></front><p>{TEXT}</p><ref-list>Ash</ref-list></article>",
        f"<TEI><teiHeader><title>Notes</title></teiHeader><text><p>{TEXT}</p></text></TEI>",
    ],
    ids=["jats", "tei"],
)
def test_an_article_in_xml_gives_its_body(read, content):
    assert texts(read(f'<?xml version="1.0"?>{content}', "a.xml")) == [TEXT]


def test_a_word_file_gives_each_passage_once(read):
    box = "<w:p><w:r><w:t>Boxed.</w:t></w:r></w:p>"
    body = (
        "<w:p><w:del><w:r><w:delText>Struck.</w:delText></w:r></w:del><w:ins><w:r><w:t>Added.</w:t></w:r></w:ins></w:p>"
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    )
    assert texts(read(docx(body))) == ["Added.\n\nBoxed."]


def test_a_pdf_loses_its_line_end_hyphens_but_not_those_of_compounds(read):
    lines = ["The millers of this coast gave a fine exam-", "ple of how one might run a truly low-", "energy trade."]
    assert texts(read(pdf(lines))) == [
        "The millers of this coast gave a fine example of how one might run a truly low-energy trade."
    ]


def test_a_pdf_loses_its_running_heads(read):
    pages = [
        ["Waterways 12", *(f"the {word} turns {'on ' * n}" for n in range(6)), str(ord(word[0]))] for word in "abc"
    ]
    (text,) = texts(read(pdf(*pages)))
    assert "Waterways" not in text and "97" not in text and text.count("turns") == 18


def test_scans_are_named(read, write):
    assert "1 of its 2 pages" in notes(read(pdf([TEXT], [])))
    with pytest.raises(SublangError, match=r"scan\.pdf.*OCR"):
        sublang.read(write("scan.pdf", pdf([])))


def test_a_treebank_keeps_its_tokens_and_tags(read):
    table = read(CONLLU).table
    assert table["id", "text"].rows() == [("mills", "Mills don't rest."), ("locks", "Locks")]
    assert table["token_words"][0].to_list() == ["Mills", "do", "n't", "rest", "."]
    assert table["token_offsets"][0].to_list() == [0, 6, 8, 12, 16]
    assert table["token_tags"][0].to_list() == ["NOUN", "AUX", "PART", "VERB", "PUNCT"]


def without_utf8_flag(archive):
    return archive.replace(b"\x14\x00\x00\x08\x08\x00", b"\x14\x00\x00\x00\x08\x00")


@pytest.mark.parametrize(
    "pack",
    [None, zipped, tarred, lambda files: tarred(files, "w:xz"), lambda files: without_utf8_flag(zipped(files))],
    ids=["folder", "zip", "tar", "tar.xz", "mac zip"],
)
def test_a_folder_and_its_archive_give_the_same_ids_and_groups(write, pack):
    files = {f"books/{name}": text for name, text in BOOKS.items()}
    for name, content in ({"books": pack(files)} if pack else files).items():
        write(name, content)
    assert sublang.read("books").table["id", "folder"].rows() == [
        ("Brontë/2.txt", "Brontë"),
        ("Brontë/10.txt", "Brontë"),
        ("Eliot/early/1.txt", "Eliot/early"),
    ]


def test_folders_and_archives_given_side_by_side_are_groups(write):
    write("ash/1.txt", "One."), write("elm.tar.gz", tarred({"1.txt": "Two."}, "w:gz"))
    table = sublang.read("ash", "elm.tar.gz", write("a.csv", "text,Folder\nThree.,oak\n")).table
    assert table["Folder"].to_list() == ["ash", "elm", "oak"]


def test_every_file_in_a_folder_is_accounted_for(run, write):
    unread = {
        ".hidden": "Secret.",
        "empty.txt": "",
        "scan.pdf": pdf([]),
        "cut.zip": zipped(BOOKS)[:40],
        "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
        "page_files/site.css": "p { color: red }",
        "thesaurus.txt": "label\treplace by\nmills\tmill\n",
        "map.html": '<html><meta name="generator" content="sublang"><p>Mills',
    }
    for name, content in (unread | {"mills.txt": TEXT, "inner.zip": zipped({"a.ris": EXPORTS["ris"]})}).items():
        write(f"papers/{name}", content)
    corpus = sublang.read("papers")
    assert len(corpus) == 3
    assert {file.name for file in corpus.account if file.skipped and file.notes} == {f"papers/{one}" for one in unread}
    assert "11 found, 3 kept (1 without an abstract), 0 merged, 8 skipped" in run("read", "papers").err

"""Papers, web pages and office files give their prose, and say what they leave out."""

import random

import pytest
from reading.samples import TEXT, notes, pdf, texts, zipped

from sublang.errors import SublangError

PROSE = [
    "The millers of this coast kept their ponds full through the summer, as",
    "Ash and Elm (1999) found, and ground the barley of the farms inland",
    "whenever the tide allowed them to open the gates for an hour or two.",
]
ENTRIES = [
    f"{name}, J. (19{70 + n}). Sluices. Waterways, {n + 1}(2), 10-19." for n, name in enumerate(["Ash", "Elm"] * 4)
]
ARTICLE = f"<h1>Ponds</h1><p>{TEXT}</p>"


def odt(body):
    content = f'<o:document-content xmlns:o="urn:o" xmlns="urn:t"><o:body><o:text>{body}</o:text></o:body>'
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": f"{content}</o:document-content>"}
    )


def noted_docx():
    parts = {"document": "Mills turn.", "footnotes": "Not at neaps.", "endnotes": "Nor in ice."}
    return zipped({f"word/{name}.xml": f"<{name}><p><r><t>{text}</t></r></p></{name}>" for name, text in parts.items()})


@pytest.mark.parametrize("heading", [["References"], ["7. LITERATURE CITED"], []])
def test_references_go_and_an_appendix_after_them_stays(read, heading):
    corpus = read(pdf([*PROSE, *heading, *ENTRIES, "Appendix A", *PROSE]))
    assert texts(corpus) == [f"{' '.join(PROSE)}\n\nAppendix A\n\n{' '.join(PROSE)}"]
    assert f"{len(heading + ENTRIES)} of references" in notes(corpus)


def test_prose_that_cites_much_is_no_reference_list(read):
    assert texts(read(pdf(PROSE * 8)))[0].count("Ash and Elm (1999)") == 8


@pytest.mark.parametrize(
    "debris",
    [
        ["Copyright 2019 Tern Press."],
        ["Email: ash@example.org"],
        ["Acknowledgements", "We thank the millers for their patience with us."],
        ["Ash 12 0.5 7", "Elm 14 0.7 9"],
        ["> pond <- fill(tide)"],
    ],
)
def test_what_is_not_prose_goes_and_is_counted(read, debris):
    corpus = read(pdf([*PROSE, *debris]))
    assert texts(corpus) == [" ".join(PROSE)]
    assert f"left out {len(debris)} of its {3 + len(debris)} lines" in notes(corpus)


def test_a_sentence_reads_on_over_the_page(read):
    assert texts(read(pdf(PROSE[:2], PROSE[2:]))) == [" ".join(PROSE)]


@pytest.mark.parametrize(
    ("stored", "plain"),
    [
        (r"The \014rst \015ood was di\016cult.", "The first flood was difficult."),
        (r"A caf\302e in K\310oln.", "A café in Köln."),
        ("The fi rst eff ect on staff morale.", "The first effect on staff morale."),
    ],
)
def test_ligatures_and_accents_are_restored(read, stored, plain):
    assert texts(read(pdf([stored]))) == [plain]


@pytest.mark.parametrize(
    "body",
    [
        f"<header>Mill News</header><main>{ARTICLE}<aside>Buy flour</aside></main><p>Imprint",
        f'<form><div class="with-sidebar">{ARTICLE}<div class="sidebar">Buy flour</div></div></form>',
        f"<ul>{'<li><a href=a>Other news</a>' * 4}</ul>{ARTICLE}<footer>Imprint</footer>",
        f'<article>{ARTICLE}</article><div id="comments">{"<p>First again." * 12}</div>',
    ],
)
def test_a_web_page_gives_its_main_text(read, body):
    corpus = read(f"<html><body>{body}</body></html>", "a.html")
    assert texts(corpus) == [f"Ponds\n\n{TEXT}"]
    assert "words around its main text" in notes(corpus)


def test_notes_follow_the_body(read):
    note = "<note><note-citation>1</note-citation><note-body><p>Not at neaps.</p></note-body></note>"
    body = f"<p>Mills{note}<s/><span>turn</span><annotation><p>Check</p></annotation>.</p>"
    assert texts(read(odt(body))) == ["Mills turn.\n\nNot at neaps."]
    assert texts(read(noted_docx())) == ["Mills turn.\n\nNot at neaps.\n\nNor in ice."]


@pytest.mark.parametrize(
    "whole",
    [odt(f"<p>{TEXT}</p>"), noted_docx(), pdf([*PROSE, "References", *ENTRIES]), f"<html><main>{ARTICLE}".encode()],
    ids=["odt", "docx", "pdf", "html"],
)
def test_a_damaged_file_is_read_or_refused_by_name(read, whole):
    chance = random.Random(1)
    for _ in range(15):
        start, end = sorted(chance.sample(range(8, len(whole)), 2))
        for damaged in (whole[:end], whole[:start] + whole[end:], whole[:start] + whole[end:] + whole[start:end]):
            try:
                assert len(read(damaged, "paper")) == 1
            except SublangError as error:
                assert "paper" in str(error)


@pytest.mark.parametrize("sign", ["£40", "½ a sack", "€5", "5 µm", "Tern®"])
def test_a_short_file_from_windows_keeps_its_one_sign(read, sign):
    text = f"A stall took {sign} a week and most millers paid late."
    assert texts(read(f"title,abstract\nRents,{text}\n".encode("cp1252"), "a.csv")) == [text]

"""`kwic` tags only the documents that decide a word's uses, and must find what it finds in all of them."""

import random

import polars as pl
import pytest

import sublang
from sublang.options.reading import LanguageOptions
from sublang.terms.narrowing import narrowed
from sublang.terms.word_search import search
from sublang.text.languages import language_of
from sublang.text.languages.en import packaged
from sublang.text.languages.en.lemmas import noun_lemma, possible_singulars

# A frame for a word, the ways in which some words are written, and sentences that bear on them.
LANGUAGES = {
    "en": (
        "In this study of the river we measured the {} and found that it was small.",
        "mouse mice Mice|tumour tumors Tumours TUMOUR|oesophagus esophagus|beta β|matrix matrices matrix-based"
        "|leaf leaves leave|criterion criteria|star stars STAR Star|dataset data_sets data-set|ﬁbre fibers fibre's"
        "|photovoltaic PV PVs|Stokes stoke|online on-line|corpus corpora|zorbula zorbulae|laser LASER lasers",
        ["The photovoltaic (PV) roof is new.", "We call it a sparse tensor and ring (STAR)."],
    ),
    "de": (
        "In dieser Arbeit wurden auch die {} mit einem neuen Verfahren untersucht.",
        "Apfel Äpfel Äpfeln|Straße Strassen|Foto Photos|Haus Häuser Hauses|dichte Dichte dichten|Medium Medien"
        "|Windrad Wind-Rad|Photovoltaik PV",
        ["Die Leistung der Photovoltaik (PV) ist in den letzten Jahren gestiegen."],
    ),
    "fr": (
        "Dans cette étude, nous avons mesuré les {} avec une méthode qui est nouvelle.",
        "œil yeux oeil|cheval chevaux|énergie Energie l'énergie énergies|actif active actives|travail travaux",
        [],
    ),
    "nl": (
        "In dit onderzoek hebben wij de {} met een nieuwe methode gemeten.",
        "huis huizen|schip schepen|stad steden|boom bomen|auto auto's|ruïne ruines",
        [],
    ),
    "es": ("En este estudio hemos medido las {} con un método nuevo.", "luz luces|imagen imágenes|área Areas", []),
    "it": ("In questo studio abbiamo misurato gli {} con un metodo nuovo.", "uomo uomini|lago laghi|perché perchè", []),
    "pt": ("Neste estudo foram medidas as {} com um método novo.", "ação acções|homem homens|óptico ótica", []),
}


def random_corpus(code, seed):
    frame, families, others = LANGUAGES[code]
    draw, forms = random.Random(seed), [form.replace("_", " ") for form in families.replace("|", " ").split()]
    texts = [frame.format(form) for form in draw.choices(forms, k=3 * len(forms))] + others
    draw.shuffle(texts)
    return sublang.Corpus.from_texts(texts), [draw.choice(family.split()) for family in families.split("|")]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_deciding_documents_give_the_lines_of_all(code):
    corpus, words = random_corpus(code, seed=22)
    tagged = sublang.tag(corpus, language=code)
    for word in words:
        some, every = sublang.kwic(word, corpus, language=code), sublang.kwic(word, tagged)
        assert (word, some.table.rows(), some.notes) == (word, every.table.rows(), every.notes)
    assert len(narrowed(words[0], corpus, LanguageOptions(language=code))[0]) < len(corpus)


@pytest.mark.parametrize(
    ("word", "texts"),
    [
        ("photovoltaic", ["The photovoltaic (PV) roof is new.", "PV roofs are cheap."]),
        ("Qsort", ["We use a quick sort (QSORT) here.", "Qsort is fast.", "A quick sort is fast."]),
        ("colormap", ["The colormap is new.", "Two colour maps are old."]),
        ("glacier", ["The glacier melts.", "A gla cier grows.", "A gl aci er is rare."]),
        ("nonequilibrium", ["The equilibrium (EQ) is stable. A non EQ state is not."]),
    ],
)
def test_a_word_is_found_as_a_short_form_and_in_parts(word, texts):
    corpus = sublang.Corpus.from_texts([*texts, *["The river is wide."] * 9])
    lines = sublang.kwic(word, corpus).table
    assert lines.height and lines.equals(sublang.kwic(word, sublang.tag(corpus)).table)


def test_a_word_that_occurs_nowhere_has_no_lines():
    assert sublang.kwic("glacier", sublang.Corpus.from_texts(["The river is wide."] * 3)).table.is_empty()


def test_only_documents_with_a_form_are_found():
    corpus = sublang.Corpus.from_texts(["Two stars.", "We start.", "A star-like body.", "The state.", "Mustard."])
    assert search("star", corpus.store.cut(), language_of("en")).documents.tolist() == [0, 2]


def test_every_singular_is_a_possible_one():
    words = (
        packaged.wordnet_irregulars().to_series().filter(~packaged.wordnet_irregulars().to_series().str.contains("-"))
    )
    regular = pl.Series(["viruses", "zorbies", "zorboses", "boxes", "lenses", "CNNs", "zorbae", "physics"])
    assert [
        word for word in [*words, *regular] if noun_lemma(word, seen={}) not in possible_singulars(word.lower())
    ] == []

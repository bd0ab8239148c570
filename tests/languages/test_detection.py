import random
import subprocess
import sys
from pathlib import Path

import invented
import polars as pl
import pytest

import sublang
from sublang.corpus import texts
from sublang.errors import LanguageError, SublangError
from sublang.options.reading import LanguageOptions
from sublang.text import detection
from sublang.text.main_language import choose_language

SENTENCES = {
    "en": "The quality of the water in the river was measured with a new method that is cheap to use.",
    "fr": "La qualité de l'eau dans la rivière a été mesurée avec une méthode nouvelle qui est peu coûteuse.",
    "de": "Die Qualität des Wassers im Fluss wurde mit einem neuen Verfahren gemessen, das nicht viel kostet.",
    "es": "La calidad del agua en el río se midió con un método nuevo que tiene un coste muy bajo.",
    "pt": "A qualidade da água no rio foi medida com um método novo que tem um custo muito baixo.",
    "nl": "De kwaliteit van het water in de rivier is gemeten met een nieuwe methode die niet veel kost.",
    "it": "La qualità dell'acqua nel fiume è stata misurata con un nuovo metodo che costa molto poco.",
    "ja": "河川の水質は費用のかからない新しい方法で測定された。",
    "zh": "我们用一种成本很低的新方法测量了河流的水质。",
}
OTHERS = {
    "Russian": "Качество воды в реке было измерено новым методом, который стоит очень мало.",
    "Polish": "Jakość wody w rzece została zmierzona nową metodą, która nie jest droga.",
    "Swedish": "Vattnets kvalitet i floden mättes med en ny metod som inte kostar mycket.",
    "Catalan": "La qualitat de l'aigua del riu es va mesurar amb un mètode nou que té un cost molt baix.",
    "Turkish": "Nehirdeki suyun kalitesi çok ucuz olan yeni bir yöntem ile ölçüldü.",
    "Indonesian": "Kualitas air di sungai diukur dengan metode baru yang tidak mahal.",
    "Korean": "강의 수질은 비용이 적게 드는 새로운 방법으로 측정되었다.",
    "Galician": "A calidade da auga foi medida cun método novo que ten un custo moi baixo, e non hai unha mellor.",
    "Afrikaans": "Die gehalte van die water in die rivier is gemeet met 'n nuwe metode wat nie baie kos nie.",
    "Latin": "Qualitas aquae in flumine nova ratione mensa est, quae autem non multum constat, sed etiam bona est.",
}
TITLES = [
    ("es", "Calidad del agua y salud"),
    ("pt", "Qualidade da água e saúde"),
    ("it", "Qualità delle acque e salute"),
    ("nl", "Onderzoek naar gezondheid"),
    ("de", "Gesundheit und Umwelt"),
    ("de", "Der Markt am Rathaus"),
    ("ja", "経済発展政策"),
    ("zh", "經濟發展與臺灣產業"),
    ("zh", "经济发展政策"),
]


def choice_of(documents, **options):
    return choose_language(sublang.Corpus.from_texts(documents), LanguageOptions(**options))


@pytest.mark.parametrize(("code", "text"), [*SENTENCES.items(), *TITLES])
def test_the_language_of_a_text(code, text):
    assert choice_of([text]).language == code


@pytest.mark.parametrize("code", SENTENCES)
def test_each_language_leaves_out_all_the_others(code):
    choice = choice_of([*SENTENCES.values(), *OTHERS.values(), SENTENCES[code], "1984", ""])
    assert choice.language == code
    assert choice.is_kept.tolist() == [own == code for own in [*SENTENCES, *OTHERS]] + [True] * 3


@pytest.mark.parametrize("name", OTHERS)
def test_a_language_that_we_lack_is_refused_with_the_way_forward(name):
    with pytest.raises(LanguageError, match=f"in {name}.*`spacy_model`.*CoNLL-U"):
        sublang.extract_terms(sublang.Corpus.from_texts([OTHERS[name]] * 3))


def test_a_title_in_shared_characters_goes_with_either_language():
    for code in ("ja", "zh"):
        assert choice_of([SENTENCES[code]] * 2 + ["文化人口"]).left_out == 0


def test_a_translated_abstract_counts_in_both_languages_and_its_translation_in_neither():
    both = f"{SENTENCES['fr']} {SENTENCES['en']}"
    for code, absent in (("fr", "water"), ("en", "eau")):
        terms = sublang.extract_terms(sublang.Corpus.from_texts([SENTENCES[code]] * 2 + [both] * 2), all=True)
        assert (terms.language, len(terms.corpus)) == (code, 4)
        assert absent not in terms.table["term"]


def test_order_and_shard_size_play_no_part(monkeypatch):
    documents = [*SENTENCES.values(), *OTHERS.values(), *(text for _, text in TITLES)]
    first = choice_of(documents)
    monkeypatch.setattr(texts, "SHARD_BYTES", (100, 100))
    order = random.Random(1).sample(range(len(documents)), len(documents))
    second = choice_of([documents[row] for row in order])
    assert (second.language, second.notes) == (first.language, first.notes)
    assert second.is_kept.tolist() == first.is_kept[order].tolist()


def test_a_language_that_no_document_is_in_is_refused():
    with pytest.raises(LanguageError, match="No document is in Spanish: there are 2 in Portuguese"):
        choice_of([SENTENCES["pt"]] * 2 + [""], language="es")


def test_a_spacy_model_for_another_language_is_refused():
    pytest.importorskip("spacy").blank("fr").to_disk("wrong")
    with pytest.raises(LanguageError, match="is for French, but these documents are in German"):
        choice_of([SENTENCES["de"]] * 2 + [SENTENCES["fr"]], spacy_model=str(Path("wrong").resolve()))


def test_english_loads_no_other_language_even_with_a_stray_document():
    script = (
        "import sys, sublang\n"
        f"sublang.extract_terms(sublang.Corpus.from_texts({[SENTENCES['en']] * 3 + [SENTENCES['ja']]!r}))\n"
        "print(*sorted({m.split('.')[3] for m in sys.modules if m.startswith('sublang.text.languages.')}))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if len(name) == 2] == ["en"]


def test_english_titles_without_function_words_need_no_other_word_list(monkeypatch):
    monkeypatch.setattr(detection, "identify", None)
    assert choice_of([SENTENCES["en"]] * 3 + ["EAR LOBE PHOTOPLETHYSMOGRAPHY", "Myocardial scintigraphy"]).left_out == 0


def test_kanji_titles_that_either_language_could_write_do_not_outvote_the_rest():
    assert choice_of(["文化人口"] * 5 + ["経済発展政策"] * 2).language == "ja"


def test_left_out_documents_change_no_figure():
    rows = pl.DataFrame(invented.records(40)).select("text", "year", side=pl.int_range(pl.len()) % 2)
    strays = pl.DataFrame({"text": [SENTENCES["de"]] * 9, "year": 1990, "side": 0}).cast(rows.schema)
    pure, mixed = (sublang.Corpus.from_frame(table) for table in (rows, pl.concat([rows, strays])))
    glossary = sublang.Glossary.of("own", ["water", "model"])
    note = "9 of 49 documents are not in English and were left out: 9 in German. To take those in German instead"
    for analysis in (
        sublang.extract_terms,
        lambda corpus: sublang.extract_terms(sublang.tag(corpus)),
        sublang.term_map,
        sublang.trends,
        lambda corpus: sublang.compare(corpus, "side"),
        lambda corpus: sublang.coverage(corpus, glossary),
        lambda corpus: sublang.like_words("the", corpus),
        lambda corpus: sublang.kwic("the", corpus),
    ):
        alone, together = analysis(pure), analysis(mixed)
        assert together.table.equals(alone.table)
        assert together.summary() == alone.summary()
        assert sum(own.startswith(note) for own in together.notes) == 1
    assert len(sublang.extract_terms(mixed, language="German").corpus) == 9


def test_an_error_says_that_documents_were_left_out():
    corpus = sublang.Corpus.from_texts([SENTENCES["en"]] * 4 + [SENTENCES["it"]] * 3)
    with pytest.raises(SublangError, match=r"at least 6 documents.*3 in Italian"):
        sublang.term_map(corpus)


def test_compare_leaves_out_the_function_words_of_the_language():
    corpus = sublang.Corpus.from_texts([SENTENCES["fr"]] * 4, side=["a", "a", "b", "b"])
    words = set(sublang.compare(corpus, "side").table["word"])
    assert words == {"qualité", "eau", "rivière", "mesurée", "méthode", "nouvelle", "coûteuse"}


def test_a_glossary_in_two_languages_is_read_in_that_of_the_documents():
    Path("both.ttl").write_text(
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n"
        '<urn:a> a skos:Concept ; skos:prefLabel "river"@en, "rivières"@fr .\n',
        encoding="utf-8",
    )
    found = sublang.coverage(sublang.Corpus.from_texts([SENTENCES["fr"]] * 3), sublang.load("both.ttl"))
    assert found.entries["term", "frequency"].rows() == [("rivières", 3)]
    assert found.table.filter(word="rivière")["status", "in_general"].rows() == [("variant", True)]


def test_tagged_conllu_needs_no_language():
    words = zip(["De", "kwaliteit", "van", "het", "water"], ["DET", "NOUN", "ADP", "DET", "NOUN"], strict=True)
    lines = ["\t".join([str(place), word, word, tag, *"______"]) for place, (word, tag) in enumerate(words, 1)]
    Path("texts.conllu").write_text("\n".join(lines) + "\n\n", encoding="utf-8")
    assert sublang.tag(sublang.read("texts.conllu")).language == "nl"

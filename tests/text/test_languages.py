from pathlib import Path

import invented
import pytest

import sublang

FRENCH = "Les éoliennes sont installées dans la mer et elles produisent une énergie qui est vendue par le réseau."
GERMAN = "Die Anlage wird mit einem Getriebe gebaut, das nicht für den Betrieb auf dem Meer geeignet ist."
JAPANESE = "風力発電は風の力を利用して電気を作る方法である。"
TAGGED = {
    "fr": (
        "Les/DET turbines/NOUN/turbine à/ADP gaz/NOUN et/CCONJ l'/DET énergie/NOUN éolienne/ADJ",
        "turbines à gaz",
        "énergie éolienne",
    ),
    "es": (
        "La/DET energía/NOUN eólica/ADJ y/CCONJ el/DET molino/NOUN de/ADP viento/NOUN",
        "energía eólica",
        "molino de viento",
    ),
    "de": (
        "Die/DET erneuerbare/ADJ Energie/NOUN und/CCONJ das/DET Rotorblatt/NOUN",
        "erneuerbare Energie",
        "Rotorblatt",
    ),
    "nl": (
        "De/DET duurzame/ADJ energie/NOUN en/CCONJ de/DET wet/NOUN van/ADP Betz/PROPN",
        "duurzame energie",
        "wet van Betz",
    ),
    "ja": ("風力/NOUN 発電/NOUN の/ADP 変換/NOUN 効率/NOUN", "風力発電", "変換効率"),
    "zh": ("风力/NOUN 发电机/NOUN 的/PART 转换/VERB 效率/NOUN", "风力发电机", "转换效率"),
}


def english_with(*others):
    return sublang.Corpus.from_texts([*(row["text"] for row in invented.records(30)), *others])


@pytest.mark.parametrize("text", [FRENCH, GERMAN, JAPANESE])
def test_a_stray_document_is_left_out_and_counted(text):
    terms = sublang.extract_terms(english_with(text), all=True)
    assert terms.notes[0].startswith("1 of 31 documents is not in English and was left out: 1 in ")
    assert len(terms.corpus) == 30
    assert "31" not in terms.positions["id"]


@pytest.mark.parametrize(
    "text", ["De novo assembly", "CRISPR-Cas9 sgRNA off-target GUIDE-seq, in vivo et al.", "La Jolla"]
)
def test_a_short_or_technical_text_stays_in(text):
    assert sublang.tag(english_with(text)).left_out == 0


def test_a_corpus_that_cannot_be_tagged_gets_a_message_that_names_the_options(run):
    text = "Turbiny wiatrowe są instalowane na morzu i wytwarzają energię, która jest sprzedawana przez sieć."
    sublang.save(sublang.Corpus.from_texts([text] * 8), "foreign.csv")
    message = run("terms", "foreign.csv", status=1).err
    assert "--spacy-model" in message
    assert "--language" in message


@pytest.mark.parametrize("language", TAGGED)
def test_phrases_from_tagged_conllu(language):
    sentence, *phrases = TAGGED[language]
    lines = []
    for number, token in enumerate([*sentence.split(), "./PUNCT"], 1):
        form, tag, *lemma = token.split("/")
        space = "SpaceAfter=No" if language in ("ja", "zh") or form.endswith("'") else "_"
        lines.append("\t".join([str(number), form, *(lemma or [form]), tag, *"_____", space]))
    Path("texts.conllu").write_text(("\n".join(lines) + "\n\n") * 3, encoding="utf-8")
    terms = sublang.extract_terms(sublang.read("texts.conllu"), language=language)
    assert set(phrases) <= set(terms.table["forms"].explode())


def test_a_spacy_pipeline_gives_the_tokens_and_tags():
    spacy = pytest.importorskip("spacy")
    model = spacy.blank("fr")
    ruler = model.add_pipe("attribute_ruler")
    for word, tag in {"énergie": "NOUN", "éolienne": "ADJ", "l'": "DET", "croît": "VERB", ".": "PUNCT"}.items():
        ruler.add([[{"LOWER": word}]], {"POS": tag, "LEMMA": word})
    model.to_disk("model")
    corpus = sublang.Corpus.from_texts(["L'énergie éolienne croît."] * 3)
    terms = sublang.extract_terms(corpus, spacy_model=str(Path("model").resolve()))
    assert terms.table["term", "frequency"].row(0) == ("énergie éolienne", 3)
    assert terms.positions["start", "end"].row(0)[0] == 2


def test_a_missing_spacy_model_is_a_clear_error(run):
    assert "Install" in run("terms", invented.save("a.csv"), "--spacy-model", "xx_no_such_model", status=1).err

"""Words, sentences and tags in the languages that are written with spaces."""

import random
import unicodedata

import polars as pl
import pytest

from sublang.text.languages import language_of
from sublang.text.sentences import sentence_openers
from sublang.text.splitting import split_words
from sublang.text.tagger import tag_words
from sublang.text.tags import Tag

# A bar is a cut between tokens that has no space.
SPLITS = [
    ("fr", "L'|énergie qu’|il produit aujourd'hui|, jusqu'|à la main-d'œuvre"),
    ("fr", "Y a|-t-il un rendez-vous|, c'est-à-dire voulez|-vous p. ex. l'|éd. du jour\u00a0?"),
    ("it", "Un'|analisi dell’|acqua è un po' lenta (|cfr. pag. 3|)"),
    ("pt", "Verifica|-se a queda d'|água nas bacias ao analisá|-las no dia-a-dia do 2.º ano"),
    ("es", "¿|Qué dice la pág. 4 del informe|? ¡|Nada|!"),
    ("nl", "De auto's rijden 's nachts o.a. op wind- en zonne-energie"),
    ("de", "Im 19. Jahrhundert „|Wind- und Solarkraft|“ bzw. d. h. Lehrer*innen seit 1990|."),
]
SENTENCES = [
    ("fr", ["Il dit : « Le vent tombe. »", "Éole dort, cf. Dupont.", "Où est-il ?", "Voir M. Martin etc.", "Il part."]),
    ("de", ["Im 19. Jahrhundert gab es z. B. Mühlen bzw. Räder.", "„Es weht.“", "Es waren 25.", "Die Zahl stieg."]),
    ("es", ["Sopla el viento.", "¿Lo mide la Dra. Ruiz?", "¡Sí!", "Él también."]),
    ("nl", ["Dat geldt o.a. Zeeland, bijv. Goes.", "Er zijn molens enz.", "De wind draait."]),
    ("it", ["Lo dice il dott. Rossi.", "L'acqua sale."]),
    ("pt", ["Veja p. ex. Lisboa.", "É uma cidade."]),
]
TAGGED = [
    ("fr", "La conductivité thermique du béton diminue", "DET NOUN ADJ ADP NOUN VERB"),
    ("fr", "La conductivité de le béton diminue", "DET NOUN ADP DET NOUN VERB"),
    ("fr", "CONDUCTIVITÉ THERMIQUE DES MATÉRIAUX POREUX", "NOUN ADJ ADP NOUN ADJ"),
    ("de", "Wir haben die thermische Gitterleitfähigkeit im Labor gemessen", "PRON AUX DET ADJ NOUN ADP NOUN VERB"),
    ("de", "THERMISCHE EIGENSCHAFTEN DER BAUSTOFFE", "ADJ NOUN DET NOUN"),
    ("de", "Sie nutzen z.B. Wind- und Wasserkraft", "PRON VERB ADV NOUN CCONJ NOUN"),
    ("es", "La conductividad térmica del hormigón disminuye", "DET NOUN ADJ ADP NOUN VERB"),
    ("pt", "Mede-se a condutividade térmica nas rochas", "VERB PRON DET NOUN ADJ ADP NOUN"),
    ("pt", "Condutividade Térmica de Rochas Sedimentares", "NOUN ADJ ADP NOUN ADJ"),
    ("nl", "De thermische roostergeleiding van beton is gemeten", "DET ADJ NOUN ADP NOUN AUX VERB"),
    ("it", "La conducibilità termica dell'acqua diminuisce", "DET NOUN ADJ ADP NOUN VERB"),
]


def split(code, *passages):
    return split_words(pl.Series(passages), language_of(code).writing)


def tagged(code, *passages):
    words = split(code, *passages)
    tags, heading = tag_words(language_of(code), words.spellings, words.word, sentence_openers(words))
    return [Tag(tag).name for tag in tags], heading


@pytest.fixture(params=["NFC", "NFD"])
def typed(request):
    return lambda text: unicodedata.normalize(request.param, text)


@pytest.mark.parametrize(("code", "marked"), SPLITS)
def test_words_and_their_places(code, marked, typed):
    text = typed(marked.replace("|", ""))
    words = split(code, text)
    tokens = words.spellings[words.word].to_list()
    assert tokens == typed(marked).replace("|", " ").split()
    assert all(text.startswith(token, at) for token, at in zip(tokens, words.offset, strict=True))


@pytest.mark.parametrize(("code", "sentences"), SENTENCES)
def test_sentences(code, sentences, typed):
    text = typed(" ".join(sentences))
    words = split(code, text)
    assert words.offset[sentence_openers(words)].tolist() == [text.index(typed(own)) for own in sentences]


@pytest.mark.parametrize(("code", "text", "tags"), TAGGED)
def test_tags(code, text, tags, typed):
    assert tagged(code, typed(text))[0] == tags.split()


def test_german_nouns_make_no_heading():
    assert not tagged("de", "Wind, Wasser und Sonne als Quellen")[1].any()
    assert tagged("de", "WIND UND WASSER")[1].all()


@pytest.mark.parametrize("code", ["fr", "de", "es", "pt", "nl", "it"])
def test_a_passage_is_tagged_alike_in_any_company(code):
    chance = random.Random(1)
    words = " ".join([", . - ' 3.", *(text for own, text, _ in TAGGED if own == code)]).split()
    passages = [" ".join(chance.choices(words, k=chance.randrange(30))) for _ in range(6)] + [""]
    assert tagged(code, *passages)[0] == [tag for passage in passages for tag in tagged(code, passage)[0]]

"""Forms of one word meet, other words stay apart, and the label is the seen form nearest to the dictionary's."""

import random
import unicodedata

import polars as pl
import pytest

import sublang
from sublang.text.languages import language_of
from sublang.text.pipeline import tag

NOUNS = {
    "fr": "éolienne:éoliennes réseau:réseaux vitrail:vitraux canal:canaux donnée:données hydrolienne:hydroliennes "
    "chef-lieu:chefs-lieux œuvre:œuvres cours fonds temps processus",
    "de": "Netz:Netze:Netzen:Netzes Energie:Energien Unternehmen:Unternehmens Kraft:Kräfte:Kräften Daten "
    "Leiter:Leitern Rotorblatt:Rotorblätter:Rotorblättern Quantenpunktlaser:Quantenpunktlasers Algorithmus:Algorithmen "
    "Messdaten Straße:Straßen Strasse:Strassen Prozess:Prozessen Zentrum:Zentren "
    "Ergebnis:Ergebnisse:Ergebnissen Lehrerin:Lehrerinnen Wind-Anlage:Wind-Anlagen",
    "es": "red:redes emisión:emisiones luz:luces imagen:imágenes país:países casa:casas caso:casos análisis crisis "
    "aerogenerador:aerogeneradores nanopartícula:nanopartículas base:bases",
    "pt": "rede:redes emissão:emissões papel:papéis fóssil:fósseis imagem:imagens porto:portos porta:portas vírus "
    "gás:gases aerogerador:aerogeradores nanopartícula:nanopartículas",
    "nl": "windturbine:windturbines netwerk:netwerken paal:palen rem:remmen snelheid:snelheden sluis:sluizen teken "
    "rotorblad:rotorbladen auto:auto's bacterie:bacteriën raadslid:raadsleden proces:processen molen:molens",
    "it": "rete:reti porto:porti porta:porte caso:casi casa:case sistema:sistemi tecnica:tecniche analisi città "
    "farmaco:farmaci studio:studi nanoparticella:nanoparticelle aerogeneratore:aerogeneratori",
}


@pytest.mark.parametrize("code", NOUNS)
def test_nouns_have_their_singular(code):
    wanted = {form: group.split(":")[0].lower() for group in NOUNS[code].split() for form in group.split(":")}
    assert dict(zip(wanted, language_of(code).inflection.singulars(pl.Series(list(wanted))), strict=True)) == wanted


def terms_of(code, texts):
    return sublang.extract_terms(sublang.Corpus.from_texts(texts), language=code, min_frequency=1, cache=False)


def frequencies(terms):
    return dict(terms.ranked["term", "frequency"].rows())


def uses(terms, phrase):
    return len(terms.phrases.phrasebook.find([phrase])[0].positions())


# Texts; each label with its frequency; and phrases that are in no text, with the label that they find.
CASES = {
    "fr": (
        [
            "Les énergies éoliennes progressent dans la région. Nous étudions les énergies éoliennes.",
            "Le coût de l’énergie éolienne baisse. " + unicodedata.normalize("NFD", "Il défend l'énergie éolienne."),
            "Energie éolienne et réseaux électriques sont liés. La mise en œuvre des réseaux électriques est lente.",
            "L'Organisation mondiale de la santé (OMS) publie un rapport. Selon l'OMS, la mise en oeuvre est lente.",
            "Le système électrique (SE) se transforme. Le SE se protège. Se protéger est utile.",
        ],
        {"énergie éolienne": 5, "réseaux électriques": 2, "Organisation mondiale de la santé": 3},
        {"réseau électrique": "réseaux électriques", "ENERGIES EOLIENNES": "énergie éolienne"},
    ),
    "de": (
        [
            "Erneuerbare Energien sind wichtig. Wir setzen auf den Ausbau der erneuerbaren Energien.",
            "Sie gilt als erneuerbare Energie. Die Kosten des neuronalen Netzes sind hoch.",
            "Ein neuronales Netz lernt schnell. Mit dem neuronalen Netz und mit tiefen Speichern geht es besser.",
            "Wir bauen tiefe Speicher. Die Windenergie wächst, und die Windenergie ersetzt die Wind-Energie nicht.",
            "Die Datenschutz-Grundverordnung (DSGVO) gilt überall. Die DSGVO schützt auch die Sozialarbeit.",
            "Die Rotorblatt- und Turmfertigung ist teuer.",
            "Wir lehren soziale Arbeit. In sozialer Arbeit und mit sozialer Arbeit lernt man viel.",
            "Der Ertrag des Rotorblatts und die Form des Rotorblatts hängen von den Rotorblättern ab.",
        ],
        {"erneuerbare Energie": 3, "neuronales Netz": 3, "Windenergie": 3, "Datenschutz-Grundverordnung": 3}
        | {"soziale Arbeit": 3, "Sozialarbeit": 1, "Rotorblättern": 3, "tiefe Speicher": 2},
        {"neuronale Netze": "neuronales Netz", "Rotorblatt": "Rotorblättern", "tiefem Speicher": "tiefe Speicher"},
    ),
    "es": (
        [
            "Las redes neuronales aprenden de los datos. Usamos redes neuronales y una red neuronal.",
            "Las comunidades autónomas (CCAA) regulan las emisiones contaminantes. Las CCAA tienen poco dinero.",
        ],
        {"red neuronal": 3, "comunidades autónomas": 3, "emisiones contaminantes": 1},
        {"emisión contaminante": "emisiones contaminantes"},
    ),
    "pt": (
        [
            "As redes neurais aprendem com os dados. Usamos redes neurais e uma rede neural.",
            "Os combustíveis fósseis poluem o ar. O Índice de Desenvolvimento Humano (IDH) subiu, e o IDH é alto.",
        ],
        {"rede neural": 3, "combustíveis fósseis": 1, "Índice de Desenvolvimento Humano": 3},
        {"combustível fóssil": "combustíveis fósseis"},
    ),
    "nl": (
        [
            "De windturbines leveren stroom. Een windturbine staat naast de andere windturbines.",
            "Wij bouwen duurzame netwerken. Het duurzame netwerk is een duurzaam netwerk met grote rotorbladen.",
        ],
        {"windturbine": 3, "duurzaam netwerk": 3, "rotorbladen": 1},
        {"rotorblad": "rotorbladen", "wind-turbines": "windturbine"},
    ),
    "it": (
        [
            "Le reti neurali imparano dai dati. Usiamo le reti neurali e una rete neurale.",
            "Le turbine eoliche sono vicine al porto. La porta è chiusa, e i porti sono aperti.",
        ],
        {"rete neurale": 3, "turbine eoliche": 1, "porto": 2, "porta": 1},
        {"turbina eolica": "turbine eoliche"},
    ),
}


@pytest.mark.parametrize("code", CASES)
def test_forms_are_one_term_and_any_of_them_finds_it(code):
    texts, wanted, typed = CASES[code]
    terms = terms_of(code, texts)
    found = frequencies(terms)
    assert {label: found.get(label) for label in wanted} == wanted, found
    assert {phrase: uses(terms, phrase) for phrase in typed} == {phrase: wanted[typed[phrase]] for phrase in typed}
    assert all(uses(terms, label) == count for label, count in wanted.items())
    assert frequencies(terms_of(code, random.Random(0).sample(texts, len(texts))[::-1])) == found


def test_an_acronym_is_not_the_word_that_it_spells():
    assert uses(terms_of("fr", CASES["fr"][0]), "système électrique") == 3


def test_a_german_noun_is_not_the_adjective_or_verb_with_its_letters():
    texts = [
        "Wir messen die Dichte der Luft. Die Dichte steigt. Eine dichte Wolke und dichter Nebel sind dichte Stoffe."
    ]
    texts += ["Wir stellen eine Frage. Die Stellen sind frei, und eine Stelle ist besetzt."]
    terms = terms_of("de", texts)
    assert [uses(terms, phrase) for phrase in ("Dichte", "Stelle", "dichten Wolken")] == [2, 2, 1]


@pytest.mark.parametrize("merge", ["plurals", "spacing", "spelling", "acronyms"])
def test_each_merge_can_be_turned_off(merge):
    corpus = sublang.Corpus.from_texts(CASES["de"][0])
    found = frequencies(sublang.extract_terms(corpus, language="de", min_frequency=1, no_merge=[merge], cache=False))
    assert (found["neuronales Netz"], found["Windenergie"]) == (1 + 2 * (merge != "plurals"), 2 + (merge != "spacing"))


def test_tokens_have_lemmas():
    tokens = tag(sublang.Corpus.from_texts(["Les nouvelles turbines produisent des courants."]), language="fr")
    assert tokens.lemmas[tokens.lemma][1:4].to_list() == ["nouveau", "turbine", "produire"]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("zh", "本文研究了 Convolutional Neural Network（CNN）。我们用CNN识别图像。"),
        ("ja", "本研究では Convolutional Neural Network（ＣＮＮ）を用いる。CNNは画像を分類する。"),
    ],
)
def test_english_long_forms_in_unspaced_text(code, text):
    pytest.importorskip({"zh": "rjieba", "ja": "sudachipy"}[code])
    assert uses(terms_of(code, [text]), "convolutional neural network") == 3


def test_a_thesaurus_takes_any_inflection():
    corpus = sublang.Corpus.from_texts(CASES["fr"][0])
    thesaurus = {"réseau électrique": "énergie éolienne"}
    terms = sublang.extract_terms(corpus, language="fr", min_frequency=1, thesaurus=thesaurus, cache=False)
    assert frequencies(terms)["énergie éolienne"] == 7


@pytest.mark.parametrize(
    "keywords",
    [
        ["réseau électrique; cheval; éolienne", "réseaux électriques; chevaux; éoliennes"],
        ["power grid; battery; wind farm", "power grids; batteries; wind farms"],
    ],
)
def test_keywords_merge_in_their_own_language(keywords):
    texts = [f"Nous étudions le réseau de la région numéro {number} et ses éoliennes." for number in range(6)]
    corpus = sublang.Corpus(sublang.Corpus.from_texts(texts).table.with_columns(keywords=pl.Series(keywords * 3)))
    assert len(sublang.term_map(corpus, keywords=True, min_documents=2, cache=False)) == 3

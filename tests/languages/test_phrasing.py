import pickle

import numpy as np
import pytest
from scipy import sparse

import sublang
from sublang.maps.naming import TermNaming
from sublang.terms.ranking.reference import Reference
from sublang.terms.ranking.subjects import IS_SUBJECT
from sublang.text.languages import language_of

TEXTS = {
    "fr": """Le diabète de type 2 augmente la pression artérielle. Les nouveaux résultats montrent un effet de serre.
        La vitesse du vent dépend de la ligne à haute tension. La figure 2 montre la fécondation in vitro.
        Nous avons peu appris en matière de nutrition.""",
    "es": """La diabetes de tipo 2 aumenta la presión arterial. Los nuevos resultados muestran una red de sensores.
        La velocidad del viento depende de la línea de alta tensión. La figura 2 muestra la fecundación in vitro.""",
    "pt": """O diabetes de tipo 2 aumenta a pressão arterial. Os novos resultados mostram uma rede de sensores.
        A velocidade do vento depende da linha de alta tensão. A figura 2 mostra a fertilização in vitro.""",
    "it": """Il diabete di tipo 2 aumenta la pressione arteriosa. I nuovi risultati mostrano una rete di sensori.
        La velocità del vento dipende dalla linea ad alta tensione. La figura 2 mostra la fecondazione in vitro.""",
    "de": """Die erneuerbare Energie senkt den Preis. Die neuen Ergebnisse betreffen die Theorie der Spiele.
        Wind- und Solarenergie brauchen ein Stromnetz. Die Abbildung 2 zeigt das Forschungsergebnis
        und ein Fallbeispiel.
        Wir messen systematisch Feinstaub. Das Vitamin D schützt den Knochen.""",
    "nl": """De hernieuwbare energie verlaagt de prijs. De nieuwe resultaten betreffen de wet van Ohm.
        Wind- en zonne-energie vragen een stroomnet. In figuur 2 staat het onderzoeksresultaat.
        De geïnstalleerde capaciteit groeit. De vitamine D beschermt het bot.""",
}
FOUND = {
    "fr": "diabète de type 2; pression artérielle; vitesse du vent; ligne à haute tension; fécondation in vitro",
    "es": "diabetes de tipo 2; presión arterial; velocidad del viento; línea de alta tensión; fecundación in vitro",
    "pt": "diabetes de tipo 2; pressão arterial; velocidade do vento; linha de alta tensão; fertilização in vitro",
    "it": "diabete di tipo 2; pressione arteriosa; velocità del vento; linea ad alta tensione; fecondazione in vitro",
    "de": "erneuerbare Energie; Theorie der Spiele; Solarenergie; Vitamin D",
    "nl": "hernieuwbare energie; wet van Ohm; geïnstalleerde capaciteit; vitamine D",
}
NOT_FOUND = {
    "fr": "figure; figure 2; matière de nutrition; vitro",
    "es": "figura; figura 2; vitro",
    "pt": "figura; figura 2; vitro",
    "it": "figura; figura 2; vitro",
    "de": "Wind-; Abbildung; Abbildung 2; systematisch Feinstaub",
    "nl": "Wind-; wind-; figuur; figuur 2",
}
GENERAL = {
    "fr": "résultats; nouveaux résultats",
    "es": "resultados; nuevos resultados",
    "pt": "resultados; novos resultados",
    "it": "risultati; nuovi risultati",
    "de": "Ergebnisse; neuen Ergebnisse; Forschungsergebnis; Fallbeispiel",
    "nl": "resultaten; nieuwe resultaten; onderzoeksresultaat",
}


@pytest.fixture(scope="module", params=TEXTS)
def found(request):
    corpus = sublang.Corpus.from_texts([" ".join(TEXTS[request.param].split())] * 4)
    return request.param, sublang.extract_terms(corpus, language=request.param, all=True)


def test_each_language_finds_its_phrases_and_no_pointers_or_halves(found):
    code, terms = found
    labels = set(terms.ranked["term"])
    assert set(FOUND[code].split("; ")) <= labels
    assert not labels & set(NOT_FOUND[code].split("; "))


def test_general_words_and_remarks_rank_below_terms_and_are_no_subjects(found):
    code, terms = found
    score = dict(terms.ranked["term", "score"].rows())
    general, term = GENERAL[code].split("; "), FOUND[code].split("; ")[code not in ("de", "nl")]
    subjects = set(terms.ranked["term"].filter(terms.are(IS_SUBJECT)))
    assert max(score[label] for label in general) < score[term] - 2
    assert term in subjects
    assert not subjects & set(general)


def test_the_mender_can_be_sent_to_workers(found):
    from sublang.terms.candidates.roles import word_roles

    phrases = found[1].phrases
    roles = word_roles(phrases.vocabulary, phrases.grammar)
    assert np.array_equal(pickle.loads(pickle.dumps(roles)).table, roles.table)


def test_the_reference_knows_sharp_s_and_elisions():
    assert Reference.general("de").rate("straße") > 1e-5
    assert Reference.general("de").rate("straßen-größe") > 0
    assert Reference.general("fr").rate("l'") > 1e-3


@pytest.mark.parametrize("code", TEXTS)
def test_lists_are_in_lower_case_and_do_not_overlap(code):
    general, two_faced = (language_of(code).words(name) for name in ("general-nouns", "two-faced-nouns"))
    assert len(general | two_faced) > 600
    assert all(word == word.lower() for word in general | two_faced)
    assert not general & two_faced


@pytest.mark.parametrize(
    ("code", "labels", "name"),
    [
        ("fr", ["creux de tension", "ferme de saumons"], "creux de tension et ferme de saumons"),
        ("de", ["Optik", "Akustik"], "Optik und Akustik"),
        ("en", ["optics", "acoustics"], "optics and acoustics"),
    ],
)
def test_a_cluster_is_named_in_its_language(code, labels, name):
    present = sparse.csc_array(np.repeat([[1, 0], [0, 1], [0, 0]], 10, axis=0))
    assert TermNaming(code).name(labels, present, np.arange(30) < 20) == name

"""Definitions, broader terms, collocations and synonyms beyond English. A term in square brackets is used once."""

import re
from functools import cache

import pytest

import sublang

DEFINING = {
    "fr": """On appelle [étiage] le niveau le plus bas d'un cours d'eau.
        L’[osmose] désigne le passage de l'eau à travers une membrane.
        Une [écluse] est un ouvrage qui permet aux bateaux de changer de niveau.
        Par « [jachère] », on entend une terre laissée sans culture.
        La [salinité] est définie comme la masse de sel dans un litre d'eau.""",
    "de": """Unter [Erosion] versteht man den Abtrag des Bodens durch Wind und Wasser.
        Als [Brache] bezeichnet man einen Acker ohne jede Nutzung.
        Eine [Schleuse] ist ein Bauwerk, das Schiffe auf eine andere Höhe hebt.
        Der Übergang von Wasser in Dampf wird als [Verdunstung] bezeichnet.""",
    "nl": """[Erosie] wordt gedefinieerd als het verlies van grond door wind en water.
        Onder [verzilting] verstaat men de toename van zout in de bodem.
        Een [sluis] is een bouwwerk dat schepen naar een ander peil brengt.
        Een stuk land tussen dijken wordt een [polder] genoemd.""",
    "es": """Se entiende por [barbecho] la tierra que se deja sin cultivar.
        La [salinidad] se define como la masa de sal en un litro de agua.
        Una [esclusa] es una obra que permite a los barcos cambiar de nivel.
        El paso del agua a vapor se denomina [evaporación].""",
    "pt": """Entende-se por [pousio] a terra que fica sem cultivo.
        A [salinidade] é definida como a massa de sal em um litro de água.
        Uma [eclusa] é uma obra que permite aos barcos mudar de nível.
        A passagem da água para vapor é chamada de [evaporação].""",
    "it": """Per [erosione] si intende la perdita di suolo dovuta al vento.
        La [salinità] è definita come la massa di sale in un litro di acqua.
        Una [diga] è una struttura che trattiene le acque di un fiume.
        Il passaggio da acqua a vapore è chiamato [evaporazione].""",
    "ja": """[水門]とは、川の流れを調節するための施設である。
        水が気体に変わる現象を[気化熱損失]という。
        「[梯田]」は、作物を植えていない畑のことである。""",
    "zh": """[盐度]是指一升海水中所含盐的质量。
        所谓[梯田]，就是山坡上一层一层的田地。
        [船闸]是一种帮助船只通过水坝的建筑物。""",
}
REMARKS = {
    "fr": """La [sécheresse] est un enjeu majeur qui touche toutes les régions.
        Le [drainage] est une technique très efficace qui plaît aux paysans.""",
    "de": """Die [Dürre] ist ein wichtiges Thema, das viele Bauern betrifft.
        Der [Hagel] ist ein Problem, das jedes Jahr auftritt.""",
    "nl": "De [droogte] is een groot probleem dat veel boeren treft.",
    "es": "La [sequía] es un problema que afecta a muchas regiones.",
    "pt": "A [estiagem] é um grande desafio que afeta muitas regiões.",
    "it": "La [siccità] è un tema importante che riguarda molte regioni.",
    "ja": "[塩害]とは、農家にとって重要な課題である。",
    "zh": "[滴灌技术]是一种非常重要的节水方法。",
}
USING = {
    "fr": """La turbine produit un courant. Les ouvriers réparent la turbine. La turbine hydraulique est réparée.
        Le sorgho, aussi appelé millet, pousse vite. Les céréales telles que le seigle sont semées en automne.""",
    "de": """Die Turbine erzeugt Strom. Wir reparieren die Turbine. Der Wind weht. Die Windturbine steht still.
        Der Sport ist gesund. Der Transport ist teuer. Die Kartoffel, auch Erdapfel genannt, wächst schnell.
        Der Trieb ist jung. Der Vertrieb ist teuer. Der Teil „ver“ ist kurz.
        Getreide wie Roggen wird im Herbst gesät.""",
    "nl": """De turbine levert stroom. Wij repareren de turbine. De wind waait. De windturbine staat stil.
        De aardappel, ook wel pieper genoemd, groeit snel. Granen zoals rogge worden in de herfst gezaaid.""",
    "es": """La turbina produce corriente. Los obreros reparan la turbina. La turbina hidráulica está parada.
        La patata, también llamada papa, crece bien. Las plantas tales como el centeno son fuertes.""",
    "pt": """A turbina produz corrente. Os operários reparam a turbina. A turbina hidráulica está parada.
        A mandioca, também chamada de macaxeira, cresce bem. Os cereais tais como o centeio são resistentes.""",
    "it": """La turbina produce corrente. Gli operai riparano la turbina. La turbina idraulica è ferma.
        Il melone, detto anche popone, cresce bene. I cereali come ad esempio il grano sono resistenti.""",
    "ja": """タービンが回る。職人がタービンを修理する。蒸気が出る。蒸気タービンは古い。
        馬鈴薯はジャガイモとも呼ばれる。小麦などの穀物を育てる。穀物は安い。""",
    "zh": """涡轮已经停止。工人修理了涡轮。蒸汽很热。蒸汽涡轮很旧。
        番茄又称西红柿。他们种植小麦等谷物。谷物很便宜。""",
}


def lines(texts):
    return [(code, line.strip()) for code, text in texts.items() for line in text.splitlines()]


def plain(line):
    return re.sub(r"[][]", "", line)


@cache
def terms_in(code):
    texts = [plain(line) for own, line in lines(DEFINING) + lines(REMARKS) if own == code]
    texts += [f"{line} {day}" for own, line in lines(USING) if own == code for day in (1, 2)]
    return sublang.extract_terms(sublang.Corpus.from_texts(texts), all=True, min_frequency=1, language=code)


def cell(code, column, term):
    rows = terms_in(code).table["term", "forms", column].rows()
    return {form.lower(): value for label, forms, value in rows for form in (label, *forms)}[term.lower()]


@pytest.mark.parametrize(("code", "line"), lines(DEFINING))
def test_a_defining_sentence_is_taken(code, line):
    assert cell(code, "definition", re.search(r"\[(.+)\]", line)[1]) == plain(line)


@pytest.mark.parametrize(("code", "line"), lines(REMARKS))
def test_a_remark_is_not_taken(code, line):
    assert cell(code, "definition", re.search(r"\[(.+)\]", line)[1]) is None


@pytest.mark.parametrize(
    ("code", "term", "broader"),
    [
        ("fr", "turbine hydraulique", "turbine"),
        ("fr", "seigle", "céréales"),
        ("de", "Windturbine", "Turbine"),
        ("de", "Transport", None),
        ("de", "Vertrieb", None),
        ("de", "Roggen", "Getreide"),
        ("nl", "windturbine", "turbine"),
        ("nl", "rogge", "granen"),
        ("es", "turbina hidráulica", "turbina"),
        ("es", "centeno", "plantas"),
        ("pt", "turbina hidráulica", "turbina"),
        ("pt", "centeio", "cereais"),
        ("it", "turbina idraulica", "turbina"),
        ("it", "grano", "cereali"),
        ("ja", "蒸気タービン", "タービン"),
        ("ja", "小麦", "穀物"),
        ("zh", "蒸汽涡轮", "涡轮"),
        ("zh", "小麦", "谷物"),
    ],
)
def test_broader_terms(code, term, broader):
    found = cell(code, "broader", term)
    assert (found and found.lower()) == (broader and broader.lower())


@pytest.mark.parametrize(
    ("code", "term", "does", "undergoes"),
    [
        ("fr", "turbine", "produi", "répar"),
        ("de", "Turbine", "erzeug", "reparier"),
        ("nl", "turbine", "lever", "repare"),
        ("es", "turbina", "produc", "repar"),
        ("pt", "turbina", "produz", "repar"),
        ("it", "turbina", "produ", "ripar"),
        ("ja", "タービン", "回る", "修理"),
        ("zh", "涡轮", "停止", "修理"),
    ],
)
def test_subjects_are_told_from_objects(code, term, does, undergoes):
    found = terms_in(code).collocations.filter(term=term)
    for relation, stem in (("subject of", does), ("object of", undergoes)):
        assert {word[: len(stem)] for word in found.filter(relation=relation)["word"]} == {stem}


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("fr", "sorgho millet"),
        ("de", "Kartoffel Erdapfel"),
        ("nl", "aardappel pieper"),
        ("es", "patata papa"),
        ("pt", "mandioca macaxeira"),
        ("it", "melone popone"),
        ("ja", "馬鈴薯 ジャガイモ"),
        ("zh", "番茄 西红柿"),
    ],
)
def test_another_name_is_suggested(code, names):
    found = terms_in(code).synonyms.filter(reason="also called")["term", "other"].rows()
    assert [set(pair) for pair in found] == [set(names.split())]


def test_a_modifier_is_shown_as_it_agrees_with_the_term():
    texts = ["Il voit la roue lente.", "Il voit les roues lentes.", "Il a une roue lente.", "Il voit le moteur lent."]
    corpus = sublang.Corpus.from_texts([f"{text} {day}" for text in texts for day in (1, 2)])
    found = sublang.extract_terms(corpus, all=True, language="fr").collocations.filter(relation="modifier")
    assert {("roue", "lente", 6), ("moteur", "lent", 2)} <= set(found["term", "word", "count"].rows())


@pytest.mark.parametrize("code", ["de", "ja"])
def test_exports_carry_the_language(code, tmp_path):
    for ending, pattern in (("tbx", r'xml:lang="(\w+)"'), ("rdf", r'xml:lang="(\w+)"'), ("ttl", r'"@(\w+)')):
        path = tmp_path / f"terms.{ending}"
        sublang.save(terms_in(code), path)
        tagged = [line for line in path.read_text(encoding="utf-8").splitlines() if "by sublang" not in line]
        assert set(re.findall(pattern, "\n".join(tagged))) == {code}

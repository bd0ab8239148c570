"""What is shown is in the texts: short forms, identity, labels and counts."""

import random

import invented
import polars as pl
import pytest

import sublang
from sublang.corpus import texts as text_shards


def terms_of(*texts, **options):
    return sublang.extract_terms(sublang.Corpus.from_texts(texts), all=True, **options).table


def row_of(table, form):
    (row,) = table.filter(pl.col("forms").list.contains(form)).to_dicts()
    return row


@pytest.mark.parametrize(
    ("definition", "other"),
    [
        ("gray matter (GM)", "The crop was a GM maize from Iowa."),
        ("geriatric psychiatry assessment (GPA)", "The steel yielded at 2 GPa in the press."),
        ("premature atrial contraction (PAC)", "The fish was caught by a Pac boat."),
        ("aortic stenosis (AS)", "SLEEP AS A CAUSE OF ACCIDENTS"),
        ("aortic stenosis (AS)", "As the patients slept, the nurse left."),
        ("subjective units of burden (SUB)", "The rays hit the sub- and supra-orbital bones."),
        ("mechanical work (MW)", "The turbine gave 5 MW in a gale."),
        ("Hours of Motion Equipment (HoME)", "They went home after the trial."),
    ],
)
def test_a_short_form_is_not_read_where_it_is_something_else(definition, other):
    long_form = definition.partition(" (")[0]
    table = terms_of(f"We measured the {definition} in mice.", f"The {definition} was high.", other)
    assert row_of(table, long_form)["documents"] == 2


@pytest.mark.parametrize("text", ["The FEV fell in smokers.", "Their FEVs were low.", "An FEV-based rule was used."])
def test_a_clear_short_form_is_read_everywhere(text):
    table = terms_of("We took the forced expiratory volume [FEV] of miners.", text)
    assert row_of(table, "forced expiratory volume")["documents"] == 2


def test_two_letters_are_read_by_their_context():
    draw = random.Random(0)
    topics = {"brain": "cortex lesion neuron seizure thalamus", "sea": "harbour vessel anchor cargo quay"}

    def text(topic, opening):
        return opening + "".join(f" The {word} was examined." for word in draw.sample(topics[topic].split(), 4))

    texts = [text("brain", "We saw white matter (WM) on the scan.") for _ in range(6)]
    texts += [text("brain", "The WM was thin."), text("sea", "The WM was thin."), text("sea", "A tide rose.")]
    texts += [row["text"] for row in invented.records(200)]
    terms = sublang.extract_terms(sublang.Corpus.from_texts(texts))
    assert set(terms.positions.filter(term="white matter")["id"]) == set("1234567")


@pytest.mark.parametrize(
    "pair",
    [
        ("InP", "INP"), ("Ni", "NI"), ("Hf", "HF"), ("Fe(II)", "Fe(III)"), ("AIs", "AIS"),
        ("hepatitis A", "hepatitis B"),
        ("type I collagen", "type II collagen"), ("TNF-α", "TNF-β"), ("purine bases", "legal basis"),
    ],
)  # fmt: skip
def test_different_things_stay_apart(pair):
    table = terms_of(*(f"We studied the {phrase} in the laboratory." for phrase in pair * 2))
    assert [row_of(table, phrase)["documents"] for phrase in pair] == [2, 2]


@pytest.mark.parametrize(
    ("label", "other"),
    [
        ("Bacillus subtilis", "B. subtilis"), ("TGF-β1", "TGF-beta1"), ("NF-κB", "NF-kappaB"),
        ("Crohn's disease", "Crohn disease"), ("neural basis", "neural bases"),
        ("in silico screening", "in-silico screening"), ("online survey", "on-line survey"),
    ],
)  # fmt: skip
def test_one_thing_is_one_term(label, other):
    table = terms_of(*(f"We studied the {phrase} last year." for phrase in (label, label, other)))
    assert (row_of(table, other)["term"], row_of(table, other)["documents"]) == (label, 3)


def test_words_that_only_spell_a_term_do_not_count():
    table = terms_of("The asymmetry of the in-port fee grew.", "We found a symmetry in port fees.")
    assert row_of(table, "asymmetry")["documents"] == row_of(table, "in-port fee")["documents"] == 1


def test_wordings_of_one_short_form_meet_inside_longer_terms():
    table = terms_of(
        "The received signal strength indicator (RSSI) value fell.",
        "A received signal strength indication (RSSI) is noisy. The RSSI value rose.",
        "We logged each received signal strength indication value.",
    )
    assert row_of(table, "RSSI value")["documents"] == 3
    assert row_of(table, "signal strength")["documents"] == 3


@pytest.mark.parametrize(
    "term",
    ["return on investment", "ab initio calculation", "influenza A virus", "prisoner's dilemma", "Down's syndrome"],
)
def test_terms_beyond_plain_noun_phrases(term):
    table = terms_of(f"They wrote about the {term}.", f"Nobody had studied the {term} before.")
    assert row_of(table, term)["documents"] == 2


@pytest.mark.parametrize("label", ["Quercus cerris", "Kubernetes", "blue whales", "women who love men"])
def test_a_label_was_seen(label):
    texts = [f"We read about {label} (WLM) today." if "who" in label else f"We read about {label} today."] * 2
    assert label in terms_of(*texts)["term"]


def test_the_singular_is_the_label_where_it_occurs():
    assert "sea otter" in terms_of(*["We counted the sea otters."] * 30, "One sea otter left.")["term"]


def mixed_corpus(seed):
    extras = [
        "The heart rate (HR) rose, and HR variability fell.", "The hazard ratio (HR) was high.", "HR was measured.",
        "Magnetic resonance imaging (MRI) scans showed it.", "An MRI-guided biopsy of E. coli colonies followed.",
        "Escherichia coli grew in vitro.", "THE USE OF MRI IN STROKE", "Co and CO were found. Co is a metal.",
    ]  # fmt: skip
    draw = random.Random(seed)
    rows = [row | {"text": " ".join([row["text"], *draw.sample(extras, 2)])} for row in invented.records(60)]
    return sublang.Corpus.from_frame(pl.DataFrame(rows))


@pytest.mark.parametrize("seed", range(2))
def test_terms_and_kwic_agree(seed):
    tokens = sublang.tag(mixed_corpus(seed))
    table = sublang.extract_terms(tokens, all=True).table
    assert table["term"].is_unique().all()
    awkward = table.filter(pl.col("forms").list.join(" ").str.contains("HR|MRI|coli|C[oO]$"))
    for term, frequency, documents in awkward["term", "frequency", "documents"].iter_rows():
        lines = sublang.kwic(term, tokens).table
        assert (lines.height, lines["id"].n_unique()) == (frequency, documents), term


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("options", [{}, {"method": "plsa", "topics": 3}, {"learn_from": ["quasar", "stent"]}])
def test_order_and_shards_change_nothing(monkeypatch, seed, options):
    corpus = mixed_corpus(seed)
    terms = sublang.extract_terms(corpus, **options)
    monkeypatch.setattr(text_shards, "SHARD_BYTES", (2000 + 1500 * seed,) * 2)
    again = sublang.extract_terms(sublang.Corpus(corpus.table.sample(fraction=1, shuffle=True, seed=seed)), **options)
    assert again.table.equals(terms.table)
    if not options:
        first, second = (sublang.term_map(own, stability=seed == 0) for own in (terms, again))
        assert all(table.equals(second.tables[name]) for name, table in first.tables.items())


def test_fragments_and_general_words_stay_off_a_map():
    sentences = [
        "The cells grew in vitro.", "A long-term trial ran in South Korea.", "A long-term plan reached South Africa.",
        "We poured poly (lactic acid).", "The magnitude of the initiative was a key driver.",
    ]  # fmt: skip
    texts = [f"{row['text']} {sentences[place % 5]}" for place, row in enumerate(invented.records(90))]
    labels = set(sublang.term_map(sublang.Corpus.from_texts(texts), terms=80).table["term"])
    assert "South Korea" in labels
    assert not labels & {"vitro", "long-term", "South", "poly", "magnitude", "initiative", "driver"}


def test_a_cluster_has_one_short_name_from_its_terms():
    found = sublang.term_map(invented.corpus())
    for number, name in found.clusters["cluster", "name"].iter_rows():
        assert set(name.split(" and ")) <= set(found.table.filter(cluster=number)["term"])

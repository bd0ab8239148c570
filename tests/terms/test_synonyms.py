import sublang


def suggested(sentences, times=3):
    texts = [f"{text} It was day {n}." for n, text in enumerate(sentences * times)]
    terms = sublang.extract_terms(sublang.Corpus.from_texts(texts), all=True)
    assert {*terms.synonyms["term"], *terms.synonyms["other"]} <= set(terms.table["term"])  # nothing was merged
    return {(*sorted([term, other]), reason) for term, other, reason in terms.synonyms.rows()}


def test_stated_reordered_and_derived_synonyms():
    assert suggested(
        [
            "Rock salt, also known as halite, is mined here.",
            "They mine a mineral called gypsum.",
            "We measured the water quality. The quality of water is poor.",
            "They treat the tumor growth. We saw a tumoral growth.",
            "A systemic risk is not a systematic risk.",
            "The control group chose group control.",
        ]
    ) == {
        ("halite", "rock salt", "also called"),
        ("quality of water", "water quality", "reordered"),
        ("tumor growth", "tumoral growth", "derived form"),
    }


def test_like_contexts_leave_out_words_that_are_set_side_by_side():
    frames = {
        "engine": "Mechanics repaired the {} quickly.",
        "driver": "Police stopped the {} at the border.",
        "tyre": "Nails have punctured the {} easily.",
        "fleet": "Owners insured the {} cheaply.",
    }
    sentences = [
        frame.format(f"{word} {head}") for word in ("lorry", "truck", "tractor") for head, frame in frames.items()
    ]
    sentences += ["We saw a lorry or tractor.", "We saw a truck and tractor."]
    assert suggested(sentences, 6) == {(f"lorry {head}", f"truck {head}", "like contexts") for head in frames}


def test_another_name_for_a_longer_phrase_is_not_given_to_its_last_words():
    assert suggested(
        [
            "The slow loss of topsoil, also called erosion, harms farms.",
            "They sell nails and screws, also known as fasteners.",
            "Its main product, also known as a cash cow, sells well.",
            "The price of slate (also called roof stone) rose.",
            "We bought the quicklime (also called burnt lime).",
        ]
    ) == {("burnt lime", "quicklime", "also called")}

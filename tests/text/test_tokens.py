import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sublang
from sublang.text.tags import Tag


def tokens_of(*texts):
    return sublang.tokenise(sublang.Corpus.from_texts(texts))


def words(tokens):
    return tokens.spellings.gather(tokens.word).to_list()


def sentences(text):
    tokens = tokens_of(text)
    return [" ".join(part) for part in np.split(words(tokens), tokens.sentence_bounds[1:-1])]


@pytest.mark.parametrize("name", ["COVID-19", "IL-6", "802.15.4", "C++", "C#", "Node.js", "β-amyloid", "R&D", "3.5"])
@pytest.mark.parametrize("frame", ["We used {} here.", "We used {}.", "We used it ({}), too."])
def test_technical_names_stay_whole(name, frame):
    assert name in words(tokens_of(frame.format(name)))


def test_clitics_and_marks_come_apart():
    assert words(tokens_of("It doesn't fit Ohm's law (yet).")) == "It does n't fit Ohm 's law ( yet ) .".split()


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("It rose by 3.5 points. Then it fell.", 2),
        ("See Fig. 2 and Smith et al. for more, e.g. the tables.", 1),
        ("They lacked vitamin D. The rest did not.", 2),
        ("It was J. Smith who said so.", 1),
        ('"Is it so?" she asked. "It is."', 2),
        ("A heading\n\nThe text is wrapped\nat the end of\neach line.", 2),
    ],
)
def test_sentences(text, count):
    assert len(sentences(text)) == count


@given(
    st.lists(st.text(st.sampled_from([*"abZé9 .,-'’+\n\t(中😀", "\x01", "\u00ad", "\x00"]), max_size=60), max_size=5)
)
def test_offsets_lead_back_to_the_text_and_no_letter_is_lost(texts):
    tokens = tokens_of(*texts, "End.")
    for word, offset, document in zip(
        words(tokens), tokens.offset.tolist(), tokens.document_of(np.arange(len(tokens))), strict=True
    ):
        assert [*texts, "End."][document][offset : offset + len(word)] == word
    assert sum(map(str.isalnum, "".join(words(tokens)))) == sum(map(str.isalnum, "".join(texts))) + 3


def test_a_document_may_be_longer_than_a_shard():
    tokens = tokens_of("The star is bright. " * 200_000, "Short.")
    assert np.diff(tokens.document_bounds).tolist() == [1_000_000, 2]
    assert tokens.offset[999_999] == 3_999_998


def test_tags_of_a_plain_sentence():
    tokens = sublang.tag(sublang.Corpus.from_texts(["The new method quickly finds rare words in 12 books."]))
    assert [Tag(tag).name for tag in tokens.tag] == "DET ADJ NOUN ADV VERB ADJ NOUN ADP NUM NOUN PUNCT".split()


LEMMAS = {
    "species": "species", "analyses": "analysis", "nuclei": "nucleus", "data": "data", "CMOS": "cmos", "CNNs": "cnn",
    "matrices": "matrix", "criteria": "criterion", "viruses": "virus", "series": "series", "studies": "study",
    "hypotheses": "hypothesis", "diabetes": "diabetes", "mice": "mouse", "biases": "bias", "genomics": "genomics",
}  # fmt: skip


@pytest.mark.parametrize(("noun", "lemma"), LEMMAS.items())
def test_lemmas_of_scholarly_nouns(noun, lemma):
    tokens = sublang.tag(sublang.Corpus.from_texts([f"We studied the {noun} of the region."]))
    assert tokens.lemmas[int(tokens.lemma[3])] == lemma


def test_frames_from_pandas_and_polars_give_the_same_corpus():
    import pandas as pd

    columns = {"id": [7, 8], "abstract": ["One.", None], "year": [2020.0, None]}
    ours, theirs = (
        sublang.Corpus.from_frame(kind(columns), text_column="abstract") for kind in (pl.DataFrame, pd.DataFrame)
    )
    assert ours.table.equals(theirs.table)
    assert ours.table["id", "text", "year"].rows() == [("7", "One.", 2020), ("8", "", None)]

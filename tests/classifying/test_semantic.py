import io
import json
import os
import shutil
import socket
import sys
import zipfile
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy import sparse
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import sublang
from sublang import encoder
from sublang.classify import discriminant, passages

downloads = pytest.mark.skipif(
    not os.environ.get("SUBLANG_TEST_DOWNLOADS"), reason="downloads a model; set SUBLANG_TEST_DOWNLOADS=1"
)
STORED = Path(__file__).parent / "version-2" / "semantic.sublang"
EXAMPLES = {
    "animals": ["The dog barked at a cat.", "A horse and a cow stood in the barn.", "Lions hunt the zebra at night."],
    "cooking": ["Fry the onions in butter.", "Bake the bread in a hot oven.", "Add salt to the boiling soup."],
    "money": ["The bank raised its interest rate.", "Shares fell on the market.", "She repaid the loan in cash."],
}
TEXTS, LABELS = [text for own in EXAMPLES.values() for text in own], np.repeat(list(EXAMPLES), 3).tolist()
UNSEEN = ["A puppy and a kitten", "The recipe for pasta with garlic", "Inflation and the mortgage"]


@pytest.fixture
def examples():
    pl.DataFrame({"text": TEXTS, "topic": LABELS}).write_csv("examples.csv")
    pl.DataFrame({"text": UNSEEN}).write_csv("new.csv")


@pytest.fixture
def no_network(monkeypatch):
    """The attempts to look up or reach any address, all of which fail before they leave the process."""
    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("no network")

    def cut():
        passages.encoder_in.cache_clear()
        monkeypatch.setattr(socket.socket, "connect", refuse)
        monkeypatch.setattr(socket.socket, "send", refuse)
        monkeypatch.setattr(socket, "getaddrinfo", refuse)
        return attempts

    return cut


def rewritten(name, content):
    with zipfile.ZipFile(STORED) as old, zipfile.ZipFile("changed.sublang", "w") as new:
        for own in old.namelist():
            new.writestr(own, content(old.read(own)) if own.endswith(name) else old.read(own))
    return "changed.sublang"


def as_file(array):
    np.save(buffer := io.BytesIO(), array)
    return lambda _: buffer.getvalue()


@downloads
def test_texts_that_share_no_word_with_the_examples_are_placed_with_evidence(run, examples):
    run("train", "examples.csv", "--by", "topic", "--method", "semantic")
    table = sublang.predict(sublang.load("model.sublang"), sublang.read("new.csv")).table
    assert table["predicted"].to_list() == list(EXAMPLES)
    assert set(table["evidence"][0]) == {"puppy", "kitten"}
    assert encoder.PINNED.revision.encode() in Path("model.sublang").read_bytes()
    run("train", "examples.csv", "--by", "topic", "--method", "semantic", "-o", "again.sublang")
    assert Path("again.sublang").read_bytes() == Path("model.sublang").read_bytes()


@downloads
def test_the_stored_model_predicts_as_it_did_and_leaves_nonsense_unclassified():
    model = sublang.load(STORED)
    assert model.predict([*UNSEEN, "zzqx vvkj", "", "これは犬です"]).tolist() == [*EXAMPLES, *["unclassified"] * 3]
    expected = json.loads(STORED.with_suffix(".json").read_text(encoding="utf-8"))
    assert model.decision_scores(list(expected)) == pytest.approx(np.array(list(expected.values())), abs=1e-3)


@downloads
def test_once_cached_it_makes_no_request_and_says_nothing(no_network, caplog):
    assert encoder.Encoder().identity == encoder.PINNED
    caplog.clear()
    attempts = no_network()
    assert sublang.Classifier("semantic").fit(TEXTS, LABELS).predict(UNSEEN).tolist() == list(EXAMPLES)
    assert attempts == []
    assert caplog.text == ""


@downloads
def test_a_folder_serves_and_is_not_stored_and_another_encoder_is_refused(run, examples, no_network):
    Path("own-encoder").mkdir()
    for path in encoder._from_hub():
        shutil.copyfile(path, Path("own-encoder", Path(path).name))
    with Path("own-encoder/model.onnx").open("ab") as file:
        file.write(b"\x32\x01x")  # a description, which changes the digest alone
    attempts = no_network()
    run("train", "examples.csv", "--by", "topic", "--method", "semantic", "--model-folder", "own-encoder")
    assert b"own-encoder" not in Path("model.sublang").read_bytes()
    assert "cooking" in run("classify", "model.sublang", "new.csv", "--model-folder", "own-encoder").out
    assert "--model-folder" in run("classify", "model.sublang", "new.csv", status=1).err
    assert "another" in run("classify", STORED, "new.csv", "--model-folder", "own-encoder", status=1).err
    assert attempts == []


@downloads
def test_each_text_is_encoded_once_across_folds_and_calibration(monkeypatch, examples):
    seen, encode = [], encoder.Encoder.encode_openings
    monkeypatch.setattr(encoder.Encoder, "encode_openings", lambda *own: seen.extend(own[1]) or encode(*own))
    corpus = sublang.read("examples.csv")
    assert sublang.evaluate(corpus, "topic", method="semantic").accuracy > 0.8
    assert sorted(seen) == sorted([*TEXTS, *EXAMPLES])
    seen.clear()
    sublang.Classifier("semantic").fit([*TEXTS, "The cat sleeps."], [*LABELS, None])
    assert sorted(seen) == sorted([*TEXTS, "The cat sleeps.", *EXAMPLES])


def test_a_download_is_announced_and_pinned_and_its_failure_is_clear(monkeypatch, caplog):
    hub, asked = pytest.importorskip("huggingface_hub"), []

    def fail(name, _, revision, **__):
        asked.append((name, revision))
        raise OSError

    passages.encoder_in.cache_clear()
    monkeypatch.setattr(hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(hub, "hf_hub_download", fail)
    model = sublang.load(rewritten("encoder.npy", as_file(np.array(["someone/else", "main", encoder.PINNED.sha256]))))
    assert asked == []
    with pytest.raises(sublang.SublangError, match=r"cannot be downloaded.*model_folder"):
        model.predict(UNSEEN)
    assert asked == [(encoder.PINNED.name, encoder.PINNED.revision)]
    assert "90 MB" in caplog.text


def test_without_the_extra_a_model_opens_and_the_message_names_the_extra(run, examples, monkeypatch):
    passages.encoder_in.cache_clear()
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert sublang.load(STORED).classes_.tolist() == list(EXAMPLES)
    assert "'semantic' extra" in run("train", "examples.csv", "--by", "topic", "--method", "semantic", status=1).err
    assert "'semantic' extra" in run("classify", STORED, "new.csv", status=1).err


def test_a_model_file_cannot_choose_the_folder():
    path = rewritten(".json", lambda data: data.replace(b'"seed"', b'"model_folder": "elsewhere", "seed"'))
    assert sublang.load(path).model_.method.model_folder is None


@pytest.mark.parametrize("name", ["encoder.npy", "encoder_weights.npy", "encoder_bias.npy"])
def test_damage_to_the_encoders_part_is_found_on_opening(name):
    with pytest.raises(sublang.SublangError, match="damaged"):
        sublang.load(rewritten(name, as_file(np.zeros(2))))


def test_other_languages_score_as_by_the_default_without_the_encoder(monkeypatch, caplog):
    passages.encoder_in.cache_clear()
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    texts = ["Der Hund und die Katze sind nicht im Garten.", "Die Katze schläft auf dem Sofa, und der Hund auch."]
    texts += ["Die Bank hat die Zinsen für das Geld erhöht.", "Das Geld liegt nicht mehr auf der Bank."]
    ours, default = (sublang.Classifier(name).fit(texts, list("aabb")) for name in ("semantic", "default"))
    assert ours.decision_scores(texts) == pytest.approx(default.decision_scores(texts))
    assert "only English" in caplog.text


def test_a_long_text_gives_a_bounded_number_of_whole_word_chunks_from_all_over_it():
    chunks = passages.chunks_of(" ".join(f"w{number:05}" for number in range(60_000)))
    assert [int(chunk[1:6]) // 9_500 for chunk in chunks] == [0, 1, 2, 3, 4, 5]
    assert {len(word) for chunk in chunks for word in chunk.split()} == {6}


def test_without_shrinkage_the_discriminant_is_scikit_learns(monkeypatch):
    monkeypatch.setattr(discriminant, "_SHRINKAGE", 0)
    truth, random = np.arange(90) % 3, np.random.default_rng(0)
    vectors = (random.normal(size=(90, 5)) + np.eye(5)[truth]) @ random.normal(size=(5, 5))
    weights, bias = discriminant.discriminant(vectors, sparse.csr_array(np.eye(3)[truth]))
    theirs = LinearDiscriminantAnalysis().fit(vectors, truth).decision_function(vectors)
    assert np.corrcoef(np.diff(vectors @ weights + bias).ravel(), np.diff(theirs).ravel())[0, 1] == pytest.approx(1)


def test_held_out_examples_take_the_weight_from_a_useless_encoder():
    truth, random = np.arange(600) % 3, np.random.default_rng(0)
    members, noise = np.eye(3)[truth], random.normal(size=(2, 600, 3))
    assert discriminant.mixture(members + noise[0] / 2, noise[1], truth, sparse.csr_array(members))[0] < 0.2
    assert discriminant.mixture(noise[1], members + noise[0] / 2, truth, sparse.csr_array(members))[0] > 3

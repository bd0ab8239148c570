import json
import pickle
import zipfile
from pathlib import Path

import invented
import pytest

import sublang

STORED = Path(__file__).parent / "version-1"


def test_every_stored_version_1_model_predicts_as_it_did():
    expected = json.loads((STORED / "expected.json").read_text(encoding="utf-8"))
    assert len(expected) == len(list(STORED.glob("*.sublang"))) == 9
    for name, (text, label, scores) in expected.items():
        model = sublang.load(STORED / f"{name}.sublang")
        assert model.predict([text]).tolist() == [label]
        assert model.decision_scores([text])[0] == pytest.approx(scores, abs=1e-4)


def rewritten(change):
    with zipfile.ZipFile(STORED / "default.sublang") as old, zipfile.ZipFile("bad.sublang", "w") as new:
        for name in old.namelist():
            if (content := change(name, old.read(name))) is not None:
                new.writestr(name, content)
    return Path("bad.sublang").read_bytes()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: (STORED / "default.sublang").read_bytes()[:900], "cut short"),
        (lambda: pickle.dumps({"a": 1}), "not a sublang model"),
        (lambda: b"id,text\n1,hello\n", "not a sublang model"),
        (lambda: rewritten(lambda name, data: data.replace(b'"version": 1', b'"version": 3')), "Upgrade sublang"),
        (lambda: rewritten(lambda name, data: None if name == "bias.npy" else data), "damaged"),
        (lambda: rewritten(lambda name, data: pickle.dumps([1]) if name == "bias.npy" else data), "damaged"),
    ],
)
def test_a_bad_model_gets_a_clear_error(run, make, cause):
    Path("bad.sublang").write_bytes(make())
    message = run("classify", "bad.sublang", invented.save("a.csv"), status=1).err
    assert "bad.sublang" in message
    assert cause in message


def test_a_model_holds_only_json_and_arrays_and_no_path(run, tmp_path):
    run("train", invented.save(tmp_path / "a.csv"), "--by", "field")
    assert {Path(name).suffix for name in zipfile.ZipFile("model.sublang").namelist()} == {".json", ".npy"}
    assert tmp_path.name.encode() not in Path("model.sublang").read_bytes()

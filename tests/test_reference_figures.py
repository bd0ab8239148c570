"""The quicker accuracy floors, and that the benchmarks score as the reference scorer does."""

import json
import runpy
import subprocess
import sys

import pytest

import sublang
from benchmarks import accuracy, harness, scoring


@pytest.fixture
def scored(data):
    def by_reference(kind, result, name, *gold):
        sublang.save(result, name)
        return list(
            json.loads(
                subprocess.check_output([sys.executable, data / "tools" / "score.py", kind, name, *gold])
            ).values()
        )

    return by_reference


def test_the_tagger(data):
    accuracy.tagger()
    assert harness.MISSED == []


def test_terms(data, scored):
    tokens, gold = accuracy.acter("equi")
    terms = sublang.extract_terms(tokens, all=True)
    ours = scoring.term_f1(terms.table, gold)
    assert ours == pytest.approx(
        scored("terms", terms, "t.jsonl", data / "corpora/acter-en-equi/gold-terms.txt")[-1], abs=0.06
    )
    assert ours > 45


def test_map_terms(data, scored):
    keywords = data / "corpora/wos-bluetooth/keywords.txt"
    found = sublang.term_map(sublang.read(harness.documents("wos-bluetooth")), terms=500)
    precision, recall = scoring.keyword_agreement(found.table, keywords.read_text(encoding="utf-8").splitlines())
    assert [precision, recall] == pytest.approx(scored("map", found, "m.jsonl", keywords)[-2:], abs=0.06)
    assert precision >= 68
    assert recall >= 58


def test_layout_and_clusters(data, scored):
    file, (best_v, best_q) = data / "networks/capture_recapture_800.tsv.gz", accuracy.BEST["capture_recapture_800"]
    found = sublang.term_map(sublang.load(file))
    v, q = scoring.layout_and_clusters(found.table, file)
    assert [v, q] == pytest.approx(scored("layout", found, "m.json", file)[:2], abs=1e-5)
    assert [v, q] == pytest.approx([found.layout_quality, found.cluster_quality], abs=1e-5)
    assert v <= 1.001 * best_v
    assert q >= 0.995 * best_q


def test_word_classes(data, scored):
    files = accuracy.TREEBANK[:2]
    found = sublang.word_classes(sublang.read(files), classes=50)
    ours = scoring.class_agreement(found.table, files)
    assert ours == pytest.approx(scored("classes", found, "c.jsonl", *files)[-2:], abs=0.06)
    assert ours[0] > 68


def test_the_cases_on_terms(data):
    check = runpy.run_path(data / "tools" / "cases.py")["term_faults"]
    folder = data / "cases" / "terms"
    for case in json.loads((folder / "expected.json").read_text(encoding="utf-8")):
        rows = sublang.extract_terms(sublang.read(folder / case["file"]), all=True).table.to_dicts()
        assert not list(check(case, rows)), case["what"]

"""How good subject indexing is, and what it costs."""

import json
from pathlib import Path

import numpy as np

import sublang
from benchmarks.harness import DATA, documents, figure, sublang_run

__all__ = ["subject_indexing"]


def subject_indexing():
    train, test = (sublang.read(documents("tib-subjects"), where={"split": split}) for split in ("train", "test"))
    vocabulary = DATA / "corpora" / "tib-subjects" / "subjects.tsv.gz"
    sublang.save(train, "train.jsonl")
    options = "--by", "subjects", "--vocabulary", vocabulary, "-o", "m.sublang"
    run = sublang_run("train", "train.jsonl", *options, cached=False)
    figure("training, processor seconds", run.processor_seconds, most=90)
    figure("training, megabytes of memory", run.megabytes, digits=0)
    figure("model, megabytes", Path("m.sublang").stat().st_size / 1e6, most=50)
    sublang.save(test, "test.jsonl")
    run = sublang_run("classify", "m.sublang", "test.jsonl", "--labels", 5, "-o", "found.jsonl", cached=False)
    figure("suggesting, processor seconds", run.processor_seconds)
    records = [json.loads(line) for line in Path("test.jsonl").read_text().splitlines()]
    found = [json.loads(line) for line in Path("found.jsonl").read_text().splitlines()]
    scores = np.array(
        [_scores(row["labels"] or [], record["subjects"]) for row, record in zip(found, records, strict=True)]
    )
    figure("nDCG@5", scores[:, 0].mean(), least=0.44, digits=3)
    figure("F1@5", scores[:, 1].mean(), digits=3)
    for language in ("en", "de"):
        figure(f"nDCG@5, {language}", scores[[r["language"] == language for r in records], 0].mean(), digits=3)


def _scores(suggested, assigned):
    """nDCG and F1 at 5, worked out apart from `evaluate`."""
    right = assigned.split(";") if isinstance(assigned, str) else assigned
    gains = 1 / np.log2(np.arange(2, 7))
    hits = [gain for gain, label in zip(gains, suggested, strict=False) if label in right]
    return sum(hits) / gains[: len(right)].sum(), 2 * len(hits) / (5 + len(right))

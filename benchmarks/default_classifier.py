"""The default classifier against scikit-learn's linear SVM."""

from pathlib import Path

import polars as pl

import sublang
from benchmarks.harness import documents, figure, peer, sublang_run, unpacked

__all__ = ["against_a_tuned_svm", "training_at_scale"]

LABEL = pl.col("label")
FIRST_600 = pl.int_range(pl.len()).shuffle(seed=0).over("label", "split") < 600
TASKS = {
    "social sciences": ("tib-disciplines", "label", LABEL.is_in(["economics", "sociology", "history", "psychology"])),
    "computer science": ("arxiv-large", "label", LABEL.is_in(["cs.AI", "cs.CL", "cs.CV", "cs.LG"]) & FIRST_600),
    "Japanese": ("kyoto-wiki-ja", "label", FIRST_600),
    "Chinese": ("csl-zh", "label", True),
    "Chinese by discipline": ("csl-zh", "discipline", True),
}


def against_a_tuned_svm():
    for task, (corpus, by, wanted) in TASKS.items():
        table = sublang.read(documents(corpus)).table.filter(wanted).with_columns(label=by)
        train, test = (sublang.Corpus(table.filter(pl.col("split") == split)) for split in ("train", "test"))
        sublang.save(train, "train.jsonl")
        sublang.save(test, "test.jsonl")
        unit = "characters" if corpus in ("kyoto-wiki-ja", "csl-zh") else "words"
        theirs = float(peer("sklearn-tuned-svm", "train.jsonl", "test.jsonl", unit).out.split()[0])
        ours = 100 * sublang.evaluate(train, "label", test=test).accuracy
        figure(f"{task}, points over the SVM's {theirs:.1f}", ours - theirs, least=1 if theirs < 95 else None)


def training_at_scale():
    file = unpacked("arxiv-large")
    Path("one.jsonl").write_bytes(file.read_bytes().partition(b"\n")[0])
    ours = sublang_run("train", file, "--by", "label", "-o", "m.sublang", cached=False)
    svm = peer("sklearn-svm", file, "one.jsonl", "words")
    figure("training time / the SVM's", ours.seconds / svm.seconds, most=0.5, digits=2)

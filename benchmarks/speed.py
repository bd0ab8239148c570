"""Wall times as ratios to other programs', and at the largest sizes. The cache is off."""

import json
import random
import re
import sys
import tarfile
import time
from collections import Counter
from pathlib import Path

import polars as pl

import sublang
from benchmarks.harness import (
    DATA,
    PEERS,
    ROOT,
    documents,
    fastest,
    figure,
    peer,
    review_files,
    sublang_run,
    timed,
    unpacked,
)
from sublang.networks.layout import layout_quality, vos_layout
from sublang.networks.network import association_strength

__all__ = ["cluster", "co_citation", "export", "layout", "study", "tenfold", "terms_speed"]


def _export_files():
    with tarfile.open(next((DATA / "exports" / "large").glob("*.tar.xz"))) as archive:
        files = [(Path(member.name).name, archive.extractfile(member).read()) for member in archive if member.isfile()]
    for name, content in files:
        Path(name).write_bytes(content)
    return sorted(name for name, _ in files if name.endswith(".txt"))


def _ratio(name, ours, theirs, **target):
    figure(
        f"{name} ({ours.seconds:.1f} s and {theirs.seconds:.1f} s)", ours.seconds / theirs.seconds, **target, digits=2
    )


def _faster(name, seconds, run, their_seconds, least):
    over = "over " * run.was_stopped
    figure(
        f"times faster than {name} ({seconds:.1f} s and {over}{their_seconds:.1f} s)",
        their_seconds / seconds,
        least=least,
    )


def export():
    files = _export_files()
    (ours,) = fastest(lambda: sublang_run("map", *files, "-o", "map.html"), rounds=3)
    figure("MB of memory", ours.megabytes, most=1000, digits=0)
    figure("MB of page", Path("map.html").stat().st_size / 1e6, most=8)
    sublang.save(sublang.read(files, keep_duplicates=True), "export.jsonl")
    if run := peer("spacy", "export.jsonl"):
        _faster("spaCy's tagger", ours.seconds, run, float(run.out), 8)


def terms_speed():
    lines = unpacked("arxiv-large").read_text(encoding="utf-8").split("\n")[:-1]
    Path("some.jsonl").write_text("\n".join(random.Random(0).sample(lines, 5000)), encoding="utf-8")
    (ours,) = fastest(lambda: sublang_run("terms", "some.jsonl", "-o", "terms.csv"))
    for name, least in (("yake", 3), ("jate", 20)):
        if run := peer(name, "some.jsonl", limit=ours.seconds * 30):
            _faster(name, ours.seconds, run, run.seconds, least)


def co_citation():
    files = review_files()
    references = 300
    (ours,) = fastest(lambda: sublang_run("network", "references", *files, "--items", references, "-o", "page.html"))
    if theirs := peer("litstudy", references, *files, limit=ours.seconds * 30):
        seconds = f"{ours.seconds:.1f} s and {'over ' * theirs.was_stopped}{theirs.seconds:.1f} s"
        figure(f"times faster than litstudy ({seconds})", theirs.seconds / ours.seconds, least=5)


def layout():
    for name in ("capture_recapture_2000", "chi_5000"):
        file = DATA / "networks" / f"{name}.tsv.gz"
        similarity = association_strength(sublang.load(file).weights)
        start = time.perf_counter()
        places = vos_layout(similarity, starts=1)
        seconds = time.perf_counter() - start
        if (PEERS / "node_modules").is_dir():
            run = timed("node", ROOT / "benchmarks" / "peers" / "layout.mjs", PEERS, file)
            their_seconds, their_v = map(float, run.out.split())
            _faster(f"networkanalysis-ts on {name}", seconds, run, their_seconds, 5)
            figure("V / theirs", layout_quality(similarity, places) / their_v, most=1.001, digits=4)


def _write_copies(file):
    """Each copy respells the rare words, so that the vocabulary grows at least as fast as real text's."""
    word = re.compile(r"([A-Za-z]{4,})")
    rows = pl.read_ndjson(file).select("id", "title", "text", "year").to_dicts()
    pieces = [word.split(row["text"]) for row in rows]
    counts = Counter(own for parts in pieces for own in parts[1::2])
    rare = [[place for place in range(1, len(parts), 2) if counts[parts[place]] <= 3] for parts in pieces]
    for copy, mark in enumerate(["", *"qxzjkvwyb"]):
        with Path(f"copy-{copy}.jsonl").open("w", encoding="utf-8") as out:
            for row, parts, places in zip(rows, map(list.copy, pieces), rare, strict=True):
                for place in places:
                    parts[place] = parts[place][:2] + mark + parts[place][2:]
                print(json.dumps(row | {"id": row["id"] + mark, "text": "".join(parts)}), file=out)


def tenfold():
    _write_copies(unpacked("arxiv-large"))
    files = sorted(Path().glob("copy-*.jsonl"))
    once, five, ten = (sublang_run("map", *files[:count], "--keep-duplicates") for count in (1, 5, 10))
    _ratio("ten times the abstracts / once", ten, once, most=11)
    figure("MB of memory for five copies", five.megabytes, most=1500, digits=0)
    figure("MB of memory for ten", ten.megabytes, most=2000, digits=0)


def cluster():
    from distributed import LocalCluster

    file = unpacked("arxiv-large")
    local = sublang_run("map", file)
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as workers:
        client = sublang_run("map", file, "--scheduler", workers.scheduler_address)
    ours, whole = client.processor_seconds, local.processor_seconds
    figure(f"processor time of the client / alone ({ours:.1f} s and {whole:.1f} s)", ours / whole, most=0.3, digits=2)


def study():
    file, script = documents("tib-disciplines"), ROOT / "examples" / "losee_haas_study.py"
    ours, terms = fastest(
        lambda: timed(sys.executable, script, file, DATA / "glossaries", "study"),
        lambda: sublang_run("terms", file, "-o", "terms.csv"),
    )
    _ratio("the dictionary study / terms", ours, terms, most=3)
    print(ours.out)

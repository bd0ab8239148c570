"""Wall times as ratios to a peer's, and peak memory. The token cache is off."""

import json
import multiprocessing
import os
import random
import re
import sys
import tarfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

import polars as pl

import sublang
from benchmarks.harness import DATA, PEERS, ROOT, documents, fastest, figure, peer, sublang_run, timed, unpacked
from sublang.networks.layout import layout_quality, vos_layout
from sublang.networks.network import association_strength

__all__ = ["cluster", "export", "large", "layout", "reading", "start_up", "study", "style", "tenfold", "terms_speed"]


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


def start_up():
    ours, theirs = fastest(
        lambda: sublang_run("--help", cached=False), lambda: timed(sys.executable, "-c", "import sklearn"), rounds=5
    )
    _ratio("--help / importing scikit-learn", ours, theirs, most=1)


def export():
    files = _export_files()
    (ours,) = fastest(lambda: sublang_run("map", *files, "-o", "map.html"), rounds=3)
    figure("MB of memory", ours.megabytes, most=1000, digits=0)
    figure("MB of page", Path("map.html").stat().st_size / 1e6, most=8)
    sublang.save(sublang.read(files, keep_duplicates=True), "export.jsonl")
    if run := peer("spacy", "export.jsonl"):
        _faster("spaCy's tagger", ours.seconds, run, float(run.out), 8)


def reading():
    files = [Path(name).read_text(encoding="utf-8-sig").split("\n") for name in _export_files()]
    header, rows = files[0][0], [row for lines in files for row in lines[1:] if row]
    runs = []
    for count in (1, 4_000, 40_000):
        Path("many.txt").write_text("\n".join([header, *(rows * 10)[:count]]), encoding="utf-8")
        runs += fastest(
            lambda: sublang_run("read", "many.txt", "--keep-duplicates", "-o", "many.parquet", cached=False)
        )
        print(f"  {count:,} records: {runs[-1].seconds:.1f} s, {runs[-1].megabytes:.0f} MB")
    for name in ("seconds", "megabytes"):
        base, few, many = (getattr(run, name) for run in runs)
        figure(f"growth in {name} for ten times the records", (many - base) / (few - base), most=12)


def terms_speed():
    lines = unpacked("arxiv-large").read_text(encoding="utf-8").split("\n")[:-1]
    Path("some.jsonl").write_text("\n".join(random.Random(0).sample(lines, 5000)), encoding="utf-8")
    (ours,) = fastest(lambda: sublang_run("terms", "some.jsonl", "-o", "terms.csv"))
    for name, least in (("yake", 3), ("jate", 20)):
        if run := peer(name, "some.jsonl", limit=ours.seconds * 30):
            _faster(name, ours.seconds, run, run.seconds, least)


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


def large():
    file = unpacked("arxiv-large")
    ours, counting = fastest(lambda: sublang_run("map", file, "-o", "map.html"), lambda: peer("sklearn-count", file))
    _ratio("map / CountVectorizer", ours, counting, most=3)
    figure("MB of memory", ours.megabytes, most=1000, digits=0)
    figure("MB of page", Path("map.html").stat().st_size / 1e6, most=8)
    ours = sublang_run("terms", file, "-o", "terms.csv")
    _ratio("terms / CountVectorizer", ours, counting, most=3)
    figure("MB of memory", ours.megabytes, most=1000, digits=0)
    mapping = partial(timed, sys.executable, "-m", "sublang", "map", file, env=os.environ | {"SUBLANG_CACHE": "cache"})
    cold, warm = mapping(), mapping("--resolution", 1.5)
    _ratio("another resolution / a first map", warm, cold, most=0.3)
    figure("MB of memory, with the cache", max(cold.megabytes, warm.megabytes), most=1000, digits=0)
    ours = sublang_run("evaluate", file, "--by", "label", "--method", "poisson", "--leave-one-out", cached=False)
    _ratio("Poisson leave-one-out / CountVectorizer", ours, counting, most=2)
    ours = sublang_run("classes", file, "--classes", 200, "-o", "classes.html")
    _ratio("classes / CountVectorizer", ours, counting, most=10)
    figure("MB of memory", ours.megabytes, most=3000, digits=0)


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
    # In a process of its own, since a command's peak memory starts from that of its parent.
    writing = multiprocessing.get_context("spawn").Process(target=_write_copies, args=[unpacked("arxiv-large")])
    writing.start()
    writing.join()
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


def style():
    file = unpacked("gutenberg-14-authors")
    ours, counting = fastest(
        lambda: sublang_run("style", file, "--by", "label", "-o", "style.html"), lambda: peer("sklearn-count", file)
    )
    _ratio("style / CountVectorizer", ours, counting, most=4)
    figure("MB of memory", ours.megabytes, most=2000, digits=0)


def study():
    file, script = documents("tib-disciplines"), ROOT / "examples" / "losee_haas_study.py"
    ours, terms = fastest(
        lambda: timed(sys.executable, script, file, DATA / "glossaries", "study"),
        lambda: sublang_run("terms", file, "-o", "terms.csv"),
    )
    _ratio("the dictionary study / terms", ours, terms, most=3)
    print(ours.out)

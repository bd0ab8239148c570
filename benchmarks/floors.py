"""The seven jobs whose speed must not fall, once each. The unit is the time that CountVectorizer takes on the input."""

import os
import re
import sys
from itertools import islice
from pathlib import Path

from benchmarks.harness import figure, peer, timed, unpacked

__all__ = ["floors"]


def _units(name, unit, arguments, *, most, cache, most_megabytes=None):
    run = timed(sys.executable, "-m", "sublang", *arguments, env=os.environ | {"SUBLANG_CACHE": f"cache-{cache}"})
    costs = f"{run.seconds:.1f} s, {run.processor_seconds:.1f} s of processor, {run.megabytes:.0f} MB"
    figure(f"{name} ({costs}), units", run.seconds / unit.seconds, most=most, digits=2)
    if most_megabytes:
        figure(f"{name}, MB", run.megabytes, most=most_megabytes, digits=0)


def _unit(file):
    run = peer("sklearn-count", file)
    print(f"  The unit for {file}: {run.seconds:.2f} s, {run.megabytes:.0f} MB", flush=True)
    return run


def floors():
    file, few = unpacked("arxiv-large"), Path("twenty.jsonl")
    with file.open("rb") as lines:
        few.write_bytes(b"".join(islice(lines, 20)))
    unit = _unit(file)
    _units("map", unit, ["map", file, "-o", "m.html"], most=1.5, cache="map", most_megabytes=1000)
    _units("another resolution", unit, ["map", file, "--resolution", 1.5, "-o", "m.html"], most=0.5, cache="map")
    _units("terms", unit, ["terms", file, "-o", "t.csv"], most=2, cache="terms")
    _units("kwic", unit, ["kwic", "galaxy", file], most=0.8, cache="kwic")
    _write_main_fields(file, fields := Path("fields.jsonl"))
    _units("compare", unit, ["compare", fields, "--by", "label", "-o", "c.html"], most=0.8, cache="compare")
    _units("train", unit, ["train", file, "--by", "label", "-o", "m.sublang"], most=6, cache="train")
    figure("the model, MB", Path("m.sublang").stat().st_size / 1e6, most=40)
    _units("terms on 20 abstracts", _unit(few), ["terms", few, "-o", "t.csv"], most=1.2, cache="few")


def _write_main_fields(file, copy):
    """The main field of cs.CV is cs."""
    copy.write_bytes(re.sub(rb'("label": ?"[^".]*)[^"]*', rb"\1", file.read_bytes()))

"""python -m benchmarks [NAME...]   Without a name, runs them all."""

import os
import sys
import tempfile

from benchmarks import (
    accuracy,
    app,
    classifying,
    default_classifier,
    everything,
    few_examples,
    floors,
    harness,
    impostors,
    languages,
    limits,
    redraw,
    speed,
    stylometry,
    subjects,
    unspaced,
)

BENCHMARKS = {
    name.replace("_", "-"): function
    for module in (
        accuracy,
        languages,
        unspaced,
        classifying,
        default_classifier,
        impostors,
        few_examples,
        subjects,
        floors,
        everything,
        speed,
        app,
        redraw,
        stylometry,
        limits,
    )
    for name, function in vars(module).items()
    if name in module.__all__
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark '{min(unknown)}'. Choose from: {', '.join(BENCHMARKS)}.")
    if not (harness.DATA / "corpora").is_dir():
        sys.exit("The reference data is not there. Set SUBLANG_DATA to its folder.")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in sys.argv[1:] or BENCHMARKS:
            print(f"== {name}", flush=True)
            BENCHMARKS[name]()
    sys.exit(f"Missed: {'; '.join(harness.MISSED)}" if harness.MISSED else 0)

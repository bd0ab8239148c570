"""python -m benchmarks [NAME...]   Without a name, runs them all."""

import os
import sys
import tempfile

from benchmarks import (
    accuracy,
    app,
    bibliometrics,
    classifying,
    default_classifier,
    few_examples,
    harness,
    impostors,
    languages,
    limits,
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
        speed,
        app,
        stylometry,
        bibliometrics,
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

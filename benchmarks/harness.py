"""Runs and times commands, and prints figures beside their targets."""

import lzma
import os
import subprocess
import sys
import tarfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = Path(os.environ.get("SUBLANG_DATA", ROOT.parent / "shared")).resolve()
PEERS = Path(os.environ.get("SUBLANG_PEERS", ROOT / ".peers")).resolve()
MISSED = []


@dataclass
class Run:
    seconds: float
    megabytes: float
    out: str
    was_stopped: bool
    processor_seconds: float


def timed(*command, limit=None, **options):
    """Wall time and peak memory. A command that is still running after `limit` seconds is stopped."""
    measuring = [sys.executable, "-I", "-S", ROOT / "benchmarks" / "measure.py", limit or 86_400]
    done = subprocess.run(list(map(str, [*measuring, *command])), capture_output=True, text=True, **options)
    out, _, costs = done.stdout.rstrip().rpartition("\n")
    status, seconds, megabytes, processor_seconds = map(float, costs.split() or (1, 0, 0, 0))
    was_stopped = limit is not None and seconds >= limit
    if status and not was_stopped:
        sys.exit(f"{command} failed:\n{done.stderr[-3000:]}")
    return Run(seconds, megabytes, out, was_stopped, processor_seconds)


def timed_within(pid, work):
    """The seconds of some work, and the peak megabytes meanwhile of a process that is already running."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # Resets the peak.
    start = time.perf_counter()
    work()
    return time.perf_counter() - start, peak_megabytes(pid)


def peak_megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def sublang_run(*arguments, cached=True):
    """`cached` says that the command has a cache, which is then turned off."""
    return timed(sys.executable, "-m", "sublang", *arguments, *["--no-cache"] * cached)


def peer(name, *arguments, limit=None):
    """None if the peers are not installed."""
    python = sys.executable if name.startswith("sklearn") else PEERS / "bin" / "python"
    if not Path(python).exists():
        print(f"  {name} is not installed: run benchmarks/install-peers")
        return None
    return timed(python, ROOT / "benchmarks" / "peers" / "run.py", name, *arguments, limit=limit)


def fastest(*runners, rounds=2):
    """The best run of each, taken in turn so that a busy spell of the machine falls on both."""
    runs = [[runner() for runner in runners] for _ in range(rounds)]
    return [min(own, key=lambda run: run.seconds) for own in zip(*runs, strict=True)]


def figure(name, value, *, least=None, most=None, digits=1):
    target = f" (at least {least})" if least is not None else f" (at most {most})" if most is not None else ""
    shown = round(value, digits)
    is_missed = bool((least is not None and shown < least) or (most is not None and shown > most))
    MISSED.extend([name] * is_missed)
    print(f"  {name}: {value:.{digits}f}{target}{'  MISSED' * is_missed}", flush=True)


def documents(corpus):
    return next((DATA / "corpora" / corpus).glob("docs.jsonl.*"))


def unpacked(corpus):
    path = Path(f"{corpus}.jsonl")
    if not path.exists():
        path.write_bytes(lzma.decompress(documents(corpus).read_bytes()))
    return path


def review_files():
    """A published review's export from Web of Science, with cited references."""
    with tarfile.open(DATA / "reviews" / "psychophysiology" / "wos.tar.xz") as archive:
        archive.extractall("review", filter="data")
    return sorted(Path("review").rglob("*.txt"))

"""Runs and times commands, and prints figures beside their targets."""

import lzma
import os
import subprocess
import sys
import threading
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
    start = time.perf_counter()
    with Path("out.log").open("w+") as out, Path("err.log").open("w+") as err:
        process = subprocess.Popen(list(map(str, command)), stdout=out, stderr=err, **options)
        timer = threading.Timer(limit or 86_400, process.kill)
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        timer.cancel()
    seconds = time.perf_counter() - start
    was_stopped = limit is not None and seconds >= limit
    if status and not was_stopped:
        sys.exit(f"{command} failed:\n{Path('err.log').read_text()[-3000:]}")
    megabytes = usage.ru_maxrss * 1024 / 1e6
    return Run(seconds, megabytes, Path("out.log").read_text(), was_stopped, usage.ru_utime + usage.ru_stime)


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

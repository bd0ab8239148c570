"""The commands of a review against `map`, and a co-citation network against litstudy's. The cache is off."""

import tarfile
from functools import partial
from pathlib import Path

from benchmarks.harness import DATA, fastest, figure, peer, sublang_run
from sublang.bibliometrics.networks.kinds import KINDS

__all__ = ["co_citation", "review"]

_REFERENCES = 300


def _export():
    with tarfile.open(DATA / "reviews" / "psychophysiology" / "wos.tar.xz") as archive:
        archive.extractall("review", filter="data")
    return sorted(Path("review").rglob("*.txt"))


def _with_several_sources(files):
    """The export is of one journal, which makes no network. Here each volume stands for a source."""
    copies = []
    for file in files:
        records = file.read_text(encoding="utf-8-sig").split("\nER\n")
        volumes = (record.partition("\nVL ")[2].partition("\n")[0] for record in records)
        renamed = (own.replace("\nSO ", f"\nSO V{volume} ") for own, volume in zip(records, volumes, strict=True))
        # With one ISSN, or one abbreviation, they would be merged again.
        lines = (line for line in "\nER\n".join(renamed).split("\n") if line[:3] not in ("SN ", "EI ", "J9 ", "JI "))
        copies.append(Path(f"volumes-{file.name}"))
        copies[-1].write_text("\n".join(lines), encoding="utf-8")
    return copies


def review():
    files = _export()
    inputs = {"network sources": _with_several_sources(files)}
    names = ["overview", *(f"network {kind}" for kind in KINDS), "trends"]
    mapping, *runs = fastest(
        *(partial(sublang_run, *name.split(), *inputs.get(name, files), "-o", "page.html") for name in ["map", *names])
    )
    print(f"  map: {mapping.seconds:.1f} s, {mapping.megabytes:.0f} MB")
    for name, run in zip(names, runs, strict=True):
        figure(f"{name} / map ({run.seconds:.1f} s)", run.seconds / mapping.seconds, most=1, digits=2)
        figure(f"MB of memory for {name}", run.megabytes, most=1000, digits=0)


def co_citation():
    files = _export()
    (ours,) = fastest(lambda: sublang_run("network", "references", *files, "--items", _REFERENCES, "-o", "page.html"))
    if theirs := peer("litstudy", _REFERENCES, *files, limit=ours.seconds * 30):
        seconds = f"{ours.seconds:.1f} s and {'over ' * theirs.was_stopped}{theirs.seconds:.1f} s"
        figure(f"times faster than litstudy ({seconds})", theirs.seconds / ours.seconds, least=5)

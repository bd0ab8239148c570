"""Interruptions, full disks and odd surroundings, each in a process of its own."""

import signal
import sys
from pathlib import Path

import invented
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

# Stops in the middle of writing the second of two outputs, and says so.
STALLS = """
import sys, time
from sublang import cli
from sublang.formats import table_files

def stall(tables, path, suffix):
    path.write_text("half")
    print("writing", flush=True)
    time.sleep(60)

table_files.write_tables = stall
cli.main()
"""
EVERYTHING = """
import sys
import sublang
from sublang import parallel
from sublang.corpus import texts

parallel.usable_cores = lambda: int(sys.argv[2])
texts.SHARD_BYTES = (4000, 4000)
corpus, glossary = sublang.read("a.csv"), sublang.Glossary.of("g", ["stent", "quasar", "compost", "dairy cow"])
results = [
    sublang.extract_terms(corpus, method="plsa"), sublang.term_map(corpus), sublang.compare(corpus, "field"),
    sublang.evaluate(corpus, "field"), sublang.coverage(corpus, glossary), sublang.word_classes(corpus),
    sublang.style_profile(corpus, "field"), sublang.sense_sheet(corpus, "field", glossary),
]
for place, result in enumerate(results):
    sublang.save(result, *(f"{sys.argv[1]}/{place}.{ending}" for ending in ("xlsx", "html")))
"""


def files(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stop_while_writing_leaves_earlier_outputs_whole(start, stop):
    for name in ("map.html", "map.csv"):
        Path(name).write_text("earlier")
    invented.save("a.csv")
    before = files()
    process = start("-c", STALLS, "map", "a.csv", "-o", "map.html", "-o", "map.csv")
    assert process.stdout.readline() == "writing\n"
    process.send_signal(stop)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    # Nothing can clear its drafts away after SIGKILL.
    assert {name: data for name, data in files().items() if stop != signal.SIGKILL or name[0] != "."} == before


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.parquet", "out.jsonl", "out.html"])
def test_a_full_disk_leaves_the_earlier_output_whole(start, name):
    Path(name).write_text("earlier")
    invented.save("a.csv")
    before = files()
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)); from sublang import cli; cli.main()"
    )
    process = start("-B", "-c", limited, "read", "a.csv", "-o", name)
    assert process.communicate()[1].splitlines()[-1].startswith(f"Error: {name}: It cannot be written")
    assert (process.returncode, files()) == (1, before)


def test_a_pipe_that_closes_early_is_no_error(start):
    process = start("-m", "sublang", "read", invented.save("a.csv", 3000), "--top", 0)
    assert process.stdout.readline().startswith("id")
    process.stdout.close()
    assert len(process.stderr.read().splitlines()) == 1
    assert process.wait() == 0


def test_a_c_locale_and_odd_characters_in_paths(start):
    folder = Path("étude [1] *#%&? 研究")
    folder.mkdir()
    Path(folder, "Gödel's $HOME.txt").write_text("Gödel numbering, in the naïve Gödel numbering.", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printing = start("-m", "sublang", "terms", folder, **ascii_only)
    saving = start("-m", "sublang", "read", folder, "-o", folder.with_suffix(".jsonl"), **ascii_only)
    assert "del numbering" in printing.communicate()[0]
    assert saving.wait() == 0
    assert '"id":"Gödel\'s $HOME.txt"' in folder.with_suffix(".jsonl").read_text(encoding="utf-8")


def test_results_depend_on_neither_the_workers_nor_the_hash_seed(start):
    invented.save("a.csv")
    runs = [
        start("-c", EVERYTHING, workers, workers, PYTHONHASHSEED=workers, POLARS_MAX_THREADS=workers)
        for workers in "13"
    ]
    assert [(process.communicate()[1], process.returncode) for process in runs] == [("", 0)] * 2
    one, three = files("1"), files("3")
    assert len(one) == 16
    assert [name for name in one if one[name] != three[name]] == []


def test_nothing_is_written_into_the_install_and_no_socket_is_opened(start):
    guard = """
import os, sys
def refuse(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR) and "/sublang/" in str(arguments[0])
    if writes or event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen", "os.fork"):
        print("forbidden:", event, arguments)
sys.addaudithook(refuse)
from sublang import cli
cli.main()
"""
    process = start("-B", "-c", guard, "map", invented.save("a.csv"), "-o", "map.html", "-o", "map.png")
    assert (process.communicate()[0], process.returncode) == ("", 0)
    assert sorted(files()) == ["a.csv", "map.html", "map.png"]

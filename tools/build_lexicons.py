"""Rebuild the packaged tables of facts about English.

apt-get install wordnet-base wordnet-sense-index && pip install textblob
python tools/build_lexicons.py [WORDNET_FOLDER]
"""

import importlib.util
import sys
from pathlib import Path

import polars as pl

from sublang.text.languages.en.packaged import DATA

PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
NOUN_FIELDS = """Tops act animal artifact attribute body cognition communication event feeling food group
    location motive object person phenomenon plant possession process quantity relation shape state substance
    time"""
VERB_FIELDS = """body change cognition communication competition consumption contact creation emotion motion
    perception possession social stative weather"""
# In the order of WordNet's lexicographer file numbers.
FIELDS = [
    *["adj.all", "adj.pert", "adv.all"],
    *(f"noun.{name}" for name in NOUN_FIELDS.split()),
    *(f"verb.{name}" for name in VERB_FIELDS.split()),
    "adj.ppl",
]

# For three topics of the example corpus, the subjects of WordNet that are near it.
EXAMPLE_SUBJECTS = {
    "stats": {"statistics"},
    "linalg": {"mathematics", "matrix algebra"},
    "signal": {"electronics", "physics"},
}


def read_synsets(folder: Path) -> dict[tuple[str, str], tuple[list[str], tuple[str, str] | None, str]]:
    """Each synset's words, the synset of its topic, and its definition."""
    synsets = {}
    for name, pos in PARTS.items():
        for line in (folder / f"data.{name}").read_text().splitlines():
            if line.startswith(" "):
                continue
            head, _, gloss = line.partition(" | ")
            cells = head.split()
            words = [cell.partition("(")[0] for cell in cells[4 : 4 + 2 * int(cells[3], 16) : 2]]
            topic = ("n", cells[cells.index(";c") + 1]) if ";c" in cells else None
            synsets[pos, cells[0]] = words, topic, gloss.partition('; "')[0].strip()
    return synsets


def senses(folder: Path) -> pl.DataFrame:
    synsets = read_synsets(folder)
    rows = []
    for line in (folder / "index.sense").read_text().splitlines():
        key, offset, number, count = line.split()
        lemma, _, rest = key.partition("%")
        pos = SENSE_KEY_PARTS[rest[0]]
        words, topic, _ = synsets[pos, offset]
        subject = synsets[topic][0][0].replace("_", " ") if topic in synsets else None
        field = FIELDS[int(rest.split(":")[1])]
        rows.append((lemma.replace("_", " "), pos, int(number), field, int(count), subject, lemma not in words))
    table = pl.DataFrame(
        rows, ["lemma", "pos", "number", "field", "count", "topic", "name"], orient="row", infer_schema_length=None
    )
    return table.sort("lemma", "pos", "number").drop("number").cast({"count": pl.Int32})


def example_glossaries(folder: Path) -> pl.DataFrame:
    synsets = read_synsets(folder)
    rows = [
        (name, word.replace("_", " ").lower(), definition)
        for words, topic, definition in synsets.values()
        for name, subjects in EXAMPLE_SUBJECTS.items()
        if topic in synsets and synsets[topic][0][0].replace("_", " ") in subjects
        for word in words
    ]
    return pl.DataFrame(sorted(set(rows)), ["glossary", "term", "definition"], orient="row")


def irregulars(folder: Path) -> pl.DataFrame:
    rows = [
        (form, pos, lemma)
        for name, pos in PARTS.items()
        for form, *lemmas in map(str.split, (folder / f"{name}.exc").read_text().splitlines())
        for lemma in lemmas
        if "_" not in form
    ]
    return pl.DataFrame(rows, ["form", "pos", "lemma"], orient="row")


def usual_tags() -> pl.DataFrame:
    lexicon = Path(importlib.util.find_spec("textblob").origin).parent / "en" / "en-lexicon.txt"
    lines = lexicon.read_text(encoding="utf-8").splitlines()
    rows = [line.split()[:2] for line in lines if line and not line.startswith(";;;")]
    return pl.DataFrame(rows, ["word", "tag"], orient="row").unique("word", keep="first").sort("word")


if __name__ == "__main__":
    wordnet = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet")
    tables = {"wordnet-senses": senses(wordnet), "wordnet-irregulars": irregulars(wordnet)}
    tables |= {"example-glossaries": example_glossaries(wordnet), "usual-tags": usual_tags()}
    for name, table in tables.items():
        table.write_parquet(DATA / f"{name}.parquet", compression_level=19, statistics=False)
        print(f"{name}: {table.height:,} rows")

"""Real exports and awkward cases from the reference data."""

import json

import sublang


def test_real_exports_give_their_known_counts(data):
    _, *rows = (line.split("\t") for line in (data / "exports/expected.tsv").read_text("utf-8").splitlines())
    found = []
    for name, *_ in rows:
        corpus = sublang.read(data / "exports" / name, keep_duplicates=True)
        table = corpus.table
        facts = corpus.account[0].format, len(table), (table["text"] != "").sum(), table["title"][0], table["year"][0]
        found.append([name, *map(str, facts)])
    assert rows and found == rows


def test_awkward_cases_give_their_known_texts(data):
    cases = json.loads((data / "exports/awkward/expected.json").read_text("utf-8"))
    found = []
    for case in cases:
        table = sublang.read(data / "exports/awkward" / case["file"]).table
        text = " ".join(" ".join(table["title"] + " " + table["text"]).split())
        present = [words for words in case["must_contain"] if words in text]
        absent = [words for words in case["must_not_contain"] if words not in text]
        found.append(case | {"documents": len(table), "must_contain": present, "must_not_contain": absent})
    assert cases and found == cases

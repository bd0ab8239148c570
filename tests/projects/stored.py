"""Small stored projects, for the tests of the catalogue."""

from pathlib import Path

import invented
import polars as pl

import sublang
from sublang.invented_export import invented_export
from sublang.projects.folder import ProjectFolder
from sublang.projects.running import prepare


def project(documents=None, name="study"):
    folder = ProjectFolder.create(Path(name), name)
    for own, content in (papers() if documents is None else documents).items():
        folder.add_document(own, content)
    return folder


def table_bytes(rows):
    return pl.DataFrame(rows).write_csv().encode()


def papers():
    rows = invented.records(60)
    return {"early papers.csv": table_bytes(rows[:40]), "late.csv": table_bytes(rows[38:])}


def export():
    records = invented_export().split("\nER\n")
    return {"export.txt": "\nER\n".join([*records[:60], records[-1]]).encode()}


def novels():
    return {
        f"{author}_Book{number}.txt": invented.work(author, 600, number).encode()
        for author in invented.HABITS
        for number in range(3)
    }


def add_glossaries(folder):
    for field, terms in invented.FIELDS.items():
        words = [{"term": word, "definition": f"A word of {field}."} for word in sorted({*" ".join(terms).split()})]
        folder.add_file(f"{field} words.csv", table_bytes(words))


def edit(folder, anchor=None, **change):
    return folder.edit(folder.state().revision, change, anchor)


def request(folder, name, values=None):
    return prepare(folder.checked(), name, values)


def add_model(folder):
    sublang.save(request(folder, "train", {"by": "field"}).run().result, "trained.sublang")
    return folder.add_file("model.sublang", Path("trained.sublang").read_bytes())[1]

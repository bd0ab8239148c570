"""A small and a large project for each kind of input. None is made of arxiv-large, which the speed was tuned on."""

import random
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import polars as pl

import sublang
from benchmarks.harness import DATA, peer, review_files, unpacked
from benchmarks.languages import passages_in
from sublang.projects.folder import ProjectFolder
from sublang.text.languages import language_of

PROJECTS = Path("projects")
FIELDS = ("biology", "economics", "history", "mathematics", "physics", "sociology")
_LETTERS = 1200  # of an abstract, so that the novels are as much text


@dataclass
class Input:
    folder: ProjectFolder
    texts: Path  # the same documents, for the unit

    @cached_property
    def unit(self):
        return peer("sklearn-count", self.texts).seconds

    @cached_property
    def glossaries(self):
        files = (DATA / "glossaries" / f"{field}.tsv" for field in FIELDS)
        return [{"name": file.stem, "path": self._stored(file)} for file in files]

    @cached_property
    def model(self):
        sublang.save(sublang.train(sublang.read(self.texts), "label"), "trained.sublang")
        return self._stored(Path("trained.sublang"))

    @cached_property
    def sheets(self):
        sheet = sublang.open_project(self.folder.path).run("senses-sheet", by="label", glossaries=self.glossaries).table
        sheet.with_columns(code=pl.Series(["SSL", "SG", "DG"] * sheet.height).head(sheet.height)).write_csv("coded.csv")
        return [self._stored(Path("coded.csv"))]

    def _stored(self, file):
        return self.folder.add_file(file.name, file.read_bytes())[1]


@cache
def inputs(source, size):
    """`size` documents, or all that there are, after a tenth of them."""
    parts = _export(size) if source == "export" else _novels(size) if source == "novels" else _tables(source, size)
    return [_project(f"{source}-{name}", content) for name, content in zip(("small", "large"), parts, strict=True)]


def _project(name, content):
    folder, is_table = ProjectFolder.create(PROJECTS / name, name), isinstance(content, pl.DataFrame)
    if is_table:
        file = folder.path / folder.add_document("texts.jsonl", content.write_ndjson().encode())[1]
        return Input(folder, file)
    file = folder.path / folder.add_document("savedrecs.txt", content.encode())[1]
    sublang.read(file).table.select("title", "text").write_ndjson(texts := Path(f"{name}.jsonl"))
    return Input(folder, texts)


def _tables(source, size):
    if source == "en":
        table = pl.read_ndjson(unpacked("tib-disciplines")).filter(pl.col("label").is_in(FIELDS))
    elif source in ("ja", "zh"):
        table = pl.read_ndjson(unpacked({"ja": "kyoto-wiki-ja", "zh": "csl-zh"}[source]))
    else:
        table = pl.DataFrame({"title": "", "text": passages_in(language_of(source))})
    table = table.sample(min(size, table.height), shuffle=True, seed=0)
    return table.head(table.height // 10), table


def _novels(size):
    table = pl.read_ndjson(unpacked("gutenberg-14-authors"))
    letters = size * _LETTERS // table.height
    return [table.with_columns(pl.col("text").str.slice(10_000, length)) for length in (letters // 10, letters)]


def _export(size):
    """It is of one journal, which makes no network of sources. So here each volume stands for a source."""
    text = "".join(file.read_text(encoding="utf-8-sig") for file in review_files())
    # With one ISSN, or one abbreviation, they would be merged again.
    records = re.findall(r"(?ms)^PT .*?^ER$", re.sub(r"(?m)^(?:SN|EI|J9|JI) .*\n", "", text))
    records = random.Random(0).sample(records, min(size, len(records)))
    volumes = (record.partition("\nVL ")[2].partition("\n")[0] for record in records)
    records = [own.replace("\nSO ", f"\nSO V{volume} ") for own, volume in zip(records, volumes, strict=True)]
    return ["\n\n".join([*some, "EF\n"]) for some in (records[: len(records) // 10], records)]

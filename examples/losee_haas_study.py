"""Runs Losee and Haas's study on labelled abstracts, and writes a page for each part of it.

    python examples/losee_haas_study.py DOCUMENTS GLOSSARY_FOLDER OUTPUT_FOLDER

The documents need a column `label`. A glossary is used if its file is named after a label, as physics.tsv is.
"""

import sys
from pathlib import Path

import polars as pl

import sublang


def main(documents, glossary_folder, output_folder):
    out, corpus = Path(output_folder), sublang.read(documents)
    files = [file for file in sorted(Path(glossary_folder).iterdir()) if file.stem in corpus.column("label")]
    glossaries = {file.stem: sublang.load(file, kind="glossary") for file in files}
    tokens = sublang.tag(corpus)

    comparison = sublang.compare(tokens, "label", measure="poisson")
    coverage = sublang.coverage(tokens, glossaries, by="label", sample=500)
    distinctiveness = sublang.distinctiveness(glossaries, corpus=tokens, by="label")
    evaluation = sublang.evaluate(corpus, "label", method="poisson", leave_one_out=True, part="all")
    results = {"compare": comparison, "coverage": coverage, "distinctiveness": distinctiveness, "evaluate": evaluation}
    for name, result in results.items():
        sublang.save(result, out / f"{name}.html")
    # Tables 5 and 6 need a person: code this sheet, then run `sublang senses score` on it.
    sublang.save(sublang.sense_sheet(tokens, "label", glossaries), out / "senses.html")

    tables = {
        "Table 1": comparison.groups,
        "Table 2": coverage.shares.pivot("status", index="group", values="type_share"),
        "Table 3": coverage.shares.pivot("status", index="group", values="mean_frequency"),
        "Table 4": comparison.ends(5).with_columns(pl.col("most", "least").list.join(", ")),
        "Distinctiveness": distinctiveness.glossaries.with_columns(
            all_words=distinctiveness.table["general"], single=distinctiveness.single_words["general"]
        ),
        "Table 7": evaluation.parts,
        "Table 8": evaluation.confusion,
    }
    style = {"tbl_rows": 50, "tbl_cols": 20, "tbl_width_chars": 200, "fmt_str_lengths": 80, "float_precision": 3}
    with pl.Config(**style, tbl_formatting="MARKDOWN", tbl_hide_column_data_types=True, tbl_hide_dataframe_shape=True):
        for title, table in tables.items():
            print(f"{title}\n{table}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])

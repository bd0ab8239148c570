"""The rules that all commands share."""

import re
from pathlib import Path

import invented
import openpyxl
import polars as pl
import pytest
import typer

import sublang
from sublang import cli

HOSTILE = '</script><img src=x onerror="alert(1)">'


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such"), (b"", "empty"), (bytes(range(256)) * 9, "binary|not text"), (b"a,b\n1,2\n3,4\n", "column")],
)
def test_bad_input_gets_one_message_and_spares_the_output(run, command, content, cause):
    if content is not None:
        Path("in.csv").write_bytes(content)
    Path("out.csv").write_text("earlier")
    (line,) = run(*command("in.csv"), "-o", "out.csv", status=1).err.splitlines()
    assert re.match(f"Error: in.csv: .*({cause})", line, re.IGNORECASE)
    assert Path("out.csv").read_text() == "earlier"


def test_an_output_that_is_an_input_is_refused(run, command):
    before = Path(invented.save("in.csv")).read_bytes()
    assert "input too" in run(*command("in.csv"), "-o", "./in.csv", status=1).err
    assert Path("in.csv").read_bytes() == before


def test_an_unknown_extension_is_a_usage_error(run, command):
    assert ".csv" in run(*command("in.csv"), "-o", "out.doc", status=2).err


def test_it_prints_a_short_table_or_writes_its_default_file(run, command):
    said = run(*command(invented.save("in.csv")))
    assert "90 kept" in said.err
    assert 2 < len(said.out.splitlines()) < 30 or Path("map.html").exists()


def test_users_text_stays_text_in_pages_and_workbooks(run, command, open_page, tmp_path):
    table = invented.corpus(45).table.with_columns(
        id="=1+" + pl.col("id"),
        title=HOSTILE + pl.col("title"),
        text=pl.col("text").str.replace_all("the stent", f"the stent {HOSTILE}"),
        field=pl.col("field").replace("cardiology", f"=A1 {HOSTILE}"),
    )
    sublang.save(table, "in.jsonl")
    run(*command(tmp_path / "in.jsonl"), "--no-clean", "-o", "out.html", "-o", "out.xlsx")
    page = open_page("out.html")
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert tmp_path.name not in Path("out.html").read_text(encoding="utf-8")
    assert "f" not in {cell.data_type for sheet in openpyxl.load_workbook("out.xlsx") for row in sheet for cell in row}


def test_too_few_documents_for_a_map(run):
    assert "at least 6 documents" in run("map", invented.save("in.csv", 3), status=1).err
    assert not Path("map.html").exists()


def test_a_default_name_that_is_taken_gets_a_number(run):
    Path("map.html").write_text("mine")
    run("map", invented.save("in.csv"))
    assert Path("map.html").read_text() == "mine"
    assert "quasar" in Path("map-2.html").read_text(encoding="utf-8")


def test_the_library_gives_what_the_command_gives(run):
    run("map", invented.save("in.csv"), "-o", "map.parquet")
    assert pl.read_parquet("map.parquet").equals(sublang.term_map(sublang.extract_terms(sublang.read("in.csv"))).table)


def all_commands(group=None, path=()):
    for name, own in (group or typer.main.get_command(cli.application())).commands.items():
        yield from all_commands(own, (*path, name)) if hasattr(own, "commands") else [((*path, name), own)]


def test_every_help_ends_with_an_example(run):
    for path, _ in all_commands():
        assert (
            run(*path, "--help").out.strip().splitlines()[-1].strip().startswith(f"Example: sublang {' '.join(path)}")
        )


def test_help_loads_no_heavy_library(start):
    process = start("-X", "importtime", "-m", "sublang", "--help")
    out, imported = process.communicate()
    assert "distinctiveness" in out
    assert not re.search(r"\b(numpy|polars|scipy|sklearn)\b", imported)

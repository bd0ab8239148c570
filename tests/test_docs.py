"""Runs the examples in the manual, on invented files with the names that it uses."""

import re
import shlex
from pathlib import Path

import invented
import openalex_stand_in
import polars as pl
import pytest
import typer

import sublang
from sublang import cli
from sublang.invented_export import invented_export
from sublang.projects.folder import ProjectFolder

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
# These need a download or a cluster, so only their options are checked here. The demo and the app have own tests.
NOT_RUN = {"--spacy-model", "--suggest", "semantic", "--scheduler", "demo", "app"}


def examples(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def users_files():
    rows = invented.records(120)
    record = "PT J\nTI {title}\nAB {text}\nPY {year}\nSO Sensors\nUT WOS:{id}\nER\n\n"
    exported = "".join(record.format(**row) for row in rows[:90])
    write("savedrecs.txt", invented_export().removesuffix("EF\n") + exported + "EF\n")
    sublang.save(pl.DataFrame(rows[90:]).select(Title="title", Year="year", Abstract="text"), "scopus.csv")
    names = {"astronomy": "physics", "cardiology": "biology", "farming": "economics"}
    sublang.save(pl.DataFrame(rows).with_columns(discipline=pl.col("field").replace(names)), "abstracts.csv")
    sublang.save(pl.DataFrame(rows).rename({"field": "subjects"}), "catalogue.csv")
    write("subjects.tsv", "".join(f"s{place}\t{field}\n" for place, field in enumerate([*names, "law"])))
    for field, name in names.items():
        write(f"{name}.tsv", "term\tdefinition\n" + "".join(f"{term}\tA thing.\n" for term in invented.FIELDS[field]))
    for author, title, text in invented.novels(3, 1000).table["author", "title", "text"].iter_rows():
        write(f"novels/{author}/{title}.txt", text)
        write(f"corpus/{author}_{title}.txt", text)
    for number, file in enumerate(sorted(Path("corpus").iterdir())):
        write(f"{'primary' if number % 3 else 'secondary'}_set/{file.name}", file.read_text(encoding="utf-8"))
    write("invented-export.txt", invented_export())
    ProjectFolder.create(Path("my-review"), "My review").add_document("export.txt", invented_export().encode())
    write("disputed.txt", invented.work("Author A", 4000, "disputed"))
    write("papers/one.txt", rows[0]["text"])
    write("new.ris", f"TY  - JOUR\nTI  - {rows[0]['title']}\nER  - \n")
    write("thesaurus.txt", "label\treplace by\nquasar\tblack hole\n")
    for name in ("judged.csv", "verdicts.csv"):
        write(name, "term,accept\naspirin,yes\nstudy,no\n")
    write("network.txt", "a\tb\t2\nb\tc\t1\nc\ta\t4\n")
    write("treebank.conllu", "1\ténergie\ténergie\tNOUN\t_\t_\t_\t_\t_\t_\n")
    write("coded.csv", "field,band,term,code\nphysics,top,a,SSL\nphysics,bottom,b,DSL\nbiology,top,c,SG\n")


@pytest.fixture
def openalex(monkeypatch):
    works = [
        openalex_stand_in.work(number, row["title"], row["text"]) for number, row in enumerate(invented.records(20))
    ]
    with openalex_stand_in.serving(works) as server:
        monkeypatch.setenv("SUBLANG_OPENALEX_SERVER", server.address)
        yield


@pytest.mark.usefixtures("users_files", "openalex")
@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if "sublang" in str(examples(page))])
def test_the_examples_run(run, name):
    variables = {"sublang": sublang}
    for language, code in examples(PAGES[name]):
        assert not re.search(r"--server|server=|_SERVER", code), "an example would get past the stand-in"
        if language == "python":
            exec(code, variables)
        for line in re.findall(r"(?m)^sublang (.*)", code.replace("\\\n", "")):
            words = shlex.split(line, comments=True)
            words = [found for word in words for found in (sorted(Path().glob(word)) if "*" in word else [word])]
            run(*words, *["--help"] * bool(NOT_RUN & set(words)))


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[name].read_text(encoding="utf-8")):
        file = PAGES[name].parent / (target or name)
        assert file.exists()
        headings = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8")) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_manual_names_every_option_and_no_other():
    commands = list(typer.main.get_command(cli.application()).commands.values())
    commands += [own for command in commands for own in getattr(command, "commands", {}).values()]
    options = {option.opts[0] for command in commands for option in command.params if option.opts[0][:2] == "--"}
    lines = (line for page in PAGES.values() for line in page.read_text(encoding="utf-8").splitlines())
    named = {
        found
        for line in lines
        if not re.search(r"^dask |python (tools|-m)", line)
        for found in re.findall(r"(?<![\w-])--[a-z][a-z-]+", re.sub(r"uv tool [^`]*|`--python [^`]*", "", line))
    }
    assert named - {"--help"} == options


def test_the_demo_leads_to_every_analysis(run, open_page):
    run("demo", "-o", "demo")
    links = (
        open_page("demo/index.html")
        .locator("h2 a")
        .evaluate_all("links => links.map((link) => link.getAttribute('href'))")
    )
    commands = set(typer.main.get_command(cli.application()).commands) - {"app", "demo", "fetch", "run", "train"}
    assert {re.split("[-.]", link)[0] for link in links} == commands
    index = open_page("demo/index.html").inner_text("main")
    for link in links:
        page = open_page(f"demo/{link}", width=380)
        assert page.get_by_role("link", name="What sublang does").get_attribute("href") == "index.html"
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), link
        is_invented = link.startswith(("overview", "network", "trends"))
        assert ("invented" in page.inner_text(".way-back")) == is_invented, link
        assert all(finding in index for finding in page.locator(".lead").all_inner_texts())
    assert "no definition" not in open_page("demo/senses.html").inner_text("#definition")


def test_the_invented_export_has_the_structure_that_the_tutorial_describes():
    write("export.txt", invented_export())
    papers = sublang.read("export.txt")
    assert papers.table["title"].str.ends_with("(invented)").all()
    authors = sublang.network("authors", papers)
    assert authors.table["name"].str.starts_with("Placeholder-").all()
    assert (len(papers), len(authors), authors.clusters.height) == (285, 32, 4)
    assert sublang.network("references", papers).clusters.height == 4
    moth = sublang.trends(papers).table.filter(term="glass moth")
    assert moth["burst_start", "burst_end"].rows() == [(2016, 2019)]


def test_the_study_script(start, users_files):
    table = pl.read_csv("abstracts.csv").rename({"discipline": "label"})
    table.write_ndjson("labelled.jsonl")
    process = start(ROOT / "examples" / "losee_haas_study.py", "labelled.jsonl", ".", "study")
    assert "Table 8" in process.communicate()[0]
    assert len(list(Path("study").glob("*.html"))) == 5

"""Every analysis of the example corpus or the invented export, as a folder of pages."""

from collections.abc import Iterable
from pathlib import Path

import polars as pl

import sublang
from sublang.corpus import Corpus, passage
from sublang.example import example_corpus, example_glossaries, example_glossary_tables
from sublang.files import save
from sublang.formats.atomic import write_all
from sublang.glossaries.sense_sheet import SenseSheet
from sublang.invented_export import invented_export
from sublang.networks.result import NetworkMap
from sublang.options.looks import Looks
from sublang.outputs import page_of, report_of
from sublang.pages.reports import Report, Section, report_html
from sublang.pages.templating import with_way_back

_TOPICS = 8
_EXPORT = "invented-export.txt"
_INDEX_TITLE = "What sublang does"


def write_demo(folder: Path) -> Path:
    """Returns the index page."""
    whole = example_corpus()
    largest = whole.table["topic"].value_counts().sort("count", "topic", descending=True)["topic"].head(_TOPICS)
    corpus, glossaries = whole.filter(pl.col("topic").is_in(largest.implode())), example_glossaries()
    every, tokens = sublang.tag(whole), sublang.tag(corpus)
    terms = sublang.extract_terms(every)
    classifier = sublang.train(Corpus(corpus.table.filter(pl.int_range(pl.len()) % 10 > 0)), "topic")
    pages = {
        "map": ("How is the field organised?", sublang.term_map(terms)),
        "terms": ("What are this field's terms?", terms),
        "kwic": ("How is “sparse matrix” used?", sublang.kwic("sparse matrix", every)),
        "compare": ("Which words set each subpackage apart?", sublang.compare(tokens, "topic")),
        "classify": (
            "Which subpackage is each text from, and why?",
            sublang.predict(classifier, Corpus(corpus.table[::10])),
        ),
        "evaluate": ("How well does that work?", sublang.evaluate(corpus, "topic")),
        "coverage": ("How well does a dictionary cover the texts?", sublang.coverage(tokens, glossaries, by="topic")),
        "distinctiveness": ("How far apart are the dictionaries?", sublang.distinctiveness(glossaries)),
        "senses": (
            "Are terms used in their technical sense?",
            sublang.sense_sheet(tokens, "topic", glossaries, words=3),
        ),
        "style": ("Which semantic fields mark each subpackage?", sublang.style_profile(tokens, "topic")),
        "distances": ("Which subpackages are written alike?", sublang.distances(_in_thirds(corpus), by="topic")),
        "classes": ("Which words behave alike here?", sublang.word_classes(every)),
        "read": ("What is in the example?", whole),
    }
    sections = [
        Section(question, _write_page(result, folder / f"{name}.html"), link=f"{name}.html", command=f"sublang {name}")
        for name, (question, result) in pages.items()
    ]
    sections += _review_sections(folder)
    save(whole, folder / "example.csv")
    for name, table in example_glossary_tables().items():
        save(table, folder / f"{name}-glossary.csv")
    summary = (
        f"{len(whole):,} technical texts from the documentation of SciPy and scikit-learn. They are in example.csv "
        "beside this page, with small glossaries from WordNet, to try the commands on. The pages marked as invented "
        f"are of {_EXPORT}, in which every paper, author and citation is made up."
    )
    save(Report(_INDEX_TITLE, summary, sections), folder / "index.html")
    return folder / "index.html"


def _in_thirds(corpus: Corpus) -> Corpus:
    """One docstring is too short to have a style, so each subpackage's are joined into three long texts."""
    third = (3 * pl.int_range(pl.len()) // pl.len()).over("topic") + 1
    parts = corpus.table.group_by("topic", title=pl.format("{} {}", "topic", third), maintain_order=True)
    return Corpus.from_frame(parts.agg(text=passage().str.join("\n\n")))


def _review_sections(folder: Path) -> list[Section]:
    """These need authors, references and years, which the example texts lack."""
    write_all({folder / _EXPORT: lambda draft: draft.write_bytes(invented_export().encode())})
    papers = sublang.read(folder / _EXPORT)
    pages = {
        "overview": ("Who wrote what, where and when?", sublang.overview(papers)),
        "network authors": ("Who works together?", sublang.network("authors", papers)),
        "network references": ("What is cited together?", sublang.network("references", papers)),
        "trends": ("How has the field changed?", sublang.trends(papers)),
    }
    sections = []
    for command, (question, result) in pages.items():
        name = f"{command.replace(' ', '-')}.html"
        finding = _write_page(result, folder / name, notice="All data here is invented")
        sections.append(Section(f"{question} (invented data)", finding, link=name, command=f"sublang {command}"))
    return sections


def _write_page(result: object, path: Path, notice: str = "") -> str:
    """Returns what the page found."""
    if isinstance(result, sublang.BibliometricMap):
        page, finding = page_of(result, Looks()), _network_finding(result)
    elif isinstance(result, NetworkMap):
        page, finding = page_of(result, Looks()), _map_finding(result)
    elif isinstance(result, SenseSheet):
        page, finding = page_of(result, Looks()), _sheet_finding(result)
    else:
        report = report_of(result, quotes=True)
        page, finding = report_html(report), report.summary
    page = with_way_back(page, "index.html", _INDEX_TITLE, notice)
    write_all({path: lambda draft: draft.write_bytes(page.encode())})
    return finding


def _map_finding(field_map: NetworkMap) -> str:
    commonest = field_map.table.sort("documents", descending=True, maintain_order=True)
    clusters = commonest.group_by("cluster", maintain_order=True).agg(pl.col("term").head(3), size=pl.len())
    largest = clusters.sort("size", descending=True, maintain_order=True).head(2)
    first, second = (f"{size} terms, such as {_quoted(terms)}" for _, terms, size in largest.iter_rows())
    return (
        f"{len(field_map):,} terms fall into {clusters.height} clusters of terms that are used together. "
        f"The largest has {first}. The next has {second}."
    )


def _network_finding(network: NetworkMap) -> str:
    clusters = network.clusters.sort("items", descending=True, maintain_order=True)
    return (
        f"{len(network):,} {network.provenance.plural} fall into {clusters.height} clusters, which are named by the "
        f"terms of their papers: {_quoted(clusters['name'])}."
    )


def _sheet_finding(sheet: SenseSheet) -> str:
    terms = sheet.table["term"].unique(maintain_order=True)
    return (
        f"This one takes your judgement. It has {sheet.table.height:,} uses of {len(terms)} glossary words, such as "
        f"{_quoted(terms.head(3))}, each beside its definition for you to code."
    )


def _quoted(terms: Iterable[str]) -> str:
    *others, last = (f"“{term}”" for term in terms)
    return f"{', '.join(others)} and {last}" if others else last

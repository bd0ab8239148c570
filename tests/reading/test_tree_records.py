import json
import random

import pytest

from sublang import SublangError

TEXT = "Ponds fill twice a day."
TITLES = ["Tidal mills", "Lock gates"]
ORCID = "0000-0001-2345-678X"


def xml(wrapper, record):
    return wrapper.format("".join(record.format(title=title, text=TEXT, n=n) for n, title in enumerate(TITLES)))


def pages(wrap, record):
    return json.dumps(wrap([record(title) for title in TITLES]), indent=1)


FILES = {
    "pubmed-xml": xml(
        "<PubmedArticleSet>{}</PubmedArticleSet>",
        "<PubmedArticle><MedlineCitation><PMID>{n}</PMID><Article><Journal><JournalIssue><PubDate><Year>2019</Year>"
        "</PubDate></JournalIssue></Journal><ArticleTitle>{title}</ArticleTitle><ELocationID EIdType='doi' "
        "ValidYN='N'>10.1000/wrong</ELocationID><Abstract><AbstractText>{text}</AbstractText></Abstract><AuthorList>"
        "<Author ValidYN='N'><LastName>Asch</LastName></Author><Author><LastName>Ash</LastName><ForeName>Bo</ForeName>"
        "</Author></AuthorList></Article></MedlineCitation></PubmedArticle>",
    ),
    "jats": xml(
        "<pmc-articleset>{}</pmc-articleset>",
        "<article><front><article-meta><title-group><article-title>{title}</article-title></title-group><contrib-group>"
        f"<contrib><contrib-id contrib-id-type='orcid'>https://orcid.org/{ORCID}</contrib-id><name><surname>Ash"
        "</surname><given-names>Bo</given-names></name><xref rid='a'/></contrib></contrib-group><aff id='a'><label>1"
        "</label>Mill&nbsp;Inst, Norway</aff><pub-date><year>2019</year></pub-date></article-meta></front><body><p>"
        "{text} [<xref ref-type='bibr'>1</xref>]</p><table><td>9</td></table></body><back><ref-list><ref>"
        "<element-citation><source>Weirs</source><year>1990</year></element-citation></ref></ref-list></back></article>",
    ),
    "tei": xml(
        "<teiCorpus>{}</teiCorpus>",
        "<TEI><teiHeader><titleStmt><title>{title}</title></titleStmt><sourceDesc><analytic><author><persName>"
        "<forename>Bo</forename><surname>Ash</surname></persName></author></analytic><date when='2019-02'/>"
        "</sourceDesc></teiHeader><text><body><p>{text}</p><listBibl><bibl>Weirs, 1990</bibl></listBibl></body></text>"
        "</TEI>",
    ),
    "endnote-xml": xml(
        "<xml><records>{}</records></xml>",
        "<record><contributors><authors><author>Ash, Bo</author></authors></contributors><titles><title><style>{title}"
        "</style></title></titles><dates><year>2019</year></dates><abstract>{text}</abstract></record>",
    ),
    "mods": xml(
        "<modsCollection>{}</modsCollection>",
        "<mods><titleInfo><title>{title}</title></titleInfo><name><namePart>Ash, Bo</namePart></name><name><namePart>"
        "Elm</namePart><role><roleTerm>editor</roleTerm></role></name><originInfo><dateIssued>2019</dateIssued>"
        "</originInfo><abstract>{text}</abstract></mods>",
    ),
    "marcxml": xml(
        "<OAI-PMH xmlns:m='urn:m'>{}</OAI-PMH>",
        "<record><m:record><controlfield tag='008'>200101s2019</controlfield><datafield tag='100'><subfield code='a'>"
        "Ash, Bo.</subfield></datafield><datafield tag='245'><subfield code='a'>{title} /</subfield></datafield>"
        "<datafield tag='520'><subfield code='a'>{text}</subfield></datafield></m:record></record>",
    ),
    "dublin-core": xml(
        "<OAI-PMH>{}</OAI-PMH>",
        "<record><dc><title>{title}</title><creator>Ash, Bo</creator><date>2019-01-02</date><description>{text}"
        "</description></dc></record>",
    ),
    "atom": xml(
        "<feed><title>Query</title>{}</feed>",
        "<entry><title>{title}</title><summary>{text}</summary><published>2019-01-02</published><author><name>Ash, Bo"
        "</name></author></entry>",
    ),
    "crossref": pages(
        lambda items: {"message": {"items": items}},
        lambda title: (
            {"DOI": f"10.1000/{title[0]}", "member": "1", "title": [title], "abstract": TEXT}
            | {"issued": {"date-parts": [[2019, 3]]}, "reference": [{"volume-title": "Weirs", "DOI": "10.1000/w"}]}
            | {"author": [{"family": "Ash", "given": "Bo", "ORCID": ORCID}]}
        ),
    ),
    "csl-json": pages(
        list, lambda title: {"title": title, "abstract": TEXT, "issued": {"raw": "2019"}, "author": ["Ash, Bo"]}
    ),
    "europepmc": pages(
        lambda items: {"resultList": {"result": items}},
        lambda title: (
            {"source": "MED", "pubYear": "2019", "title": title, "abstractText": TEXT}
            | {"authorList": {"author": [{"lastName": "Ash", "firstName": "Bo"}]}}
        ),
    ),
    "eric": pages(
        lambda items: {"response": {"docs": items}},
        lambda title: {"title": title, "description": TEXT, "publicationdateyear": 2019, "author": ["Ash, Bo"]},
    ),
    "datacite": pages(
        lambda items: {"data": [{"attributes": item} for item in items]},
        lambda title: (
            {"titles": [{"title": title}], "descriptions": [{"description": TEXT}]}
            | {"publicationYear": 2019, "creators": [{"name": "Ash, Bo"}]}
        ),
    ),
    "json": pages(
        lambda items: {"title": "Search", "hits": {"hits": [{"_source": item} for item in items]}},
        lambda title: {"title": title, "summary": TEXT, "year": 2019, "authors": [{"name": "Ash, Bo"}]},
    ),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_dialect_gives_its_records(read, kind):
    corpus = read(FILES[kind])
    assert corpus.account[0].format == kind
    assert corpus.table["title", "text", "year", "authors"].rows() == [(t, TEXT, 2019, "Ash, Bo") for t in TITLES]


@pytest.mark.parametrize("kind", [kind for kind in FILES if kind != "json"])
def test_pages_saved_end_to_end_are_all_read(read, kind):
    assert len(read(FILES[kind] * 2, keep_duplicates=True)) == 4


@pytest.mark.parametrize(
    ("kind", "column", "value"),
    [
        ("pubmed-xml", "doi", ""),
        ("jats", "addresses", "[Ash, Bo] Mill Inst, Norway"),
        ("jats", "author_ids", f"orcid:{ORCID}"),
        ("jats", "references", "Weirs, 1990"),
        ("tei", "references", "Weirs, 1990"),
        ("crossref", "references", "Weirs, DOI 10.1000/w"),
        ("crossref", "author_ids", f"orcid:{ORCID}"),
    ],
)
def test_details_of_a_record(read, kind, column, value):
    assert read(FILES[kind]).table[column][0] == value


@pytest.mark.parametrize("kind", FILES)
def test_cut_and_shuffled_files_give_an_error_or_an_account(read, kind):
    chance, whole = random.Random(kind), FILES[kind]
    for _ in range(6):
        a, b, c = sorted(chance.sample(range(30, len(whole)), 3))
        for damaged in (whole[:b], whole[:a] + whole[b:c] + whole[a:b] + whole[c:]):
            try:
                account = read(damaged, "a.xml" if whole[0] == "<" else "a.json").account[0]
            except SublangError as error:
                assert str(error).endswith(".")
            else:
                assert account.found == 2 or len(damaged) == len(whole)


@pytest.mark.parametrize("name", ["a.xml", "a.txt", "a.html"])
def test_unknown_records_in_xml_are_refused_by_name(read, name):
    with pytest.raises(SublangError, match=r"record in each <patent>.*Export"):
        read(xml("<hoard>{}</hoard>", "<patent><name>{title}</name><claim>{text}</claim></patent>"), name)


def test_an_answer_that_repeats_its_query_gives_its_records(read):
    answer = {"text": "mills", "results": [{"dc:title": title} for title in TITLES]}
    assert read(json.dumps(answer)).table["title"].to_list() == TITLES


def test_unknown_records_in_json_are_never_one_document(read):
    with pytest.raises(SublangError, match="looks like JSON records"):
        read(json.dumps({"hoard": [{"claim": f"{TEXT} And {title}."} for title in TITLES]}))


@pytest.mark.parametrize("content", ["<feed>" + "<entry>" * 50_000, '{\n"a":' + "[" * 500_000], ids=["xml", "json"])
def test_deep_nesting_is_refused(read, content):
    with pytest.raises(SublangError, match="nested"):
        read(content)


@pytest.mark.parametrize("odd", [7, "7", None, 2.5, True, ["a", "b"], "\ud83d", 10**30], ids=ascii)
def test_json_lines_give_the_same_as_a_list(read, odd):
    records = [{"text": f"{TEXT} {n}", "mark": mark} for n, mark in enumerate([1] * 30 + [odd])]
    assert read("\n".join(map(json.dumps, records))).table.equals(read(json.dumps(records)).table)


@pytest.mark.parametrize("line", ["null", "3", "[1]", '{"text": "cut'])
def test_a_line_that_is_no_record_is_counted(read, line):
    whole = json.dumps({"text": TEXT})
    assert read(f"{whole}\n{whole}\n{line}\n", keep_duplicates=True).account[0].skipped == 1

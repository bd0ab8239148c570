import json
import logging
import threading
import time
from email.utils import formatdate
from pathlib import Path

import pytest
from openalex_stand_in import serving, work

import sublang
from sublang.fetching import service
from sublang.fetching.searches import plain_query, searches

KEY = "k3y-0f-the-user"
FETCH = ("fetch", "moths", "-o", "works.jsonl")
SPENT = (429, {"Retry-After": 7260, "X-RateLimit-Remaining": 0}, {"error": "Rate limit exceeded"})


@pytest.fixture
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(service, "sleep", slept.append)
    return slept


@pytest.fixture
def server(monkeypatch, waits):
    with serving([work(number) for number in range(250)]) as started:
        monkeypatch.setenv("SUBLANG_OPENALEX_SERVER", started.address)
        yield started


def saved():
    return [json.loads(line) for line in Path("works.jsonl").read_text().splitlines()]


def files():
    return [path.name for path in Path().iterdir()]


def test_tests_have_no_service_unless_they_start_one():
    with pytest.raises(sublang.OptionError, match="take an address"):
        service.Service(None)  # which sends nothing by itself


def test_every_page_is_saved_and_can_be_read(run, server):
    err = run(*FETCH, "--years", "2015-", "--filter", "type:article|review").err
    assert (saved(), files()) == (server.works, ["works.jsonl"])
    assert "Fetching 250 works: 100 so far" in err
    assert server.requests[0]["filter"] == "title_and_abstract.search:moths,publication_year:>2014,type:article|review"
    corpus = sublang.read(sublang.fetch("moths", "again.jsonl"), keep_duplicates=True)
    assert corpus.table["text"].to_list() == ["Glass moths feed at night."] * 250


@pytest.mark.parametrize(
    ("query", "sent"),
    [
        ("moths, type:book", "moths (type book)"),
        ("“sleep, diet | mood” OR (CD4+ AND cells)", '"sleep diet mood" OR (CD4 AND cells)'),
        ("moths NOT 2,4-D", 'moths NOT "2 4-D"'),
        (">5 moths! R&D? 100%", "5 moths R&D 100%"),
    ],
)
def test_signs_in_a_query_are_not_filter_syntax(server, query, sent):
    assert sublang.fetch(query, "works.jsonl").notes == (f"Searched for: {sent}",)
    assert server.requests[0]["filter"] == f"title_and_abstract.search:{sent}"


@pytest.mark.parametrize("query", ["a|b", "!moths", "moth*", '"moths', "(a OR b", " , ", "AND", "caf\udce9"])
def test_an_unclear_query_is_refused(run, server, query):
    run("fetch", query, "-o", "works.jsonl", status=2)
    assert server.requests == files() == []


@pytest.mark.parametrize("more", [("--filter", "type"), ("--years", "soon"), ("-o", "a.csv"), ("--server", "x")])
def test_bad_options_are_refused(run, server, more):
    run(*FETCH, *more, status=2)
    assert server.requests == files() == []


def test_long_lists_are_split_and_united(server):
    dois = "|".join(one["doi"] for one in [*server.works[:230], server.works[0]])
    sublang.fetch("moths", "works.jsonl", filter=[f"doi:{dois}"])
    assert saved() == server.works[:230]


def test_a_long_query_is_split_but_not_under_not():
    words = [f"word{number}" for number in range(600)]
    parts = searches(plain_query(f"({' OR '.join(words)}) AND b NOT (c OR d)"), sublang.FetchOptions())
    lists = [part.partition(":(")[2].removesuffix(") AND b NOT (c OR d)").split(" OR ") for part in parts]
    assert len(parts) > 1
    assert [word for own in lists for word in own] == words
    with pytest.raises(sublang.SublangError, match="too long"):
        searches(f"a NOT (({' OR '.join(words)}) AND b)", sublang.FetchOptions())


def test_passing_trouble_is_sat_out(run, server, waits):
    cut, date = (200, {"Content-Length": 99}, b"{"), {"Retry-After": formatdate(time.time() + 60, usegmt=True)}
    server.mishaps = {2: (500, {}, b""), 3: (None, {}, b""), 4: cut, 5: (200, {}, b"<html>")}
    server.mishaps |= {7: (429, {"Retry-After": 9}, {}), 8: (503, date, {})}
    run(*FETCH)
    assert saved() == server.works
    assert waits == [1, 2, 4, 8, 9, pytest.approx(58, abs=5)]


def test_it_gives_up_in_the_end(run, server, waits):
    server.mishaps = dict.fromkeys(range(1, 9), (503, {}, {}))
    assert "in 6 tries" in run(*FETCH, status=1).err
    assert (waits, files()) == ([1, 2, 4, 8, 16], [])


def test_a_spent_budget_is_resumed_but_not_by_another_query(run, server, waits):
    Path("works.jsonl").write_text("{}")
    server.mishaps = {3: SPENT}
    assert "renewed in 2 h 1 min" in run(*FETCH, status=1).err
    assert (saved(), waits) == ([{}], [])
    moths, server.works = server.works, [work(999)]
    run(*FETCH, "--years", "2020")
    assert saved() == server.works
    server.works, server.requests = moths, []
    assert "from the 200 works" in run(*FETCH).err
    assert (saved(), len(server.requests), files()) == (moths, 2, ["works.jsonl"])


def test_a_kill_is_resumed_and_a_second_run_waits_its_turn(run, start, server):
    reached, killed = threading.Event(), threading.Event()
    server.mishaps = {3: lambda: (reached.set(), killed.wait(30), (None, {}, b""))[-1]}
    process = start("-m", "sublang", *FETCH)
    assert reached.wait(30)
    assert "Another run" in run(*FETCH, status=1).err
    process.kill()
    process.wait()
    killed.set()
    assert "works.jsonl" not in files()
    run(*FETCH)
    assert (saved(), len(server.requests), files()) == (server.works, 5, ["works.jsonl"])


def test_an_expired_cursor_starts_again(run, server):
    server.mishaps = {2: SPENT, 3: (400, {}, {"message": "Invalid cursor"})}
    run(*FETCH, status=1)
    run(*FETCH)
    assert saved() == server.works


def test_a_shift_in_the_order_leaves_no_gap(run, server):
    before = list(server.works)
    server.mishaps = {2: server.works.reverse}
    run(*FETCH)
    assert sorted(saved(), key=before.index) == before


def test_a_short_or_empty_answer_writes_nothing(run, server):
    server.withheld = 50
    assert "counts 300 works, but sent only 250" in run(*FETCH, status=1).err
    server.withheld, server.works = 0, []
    assert "no work that matches" in run(*FETCH, "--years", "1900", status=1).err
    assert "works.jsonl" not in files()


def test_the_key_reaches_only_the_service(run, server, monkeypatch, caplog):
    monkeypatch.setenv("OPENALEX_API_KEY", KEY + "\n")
    caplog.set_level(logging.DEBUG)
    with serving([]) as other:
        server.mishaps = {2: (401, {}, {"message": f"{KEY} is wrong"}), 3: (301, {"Location": other.address}, {})}
        said = run(*FETCH, status=1).err + run(*FETCH, status=1).err
        assert other.requests == []
    assert "[key] is wrong" in said
    assert other.address in said
    assert {request["key"] for request in server.requests} == {f"Bearer {KEY}"}
    assert KEY not in said + caplog.text + str([path.read_bytes() for path in Path().iterdir()])
    monkeypatch.setenv("OPENALEX_API_KEY", f"{KEY}\né")
    assert KEY not in run(*FETCH, status=2).err


def test_a_redirect_within_the_service_is_followed(run, server):
    server.mishaps = {1: (301, {"Location": "/moved/works?filter=type:article&cursor=*&per_page=100"}, {})}
    run(*FETCH)
    assert saved() == server.works

"""Lists and small tables, as people type them."""

from pathlib import Path

import pytest

import sublang


def loaded(content, kind, name="list.csv"):
    Path(name).write_text(content, encoding="utf-8")
    return sublang.load(name, kind=kind)


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "content",
    [
        "study\nlow energy\nword\nsensor\n",
        "Term\r\nstudy\r\n\r\nlow energy \r\nword\r\nsensor",
        "My stop terms\n\nterm\nstudy\nlow energy\nword\nsensor\n",
        "term,\nstudy,\nlow energy,\nword,\nsensor,\n",
    ],
)
def test_a_list_loses_no_line(content, name):
    assert loaded(content, "terms", name) == ["study", "low energy", "word", "sensor"]


def test_a_list_on_one_line():
    assert loaded("study, low energy,sensor\n", "terms") == ["study", "low energy", "sensor"]


@pytest.mark.parametrize(
    ("content", "accepted", "rejected"),
    [
        ("sensor\nstatus\nterm\n", ["sensor", "status", "term"], []),
        ("term,score,documents\nsensor,2.5,1\nmesh,2.1,1\n", ["sensor", "mesh"], []),
        ("term,score,Accept\nsensor,2.5,1\nmesh,2.1,0\nnode,2,\n", ["sensor"], ["mesh"]),
        ("term,score,my view\nsensor,2.5,Yes\nmesh,2.1,no\nnode,2,\n", ["sensor"], ["mesh"]),
    ],
)
def test_verdicts(content, accepted, rejected):
    found = loaded(content, "verdicts")
    assert (list(found.accepted), list(found.rejected)) == (accepted, rejected)


@pytest.mark.parametrize(
    ("heading", "marks"), [("mine", "1,0"), ("relevant", "ja,nein"), ("reject", "x,"), ("drop", "yes,no")]
)
def test_verdicts_that_could_be_read_two_ways_are_refused(heading, marks):
    with pytest.raises(sublang.SublangError, match=f"Column '{heading}' may hold your verdicts"):
        loaded("term,score,{}\nsensor,2.5,{}\nmesh,2.1,{}\n".format(heading, *marks.split(",")), "verdicts")


@pytest.mark.parametrize(
    "content",
    [
        "the 15000\nmesh 5000\nof 0\n",
        "word;frequency\nthe;15.000\nmesh;5.000\nof;0\n",
        "word;frequency\nthe;1\u202f500\nmesh;500\n",
        "Rank\tFreq\tType\n1\t1,500\tthe\n2\t500\tmesh\n",
        "word,frequency\nthe,1.5\nmesh,0.500\n",
    ],
)
def test_frequency_lists(content):
    assert loaded(content, "reference").rates == {"the": 0.75, "mesh": 0.25}


@pytest.mark.parametrize(
    "content",
    [
        "a\tb\t1200\nb\tc\t1.5\n",
        "a;b;1.200\nb;c;1,5\n",
        "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,1200\nb,c,Undirected,1,,1.5\n",
        "term1,term2,n\na,b,1200\nb,c,1.5\n",
        "x,y,weight\na,b,1200\nb,c,1.5\n",
    ],
)
def test_network_files(content):
    network = loaded(content, "network")
    assert (network.items["term"].to_list(), network.weights[[1]].toarray().tolist()) == (list("abc"), [[1200, 0, 1.5]])

import json
from pathlib import Path

import igraph
import pytest

import sublang
from sublang.errors import SublangError

ITEMS = "id\tlabel\tx\ty\tcluster\tweight<Documents>\n1\tsun\t-0.5\t0.25\t1\t12\n2\tmoon\t1\t0\t2\t3\n"


def loaded(*texts):
    paths = [Path(f"file-{number}.txt") for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8", newline="")
    return sublang.load(*paths, kind="network")


def test_json_has_vosviewers_fields(fields_map):
    sublang.save(fields_map, "map.json")
    network = json.loads(Path("map.json").read_text(encoding="utf-8"))["network"]
    labels = {item["id"]: item["label"] for item in network["items"]}
    links = [(labels[link["source_id"]], labels[link["target_id"]], link["strength"]) for link in network["links"]]
    assert links == fields_map.links.rows()
    assert [cluster["label"] for cluster in network["clusters"]] == fields_map.clusters["name"].to_list()
    first, row = network["items"][0], fields_map.table.row(0, named=True)
    assert [first[name] for name in ("x", "y", "cluster")] == [row["x"], row["y"], row["cluster"]]
    assert (first["weights"]["Documents"], first["scores"]["Avg. pub. year"]) == (row["documents"], row["mean_year"])


@pytest.mark.parametrize("files", [["map.json"], ["map-network.txt", "map.txt"]])
def test_a_map_comes_back_as_it_went_out(fields_map, run, files):
    sublang.save(fields_map, *files)
    again = sublang.term_map(sublang.load(*files, kind="network"))
    columns = ["term", "x", "y", "cluster", "documents", "link_strength"]
    assert again.table[columns].rows() == fields_map.table[columns].rows()
    assert again.links.equals(fields_map.links)
    assert again.overlays.equals(fields_map.overlays)

    run("map", "--network", files[0], *["--map-file", files[-1]] * (len(files) - 1), "-o", f"again-{files[-1]}")
    assert Path(f"again-{files[-1]}").read_bytes() == Path(files[-1]).read_bytes()


def test_another_library_reads_the_graphml(fields_map):
    sublang.save(fields_map, "map.graphml")
    graph = igraph.Graph.Read_GraphML("map.graphml")
    assert not graph.is_directed()
    assert graph.vs["label"] == fields_map.table["term"].to_list()
    assert graph.vs["cluster"] == fields_map.table["cluster"].to_list()
    assert graph.vs["stability"] == fields_map.table["stability"].to_list()
    assert graph.strength(weights="weight") == fields_map.table["link_strength"].to_list()


@pytest.mark.parametrize(
    "text",
    [
        "café\tlabel\t1.5\nlabel\tid\t2\n",
        "\ufeffcafé;label;1,5\r\n\r\nlabel;id;2\r\n",
        'Source,Target,Weight\n"café",label,1.5\nlabel,id,2\n',
        "café label 1.5\nlabel id 2\n",
        "café\tlabel\t1\nlabel\tcafe\u0301\t0.5\nlabel\tid\nid\tlabel\nid\tid\t7\n",
    ],
)
def test_ways_to_write_a_network_file(text):
    network = loaded(text)
    assert network.items["term"].to_list() == ["café", "label", "id"]
    assert network.weights.toarray().tolist() == [[0, 1.5, 0], [1.5, 0, 2], [0, 2, 0]]


@pytest.mark.parametrize(
    "text",
    [
        ITEMS,
        ITEMS.replace("-", "−").replace(".", ",").replace("weight<Documents>", "WEIGHT<OCCURRENCES>"),
        "Cluster,Y,X,occurrences,Label,ID\n1,0.25,-0.5,12,sun,1\n2,0,1,3,moon,2\n",
    ],
)
def test_ways_to_write_a_map_file(text):
    items = loaded("1\t2\t4\n", text).items
    assert items["term", "x", "y", "cluster", "documents"].rows() == [("sun", -0.5, 0.25, 1, 12), ("moon", 1, 0, 2, 3)]


def test_numeric_columns_of_a_map_file_become_overlays():
    network = loaded("label\tx\ty\tscore<x>\tage\turl\nsun\t0\t0\t5\t\there\nmoon\t1\t1\tNaN\t4.5\tthere\n")
    assert sublang.term_map(network).overlays.to_dict(as_series=False) == {"x (score)": [5, None], "age": [None, 4.5]}


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["a\tb\t1\nb\tc\tmany\n"], "Line 2 has 'many'"),
        (["a\tb\t1,200\n"], "Line 1 has '1,200'"),
        (["a\tb\t-1\n"], "Line 1 has a negative weight"),
        (["a\ta\t1\n"], "no links"),
        (["1\t3\t1\n", ITEMS], "A link names '3'"),
        ([ITEMS.replace("\n2", "\n1")], "an id or a label of its own"),
        ([ITEMS.replace("0.25", "")], "'sun' has no x or y"),
        ([ITEMS.replace("12", "1.200")], "'sun' has 1.2 for documents"),
        ([ITEMS.replace("\t2\t3", "\t0\t3")], "'moon' has 0 for cluster"),
        (['{"network": {"items": [{"id": 1}'], "not a whole VOSviewer JSON file"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(texts, message):
    with pytest.raises(SublangError, match=f"file-0.txt.*{message}"):
        loaded(*texts)

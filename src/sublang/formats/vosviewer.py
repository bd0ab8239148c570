"""VOSviewer's files: network, map and JSON."""

import csv
import json
import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.errors import FormatError
from sublang.formats.delimited import Row, split_rows
from sublang.formats.grid import name_key
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.word_lists import first_grid, headless
from sublang.networks.network import Network
from sublang.networks.result import NetworkMap
from sublang.networks.sharing import shared_overlays
from sublang.options.looks import Looks

Item = dict[str, Any]  # id, label, x, y, cluster and further numbers by name
Link = tuple[str, str, float]

_ENDS = ("from", "source", "source id", "node1", "i")
_END_PAIRS = (("source", "target"), ("from", "to"), ("sourceid", "targetid"), ("node1", "node2"), ("src", "dst"))
_NO_WEIGHTS = ("id", "type", "label", "kind", "timeset", "interval", "key", "name", "color")
_WEIGHT = re.compile(r"weight|(?:link)?strength|count|freq(?:uency)?|value|(?:co)?occurrences?")
_FIELDS = ("id", "label", "x", "y", "cluster")
_SCORE_NAMES = {
    "mean_year": "Avg. pub. year",
    "mean_citations": "Avg. citations",
    "mean_citations_for_year": "Avg. norm. citations",
}
_OUR_NAMES = {name_key(theirs): ours for ours, theirs in _SCORE_NAMES.items()} | {"occurrences": "documents"}
_OUR_NAMES |= {"documents": "documents", "links": "", "totallinkstrength": ""}  # The last two are counted afresh.


def read_network(*sources: Source) -> Network:
    """One JSON file; or a network file, a map file or both."""
    items: list[Item] = []
    links: list[Link] = []
    weights: list[str] = []
    for source in sources:
        if not is_workbook(source) and source.head.lstrip().startswith("{"):
            items, links, weights = _from_json(source)
        elif is_map_file(source):
            items, weights = _map_items(source)
        else:
            links = _links(source)
    return _with_weights(_network(items, links), weights)


def is_map_file(source: Source) -> bool:
    # A term can be called "label" too, but a link ends with its weight, and a heading does not.
    if not is_workbook(source) and re.match(r"\s*[^\t;,\n]+[\t;,][^\t;,\n]+[\t;,][\d.,]+\s*\n", source.head):
        return False
    grid = first_grid(source, "id", "label")
    is_link = re.fullmatch(r"[\d.,]+", grid.header[-1]) or _ends_of(grid.header) or grid.place_of(*_ENDS) is not None
    return grid.place_of("id", "label") is not None and not is_link


def _name(text: object) -> str:
    """Names that look the same are the same."""
    return " ".join(unicodedata.normalize("NFC", str(text)).split())


def number_in(text: Any, place: str) -> float:
    # A comma is a decimal point, except that 1,200 could be read either way.
    is_clear = isinstance(text, str) and not re.fullmatch(r"[1-9]\d{0,2},\d{3}", text)
    try:
        value = float(text.replace(",", ".").replace("−", "-") if is_clear else text)
    except (ValueError, TypeError):
        value = math.nan
    if not math.isfinite(value):
        raise FormatError(f"{place} has '{text}' where a number should be. Write it like 1200 or 0.5, or remove it.")
    return value


def _measure_names(given: Iterable[str]) -> dict[str, str]:
    """Our name for each weight or score that is worth keeping."""
    names: dict[str, str] = {}
    for theirs in given:
        ours = _OUR_NAMES.get(name_key(theirs), theirs)
        ours = theirs if ours in names.values() else ours
        if ours:
            is_taken = ours in (*_FIELDS, "term", "forms", "cluster_name", *names.values())
            names[theirs] = f"{ours} (score)" if is_taken else ours
    return names


def _rows(source: Source) -> list[Row]:
    if is_workbook(source):
        return headless(first_grid(source, *_ENDS)).rows
    lines = source.lines().readlines()
    last = next((line for line in reversed(lines) if line.strip(" \n\t;,")), "")
    separator = next((mark for mark in "\t;,|" if mark in re.sub(r'"[^"]*"', "", last)), " ")
    if separator == " ":
        # NetworkX writes "a b {'weight': 2}".
        lines = [re.sub(r"\s*\{(?:.*?'weight': ([\d.e+-]+))?.*\}", r" \1", line) for line in lines]
    rows = [(line, [cell.strip() for cell in cells]) for line, cells in split_rows(lines, separator)]
    return [(line, cells) for line, cells in rows if any(cells)]


def _is_header(cells: list[str]) -> bool:
    first, second, *rest = [*map(name_key, cells), ""]
    names_ends = first in map(name_key, _ENDS) or re.fullmatch(
        r"(term|word|keyword|item)[1a] \1[2b]", f"{first} {second}"
    )
    return (
        bool(_ends_of(cells))
        or bool(names_ends and not re.search(r"\d$", "".join(rest)))
        or bool(_WEIGHT.fullmatch("".join(rest)))
    )


def _ends_of(cells: list[str]) -> tuple[int, int] | None:
    keys = list(map(name_key, cells))
    return next(((keys.index(a), keys.index(b)) for a, b in _END_PAIRS if a in keys and b in keys), None)


def _ends_first(rows: list[Row], header: int) -> list[Row]:
    """Gephi may put an id or a label before the two ends."""
    if header < 0 or (ends := _ends_of(rows[header][1])) is None:
        return rows
    order = [*ends, *(place for place in range(len(rows[header][1])) if place not in ends)]
    return [(line, [cells[place] if place < len(cells) else "" for place in order]) for line, cells in rows]


def _links(source: Source) -> list[Link]:
    rows = _rows(source)
    # pandas writes its row numbers first, under no heading.
    if rows and not rows[0][1][0] and all(cells[0].isdecimal() for _, cells in rows[1:]):
        rows = [(line, cells[1:]) for line, cells in rows]
    header = next((place for place, (_, cells) in enumerate(rows[:10]) if _is_header(cells)), -1)
    rows = _ends_first(rows, header)
    names = [name_key(name) for name in rows[header][1]] if header >= 0 else []
    weighed = [place for place, name in enumerate(names) if name not in _NO_WEIGHTS and place > 1]
    column = next((place for place in weighed if _WEIGHT.search(names[place])), weighed[0] if weighed else None)
    column = column if names else 2
    has_decimal_commas = column is not None and any(
        "," in "".join(cells[column : column + 1]) for _, cells in rows[header + 1 :]
    )
    links = []
    for line, cells in rows[header + 1 :]:
        if len(cells) < 2 or not all(cells[:2]) or (header < 0 and any(cells[3:])):
            raise FormatError(f"Line {line} should have two names and a weight. Mend or remove it.")
        written = cells[column] if column is not None and column < len(cells) else ""
        if has_decimal_commas and re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?", written):
            written = written.replace(".", "")
        weight = number_in(written, f"Line {line}") if written else 1.0
        if weight < 0:
            raise FormatError(f"Line {line} has a negative weight. Weights must be 0 or more.")
        links.append((_name(cells[0]), _name(cells[1]), weight))
    return links


def _map_items(source: Source) -> tuple[list[Item], list[str]]:
    """With our names for the measures that are weights."""
    grid = first_grid(source, "id", "label")
    columns, measures, weights = {}, {}, []
    for place, heading in enumerate(grid.header):
        cells = grid.cells(place)
        marked = re.fullmatch(r"(?i)(?:normalized )?(weight|score)\s*(?:<(.+)>)?", heading)
        is_numeric = any(cells) and all(re.fullmatch(r"|[-−]?[\d.,]*\d(?:[eE][-+]?\d+)?", cell) for cell in cells)
        if heading.lower() in _FIELDS:
            columns[heading.lower()] = cells
        elif marked or (is_numeric and heading.lower() not in ("red", "green", "blue")):
            name = (marked[2] or marked[1]) if marked else heading
            is_weight = marked is not None and marked[1].lower() == "weight"
            name = f"{name} ({'weight' if is_weight else 'score'})" if name in measures else name
            measures[name] = cells
            weights += [name] if is_weight else []
    our_names = _measure_names(measures)
    columns |= {ours: measures[theirs] for theirs, ours in our_names.items()}
    items: list[Item] = [{} for _ in grid.rows]
    for name, cells in columns.items():
        for item, (line, _), cell in zip(items, grid.rows, cells, strict=True):
            if name in ("id", "label"):
                item |= {name: _name(cell)} if cell else {}
            elif cell not in ("", "NaN"):
                item[name] = number_in(cell, f"Line {line}")
    return items, [our_names[name] for name in weights if name in our_names]


def _from_json(source: Source) -> tuple[list[Item], list[Link], list[str]]:
    try:
        network = json.loads(source.text())["network"]
        names = {entry["cluster"]: str(entry["label"]) for entry in network.get("clusters", [])}
        weights = dict.fromkeys(name for item in network.get("items", []) for name in item.get("weights", {}))
        measures = [
            item.get("weights", {})
            | {f"{name} (score)" if name in weights else name: value for name, value in item.get("scores", {}).items()}
            for item in network.get("items", [])
        ]
        our_names = _measure_names(dict.fromkeys(name for measured in measures for name in measured))
        items = []
        for place, (item, measured) in enumerate(zip(network.get("items", []), measures, strict=True), 1):
            numbers = {name: item.get(name) for name in ("x", "y", "cluster")}
            numbers |= {ours: measured.get(theirs) for theirs, ours in our_names.items()}
            items.append(
                {
                    name: number_in(value, f"Item {place}")
                    for name, value in numbers.items()
                    if value not in (None, "NaN")
                }
                | {name: _name(item[name]) for name in ("id", "label") if name in item}
                | ({"cluster_name": names[item["cluster"]]} if item.get("cluster") in names else {})
            )
        links = [
            (
                _name(link["source_id"]),
                _name(link["target_id"]),
                number_in(link.get("strength", link.get("weight", 1)), f"Link {place}"),
            )
            for place, link in enumerate(network.get("links", []), 1)
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise FormatError(f"This is not a whole VOSviewer JSON file ({error!r}). Save it again.") from error
    if any(weight < 0 for *_, weight in links):
        raise FormatError("A link has a negative strength. Strengths must be 0 or more.")
    return items, links, [our_names[name] for name in weights if name in our_names]


def _with_weights(network: Network, names: list[str]) -> Network:
    items = network.items
    weights = [items[name] for name in names if name in items and name != "documents"]
    for weight in weights:
        if (negative := items["term"].filter(weight < 0)).len():
            raise FormatError(f"'{negative[0]}' has a negative weight for {weight.name}. Weights must be 0 or more.")
    whole = (weight.cast(pl.Int64) for weight in weights if ((weight % 1 == 0) & (weight < 2**31)).all())
    return replace(network, items=items.with_columns(whole), item_weights=tuple(weight.name for weight in weights))


def _network(items: list[Item], links: list[Link]) -> Network:
    items = items or [{"id": name} for name in dict.fromkeys(name for link in links for name in link[:2])]
    names = [item.get("id", item.get("label")) for item in items]
    row_of = {name: row for row, name in enumerate(names)}
    if None in row_of or len(row_of) < len(names):
        raise FormatError("Every item needs an id or a label of its own. Mend the map file.")
    if stray := next((name for link in links for name in link[:2] if name not in row_of), None):
        raise FormatError(f"A link names '{stray}', which is not among the items. Give the matching map file.")
    table = pl.DataFrame(items, infer_schema_length=None)
    table = table.with_columns(
        term=pl.Series([item.get("label", name) for item, name in zip(items, names, strict=True)], dtype=pl.String)
    )
    # A layout or a clustering that misses some items is made afresh.
    partial = [name for name in ("x", "y", "cluster") if name in table and table[name].has_nulls()]
    is_linked = any(a != b and weight for a, b, weight in links)
    if not is_linked and {"x", "y"} & set(partial):
        unplaced = table.filter(pl.any_horizontal(pl.col({"x", "y"} & set(partial)).is_null()))["term"][0]
        raise FormatError(f"'{unplaced}' has no x or y. Fill them in, or give the network file too.")
    table = table.drop("id", "label", *partial, strict=False)
    for name in (name for name in ("cluster", "documents") if name in table):
        least = int(name == "cluster")
        if (
            odd := table.filter((pl.col(name) % 1 != 0) | ~pl.col(name).is_between(least, 1e5 if least else 1e15))
        ).height:
            raise FormatError(
                f"'{odd['term'][0]}' has {odd[name][0]:g} for {name}, where a whole number from {least} should be. "
                "Mend that column, or remove it."
            )
        table = table.cast({name: pl.Int64})
    if table.height < 2 or not (is_linked or {"x", "y"} <= set(table.columns)):
        raise FormatError("It has no links, so there is nothing to map. Each line needs two names and a weight.")
    source, target = (np.array([row_of[link[end]] for link in links], dtype=np.int64) for end in (0, 1))
    return Network.from_links(table, source, target, np.array([link[2] for link in links], dtype=float))


def numbered_links(field_map: NetworkMap) -> list[tuple[int, int, float]]:
    upper = sparse.triu(field_map.weights).tocoo()
    weights = [int(weight) if weight.is_integer() else weight for weight in upper.data.tolist()]
    return list(zip((upper.row + 1).tolist(), (upper.col + 1).tolist(), weights, strict=True))


def _items(field_map: NetworkMap) -> list[Item]:
    overlays, weighed = field_map.overlays, field_map.item_weights
    weights = field_map.table.select(*[overlays[name] for name in weighed], Documents="documents")
    weights = weights.select(name for name in ("Documents", *weighed) if weights[name].count())
    scores = overlays.drop(weighed).rename(_SCORE_NAMES, strict=False)
    table = field_map.table.select(pl.col(field_map.label).alias("label"), "x", "y", "cluster")
    parts = (part.to_dicts() or [{}] * len(field_map) for part in (table, weights, scores))
    return [
        {"id": number, **row}
        | {"weights": {name: value for name, value in own.items() if value is not None}, "scores": scored}
        for number, (row, own, scored) in enumerate(zip(*parts, strict=True), 1)
    ]


def write_json(field_map: NetworkMap, path: Path, looks: Looks) -> None:
    field_map = shared_overlays(field_map, looks)
    network = {
        "items": [{name: value for name, value in item.items() if value != {}} for item in _items(field_map)],
        "links": [{"source_id": a, "target_id": b, "strength": weight} for a, b, weight in numbered_links(field_map)],
        "clusters": [
            {"cluster": number, "label": name} for number, name in field_map.clusters["cluster", "name"].iter_rows()
        ],
    }
    path.write_text(json.dumps({"network": network}, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def write_map_file(field_map: NetworkMap, path: Path, looks: Looks) -> None:
    rows = [
        {name: item[name] for name in ("id", "label", "x", "y", "cluster")}
        | {
            kind if name == kind else f"{kind}<{name}>": value
            for kind in ("weight", "score")
            for name, value in item[f"{kind}s"].items()
        }
        for item in _items(shared_overlays(field_map, looks))
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(
            file, list(dict.fromkeys(name for row in rows for name in row)), delimiter="\t", lineterminator="\n"
        )
        writer.writeheader()
        writer.writerows(rows)


def write_network_file(field_map: NetworkMap, path: Path, _: Looks) -> None:
    path.write_bytes("".join(f"{a}\t{b}\t{weight}\n" for a, b, weight in numbered_links(field_map)).encode())

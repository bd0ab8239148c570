"""What a map page carries. Evidence is capped, so that the page stays small for any corpus."""

from dataclasses import asdict
from itertools import pairwise
from statistics import NormalDist
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints
from sublang.corpus.columns import TITLE_OR_ID
from sublang.networks.incidence import Incidence
from sublang.networks.profiles import main_clusters, typical_documents
from sublang.networks.result import NetworkMap, table_name
from sublang.pages import colours
from sublang.pages.map_drawing import map_drawing
from sublang.pages.map_grounds import grounds_data
from sublang.pages.map_style import MapStyle, colour_scale, links_to_draw, telling_links
from sublang.stats.bursts import chance_weight

MOST_LINKS = 12_000
MOST_DOCUMENTS = 10_000
_MOST_MENTIONS = 220_000  # pairs of a listed document and a term
_MOST_TITLE_BYTES = 1_500_000
_MOST_QUOTES = 6_000
_MOST_YEAR_CELLS = 150_000
_NEAREST = 8


def map_data(field_map: NetworkMap, style: MapStyle, *, quotes: bool) -> dict[str, Any]:
    table, weights, incidence = field_map.table, field_map.weights, field_map.incidence
    provenance = field_map.provenance
    source, target = telling_links(weights, MOST_LINKS)
    terms = table.select(
        "x",
        "y",
        "cluster",
        "documents",
        label=field_map.label,
        forms="forms",
        linkCount="links",
        strength="link_strength",
    ).to_dicts()
    for term, nearest in zip(terms, _nearest(weights), strict=True):
        term["nearest"] = nearest
    sizes = field_map.sizes
    if sizes is not None and (provenance.are_documents or not table["documents"].count()):
        for term, size in zip(terms, sizes, strict=True):
            term["size"] = size
    items = table_name(field_map.label)
    renamed = {"top_terms": "topics"} | {items: "terms", f"top_{items}": "top_terms"}
    clusters = field_map.clusters.rename(renamed, strict=False)
    overlay = style.overlay(field_map)
    data: dict[str, Any] = {
        "title": provenance.title or f"{provenance.noun.capitalize()} map",
        "terms": terms,
        "links": {"source": source.tolist(), "target": target.tolist(), "weight": _short(_at(weights, source, target))},
        "linkCount": weights.nnz // 2,
        "linksToDraw": links_to_draw(len(terms)),
        "clusters": [
            row | {"colour": colours.of_cluster(row["cluster"])}
            for row in clusters.drop("typical_documents", strict=False).to_dicts()
        ],
        "overlays": [
            asdict(colour_scale(column)) | {"values": column.to_list()}
            for column in field_map.overlays.cast(pl.Float64)
        ],
        "linksCountDocuments": incidence is not None and field_map.provenance.is_binary,
        "shortLabels": list(provenance.short_labels.items()),
        "linkMeaning": provenance.link_meaning,
        "areCited": provenance.are_cited,
        "areDocuments": provenance.are_documents,
        "hasOwnSizes": "size" in terms[0],
        "countsLongest": incidence is not None and incidence.examples is not None,
        "sizeTitle": None if sizes is None else sizes.name,
        "drawing": map_drawing(field_map),
        "grey": colours.OTHER,
        "sequence": colours.SEQUENCE,
        "start": {
            "overlay": None if overlay is None else field_map.overlays.columns.index(overlay),
            "sizeBy": style.size_by if sizes is not None else "links",
            "theme": style.theme,
        },
        "trends": field_map.trends.rename({field_map.label: "term"}, strict=False).to_dicts(),
        "thesaurus": list(field_map.thesaurus.items()),
        "synonyms": _synonyms(field_map),
        "givenNames": dict(field_map.given_names),
        "unusedNames": [
            [name, list(members)]
            for name, members in field_map.provenance.cluster_names.items()
            if name not in field_map.given_names.values()
        ],
        "noun": {"one": field_map.provenance.noun, "many": field_map.provenance.plural},
        "settings": [[name, str(value)] for name, value in field_map.settings.items()],
        "methods": field_map.methods,
        "notes": list(field_map.notes),
        "documentCount": 0 if incidence is None else len(incidence.corpus),
        "documents": [],
        "years": [],
    }
    if incidence is not None:
        _add_years(data, field_map, incidence, source, target)
        _add_documents(data, field_map, incidence, (source, target), quotes)
    return data


def _synonyms(field_map: NetworkMap) -> list[tuple[int, int, str]]:
    place = {label: row for row, label in enumerate(field_map.table[field_map.label])}
    suggested = field_map.provenance.synonyms
    return [(place[term], place[other], reason) for term, other, reason in suggested if {term, other} <= place.keys()]


def _at(matrix: sparse.csr_array, rows: Ints, columns: Ints) -> np.ndarray:
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0)


def _short(numbers: np.ndarray) -> list[float]:
    if (numbers % 1 == 0).all():
        return numbers.astype(np.int64).tolist()  # type: ignore[no-any-return]
    return [int(number) if number.is_integer() else float(f"{number:.4g}") for number in numbers.astype(float).tolist()]


def _nearest(weights: sparse.csr_array) -> list[list[float]]:
    """For each term, pairs of another term and their link's weight, by cosine, in one flat list."""
    root = np.sqrt(weights.sum(axis=1))
    lists = []
    for row in range(weights.shape[0]):
        part = slice(weights.indptr[row], weights.indptr[row + 1])
        others, weight = weights.indices[part], weights.data[part]
        best = np.argsort(-(weight / root[others]).round(9), kind="stable")[:_NEAREST]
        lists.append(_short(np.column_stack([others[best], weight[best]]).ravel()))
    return lists


def _add_years(data: dict[str, Any], field_map: NetworkMap, incidence: Incidence, source: Ints, target: Ints) -> None:
    """Counts for each year, over all documents, as flat pairs of a year's place and its count."""
    year = incidence.facts["year"].fill_null(0).to_numpy()
    years, totals = np.unique(year[year > 0], return_counts=True)
    if len(years) < 2:
        return
    main = main_clusters(incidence, field_map.table["cluster"].to_numpy())
    by_term, by_link, by_cluster = [], [], []
    for rows in (np.flatnonzero(year == one) for one in years):
        by_term.append(incidence.present[rows].sum(axis=0))
        by_cluster.append(main[rows].sum(axis=0))
        if incidence.grounds is None:  # Otherwise a link joins documents of different years.
            links = incidence.co_occurrences(rows, binary=field_map.provenance.is_binary)
            by_link.append(_at(links, source, target))

    def pairs(table: list[np.ndarray]) -> list[list[float]]:
        cells = sparse.csr_array(np.array(table).T)
        flat = _short(np.column_stack([cells.indices, cells.data]).ravel())
        return [flat[start:stop] for start, stop in pairwise((2 * cells.indptr).tolist())]

    data |= {"years": years.tolist(), "yearTotals": totals.tolist()}
    data["chanceWeight"] = round(chance_weight(len(field_map), len(years)), 1)
    data["leastTrendZ"] = _least_trend_z(field_map.trends)
    for term, history in zip(data["terms"], pairs(by_term), strict=True):
        term["history"] = history
    histories = pairs(by_cluster)
    for cluster in data["clusters"]:
        cluster["history"] = histories[cluster["cluster"]]
    if not by_link:
        return
    fitting = int((np.cumsum(np.count_nonzero(by_link, axis=0)) <= _MOST_YEAR_CELLS).sum())
    data["links"] = {name: values[:fitting] for name, values in (data["links"] | {"history": pairs(by_link)}).items()}


def _least_trend_z(trends: pl.DataFrame) -> float:
    """What a merged term must reach to join the trends that pass at a false discovery rate of 5%."""
    passed = int((trends["q_value"] < 0.05).sum())
    return round(-NormalDist().inv_cdf(0.025 * min(passed + 1, trends.height) / trends.height), 3)


def _add_documents(
    data: dict[str, Any], field_map: NetworkMap, incidence: Incidence, links: tuple[Ints, Ints], quotes: bool
) -> None:
    table = incidence.facts
    typical = typical_documents(incidence, field_map.table["cluster"].to_numpy())
    lines = pl.DataFrame(schema={"item": pl.Int32, "document": pl.Int64})
    if quotes and incidence.examples is not None:
        lines = incidence.examples(int(np.clip(_MOST_QUOTES // len(field_map), 1, 3)))
    first_author = (
        pl.col("authors").cast(pl.String).str.extract(r"^([^;,]{1,40})") if "authors" in table else pl.lit(None)
    )
    described = table.select(
        title=pl.when(TITLE_OR_ID.str.len_chars() > 240).then(TITLE_OR_ID.str.head(239) + "…").otherwise(TITLE_OR_ID),
        year="year",
        doi=pl.col("doi").str.head(200),
        author=first_author,
        citations=pl.col("citations").cast(pl.Int64, strict=False) if "citations" in table else pl.lit(None),
    )
    needed = np.concatenate([*typical.values(), lines["document"].to_numpy()])
    rows = np.flatnonzero(_listed(incidence, described, needed, links))
    place = np.full(table.height, -1)
    place[rows] = np.arange(len(rows))
    data["documents"] = described[rows].rows()
    by_term = sparse.csc_array(incidence.present[rows])
    for term, listed in zip(data["terms"], np.split(by_term.indices, by_term.indptr[1:-1]), strict=True):
        term["gaps"] = np.diff(listed, prepend=0).tolist()  # shorter to write than the places themselves
    for line in lines.iter_rows(named=True):
        quote = [int(place[line["document"]]), line["left"], line["match"], line["right"]]
        data["terms"][line["item"]].setdefault("quotes", []).append(quote)
    for cluster in data["clusters"]:
        cluster["typical"] = place[typical[cluster["cluster"]]].tolist()
    if incidence.grounds is not None:
        data["grounds"] = grounds_data(incidence.grounds, rows)


def _listed(incidence: Incidence, described: pl.DataFrame, needed: Ints, links: tuple[Ints, Ints]) -> Bools:
    """The documents that are quoted, one for each link that is drawn at first, then as many more as fit."""
    size = described.height
    listed = np.zeros(size, dtype=bool)
    listed[needed] = True
    by_term = incidence.by_item()
    if incidence.grounds is not None:  # Its links have no documents of their own.
        listed[by_term.indices[by_term.indptr[:-1]]] = True
    documents = np.split(by_term.indices, by_term.indptr[1:-1])
    count = links_to_draw(len(documents))
    for first, second in zip(links[0][:count], links[1][:count], strict=True):
        shared = np.intersect1d(documents[first], documents[second], assume_unique=True)
        listed[shared[:1]] |= not listed[shared].any()
    order = np.lexsort((np.random.default_rng(0).random(size), ~listed))
    costs = {
        MOST_DOCUMENTS: np.ones(size),
        _MOST_MENTIONS: np.diff(incidence.present.indptr),
        _MOST_TITLE_BYTES: (described["title"].str.len_bytes() + described["doi"].str.len_bytes()).to_numpy(),
    }
    listed[order[np.all([np.cumsum(cost[order]) <= most for most, cost in costs.items()], axis=0)]] = True
    return listed

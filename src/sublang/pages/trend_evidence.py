"""The papers behind each burst, term, theme and flow."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from sublang.bibliometrics.trends import Trends
from sublang.networks.measures import as_numbers
from sublang.pages.reports import Quote, document_names

_PAPERS = 4


def _listed(terms: Sequence[str]) -> Quote:
    return "", "Terms:", f" {'; '.join(terms)}", ""


class Papers:
    def __init__(self, result: Trends) -> None:
        incidence, facts = result.incidence, result.incidence.facts
        self._result, self._by_term = result, incidence.by_item()
        self._column = {term: place for place, term in enumerate(incidence.items["term"])}
        self._names, self._year = document_names(incidence.corpus), facts["year"].cast(pl.Float64).to_numpy()
        cited = as_numbers(facts["citations"]) if "citations" in facts else None
        self._cited = np.zeros(facts.height) if cited is None else cited.fill_null(0).to_numpy()

    def of_bursts(self, bursts: pl.DataFrame) -> dict[int, list[Quote]]:
        rows = bursts["term", "burst_start", "burst_end"].iter_rows()
        return dict(enumerate(self._with([term], first, last) for term, first, last in rows))

    def of_terms(self, timeline: pl.DataFrame) -> dict[int, list[Quote]]:
        rows = timeline["term", "lower_quartile", "upper_quartile"].iter_rows()
        return dict(
            enumerate(self._with([term], low, high) or self._with([term], 0, np.inf) for term, low, high in rows)
        )

    def of_themes(self, themes: pl.DataFrame) -> dict[int, list[Quote]]:
        name_of = dict(zip(self._result.incidence.facts["id"], self._names, strict=True))
        return {
            row: [*((name_of[id_], "", "", "") for id_ in ids), _listed(terms)]
            for row, (terms, ids) in enumerate(themes["terms", "typical_documents"].iter_rows())
        }

    def of_flows(self, flows: pl.DataFrame) -> dict[int, list[Quote]]:
        years = {period: span for period, *span in self._result.periods["period", "first_year", "last_year"].rows()}
        return {
            row: [
                _listed(terms),
                *(paper for period in periods for paper in self._with(terms, *years[period])[: _PAPERS // 2]),
            ]
            for row, (terms, *periods) in enumerate(flows["terms", "from_period", "to_period"].iter_rows())
        }

    def _with(self, terms: Sequence[str], first: float, last: float) -> list[Quote]:
        """Those of these years with the most of the terms, and then the most cited."""
        starts, columns = self._by_term.indptr, [self._column[term] for term in terms]
        having = np.concatenate([self._by_term.indices[starts[column] : starts[column + 1]] for column in columns])
        rows, counts = np.unique(
            having[(self._year[having] >= first) & (self._year[having] <= last)], return_counts=True
        )
        best = rows[np.lexsort((-self._cited[rows], -counts))[:_PAPERS]].tolist()
        return [
            (self._names[row], "", "", f"Citations: {self._cited[row]:,.0f}" * bool(self._cited[row])) for row in best
        ]

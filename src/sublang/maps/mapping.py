"""From documents, terms or a network to a map."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import polars as pl
from scipy import sparse

from sublang import progress
from sublang.arrays import Ints, row_order
from sublang.corpus import Corpus
from sublang.errors import LimitError, OptionError, TooLittleTextError
from sublang.maps import overlays, selection
from sublang.maps.arrangement import Arrangement, arranged
from sublang.maps.keywords import keyword_counts
from sublang.maps.methods_text import methods_text
from sublang.maps.network import Network, co_occurrences
from sublang.maps.result import Sources, TermMap
from sublang.maps.stability import RESAMPLES, cluster_stability
from sublang.options.declaring import takes
from sublang.options.maps import MapOptions
from sublang.options.terms import TermOptions
from sublang.terms.extraction import terms_of
from sublang.terms.result import Terms
from sublang.terms.thesaurus import Thesaurus
from sublang.text.tokens import TaggedTokens, corpus_of

MAX_TERMS = 20_000
MIN_DOCUMENTS = 6
_MIN_TERMS = 3
# A term in more of the documents than this meets every other, and would draw them all together.
_UBIQUITOUS_SHARE = 0.7


@takes(MapOptions)
def term_map(source: Terms | Corpus | TaggedTokens | Network, options: MapOptions) -> TermMap:
    """Lay out and cluster the terms of a field, its `keywords` (True, or the names of columns), or a ready network.

    `terms` and `min_documents` scale with the corpus by default. Attraction is 2, repulsion 1 (0 for
    keywords) and resolution 1.
    Given documents, further options go to `extract_terms`.
    """
    terms, min_documents, keywords, counting = options.terms, options.min_documents, options.keywords, options.counting
    attraction, repulsion, min_cluster_size = options.attraction, options.repulsion, options.min_cluster_size
    stability, seed = options.stability, options.seed
    term_options = {
        name: value for name, value in options.given(TermOptions).items() if name not in ("seed", "min_documents")
    }
    if max(terms or 0, len(source) if isinstance(source, Network) else 0) > MAX_TERMS:
        raise LimitError(f"A map holds at most {MAX_TERMS:,} terms. Ask for fewer, or thin the network.")
    if term_options and isinstance(source, Terms | Network):
        raise OptionError(f"'{min(term_options)}' applies when terms are extracted, not to ready terms or a network.")
    how = Arrangement(
        attraction, repulsion, options.resolution, min_cluster_size, options.starts, seed, options.cluster_names or {}
    )
    if isinstance(source, Network):
        if stability or keywords or terms:
            raise OptionError("--stability, --keywords and --terms need documents, and a network has none.")
        ready = arranged(source, how, np.zeros(len(source), dtype=bool))
        return replace(ready, methods=methods_text(ready))

    corpus = source.corpus if isinstance(source, Terms) else corpus_of(source)
    if len(corpus) < MIN_DOCUMENTS:
        raise TooLittleTextError(
            f"A map shows which terms share documents, so it needs at least {MIN_DOCUMENTS} documents, and better "
            f"100. The input has {len(corpus)}. Add more, or list the terms with `sublang terms`."
        )
    size = terms or selection.default_size(len(corpus))
    least = min_documents or selection.default_min_documents(len(corpus), terms)
    if keywords:
        columns = ["keywords"] if keywords is True else [keywords] if isinstance(keywords, str) else list(keywords)
        # Keywords have few links each, and at a repulsion of 1 the loosest would fly far from the rest.
        how = replace(how, repulsion=0) if (attraction, repulsion) == (None, None) else how
        least = min_documents or max(2, least - 2)
        thesaurus = Thesaurus.of(term_options.pop("thesaurus", None), term_options.pop("stop_terms", ()))
        items, sources, settings = _keywords(corpus, columns, size, least, thesaurus, **term_options)
        nested, notes = sparse.csr_array((items.height, items.height)), tuple[str, ...]()
    else:
        found = source if isinstance(source, Terms) else terms_of(source, replace(options, min_documents=least))
        progress.report("Choosing terms")
        rows, uses = selection.choose_terms(found, size, least)
        items, settings, notes = found.table["term", "forms"][rows], dict(found.settings), found.notes
        sources = Sources(corpus, uses.counts(), uses)
        nested, thesaurus = selection.nested_pairs(found, rows), found.thesaurus

    def weights_in(documents: Ints | slice) -> sparse.csr_array:
        weights = co_occurrences(sources.counts[documents], binary=counting == "binary")
        return sparse.csr_array(weights - weights.multiply(nested))

    if items.height < _MIN_TERMS or not (weights := weights_in(slice(None))).nnz:
        raise TooLittleTextError(
            f"Too few terms occur together in {least} or more documents to make a map. "
            "Add documents, export them with abstracts, or lower --min-documents."
        )
    if terms and items.height < terms:
        notes += (f"Only {items.height:,} terms qualify, not the {terms:,} asked for. Try a lower --min-documents.",)
    documents = sources.present.sum(axis=0).astype(np.int64)
    central = documents > _UBIQUITOUS_SHARE * len(corpus)
    central &= 2 * central.sum() < len(central)
    # A term or two by themselves are not a theme.
    how = replace(how, min_cluster_size=min_cluster_size or int(np.clip(items.height // 30, 1, 5)))
    result = arranged(Network(items.with_columns(documents=documents), weights), how, central, sources)

    settings |= {"minimum documents": least, "counting": counting, **result.settings}
    settings |= {"placed afterwards": ", ".join(items["term"].filter(central))} if central.any() else {}
    measures = overlays.mean_values(sources)
    if stability:
        clusters, order = result.table["cluster"].to_numpy(), row_order(sources.counts)

        def recluster(sample: Ints, number: int) -> Ints:
            return how.clusters(weights_in(order[sample]), central, starts=3, sample=number)

        firmness = pl.Series("stability", cluster_stability(clusters, len(corpus), recluster, seed))
        measures = pl.DataFrame([*measures, firmness])
        settings["resamples"] = RESAMPLES
    changes = overlays.trends(sources.present, corpus.facts["year"])
    result = replace(
        result,
        table=result.table.with_columns(
            measures[name] for name in ("mean_year", "mean_citations", "stability") if name in measures
        ),
        overlays=measures,
        trends=result.table["term", "documents"].hstack(changes).sort("z", descending=True, maintain_order=True)
        if changes.width
        else changes,
        settings=settings,
        notes=notes + result.notes,
        thesaurus=thesaurus.replacements,
    )
    return replace(result, methods=methods_text(result))


def _keywords(
    corpus: Corpus,
    columns: list[str],
    size: int,
    least: int,
    thesaurus: Thesaurus,
    *,
    no_merge: Collection[str] = (),
    keep_apart: Collection[str] = (),
    **others: object,
) -> tuple[pl.DataFrame, Sources, dict[str, object]]:
    if others:
        raise OptionError(f"--{min(others).replace('_', '-')} is for terms from the texts, not for keywords.")
    items, counts = keyword_counts(corpus, columns, thesaurus, no_merge, keep_apart)
    documents = counts.sum(axis=0)
    rows = np.argsort(-documents, kind="stable")[: min(size, int((documents >= least).sum()))]
    lines = {"thesaurus lines": len(thesaurus.replacements)} if thesaurus.replacements else {}
    return items[rows], Sources(corpus, counts[:, rows]), {"keywords": ", ".join(columns), **lines}

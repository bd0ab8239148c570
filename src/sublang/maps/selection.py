"""Chooses the terms that go on a map."""

from dataclasses import replace

import numpy as np
from polars import col
from scipy import sparse

from sublang import progress
from sublang.arrays import Ints, bounds, owners, ranges
from sublang.corpus import Corpus
from sublang.maps.limits import Limits, merging_sentences
from sublang.maps.naming import TermNaming
from sublang.networks.incidence import Incidence, Linking
from sublang.networks.provenance import Provenance
from sublang.options.maps import MapOptions
from sublang.options.terms import TermOptions
from sublang.terms.extraction import terms_of
from sublang.terms.ranking.subjects import IS_SUBJECT, MERIT
from sublang.terms.result import Terms
from sublang.terms.termbase.synonyms import suggest_synonyms
from sublang.text.concordance import outermost
from sublang.text.tokens import TaggedTokens, corpus_of
from sublang.text.uses import Located, Uses

_POOL = 6  # times the map's size
_ROUNDS = 4
_CHOICES = {
    "default": "by how often they occur, recur within documents and appear in titles, and by how specific they are "
    "to the field, leaving out general research words and fragments of longer terms",
    "plsa": "by unithood and topic-based termhood (Van Eck et al., 2010)",
    "documents": "by unithood and document-based termhood (Van Eck et al., 2010)",
    "frequency": "by unithood and frequency (Van Eck et al., 2010)",
    "c-value-keyness": "by C-value and keyness",
}
_REFERENCES = {
    "Van Eck et al., 2010": "Van Eck, N. J., Waltman, L., Noyons, E. C. M., & Buter, R. K. (2010). Automatic term "
    "identification for bibliometric mapping. Scientometrics, 82(3), 581–596."
}


def term_items(source: Terms | Corpus | TaggedTokens, options: MapOptions) -> tuple[Incidence, Linking, Provenance]:
    limits = Limits.of(options, len(source.corpus if isinstance(source, Terms) else corpus_of(source)))
    if isinstance(source, Terms):
        _refuse_for_ready(source, options)
        terms, method = source, source.options.method
    else:
        terms, method = terms_of(source, replace(options, min_documents=limits.min_documents)), options.method
    progress.report("Choosing terms")
    rows, uses, notes = _chosen(terms, _ranked(terms, method, limits.min_documents), limits)
    incidence = Incidence(terms.ranked["term", "forms"][rows], uses.counts(), terms.corpus, uses.examples)
    nested, is_binary = _nested_pairs(terms, rows), options.counting == "binary"

    def linking(documents: Ints | None) -> sparse.csr_array:
        weights = incidence.co_occurrences(documents, binary=is_binary)
        return sparse.csr_array(weights - weights.multiply(nested))

    choice = (
        "Noun phrases were extracted from the titles and texts. Of those that occur in at least "
        f"{limits.min_documents} documents, {len(rows):,} terms were selected {_CHOICES[method]}. A use inside a "
        "longer selected term was counted for the longer term only."
    )
    provenance = Provenance(
        "terms",
        (choice, *merging_sentences(terms.phrases.vocabulary.lexicon.merging, terms.thesaurus.replacements)),
        f"Co-occurrence within documents, with {options.counting} counting,",
        is_binary,
        TermNaming(terms.language),
        {**terms.settings, "minimum documents": limits.min_documents, "counting": options.counting},
        terms.ranking_notes + notes,
        terms.thesaurus.replacements,
        _REFERENCES,
        terms.thesaurus.named_clusters(),
        synonyms=tuple(suggest_synonyms(terms.clues[rows], uses, terms.language, by_context=False).rows()),
    )
    return incidence, linking, provenance


def _refuse_for_ready(terms: Terms, options: MapOptions) -> None:
    unused = options.given(TermOptions).keys() - {"seed", "min_documents"}
    options.refuse(unused, "applies when terms are extracted, and these are ready. Give it to extract_terms.")
    least = terms.options.min_documents or 1
    if (options.min_documents or least) < least:
        options.refuse(["min_documents"], f"is below the {least} that these terms were extracted with.")


def _ranked(terms: Terms, method: str, min_documents: int) -> Ints:
    """The rows of the terms that qualify, best first."""
    eligible = terms.clues["documents"].to_numpy() >= min_documents
    if method != "default":
        return np.flatnonzero(eligible)
    eligible &= terms.are(IS_SUBJECT | col("named"))
    merit = terms.clues.select(MERIT).to_series().to_numpy()[eligible]
    return np.flatnonzero(eligible)[np.argsort(-merit.round(6), kind="stable")]


def _chosen(terms: Terms, qualifying: Ints, limits: Limits) -> tuple[Ints, Uses, tuple[str, ...]]:
    """Rows of the terms table, their uses (numbered by place in those rows) that lie inside no other's, and notes."""
    ranked = qualifying[: _POOL * limits.size]
    pool = terms.uses_of(ranked, but_hidden=True).kept()
    alive = np.ones(len(ranked), dtype=bool)
    # Taking a longer term can leave a shorter one with too few uses of its own, and free its place.
    for _ in range(_ROUNDS):
        chosen = np.flatnonzero(alive)[: limits.size]
        is_weak = pool.of_items(chosen).changed(outermost).documents() < limits.min_documents
        if not is_weak.any():
            break
        alive[chosen[is_weak]] = False
    chosen, fragments = chosen[~is_weak], terms.ranked["term"].gather(ranked[~alive])
    notes = limits.notes("terms", len(chosen), len(qualifying) - len(fragments) - len(chosen))
    if len(fragments):
        notes += (
            f"Left out, with fewer than {limits.min_documents} documents outside longer terms: "
            f"{'; '.join(fragments[:5])}{f' and {len(fragments) - 5:,} more' if len(fragments) > 5 else ''}.",
        )
    return ranked[chosen], pool.of_items(chosen).changed(outermost).kept(), notes


def _nested_pairs(terms: Terms, rows: Ints) -> sparse.csr_array:
    """Term × term: true where one is written inside the other."""
    ends = np.hstack(list(terms.uses_of(rows).shards.map(_nested_items, step="Choosing terms")))
    pairs = sparse.coo_array((np.ones(ends.shape[1]), tuple(ends)), (len(rows), len(rows)))
    return sparse.csr_array(pairs + pairs.T) > 0


def _nested_items(shard: Located) -> Ints:
    uses = shard[1]
    # In text order the longest comes first, so the uses inside one follow it.
    count = np.searchsorted(uses.start, uses.last, side="right") - np.arange(len(uses)) - 1
    outer, inner = owners(bounds(count)), ranges(np.arange(len(uses)) + 1, count)
    is_inside = uses.last[inner] <= uses.last[outer]
    pairs = np.unique(uses.item[inner[is_inside]].astype(np.int64) << 32 | uses.item[outer[is_inside]])
    return np.array([pairs >> 32, pairs & (2**32 - 1)])

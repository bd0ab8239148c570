"""The keywords that authors chose, counted by document."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import bounds, encode, owners
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.maps.keyword_variants import keyword_language, merged_keywords
from sublang.maps.limits import Limits, merging_sentences
from sublang.maps.naming import TermNaming
from sublang.networks.incidence import Incidence, Linking
from sublang.networks.provenance import Provenance
from sublang.options.maps import MapOptions
from sublang.options.terms import TermOptions
from sublang.terms.thesaurus import Thesaurus
from sublang.terms.variants.vocabulary import MERGES

_USED = {"thesaurus", "stop_terms", "no_merge", "keep_apart", "min_documents", "seed"}


def keyword_items(corpus: Corpus, options: MapOptions) -> tuple[Incidence, Linking, Provenance]:
    options.refuse(options.given(TermOptions).keys() - _USED, "is for terms from the texts, not for keywords.")
    options.refuse(["counting"], "is for terms from the texts. A document has each keyword once.")
    given = options.keywords
    columns = ["keywords"] if isinstance(given, bool) else [given] if isinstance(given, str) else list(given)
    limits, thesaurus = Limits.of(options, len(corpus)), Thesaurus.of(options.thesaurus, options.stop_terms)
    items, counts, language = _keyword_counts(corpus, columns, thesaurus, options)
    documents = counts.sum(axis=0)
    qualifying = np.argsort(-documents, kind="stable")[: int((documents >= limits.min_documents).sum())]
    rows, lines = qualifying[: limits.size], thesaurus.replacements
    incidence = Incidence(items[rows], counts[:, rows], corpus)
    choice = f"It shows the {len(rows):,} commonest keywords that occur in at least {limits.min_documents} documents."
    provenance = Provenance(
        "keywords",
        (choice, *merging_sentences(set(MERGES) - set(options.no_merge), lines)),
        "Co-occurrence within documents, with binary counting,",
        naming=TermNaming(language),
        settings={"keywords": ", ".join(columns), "minimum documents": limits.min_documents, "counting": "binary"}
        | ({"thesaurus lines": len(lines)} if lines else {}),
        notes=limits.notes("keywords", len(rows), len(qualifying) - len(rows)),
        thesaurus=lines,
        cluster_names=thesaurus.named_clusters(),
    )
    return incidence, incidence.co_occurrences, provenance


def _keyword_counts(
    corpus: Corpus, columns: list[str], thesaurus: Thesaurus, options: MapOptions
) -> tuple[pl.DataFrame, sparse.csr_array, str]:
    """Each keyword's `term` and `forms`, document × keyword, and the language."""
    # Web of Science turns "Industry 4.0" into the keywords "Industry 4" and "0".
    lists = (
        pl.select(pl.concat_list(map(corpus.labels, columns)))
        .to_series()
        .list.eval(pl.element().filter(~pl.element().str.contains(r"^\W*\d?\W*$")))
    )
    number, written = encode(lists.explode(empty_as_null=False))
    if not len(number):
        raise TooLittleTextError(
            f"No document has anything in column '{' or '.join(columns)}'. Export them with their keywords."
        )
    language = keyword_language(written, corpus, options)
    items, rows = merged_keywords(written, np.bincount(number), language, corpus, thesaurus, options)
    item, document = rows[number], owners(bounds(lists.list.len().to_numpy()))
    pairs = document[item >= 0], item[item >= 0]
    present = sparse.coo_array((np.ones(len(pairs[0]), dtype=bool), pairs), (len(corpus), items.height))
    return items, present.tocsr().astype(np.int32), language.code

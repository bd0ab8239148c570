"""Names each cluster by the terms of its papers."""

from dataclasses import replace

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.errors import LanguageError, TooLittleTextError
from sublang.maps.naming import TermNaming
from sublang.networks.incidence import Incidence
from sublang.networks.naming import picks_out
from sublang.networks.profiles import main_clusters
from sublang.networks.result import NetworkMap
from sublang.options.reading import LanguageOptions
from sublang.options.terms import TermOptions
from sublang.terms.extraction import terms_of
from sublang.terms.ranking.subjects import IS_SUBJECT
from sublang.text.main_language import choose_language

_MOST_PAPERS = 3000
_MOST_ABSTRACTS = 500
_CONSIDERED = 60
_TOP_TERMS = 8


def with_topics(found: NetworkMap, incidence: Incidence, options: LanguageOptions) -> NetworkMap:
    """Its clusters get `top_terms`, and a name made of them unless the user gave one."""
    main = main_clusters(incidence, found.table["cluster"].to_numpy()).tocoo()
    rows, clusters = _sample(incidence.facts, main.row, main.col)
    has_abstracts = len(rows) <= _MOST_ABSTRACTS
    try:
        papers = _texts(incidence.corpus.of_rows(rows), has_abstracts)
        choice = choose_language(papers, options)
        labels, present = _terms(papers, options)
    except (LanguageError, TooLittleTextError) as error:
        if options.spacy_model:
            raise
        reason = f". {error}" if isinstance(error, LanguageError) else ", since their papers have too little text."
        return replace(
            found,
            clusters=found.clusters.with_columns(top_terms=pl.lit([], pl.List(pl.String))),
            notes=(*found.notes, f"Clusters are named after their {found.provenance.plural}, not by terms{reason}"),
        )
    clusters = clusters[choice.is_kept]
    naming, names, leading = TermNaming(choice.language), list[str](), []
    for number, fallback in found.clusters["cluster", "name"].iter_rows():
        belongs = clusters == number
        telling = _telling(labels, present, belongs, naming)
        leading.append(labels[telling].to_list())
        # A term names one cluster, so that the names tell them apart.
        taken = [naming.framed(name) for name in (*names, *found.given_names.values())]
        free = telling[[not any(naming.framed(term) in name for name in taken) for term in leading[-1]]]
        name = naming.name(labels[free].to_list(), present[:, free], belongs) if len(free) else fallback
        names.append(found.given_names.get(number) or name)
    fields = "titles, keywords and abstracts" if has_abstracts else "titles and keywords"
    sample = f" (a sample of {len(rows):,})" if len(rows) < main.nnz else ""
    paragraph, _, sources = found.methods.partition("\n\n")
    return replace(
        found,
        clusters=found.clusters.with_columns(name=pl.Series(names), top_terms=pl.Series(leading, dtype=pl.List(str))),
        notes=(*found.notes, *(f"In naming the clusters, {note}" for note in choice.notes)),
        methods=f"{paragraph} Clusters were named by the noun phrases that best set apart the {fields} of their "
        f"documents{sample}.\n\n{sources}",
    )


def _sample(facts: pl.DataFrame, rows: Ints, clusters: Ints) -> tuple[Ints, Ints]:
    """Large clusters give equally many papers, and small ones all theirs. The documents' order plays no part."""
    papers = pl.DataFrame({"row": rows, "cluster": clusters, "title": facts["title"][rows], "id": facts["id"][rows]})
    turn = pl.int_range(pl.len()).over("cluster")
    papers = papers.sort(pl.col("title").hash(), "id").sort(turn, "cluster").head(_MOST_PAPERS).sort("row")
    return papers["row"].to_numpy(), papers["cluster"].to_numpy()


def _texts(papers: Corpus, has_abstracts: bool) -> Corpus:
    keywords = papers.labels("keywords").list.join(". ")
    text = papers.table["text"].str.head(3000) + "\n\n" + keywords if has_abstracts else keywords
    # Old records are in capitals, which would pass for acronyms.
    own = pl.all()
    calm = pl.when(own == own.str.to_uppercase()).then(own.str.to_lowercase()).otherwise(own)
    return Corpus.from_frame(pl.DataFrame({"title": papers.facts["title"], "text": text}).select(calm))


def _terms(papers: Corpus, options: LanguageOptions) -> tuple[pl.Series, sparse.csc_array]:
    """The terms that can name a subject, and paper × term."""
    wanted = TermOptions(**options.given(LanguageOptions), min_documents=2, executor=options.executor)
    terms = terms_of(papers, wanted)
    if not len(rows := np.flatnonzero(terms.are(IS_SUBJECT))):
        raise TooLittleTextError
    return terms.ranked["term"][rows], sparse.csc_array(terms.uses_of(rows).counts() > 0, dtype=np.int32)


def _telling(labels: pl.Series, present: sparse.csc_array, belongs: np.ndarray, naming: TermNaming) -> Ints:
    """The terms that pick out these papers, the best first."""
    own = np.flatnonzero(present.T @ belongs.astype(np.int32) >= np.clip(belongs.sum(), 1, 2))
    if not len(own):
        return own
    measure = picks_out(present[:, own], belongs)
    best = np.argsort(-measure.round(9), kind="stable")[:_CONSIDERED]
    telling: Ints = own[best][naming.order(labels[own[best]].to_list(), measure[best])[:_TOP_TERMS]]
    return telling

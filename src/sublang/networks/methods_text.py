"""The paragraph that describes a map in a paper."""

from collections.abc import Iterator

import sublang
from sublang.corpus import Corpus
from sublang.networks.arrangement import Arrangement
from sublang.networks.result import NetworkMap
from sublang.networks.stability import RESAMPLES
from sublang.results import counted

_DATABASES = {
    "wos": "Web of Science", "scopus": "Scopus", "dimensions": "Dimensions", "lens": "Lens", "ieee": "IEEE Xplore",
    "openalex": "OpenAlex", "medline": "PubMed", "pubmed": "PubMed", "cnki": "CNKI",
}  # fmt: skip
_REFERENCES = {
    "Van Eck & Waltman, 2009": "Van Eck, N. J., & Waltman, L. (2009). How to normalize cooccurrence data? An analysis "
    "of some well-known similarity measures. Journal of the American Society for Information Science and Technology, "
    "60(8), 1635–1651.",
    "Waltman et al., 2010": "Waltman, L., Van Eck, N. J., & Noyons, E. C. M. (2010). A unified approach to mapping "
    "and clustering of bibliometric networks. Journal of Informetrics, 4(4), 629–635.",
    "Traag et al., 2019": "Traag, V. A., Waltman, L., & Van Eck, N. J. (2019). From Louvain to Leiden: guaranteeing "
    "well-connected communities. Scientific Reports, 9, 5233.",
}


def methods_text(found: NetworkMap, how: Arrangement) -> str:
    paragraph = " ".join([*_network_sentences(found), *_arrangement_sentences(found, how)])
    references = {**_REFERENCES, **found.provenance.references}
    return "\n\n".join([paragraph, *sorted(entry for cited, entry in references.items() if cited in paragraph)])


def _network_sentences(found: NetworkMap) -> Iterator[str]:
    made, links = f"The map was made with sublang {sublang.__version__}", counted(found.weights.nnz // 2, "link")
    if found.incidence is None:
        yield f"{made} from a network of {len(found):,} items and {links}."
    else:
        yield f"{made} from {documents_phrase(found.incidence.corpus)}."
        yield from found.provenance.sentences
        yield f"{found.provenance.linked_by} gave {links}."


def _arrangement_sentences(found: NetworkMap, how: Arrangement) -> Iterator[str]:
    plural = found.provenance.plural
    if how.placing or how.grouping:
        yield "Link weights were normalised by association strength (Van Eck & Waltman, 2009)."
    if placing := how.placing:
        starts = f", the best of {placing.starts} starts" if (placing.starts or 0) > 1 else ""
        yield (
            f"The layout is the VOS mapping with attraction {placing.attraction:g} and repulsion "
            f"{placing.repulsion:g} (Waltman et al., 2010){starts}."
        )
    if grouping := how.grouping:
        yield (
            f"The Leiden algorithm (Traag et al., 2019) found {found.clusters.height} clusters under the constant "
            f"Potts model, with resolution {grouping.resolution:g}, minimum cluster size "
            f"{grouping.min_size} and random seed {grouping.seed}."
        )
    if how.footing:
        yield "The search started from an earlier version of the map, to which the result was aligned."
    if how.central.any():
        central = ", ".join(found.labels.filter(how.central))
        yield f"{plural.capitalize()} found in most documents ({central}) were placed afterwards."
    if "stability" in found.table:
        yield (
            f"In {RESAMPLES} bootstrap samples of the documents, {plural} stayed in their cluster "
            f"{found.table['stability'].to_numpy().mean():.0%} of the time."
        )


def documents_phrase(corpus: Corpus) -> str:
    years = corpus.facts["year"]
    text = counted(len(corpus), "document")
    if years.count():
        text += " published in " + "–".join(dict.fromkeys([str(years.min()), str(years.max())]))
    used = (file for file in corpus.account if file.kept or file.merged)
    names = dict.fromkeys(_DATABASES.get(file.format.split("-")[0]) for file in used)
    if names and None not in names:
        text += f", exported from {' and '.join(map(str, names))}"
    if merged := sum(file.merged for file in corpus.account):
        text += f", after merging {counted(merged, 'duplicate record')}"
    return text

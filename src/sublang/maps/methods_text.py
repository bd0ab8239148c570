"""The paragraph that describes a map in a paper."""

from collections.abc import Mapping
from typing import Any

import sublang
from sublang.maps.result import Sources, TermMap

_DATABASES = {
    "wos": "Web of Science", "scopus": "Scopus", "dimensions": "Dimensions", "lens": "Lens", "ieee": "IEEE Xplore",
    "openalex": "OpenAlex", "medline": "PubMed", "pubmed": "PubMed", "cnki": "CNKI",
}  # fmt: skip
_REFERENCES = {
    "Van Eck & Waltman, 2009": "Van Eck, N. J., & Waltman, L. (2009). How to normalize cooccurrence data? An analysis "
    "of some well-known similarity measures. Journal of the American Society for Information Science and Technology, "
    "60(8), 1635–1651.",
    "Van Eck et al., 2010": "Van Eck, N. J., Waltman, L., Noyons, E. C. M., & Buter, R. K. (2010). Automatic term "
    "identification for bibliometric mapping. Scientometrics, 82(3), 581–596.",
    "Waltman et al., 2010": "Waltman, L., Van Eck, N. J., & Noyons, E. C. M. (2010). A unified approach to mapping "
    "and clustering of bibliometric networks. Journal of Informetrics, 4(4), 629–635.",
    "Traag et al., 2019": "Traag, V. A., Waltman, L., & Van Eck, N. J. (2019). From Louvain to Leiden: guaranteeing "
    "well-connected communities. Scientific Reports, 9, 5233.",
}
_CHOICES = {
    "default": "by how often they occur, recur within documents and appear in titles, and by how specific they are "
    "to the field, leaving out general research words and fragments of longer terms",
    "plsa": "by unithood and topic-based termhood (Van Eck et al., 2010)",
    "documents": "by unithood and document-based termhood (Van Eck et al., 2010)",
    "frequency": "by unithood and frequency (Van Eck et al., 2010)",
    "c-value-keyness": "by C-value and keyness",
}


def methods_text(field_map: TermMap) -> str:
    settings: Mapping[str, Any] = field_map.settings
    links = field_map.weights.nnz // 2
    sentences = [f"The map was made with sublang {sublang.__version__}"]
    if field_map.sources is None:
        sentences[0] += f" from a network of {len(field_map):,} items and {links:,} links."
    else:
        sentences[0] += f" from {_documents(field_map.sources)}."
        least = f"occur in at least {settings['minimum documents']} documents"
        if "keywords" in settings:
            sentences.append(f"It shows the {len(field_map):,} commonest keywords that {least}.")
        else:
            sentences.append(
                f"Noun phrases were extracted from the titles and texts. Of those that {least}, "
                f"{len(field_map):,} terms were selected {_CHOICES[settings['method']]}. A use inside a longer "
                "selected term was counted for the longer term only."
            )
        if settings.get("merged"):
            sentences.append(f"Variants were merged ({settings['merged']}).")
        if "thesaurus lines" in settings:
            sentences.append(f"A thesaurus with {settings['thesaurus lines']:,} entries was applied.")
        sentences.append(f"Co-occurrence within documents, with {settings['counting']} counting, gave {links:,} links.")
    if "attraction" in settings or "resolution" in settings:
        sentences.append("Link weights were normalised by association strength (Van Eck & Waltman, 2009).")
    if "attraction" in settings:
        sentences.append(
            f"The layout is the VOS mapping with attraction {settings['attraction']:g} and repulsion "
            f"{settings['repulsion']:g} (Waltman et al., 2010)."
        )
    if "resolution" in settings:
        sentences.append(
            f"The Leiden algorithm (Traag et al., 2019) found {field_map.clusters.height} clusters under the constant "
            f"Potts model, with resolution {settings['resolution']:g}, minimum cluster size "
            f"{settings['minimum cluster size']} and random seed {settings['seed']}."
        )
    if "placed afterwards" in settings:
        sentences.append(f"Terms found in most documents ({settings['placed afterwards']}) were placed afterwards.")
    if "resamples" in settings:
        sentences.append(
            f"In {settings['resamples']} bootstrap samples of the documents, terms stayed in their cluster "
            f"{field_map.table['stability'].to_numpy().mean():.0%} of the time."
        )
    paragraph = " ".join(sentences)
    return "\n\n".join([paragraph, *sorted(entry for cited, entry in _REFERENCES.items() if cited in paragraph)])


def _documents(sources: Sources) -> str:
    corpus = sources.corpus
    years = corpus.facts["year"]
    text = f"{len(corpus):,} documents"
    if years.count():
        text += f" published in {years.min()!s}" + f"–{years.max()!s}" * (years.min() != years.max())
    names = dict.fromkeys(_DATABASES.get(file.format.split("-")[0]) for file in corpus.account if file.kept)
    if names and None not in names:
        text += f", exported from {' and '.join(map(str, names))}"
    merged = sum(file.merged for file in corpus.account)
    return text + f", after merging {merged:,} duplicate record{'s' * (merged > 1)}" * (merged > 0)

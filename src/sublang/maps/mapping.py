"""From documents, terms or a network to a map."""

from dataclasses import replace

from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.maps.keywords import keyword_items
from sublang.maps.naming import TermNaming
from sublang.maps.result import TermMap
from sublang.maps.term_items import term_items
from sublang.networks.incidence import Incidence, Linking
from sublang.networks.mapmaking import map_of_incidence, map_of_network, refuse_too_many
from sublang.networks.network import Network
from sublang.networks.provenance import Provenance
from sublang.options.declaring import takes
from sublang.options.maps import ArrangementOptions, MapOptions
from sublang.terms.result import Terms
from sublang.text.main_language import in_main_language, naming_left_out
from sublang.text.tokens import TaggedTokens, corpus_of

MIN_DOCUMENTS = 6


@takes(MapOptions)
def term_map(source: Terms | Corpus | TaggedTokens | Network, options: MapOptions) -> TermMap:
    """Lay out and cluster the terms of a field, its `keywords` (True, or the names of columns), or a ready network.

    `terms` and `min_documents` scale with the corpus by default. Attraction is 2, repulsion 1 (0 for
    keywords) and resolution 1.
    Given documents, further options go to `extract_terms`.
    """
    if isinstance(source, Network):
        unused = options.given().keys() - options.given(ArrangementOptions).keys()
        options.refuse(unused, "needs documents, and a network has none.")
        return TermMap.of(map_of_network(source, options, Provenance("terms", naming=TermNaming())))
    incidence, linking, provenance = map_items(source, options)
    if options.keywords and (options.attraction, options.repulsion) == (None, None):
        # Keywords have few links each, and at a repulsion of 1 the loosest would fly far from the rest.
        options = replace(options, repulsion=0)
    return TermMap.of(map_of_incidence(incidence, linking, options, provenance))


def map_items(source: Terms | Corpus | TaggedTokens, options: MapOptions) -> tuple[Incidence, Linking, Provenance]:
    refuse_too_many(options.terms or 0, "terms")
    source = analysed(source, options)
    corpus = source.corpus if isinstance(source, Terms) else corpus_of(source)
    with naming_left_out(corpus):
        _refuse_too_few(corpus)
    return keyword_items(corpus, options) if options.keywords else term_items(source, options)


def analysed(source: Terms | Corpus | TaggedTokens, options: MapOptions) -> Terms | Corpus | TaggedTokens:
    """Keywords are often in another language than their text, so a map of them keeps every document."""
    return source if isinstance(source, Terms) or options.keywords else in_main_language(source, options)


def _refuse_too_few(corpus: Corpus) -> None:
    if len(corpus) < MIN_DOCUMENTS:
        raise TooLittleTextError(
            f"A map shows which terms share documents, so it needs at least {MIN_DOCUMENTS} documents, and better "
            f"100. The input has {len(corpus)}. Add more, or list the terms with `sublang terms`."
        )

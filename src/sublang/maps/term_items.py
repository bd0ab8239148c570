"""The terms of a map as items with documents. They are cached, since a new layout or resolution changes none."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import polars as pl
from scipy import sparse

from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.maps.limits import Limits, merging_sentences
from sublang.maps.naming import TermNaming
from sublang.maps.selection import Selection, select
from sublang.networks.incidence import Incidence, Linking
from sublang.networks.provenance import Provenance
from sublang.options.maps import MapOptions
from sublang.options.terms import TermOptions
from sublang.terms.extraction import terms_of
from sublang.terms.result import Terms
from sublang.terms.thesaurus import Thesaurus
from sublang.text.pipeline import workplace
from sublang.text.tokens import TaggedTokens, corpus_of
from sublang.text.uses import Uses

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
    corpus = source.corpus if isinstance(source, Terms) else corpus_of(source)
    if isinstance(source, Terms):
        _refuse_for_ready(source, options)
    choosing, is_binary = _Choosing(source, options, Limits.of(options, len(corpus))), options.counting == "binary"
    chosen = choosing.selection()
    incidence = Incidence(chosen.items, chosen.counts, corpus, choosing.examples)

    def linking(documents: Ints | None) -> sparse.csr_array:
        weights = incidence.co_occurrences(documents, binary=is_binary)
        return sparse.csr_array(weights - weights.multiply(chosen.nested))

    least = choosing.limits.min_documents
    choice = (
        f"Noun phrases were extracted from the titles and texts. Of those that occur in at least {least} documents, "
        f"{chosen.items.height:,} terms were selected {_CHOICES[str(chosen.settings['method'])]}. A use inside a "
        "longer selected term was counted for the longer term only."
    )
    provenance = Provenance(
        "terms",
        (choice, *merging_sentences(chosen.merging, chosen.replacements)),
        f"Co-occurrence within documents, with {options.counting} counting,",
        is_binary,
        TermNaming(str(chosen.settings["language"])),
        {**chosen.settings, "minimum documents": least, "counting": options.counting},
        chosen.notes,
        chosen.replacements,
        _REFERENCES,
        chosen.cluster_names,
        synonyms=chosen.synonyms,
    )
    return incidence, linking, provenance


@dataclass(frozen=True, eq=False)
class _Choosing:
    """The texts are gone through only for what the cache lacks."""

    source: Terms | Corpus | TaggedTokens
    options: MapOptions
    limits: Limits

    def selection(self) -> Selection:
        return workplace(self.options).remembered(partial(self._inputs, "selection"), lambda: self._selected[0])

    def examples(self, most: int) -> pl.DataFrame:
        inputs = partial(self._inputs, f"{most} examples")
        return workplace(self.options).remembered(inputs, lambda: self._selected[1].examples(most))

    @cached_property
    def _selected(self) -> tuple[Selection, Uses]:
        if isinstance(self.source, Terms):
            return select(self.source, self.limits)
        options = replace(self.options, min_documents=self.limits.min_documents)
        return select(terms_of(self.source, options), self.limits)

    def _inputs(self, wanted: str) -> object:
        given = self.options.given(TermOptions)
        if not isinstance(self.source, Corpus) or given.keys() & {"spacy_model", "reference", "learn_from"}:
            return None  # These have no digest.
        thesaurus = Thesaurus.of(given.pop("thesaurus", None), given.pop("stop_terms", ()))
        edits = [*thesaurus.replacements.items()], thesaurus.named_clusters(), sorted(thesaurus.coined)
        apart = [sorted(given.pop(name, ())) for name in ("no_merge", "keep_apart")]
        return wanted, self.source.digest, self.source.notes, self.limits, edits, apart, given


def _refuse_for_ready(terms: Terms, options: MapOptions) -> None:
    unused = options.given(TermOptions).keys() - {"seed", "min_documents"}
    options.refuse(unused, "applies when terms are extracted, and these are ready. Give it to extract_terms.")
    least = terms.options.min_documents or 1
    if (options.min_documents or least) < least:
        options.refuse(["min_documents"], f"is below the {least} that these terms were extracted with.")

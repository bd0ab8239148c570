"""What a source of items says about them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from sublang.networks.naming import Naming


@dataclass(frozen=True, eq=False)
class Provenance:
    """`sentences` and `linked_by` go into the methods paragraph. `settings` are only ever shown."""

    plural: str = "items"
    sentences: tuple[str, ...] = ()
    linked_by: str = "Co-occurrence within documents"
    is_binary: bool = True  # whether a link's weight is the number of documents that have both ends
    naming: Naming = field(default_factory=Naming)
    settings: Mapping[str, object] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    thesaurus: Mapping[str, str] = field(default_factory=dict)
    references: Mapping[str, str] = field(default_factory=dict)  # in full, by how `sentences` cite them
    cluster_names: Mapping[str, Collection[str]] = field(default_factory=dict)  # the items of each named cluster
    singular: str = ""  # needed only if it is not `plural` without its s
    synonyms: tuple[tuple[str, str, str], ...] = ()  # suggested: an item, another to merge into it, and the reason
    short_labels: Mapping[str, str] = field(default_factory=dict)  # drawn in place of long names
    title: str = ""  # of the page
    link_meaning: str = ""  # ends "Two items are linked when …"
    are_cited: bool = False  # whether an item's documents are those that cite it
    are_documents: bool = False  # whether each item is a document

    @property
    def noun(self) -> str:
        return self.singular or self.plural.removesuffix("s")

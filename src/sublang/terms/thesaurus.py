"""The user's own say on which terms are merged, renamed or dropped."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import compress
from os import PathLike

import numpy as np

from sublang.arrays import Hashes
from sublang.errors import OptionError, SublangError
from sublang.terms.uses.phrases import Phrasebook, keys_apart
from sublang.terms.variants.edits import DROPPED, Edits, Pairs
from sublang.terms.variants.keys import Renames
from sublang.text.languages import Language


@dataclass(frozen=True)
class Thesaurus:
    """Each label's replacement. An empty replacement drops the term. A label stands for all its variants.

    `cluster_names` has the terms of each named cluster, by which a map finds that cluster again.
    """

    replacements: Mapping[str, str]
    cluster_names: Mapping[str, Collection[str]] = field(default_factory=dict)
    # Labels that were themselves given as new names, so that no text need have them.
    coined: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    @classmethod
    def of(cls, given: object, stop_terms: Collection[str] | PathLike[str] = ()) -> "Thesaurus":
        replacements = given.replacements if isinstance(given, Thesaurus) else given or {}
        if not isinstance(replacements, Mapping) or isinstance(stop_terms, str | PathLike):
            raise OptionError("A thesaurus is a mapping, and stop terms are a list. For a file, use sublang.load.")
        lines = {label: new or "" for label, new in replacements.items()} | dict.fromkeys(stop_terms, "")
        return cls(lines, given.cluster_names, given.coined) if isinstance(given, Thesaurus) else cls(lines)

    def then(self, later: "Thesaurus") -> "Thesaurus":
        """A later line that turns an earlier one round takes its place."""
        back = {(new.casefold(), old.casefold()) for old, new in later.replacements.items()}
        lines = {old: new for old, new in self.replacements.items() if (old.casefold(), new.casefold()) not in back}
        clusters = {**self.cluster_names, **later.cluster_names}
        return Thesaurus({**lines, **later.replacements}, clusters, self.coined | later.coined)

    def named_clusters(self) -> dict[str, list[str]]:
        """The terms of each named cluster, as they are called after the replacements."""
        return {
            name: [new for term in terms if (new := self.replacements.get(term, term))]
            for name, terms in self.cluster_names.items()
        }


def pairs_apart(phrasebook: Phrasebook, keep_apart: Collection[str]) -> Pairs:
    forms, language = list(keep_apart), phrasebook.vocabulary.lexicon.language
    return Pairs(phrasebook.keys_of(forms), keys_apart(forms, language)) if forms else Pairs()


def edits_for(
    phrasebook: Phrasebook, thesaurus: Thesaurus, apart: Pairs | None = None
) -> tuple[Edits, tuple[str, ...]]:
    """The changes as keys, and a note on labels that occur nowhere, which may be mistyped."""
    phrases, apart = [phrase for pair in thesaurus.replacements.items() for phrase in pair], apart or Pairs()
    if not phrases:
        return Edits(apart=apart), ()
    keys, is_written, _ = phrasebook.looked_up(phrases)
    edits = edits_of_keys(phrases, keys, apart, phrasebook.vocabulary.lexicon.language)
    labels = [label for label in phrases[::2] if label not in thesaurus.coined]
    # Looking for variants takes another pass over the texts, which a label that is there as typed does not need.
    unseen = list(compress(labels, ~is_written[::2]))
    absent = list(compress(unseen, ~phrasebook.are_used(unseen))) if unseen else []
    note = (
        f"{len(absent):,} of your {len(labels):,} thesaurus labels and stop terms do not occur: {'; '.join(absent[:8])}"
    )
    return edits, (note + (" …" if len(absent) > 8 else "."),) if absent else ()


def edits_of_keys(phrases: list[str], keys: Hashes, apart: Pairs, language: Language) -> Edits:
    """`phrases` has each label and then its replacement."""
    own = keys_apart(phrases, language)
    numbers = np.where(np.isin(own, apart.new), own, keys).tolist()
    steps = {old: new for old, new in zip(numbers[::2], numbers[1::2], strict=True) if old not in (new, DROPPED)}
    name_of = dict(zip(numbers, phrases, strict=True))
    renames = {}
    for old, new in steps.items():
        path = [old]
        while new in steps:
            if new in path:
                circle = " → ".join(name_of[key] for key in [*path, new])
                raise SublangError(f"The thesaurus goes in a circle: {circle}. Remove one of those lines.")
            path.append(new)
            new = steps[new]
        renames[old] = new
    labels = {
        key: label
        for key, label in zip(numbers[1::2], phrases[1::2], strict=True)
        if key != DROPPED and key not in renames
    }
    old_keys, new_keys, wanted = (np.array(list(some), dtype=np.uint64) for some in (renames, renames.values(), labels))
    return Edits(Renames(old_keys, new_keys), wanted, apart, labels)

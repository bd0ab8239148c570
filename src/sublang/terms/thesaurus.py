"""The user's own say on which terms are merged, renamed or dropped."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from os import PathLike

import numpy as np

from sublang.errors import OptionError, SublangError
from sublang.terms.candidates import Edits
from sublang.terms.vocabulary import Vocabulary
from sublang.text.concordance import Spans


@dataclass(frozen=True)
class Thesaurus:
    """Each label's replacement. An empty replacement drops the term. A label stands for all its variants."""

    replacements: Mapping[str, str]

    @classmethod
    def of(cls, given: "Thesaurus | Mapping[str, str] | None", stop_terms: Collection[str] = ()) -> "Thesaurus":
        replacements = given.replacements if isinstance(given, Thesaurus) else given or {}
        if not isinstance(replacements, Mapping) or isinstance(stop_terms, str | PathLike):
            raise OptionError("A thesaurus is a mapping, and stop terms are a list. For a file, use sublang.load.")
        return cls({label: new or "" for label, new in replacements.items()} | dict.fromkeys(stop_terms, ""))


@dataclass(frozen=True)
class Verdicts:
    """Terms that the user accepted or rejected, for the ranking to learn from."""

    accepted: Collection[str]
    rejected: Collection[str] = ()


def hidden_uses(vocabulary: Vocabulary, thesaurus: Thesaurus) -> tuple[Spans, tuple[str, ...]]:
    """Where the dropped terms occur, and a note on labels that occur nowhere, which may be mistyped."""
    labels = list(thesaurus.replacements)
    if not labels:
        return Spans.joined([]), ()
    uses, keys = vocabulary.find(labels), vocabulary.keys_of(labels)
    absent = [label for label, is_used in zip(labels, np.isin(keys, keys[uses.item]), strict=True) if not is_used]
    note = (
        f"{len(absent):,} of your {len(labels):,} thesaurus labels and stop terms do not occur: {'; '.join(absent[:8])}"
    )
    is_dropped = np.array([not thesaurus.replacements[label] for label in labels])
    return uses[is_dropped[uses.item]], (note + (" …" if len(absent) > 8 else "."),) * bool(absent)


def edits_for(
    vocabulary: Vocabulary, thesaurus: Thesaurus, keep_apart: Collection[str]
) -> tuple[Edits, dict[int, str]]:
    """The changes as keys, and the label that each replacement's key is to have."""
    pairs = list(thesaurus.replacements.items())
    if not pairs:
        return Edits(keep_apart=keep_apart), {}
    phrases = [phrase for pair in pairs for phrase in pair]
    keys = vocabulary.keys_of(phrases).tolist()
    as_written = dict(
        zip((form.casefold() for form in keep_apart), vocabulary.keys_apart(keep_apart).tolist(), strict=True)
    )
    keys = [
        as_written.get(phrase.casefold(), vocabulary.same_meaning.get(key, key))
        for phrase, key in zip(phrases, keys, strict=True)
    ]
    steps = {old: new for old, new in zip(keys[::2], keys[1::2], strict=True) if old != new}
    name_of = dict(zip(keys, phrases, strict=True))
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
    labels = {key: label for key, label in zip(keys[1::2], phrases[1::2], strict=True) if label}
    wanted = [phrase for label, replacement in pairs if replacement for phrase in (label, replacement)]
    return Edits(renames, wanted, keep_apart), labels

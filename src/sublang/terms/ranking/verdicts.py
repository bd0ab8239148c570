"""Terms that the user accepted or rejected."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from os import PathLike

import numpy as np
import polars as pl

from sublang.errors import OptionError, SublangError
from sublang.options.terms import TermOptions
from sublang.terms.uses.phrases import Phrasebook
from sublang.terms.variants.edits import Edits


@dataclass(frozen=True)
class Verdicts:
    """For the ranking to learn from. The edits apply when only the accepted terms are listed."""

    accepted: Collection[str]
    rejected: Collection[str] = ()
    replacements: Mapping[str, str] = field(default_factory=dict)  # new labels and merges, as thesaurus lines
    definitions: Mapping[str, str] = field(default_factory=dict)  # by term; an empty one removes what was found


def reviewed(options: TermOptions) -> Verdicts:
    """The verdicts whose edits apply."""
    return options.learn_from if options.accepted and isinstance(options.learn_from, Verdicts) else Verdicts(())


def with_verdicts(
    clues: pl.DataFrame,
    phrasebook: Phrasebook,
    edits: Edits,
    verdicts: Verdicts | Collection[str] | PathLike[str] | None,
) -> tuple[pl.DataFrame, tuple[str, ...]]:
    """Adds each candidate's `verdict`, with a note if some judged terms are not candidates."""
    if verdicts is None:
        return clues.with_columns(verdict=pl.lit("")), ()
    if isinstance(verdicts, str | PathLike):
        raise OptionError('`learn_from` is a list of terms. For a file, use sublang.load(path, kind="verdicts").')
    verdicts = verdicts if isinstance(verdicts, Verdicts) else Verdicts(verdicts)
    judged, keys = edits.renames(phrasebook.keys_of([*verdicts.accepted, *verdicts.rejected])), clues["key"].to_numpy()
    accepted, rejected = (np.isin(keys, own) for own in np.split(judged, [len(verdicts.accepted)]))
    if not accepted.any():
        raise SublangError("None of the accepted terms is a candidate in these documents, so nothing can be learned.")
    absent = int((~np.isin(judged, keys)).sum())
    notes = (f"{absent} of the {len(judged)} judged terms are not candidates here.",) if absent else ()
    return clues.with_columns(verdict=np.select([accepted, rejected], ["accepted", "rejected"], "")), notes


def with_own_definitions(
    columns: pl.DataFrame, keys: pl.Series, phrasebook: Phrasebook, edits: Edits, verdicts: Verdicts
) -> pl.DataFrame:
    """A definition that the user changed no longer has a document as its `definition_source`."""
    if not verdicts.definitions:
        return columns
    edited = edits.renames(phrasebook.keys_of(list(verdicts.definitions))).tolist()
    texts = dict(zip(edited, verdicts.definitions.values(), strict=True))
    own = pl.coalesce(pl.Series([texts.get(key) for key in keys], dtype=pl.String), "definition")
    return columns.with_columns(
        definition=own.replace("", None),
        definition_source=pl.when(own == pl.col("definition")).then("definition_source"),
    )

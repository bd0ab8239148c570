"""What every kind of name gives: which documents have which, and what was merged."""

from dataclasses import dataclass, field

import polars as pl
from scipy import sparse

from sublang.options.bibliometrics import NameOptions
from sublang.terms.thesaurus import Thesaurus


@dataclass(frozen=True)
class Merging:
    thesaurus: Thesaurus = field(default_factory=lambda: Thesaurus.of(None))
    is_on: bool = True

    @classmethod
    def of(cls, options: NameOptions) -> "Merging":
        return cls(Thesaurus.of(options.thesaurus), not options.keep_variants)


@dataclass(frozen=True, eq=False)
class Items:
    """No two items share a name. Their order, like all else here, does not depend on that of the documents."""

    table: pl.DataFrame  # `name` and `forms`, for each column of `counts`
    counts: sparse.csr_array  # document × item: 1, or for what is cited, the number of its references
    merges: pl.DataFrame  # `name`, `form`, `count`, `reason`

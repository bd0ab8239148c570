"""How many terms or keywords a map takes, and how that is told."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sublang.options.maps import MapOptions
from sublang.results import counted

MOST_BY_DEFAULT = 1000


@dataclass(frozen=True)
class Limits:
    size: int
    min_documents: int
    asked_for: int | None

    @classmethod
    def of(cls, options: MapOptions, documents: int) -> "Limits":
        """Whoever sets `min_documents` alone wants all that reach it."""
        usual = int(min(MOST_BY_DEFAULT, max(30, round(8 * documents**0.5, -1))))
        size = options.terms or (MOST_BY_DEFAULT if options.min_documents else usual)
        # Enough documents to place a term, but few enough to leave a choice of terms.
        least = round(min(1.0, usual / size) * max(documents**0.5 / 14, 3 * (documents >= 100)))
        return cls(size, options.min_documents or max(2, least - 2 if options.keywords else least), options.terms)

    def notes(self, plural: str, shown: int, left_over: int) -> tuple[str, ...]:
        if left_over:
            return (
                f"The map shows {shown:,} of the {shown + left_over:,} {plural} that qualify with "
                f"{self.min_documents} or more documents. `terms` sets how many.",
            )
        if self.asked_for and shown < self.asked_for:
            return (f"Only {shown:,} {plural} qualify, not the {self.size:,} asked for. Try a lower `min_documents`.",)
        return ()


def merging_sentences(kinds: Collection[str], thesaurus: Mapping[str, str]) -> tuple[str, ...]:
    merged = [f"Variants were merged ({', '.join(sorted(kinds))})."] if kinds else []
    entries = counted(len(thesaurus), "entry", "entries")
    return (*merged, *([f"A thesaurus with {entries} was applied."] if thesaurus else []))

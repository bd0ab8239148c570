"""What a user can choose about a network of authors, references or documents."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sublang.options.bibliometrics import NameOptions
from sublang.options.declaring import About
from sublang.options.maps import ArrangementOptions
from sublang.options.reading import LanguageOptions


@dataclass(frozen=True, kw_only=True)
class NetworkOptions(ArrangementOptions, NameOptions, LanguageOptions):
    analysis = "network"

    repulsion: Annotated[
        float | None,
        About("Its repulsion; the default depends on the kind. 0 spreads items evenly.", "X", is_rare=True),
    ] = None
    resolution: Annotated[
        float | None, About("Higher gives more clusters; the default depends on the kind.", "X", 0)
    ] = None
    items: Annotated[int | None, About("How many items. The default depends on the kind.", "N", 3)] = None
    min_documents: Annotated[int | None, About("The fewest documents that an item has or is cited by.", "N", 1)] = None
    counting: Annotated[
        Literal["full", "fractional"], About("Fractional divides a link among all who share its paper or reference.")
    ] = "full"
    max_per_document: Annotated[
        int | None,
        About(
            "A paper with more items makes no links: 25 authors or 50 institutions by default.", "N", 2, is_rare=True
        ),
    ] = None

"""What a user can choose about an overview."""

from dataclasses import dataclass
from typing import Annotated

from sublang.options.bibliometrics import NameOptions
from sublang.options.declaring import About


@dataclass(frozen=True, kw_only=True)
class OverviewOptions(NameOptions):
    analysis = "overview"

    reference_year: Annotated[
        int | None,
        About("Count ages up to this year, as of the export. Otherwise the latest document's.", "YEAR", 1, 9999),
    ] = None

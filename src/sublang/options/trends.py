"""What a user can choose about trends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from sublang.errors import OptionError
from sublang.options.declaring import About
from sublang.options.maps import MapOptions
from sublang.options.terms import TermOptions


@dataclass(frozen=True, kw_only=True)
class TrendOptions(TermOptions):
    analysis = "trends"

    periods: Annotated[
        str | int | Sequence[int] | None,
        About("The last year of each period but the last, such as 2010,2015. By default, of like size.", "YEARS"),
    ] = None
    terms: Annotated[int | None, About("How many terms. By default it grows with the corpus.", "N", 3)] = None
    keywords: bool | str | Sequence[str] = False
    resolution: Annotated[float, About("Higher gives more themes.", "X", 0)] = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        self.cuts()

    def cuts(self) -> list[int]:
        """The years of `periods`, in order."""
        if self.periods is None:
            return []
        written = str(self.periods) if isinstance(self.periods, str | int | float) else ",".join(map(str, self.periods))
        years = re.findall(r"[^\s,;]+", written)
        if not years or not all(re.fullmatch(r"[0-9]{4}", year) for year in years):
            raise OptionError(
                f"`periods` takes the years that end a period, not '{written}'. For example, 2010,2015 makes three "
                "periods: up to 2010, 2011–2015, and from 2016."
            )
        return sorted(set(map(int, years)))

    def for_map(self) -> MapOptions:
        """Those of a map with the same terms."""
        return MapOptions(
            **self.given(TermOptions),
            terms=self.terms,
            keywords=self.keywords,
            executor=self.executor,
            cache=self.cache,
        )

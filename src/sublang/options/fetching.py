"""Which works to fetch, and from where."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from sublang.options.declaring import About, Options
from sublang.options.reading import YearRange

SERVER_VARIABLE = "SUBLANG_OPENALEX_SERVER"


@dataclass(frozen=True, kw_only=True)
class FetchOptions(Options):
    years: YearRange = None
    filter: Annotated[Collection[str] | None, About("A filter of OpenAlex's, such as type:article.", "NAME:VALUE")] = (
        None
    )
    server: Annotated[
        str | None, About(f"The service's address; by default ${SERVER_VARIABLE}, or OpenAlex's.", "URL", is_rare=True)
    ] = None

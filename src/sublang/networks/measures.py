"""Which columns of the documents measure something, so that their mean is worth a colour."""

import re

import numpy as np
import polars as pl

from sublang.corpus import CORE_COLUMNS

# Numbers that name, date or locate a paper. A tumour's volume and a number of patients are measures.
_NAMES_A_PAPER = re.compile(
    r".*\b(?:ids?|identifier|doi|url|pmid|pmcid|pages?|numpages|code|zip|postcode|phone|date|timestamp|rank)\b.*"
    r"|.*(?:isbn|issn).*|.*\b(?:number|no|nr|num|link|record|key)|unnamed \d+|index|row"
    r"|(?:(?:journal|source|special|publication|pub|biblio) )?(?:vol|volume|issue|supplement|part|edition|month|day)"
    r"|start|end|chapter|version|[se]p"
)
_EXPORT_TAG = re.compile(r"[A-Z][A-Z\d]")
_ENOUGH_TO_JUDGE = 20


def as_numbers(column: pl.Series) -> pl.Series | None:
    """None unless every filled cell is a number."""
    if column.dtype == pl.String:
        filled = column.str.strip_chars().replace("", None)
        column = filled.str.replace(r"^(-?\d+),(\d{1,2})$", "${1}.${2}").cast(pl.Float64, strict=False)
        if column.count() < filled.count():
            return None
    return column.cast(pl.Float64).fill_nan(None) if column.dtype.is_numeric() else None


def measures_in(facts: pl.DataFrame) -> dict[str, pl.Series]:
    """The year, the citations, and each other column that is a measure and repeats none before it."""
    found = {"year": facts["year"].cast(pl.Float64)}
    if "citations" in facts and (cited := as_numbers(facts["citations"])) is not None:
        found["citations"] = cited
    for column in facts:
        if column.name in CORE_COLUMNS or column.name in found or _is_named_as_a_label(column.name):
            continue
        numbers = as_numbers(column)
        if numbers is None or not _varies(numbers) or _are_labels(numbers.drop_nulls()):
            continue
        if not any((numbers == seen).sum() == numbers.count() for seen in found.values()):
            found[column.name] = numbers
    return found


def _is_named_as_a_label(name: str) -> bool:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return bool(_EXPORT_TAG.fullmatch(name) or _NAMES_A_PAPER.fullmatch(" ".join(words)))


def _varies(numbers: pl.Series) -> bool:
    return 2 * numbers.count() >= len(numbers) and numbers.drop_nulls().n_unique() > 1


def _are_labels(numbers: pl.Series) -> bool:
    """Dates, row numbers and serial numbers, whatever their heading."""
    if not (numbers % 1 == 0).all():
        return False
    if (
        numbers.is_between(1800_00_00, 2100_00_00) & (numbers % 10_000 <= 1231) & (numbers % 100).is_between(1, 31)
    ).all():
        return True
    if len(numbers) < _ENOUGH_TO_JUDGE or numbers.n_unique() < 0.95 * len(numbers):
        return False
    low, middle, high = np.quantile(numbers.to_numpy(), [0, 0.5, 1])
    # Amounts spread over orders of magnitude, or are rounded. Serial numbers are alike in length.
    is_serial = low >= 100_000 and high < 10 * middle and (numbers % 10 == 0).sum() < len(numbers) / 2
    return bool(is_serial or high - low < 1.2 * len(numbers))

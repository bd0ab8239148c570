"""Rebuild the names of countries, regions and languages from pycountry, of whose 23 MB sublang needs little.

python tools/build_iso_names.py
"""

import gettext
from pathlib import Path

import polars as pl
import pycountry

PACKAGE = Path(__file__).parents[1] / "src" / "sublang"
TRANSLATED_INTO = ("de", "fr", "es", "pt", "it", "nl", "tr", "pl", "ru", "zh_CN", "ja", "ko")


def places() -> pl.DataFrame:
    """Of two countries with one spelling, the later is the likelier."""
    countries, rows = list(pycountry.countries), []
    for language in TRANSLATED_INTO:
        translate = gettext.translation("iso3166-1", pycountry.LOCALES_DIR, [language]).gettext
        rows += [("translation", one.alpha_2, translate(one.name)) for one in countries]
    for field in ("official_name", "common_name", "name"):
        rows += [(field, one.alpha_2, getattr(one, field, one.name)) for one in countries]
    rows += [("region", region.code, region.name) for region in pycountry.subdivisions]
    return pl.DataFrame(rows, ["kind", "code", "name"], orient="row")


def languages() -> pl.DataFrame:
    rows = [
        (code, one.name.partition(" (")[0])
        for one in pycountry.languages
        for code in (getattr(one, "alpha_2", None), one.alpha_3)
        if code not in (None, "und")
    ]
    return pl.DataFrame(rows, ["code", "name"], orient="row")


if __name__ == "__main__":
    for name, table in {"bibliometrics/iso-places": places(), "text/languages/iso-languages": languages()}.items():
        table.write_parquet(PACKAGE / f"{name}.parquet", compression_level=19, statistics=False)
        print(f"{name}: {table.height:,} rows")

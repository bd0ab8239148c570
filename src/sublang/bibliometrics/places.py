"""The ways in which countries and their regions are written."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import polars as pl

from sublang.bibliometrics.folding import folded

# Short names that the standard lacks, and the databases' own spellings. The first of each line is the name.
_SPELLINGS = """\
US United States|USA|U.S.A.|U.S.|US|EEUU
GB United Kingdom|UK|U.K.|England|Scotland|Wales|North Ireland|Northern Ireland|Great Britain
CN China|Peoples R China|PR China|P.R. China|P.R.C.|PRC|Mainland China
TW Taiwan|Republic of China|ROC|R.O.C.
KR South Korea|Korea|Republic of Korea|Korea (South)
KP North Korea
RU Russia
TR Turkey|Turkiye
CZ Czech Republic
DE Germany|Fed Rep Ger|Ger Dem Rep|West Germany|East Germany
AE United Arab Emirates|U Arab Emirates|UAE|U.A.E.
SA Saudi Arabia|KSA
CI Ivory Coast|Cote Ivoire
CD DR Congo|Dem Rep Congo|Democratic Republic Congo|Democratic Republic of Congo|Democratic Republic of the Congo|Zaire
CG Congo|Rep Congo
PS Palestine|Palestinian Territory|State of Palestine
PG Papua New Guinea|Papua N Guinea
BA Bosnia and Herzegovina|Bosnia & Herceg|Bosnia & Herzegovina
TT Trinidad and Tobago|Trinidad Tobago|Trinid & Tobago
DO Dominican Republic|Dominican Rep
CF Central African Republic|Cent Afr Republ
GQ Equatorial Guinea|Equat Guinea
KN Saint Kitts and Nevis|St Kitts & Nevi
LC Saint Lucia|St Lucia
AG Antigua and Barbuda|Antigua & Barbu
MK North Macedonia|Macedonia
CV Cape Verde
BN Brunei
MO Macao|Macau
SZ Eswatini|Swaziland
MM Myanmar|Burma
LY Libya|Libyan Arab Jamahiriya
VA Vatican City|Vatican
FM Micronesia
XK Kosovo
SU Soviet Union|USSR|LISSR|UKSSR|BESSR|ESSSR|LASSR|GESSR|ARSSR|AZSSR|KASSR|UZSSR|MOSSR
CS Czechoslovakia
YU Yugoslavia
YU_ Serbia and Montenegro|Serbia Monteneg"""
# Whose addresses often end in a state or province.
_FEDERATIONS = ("US", "CA", "AU")


@cache
def names_by_code() -> dict[str, str]:
    names = dict(_standard("common_name"))
    return names | {code: spellings[0] for code, spellings in _own_spellings().items()}


@cache
def countries_by_spelling() -> dict[str, str]:
    names = names_by_code()
    spellings = {name: code for code, name in _standard("translation")}
    # Spanish and Portuguese for Grenada, but far more often the city.
    del spellings["Granada"]
    for field in ("official_name", "common_name", "name"):
        spellings |= {name: code for code, name in _standard(field)}
    spellings |= {spelling: code for code, own in _own_spellings().items() for spelling in own}
    return {folded(spelling): names[code] for spelling, code in spellings.items()}


@cache
def countries_by_state() -> dict[str, str]:
    """By a state's folded name, or its code in capitals."""
    states = {"new england": "United States", "PEI": "Canada", "Ont": "Canada", "Alta": "Canada", "Que": "Canada"}
    for code in reversed(_FEDERATIONS):
        for region, name in _standard("region"):
            if region.startswith(code):
                states |= dict.fromkeys((folded(name), region[3:]), names_by_code()[code])
    return {state: country for state, country in states.items() if state not in ("victoria", "SA")}


@cache
def countries_by_region() -> dict[str, str]:
    """The provinces, which are often named after a city, that only one country has."""
    found = defaultdict(set)
    for region, written in _standard("region"):
        name = folded(written).removesuffix(" sheng").removesuffix(" shi")
        found[name].add(names_by_code()[region[:2]])
    return {name: min(countries) for name, countries in found.items() if len(countries) == 1 and len(name) > 4}


@cache
def _standard(kind: str) -> list[tuple[str, str]]:
    """The codes of ISO 3166, such as DE and DE-BY, each with a name of this kind."""
    table = pl.read_parquet(Path(__file__).with_name("iso-places.parquet").read_bytes())
    return table.filter(kind=kind).select("code", "name").rows()


def _own_spellings() -> dict[str, list[str]]:
    return {code: rest.split("|") for code, rest in (line.split(" ", 1) for line in _SPELLINGS.splitlines())}

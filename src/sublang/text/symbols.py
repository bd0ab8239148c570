"""Units and chemical formulas, which are written alike in every language."""

import polars as pl

from sublang.arrays import Bools, matches

_ELEMENT = (
    "A[cglmrstu]|B[aehikr]?|C[adeflmnorsu]?|D[bsy]|E[rsu]|F[elmr]?|G[ade]|H[efgos]?|I[nr]?|Kr?|L[airuv]|M[cdgnot]|"
    "N[abdehiop]?|O[gs]?|P[abdmortu]?|R[abefghnu]|S[bcegimnr]?|T[abcehilms]|U|V|W|Xe|Yb?|Z[nr]"
)
_UNIT = (
    r"^(?:[\d.]+-?)?(?:[kMGT]?Hz|[hkMG]Pa|[fpnμµumck]m|[pnμµumk]g|[nμµmd][lL]|[fpnμµm]s|dB[aAmi]?|[pnμµumkMGT][WVJ]h?|"
    r"[nμµum]Ah?|[nμµum]M|[kMGT]bps|[kMGT]B|[kMGT]?eV|[km]?Gy|m?Sv|kDa|kN|mmHg|[nμµum]?mol|ppm|ppb|rpm|bpm|kcal|km2|m[23]|min|sec)$"
)


def are_units(written: pl.Series) -> Bools:
    return matches(written, _UNIT)


def are_formulas(written: pl.Series) -> Bools:
    return matches(written, rf"^(?:(?:{_ELEMENT})\d*)+$")

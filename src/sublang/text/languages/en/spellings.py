"""British and American spellings."""

import polars as pl

_OUR = "arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|rig|rum|sav|tum|vap|vig"
_BRITISH = [
    (r"([a-z]{3})is(e|es|ed|er|ers|ing|able|ation|ations|ational)(?-u:\b)", "${1}iz${2}"),
    (r"lys(e|ed|er|ers|ing)(?-u:\b)", "lyz${1}"),
    (rf"({_OUR})our", "${1}or"),
    (r"(cent|met|lit|fib|theat|calib|tit)re(s?)(?-u:\b)", "${1}er${2}"),
    (r"(model|label|signal|travel|tunnel|channel|fuel|level|cancel|counsel|panel)l(ed|ing|er|or)", "${1}${2}"),
    (r"(h|p|an|c|f|gyn|pal|arch|(?-u:\b))ae(m|d|sth|sar|cal|ces|co|o|tio)", "${1}e${2}"),
    (r"aemi([ac])", "emi${1}"),
    (r"oe(dem|soph|str|liac)|(rrh|pn)oe(a)|(?-u:\b)(f)oe(t)", "${2}${4}e${1}${3}${5}"),
    (r"(catal|dial|anal|homol)ogue", "${1}og"),
    (r"(def|off|lic)ence", "${1}ense"),
    (r"(?-u:\b)grey", "gray"),
    (r"(?-u:\b)tyre(s?)(?-u:\b)", "tire${1}"),
]
_WHOLE_WORDS = {
    "programme": "program", "sulph": "sulf", "aluminium": "aluminum", "ageing": "aging", "artefact": "artifact",
    "mould": "mold", "plough": "plow", "judgement": "judgment", "sceptic": "skeptic", "centred": "centered",
    "manoeuvre": "maneuver", "aeroplane": "airplane", "aerofoil": "airfoil", "leucocyt": "leukocyt",
}  # fmt: skip


def american(words: pl.Series) -> pl.Series:
    """Only ever compared with itself, so it does no harm that "exercise" becomes "exercize"."""
    rows = words.str.contains("|".join([*(pattern for pattern, _ in _BRITISH), *_WHOLE_WORDS])).arg_true()
    respelt = words.gather(rows).str.replace_many(_WHOLE_WORDS)
    for pattern, replacement in _BRITISH:
        respelt = respelt.str.replace_all(pattern, replacement)
    return words.clone().scatter(rows, respelt)

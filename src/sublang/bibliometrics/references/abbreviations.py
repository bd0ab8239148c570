"""Whether two titles of a source can be the same one, abbreviated."""

from collections.abc import Sequence

# Contractions, which unlike other abbreviations are not the start of their word.
_CONTRACTED = {"hdb": "handbook", "natl": "national", "jpn": "japan", "expt": "experiment", "mgmt": "management"}
_NUMERALS = frozenset(("ii", "iii", "iv", "vi", "vii", "viii"))
_CUT_AT = 19  # Web of Science cuts a title after twenty characters, one of which may be a space.


def are_alike(a: str, b: str, *, may_be_cut: bool = False) -> bool:
    """Both are folded words. With `may_be_cut`, one that is long enough may lack the last words of the other."""
    shorter, longer = sorted((a.split(), b.split()), key=len)
    if len(shorter) != len(longer) and not (may_be_cut and _may_be_cut(shorter)):
        return False
    return all(map(_is_same_word, shorter, longer))


def _may_be_cut(words: Sequence[str]) -> bool:
    return len(" ".join(words)) >= _CUT_AT


def _is_same_word(a: str, b: str) -> bool:
    if len(a) > len(b):
        a, b = b, a
    if a.isdigit() or b in _NUMERALS:
        return a == b
    # PHYSL stands for "physiology" and BEHAVL for "behavioral".
    is_contracted = len(a) > 4 and a.endswith("l") and b.startswith(a[:-1]) and "l" in b[len(a) :]
    return b.startswith((a, _CONTRACTED.get(a, a))) or is_contracted

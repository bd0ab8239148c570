"""The journal, book or conference of each document."""

import re
from collections import defaultdict

import polars as pl

from sublang.bibliometrics.addresses import stated_country
from sublang.bibliometrics.folding import SMALL_WORDS, folded, words_of
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, items_of, listed, mapped, named_by_commonest
from sublang.corpus import Corpus

# PubMed adds a subtitle or a translation; it and Scopus add a place, and conferences an acronym.
_SUBTITLE = re.compile(r" = .*| : (?:[A-Z]+$|.*\b(?:journal|publication|organ|official)\b.*)")
_BRACKETS = re.compile(r" \(([^()]*)\)$")


def sources(corpus: Corpus, merging: Merging) -> Items:
    mentions = listed(corpus, "source", "\n")
    if not merging.is_on:
        return items_of(as_written(mentions), len(corpus), merging)
    keys = _keys(mentions["form"].unique().to_list())
    full = _written_out(keys)
    mentions = mentions.with_columns(key=mapped(mentions["form"], lambda form: full.get(keys[form], keys[form])))
    is_short = pl.col("form").is_in([form for form, key in keys.items() if key in full])
    is_plain = pl.col("form").is_in([form for form in keys if _key(form) == keys[form] and not form.isupper()])
    titles = mentions.filter(~is_short).filter(is_plain | ~is_plain.any().over("key"))
    names = named_by_commonest(titles, "key").select("key", "name").unique()
    mentions = mentions.join(names, on="key")
    reason = (
        pl.when(is_short)
        .then(pl.lit("abbreviates this title and no other"))
        .when(mapped(mentions["form"], _key) == mapped(mentions["name"], _key))
        .then(pl.lit("differs in case, punctuation or small words"))
        .otherwise(pl.lit("differs in a subtitle, place or acronym"))
    )
    return items_of(mentions.with_columns(reason=reason), len(corpus), merging)


def _key(title: str) -> str:
    return " ".join(word for word in words_of(title) if word not in ("the", "and")) or title


def _keys(titles: list[str]) -> dict[str, str]:
    """A place is set aside unless it tells two sources apart."""
    split = {title: _without_additions(title) for title in titles}
    places: dict[str, set[str | None]] = defaultdict(set)
    for key, place in split.values():
        places[key] |= {place} - {None}
    return {title: f"{key} {place}" if place and len(places[key]) > 1 else key for title, (key, place) in split.items()}


def _without_additions(title: str) -> tuple[str, str | None]:
    title = _SUBTITLE.sub("", title)
    if brackets := _BRACKETS.search(title):
        rest, place = title[: brackets.start()], stated_country(brackets[1])[1]
        initials = iter(word[0] for word in words_of(rest))
        if place or (len(brackets[1]) > 2 and all(letter in initials for letter in folded(brackets[1]))):
            return _key(rest), place
    return _key(title), None


def _written_out(keys: dict[str, str]) -> dict[str, str]:
    """For each abbreviated title, the only title that it fits."""
    words = {key: [word for word in key.split() if word not in SMALL_WORDS] for key in keys.values()}
    unabridged = {key for title, key in keys.items() if not SMALL_WORDS.isdisjoint(words_of(title))}
    whole_words = {word for key in unabridged for word in words[key]}
    blocks = defaultdict(list)
    for key, own in words.items():
        blocks[tuple(word[0] for word in own)].append(key)

    def shortens(short: str, long: str) -> bool:
        cut = [(a, b) for a, b in zip(words[short], words[long], strict=True) if a != b]
        is_cut = all(b.startswith(a) and a.isalpha() and a not in whole_words for a, b in cut)
        return is_cut and any(len(b) - len(a) > 2 for a, b in cut)

    fits = {
        short: [long for long in block if shortens(short, long)]
        for initials, block in blocks.items()
        for short in block
        if len(initials) > 1 and short not in unabridged
    }
    return {short: longs[0] for short, longs in fits.items() if len(longs) == 1 and not fits.get(longs[0])}

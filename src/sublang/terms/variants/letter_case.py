"""When capitals make another word, as in GaN and GAN, and when they only come from a word's place."""

from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, find, matches, owners, ranges
from sublang.text.languages import Language, language_of
from sublang.text.memo import WordMemo
from sublang.text.spelling import folded, plain
from sublang.text.symbols import are_formulas, are_units
from sublang.text.tokens import WrittenWords

# No title and no start of a sentence gives a word a capital here.
_INNER_CAPITAL = r"[\p{L}\d]\p{Lu}"
_SHORT_WORD = 4  # letters, up to which case can be all that tells two words apart
_SLIP_SHARE = 0.15
_SHOUTED_SHARE = 0.7


def has_telling_case(tokens: WrittenWords) -> Bools:
    """False for a capitalised word that opens a sentence or is in a heading, and for a sentence all in capitals."""
    word, edges = tokens.word, tokens.sentence_bounds
    kinds = _case_memo(language_of(tokens.language))(tokens.spellings)
    is_upper, has_lower, is_wordy, is_capitalised, is_letter = np.ascontiguousarray(kinds.T)
    at = np.flatnonzero((is_upper | is_capitalised).take(word))
    own = word.take(at).astype(np.intp)
    is_placed = tokens.opens_sentence.take(at) | (tokens.in_heading.take(at) & ~is_letter.take(own))
    telling = np.ones(len(word), dtype=bool)
    telling[at[is_capitalised.take(own) & is_placed]] = False

    sentence = np.unique(tokens.sentence_of(at[is_wordy.take(own)]))
    lengths = edges[sentence + 1] - edges[sentence]
    inside, owner = ranges(edges[sentence], lengths), owners(bounds(lengths))
    upper, lower = (np.bincount(owner, kind[word[inside]]) for kind in (is_upper, has_lower))
    is_shouted = upper > _SHOUTED_SHARE * (upper + lower)
    telling[inside[is_shouted[owner] & is_upper[word[inside]]]] = False
    return telling


@cache
def _case_memo(language: Language) -> WordMemo:
    def kinds_of(spellings: pl.Series) -> Bools:
        is_upper = matches(spellings, r"^\P{Ll}*\p{Lu}\p{Lu}\P{Ll}*$")
        # Acronyms alone, as in "EEG, ERP, MEG", are not shouting.
        is_wordy = is_upper & (matches(spellings, r"\p{Lu}{6}") | _are_function_words(spellings, language))
        is_capitalised = matches(spellings, r"(?:^|-)\p{Lu}") & ~matches(spellings, _INNER_CAPITAL)
        has_lower, is_letter = matches(spellings, r"\p{Ll}"), spellings.str.len_chars().to_numpy() == 1
        return np.column_stack([is_upper, has_lower, is_wordy, is_capitalised, is_letter])

    return WordMemo(kinds_of)


def _are_function_words(spellings: pl.Series, language: Language) -> Bools:
    return spellings.is_in([word.upper() for word in language.words("function-words")]).to_numpy()


def with_lower_case(words: pl.DataFrame) -> pl.DataFrame:
    """Adds, with counts of 0, the lower-case spelling of each word that is seen only where its case says nothing."""
    lower = words.filter(pl.col("telling") < pl.col("count"))["spelling"].str.to_lowercase().unique().sort()
    added = lower.filter(find(lower, words["spelling"]) < 0).to_frame()
    return pl.concat([words, added], how="diagonal").fill_null(0)


def usual_spellings(words: pl.DataFrame, language: Language) -> Ints:
    """For each word, the row of the spelling that it would have in the middle of an ordinary sentence."""
    usual = np.arange(words.height, dtype=np.int32)
    table = words.with_row_index("row").with_columns(lower=pl.col("spelling").str.to_lowercase())
    blurred = table.filter(pl.col("telling") < pl.col("count"))
    spelling, lower = blurred["spelling"], blurred["lower"]
    is_common = language.inflection.are_common(lower)
    looks_common = language.inflection.look_common(lower) & ~matches(spelling, r"\p{Ll}\p{Lu}|^\p{Lu}{2,4}-|\d")
    if not words.filter(pl.col("spelling").str.contains(r"\p{Ll}"))["count"].sum():
        # Where everything is in capitals, they are no sign of an acronym.
        looks_common |= matches(spelling, r"\p{Lu}{7}")
    is_small = is_common | looks_common
    is_noun = np.zeros(blurred.height, dtype=bool)
    if language.inflection.capitalises_nouns:
        is_noun = (2 * blurred["nouns"] > blurred["count"]).to_numpy()
        is_small = ~is_noun & (is_small | ~matches(spelling, _INNER_CAPITAL))
    blurred = blurred.with_columns(
        is_common=is_common,
        is_noun=is_noun,
        fallback=np.where(is_small, find(lower, words["spelling"]), blurred["row"]),
    )
    seen = table.filter(pl.col("telling") > 0).select("lower", other="row", written="spelling", uses="telling")
    written, own = pl.col("written"), pl.col("spelling")
    is_shouted, is_lower = own.str.contains(_INNER_CAPITAL), written == pl.col("lower")
    # "Aids" at the start of a sentence is not AIDS, nor "Co" CO; but "Iot" in a title is IoT.
    may_be = is_shouted | ~written.str.contains(_INNER_CAPITAL) | (~pl.col("is_common") & (pl.col("telling") == 0))
    # Where nouns have capitals, the tags say whether this is "Leben" or "leben".
    may_be &= ~(pl.col("is_noun") & is_lower)
    # Names have their share of any common word, as "Cold War" has of "war".
    weight = pl.col("uses") * pl.when("is_common", is_lower).then(20).when(
        written == own, ~pl.col("is_common"), own.str.len_chars() <= _SHORT_WORD
    ).then(20).otherwise(1)
    best = blurred.join(seen, on="lower").filter(may_be).sort(weight, "written").unique("row", keep="last")
    usual[blurred["row"].to_numpy()] = blurred["fallback"].to_numpy()
    usual[best["row"].to_numpy()] = best["other"].to_numpy()
    grammar = blurred.filter(pl.col("lower").is_in(list(language.words("function-words"))), ~pl.col("is_noun"))
    usual[grammar["row"].to_numpy()] = grammar["fallback"].to_numpy()
    return usual


def cased_words(words: pl.DataFrame, defined: pl.Series, language: Language) -> pl.Series:
    """For each word, its singular with its capitals if those set it apart from another word; else null.

    That is so for AIDS, SoMe and MPa, which spell a common word or a unit, and for short words that the corpus
    writes in several ways, unless one way is a rare slip for the other.
    """
    written, lower, uses = pl.col("written"), pl.col("lower"), pl.col("uses")
    table = words.select(written=plain(words["spelling"]), uses="telling").with_row_index("row")
    table = table.filter(written.str.contains(r"^[\p{Latin}\d]+$"))
    table = table.with_columns(
        pl.when(written.str.contains(r"\p{Lu}.*[\p{Lu}\d]s$")).then(written.str.strip_suffix("s")).otherwise(written)
    )
    table = table.with_columns(lower=written.str.to_lowercase())
    is_defined = lower.is_in(folded(defined.unique()).str.strip_suffix("s").implode())
    table = table.filter(~written.str.contains(rf"\p{{L}}{{{_SHORT_WORD + 1}}}") | is_defined)
    table = table.with_columns(letters=written.str.count_matches(r"\p{L}"))
    table = table.filter(pl.col("letters").is_between(1, _SHORT_WORD) | is_defined)
    is_marked = written.str.contains(_INNER_CAPITAL) | written.str.contains(r"^\p{Lu}\p{Ll}\d*$|^[AI]$")
    if language.inflection.capitalises_nouns:
        is_marked = written.str.contains(_INNER_CAPITAL) | written.str.contains(r"^\p{Lu}\p{Ll}\d+$")
    table = table.with_columns(written=pl.when(is_marked).then(written).otherwise(lower))
    ways = table.group_by("lower", "written").agg(uses.sum(), pl.col("letters").first())
    ways = ways.with_columns(
        is_common=language.inflection.are_common(ways["lower"]) | are_units(ways["lower"]),
        is_exact=(are_formulas(ways["written"]) & matches(ways["written"], r"\p{Ll}")) | are_units(ways["written"]),
        usual=written.sort_by("uses", "written").last().over("lower"),
    )
    is_rare = uses < _SLIP_SHARE * uses.sum().over("lower")
    is_careless = (written == lower) | (written == written.str.to_uppercase())
    is_slip = (is_rare & is_careless & (pl.col("letters") > 2)) | (pl.col("letters") >= _SHORT_WORD) & (
        is_rare | ~is_defined
    )
    is_slip = is_slip & ~pl.col("is_common") & ~(pl.col("is_exact") & (uses > 0)).any().over("lower")
    # "As" and "In" mostly follow a colon or a quotation mark, and are then the common word.
    is_opener = pl.col("is_common") & written.str.contains(r"^\p{Lu}\p{Ll}$") & ~pl.col("is_exact")
    way = (
        pl.when(is_opener)
        .then(lower)
        .when(is_slip | ((uses == 0) & ~pl.col("is_common")))
        .then("usual")
        .otherwise(written)
    )
    ways = ways.with_columns(way=way)
    is_apart = (pl.col("way") != lower) & (pl.col("is_common") | (pl.col("way").n_unique().over("lower") > 1))
    apart = table.join(ways.filter(is_apart), on="written")
    return pl.repeat(None, words.height, dtype=pl.String, eager=True).scatter(apart["row"], apart["way"])

"""The language of each document, and the sentences that are in another. Only positive evidence counts."""

from functools import cache, partial

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints, bounds, encode, matches
from sublang.corpus import passage
from sublang.corpus.texts import Texts, TextStore
from sublang.shards.sharded import Workplace
from sublang.text.languages import USUAL, Language, language_of
from sublang.text.languages.frequencies import common_words
from sublang.text.languages.identifying import identify
from sublang.text.memo import WordMemo

_LEAST_CLUES = 3
_PIECE, _PIECES = 300, 8  # a long document is judged by so many pieces of so many characters
_TITLE, _END = 100, 200  # characters
_NOT_LATIN = r"[\p{L}&&\P{Latin}&&\P{Greek}&&\P{Common}]{2}|\p{Greek}{4}"


def corpus_languages(store: TextStore, place: Workplace) -> pl.DataFrame:
    """As `identify` gives them, for each document. A corpus with no sign of another language is spared its lists."""

    def found_in(texts: TextStore, *, is_thorough: bool) -> pl.DataFrame:
        judging = partial(_languages, is_thorough=is_thorough)
        return pl.concat(texts.cut().at(place).map(judging, step="Finding the language"))

    found = found_in(store, is_thorough=False)
    undecided = np.flatnonzero(found["fits"].is_null() & (found["language"] == USUAL).fill_null(False))
    if len(undecided) and ((found["language"] != USUAL).any() or 2 * len(undecided) > found.height):
        found = _replaced(found, undecided, found_in(store[undecided], is_thorough=True))
    return found.cast(pl.Categorical)


def _replaced(found: pl.DataFrame, rows: Ints, verdicts: pl.DataFrame) -> pl.DataFrame:
    return found.with_columns(column.scatter(rows, verdicts[column.name]) for column in found)


def _languages(texts: Texts, *, is_thorough: bool) -> pl.DataFrame:
    return languages_of(texts.table.select(passage()).to_series(), is_thorough=is_thorough)


def languages_of(passages: pl.Series, *, is_thorough: bool = True) -> pl.DataFrame:
    samples = _samples(passages)
    found = pl.DataFrame({name: pl.repeat(USUAL, len(samples), eager=True) for name in ("language", "fits")})
    rows = np.flatnonzero(~_have_usual_ends(samples))
    return _replaced(found, rows, _at_second_sight(samples[rows], is_thorough=is_thorough)) if len(rows) else found


def _samples(passages: pl.Series) -> pl.Series:
    long = (passages.str.len_bytes() > 2 * _PIECE * _PIECES).arg_true()
    step = (pl.first().str.len_chars() // _PIECES).clip(_PIECE)
    pieces = pl.concat_str((pl.first().str.slice(step * number, _PIECE) for number in range(_PIECES)), separator=" ")
    return passages.scatter(long, passages[long].to_frame().select(pieces).to_series()) if len(long) else passages


def _have_usual_ends(samples: pl.Series) -> Bools:
    """The quick test, which nearly every English abstract passes. Its title may be a translation."""
    signs = [f" {word} " for word in _signs(language_of(USUAL))[0]]
    ends = (pl.first().str.slice(_TITLE, _END), pl.first().str.tail(_END))
    has_signs = pl.all_horizontal(end.str.extract_many(signs, overlapping=True).list.len() >= 2 for end in ends)
    return (
        samples.to_frame().select(has_signs & (pl.first().str.len_bytes() > _TITLE + 2 * _END)).to_series().to_numpy()
    )


def _at_second_sight(samples: pl.Series, *, is_thorough: bool) -> pl.DataFrame:
    own, foreign = _signs(language_of(USUAL))
    words = samples.str.extract_all(r"\p{L}+")
    size = words.list.len().to_numpy()
    word, spellings = encode(words.explode(empty_as_null=False))
    uses = sparse.csr_array((np.ones(len(word), np.int32), word, bounds(size)), (len(samples), len(spellings)))
    kinds = [spellings.str.to_lowercase().is_in(own), spellings.is_in(foreign), spellings.str.contains(r"[^\x00-\x7f]")]
    signs, clues, accented = (uses @ kind.to_numpy() for kind in kinds)
    other_script = uses @ matches(spellings, _NOT_LATIN)
    # "van der Waals" is the same two words, however often it comes.
    is_name = (words.filter(clues > 0).list.set_intersection(foreign).list.len() <= 2).to_numpy()
    clues[np.flatnonzero(clues > 0)[is_name]] = np.minimum(clues[clues > 0][is_name], 2)
    is_usual = (signs > 0.08 * size) & (signs > 2 * clues) & (signs > accented) & (signs > 4 * other_script)
    is_doubtful = ~is_usual & (clues + accented > 0.03 * size)
    # One sign is not enough: "am" and "will" are German too.
    rest = np.flatnonzero(~is_doubtful & (size > 0) & (~is_usual | (signs < 2)))
    if not is_thorough:
        is_usual[rest] = False
    elif len(rest):
        is_doubtful[rest] = _strange_shares(words[rest]) >= np.where(is_usual[rest], 0.5, 0.33)

    # One that gives no sign either way counts for the usual language, and goes with any.
    found = pl.select(
        language=pl.when(pl.Series(size > 0)).then(pl.lit(USUAL)), fits=pl.when(pl.Series(is_usual)).then(pl.lit(USUAL))
    )
    rows = np.flatnonzero(is_doubtful)
    return _replaced(found, rows, identify(samples[rows])) if len(rows) else found


def _strange_shares(words: pl.Series) -> Floats:
    """Of each list, the share that is not in common use in the usual language."""
    is_strange = ~pl.element().str.to_lowercase().is_in(_common_words().implode())
    return words.list.eval(is_strange).list.mean().to_numpy()


@cache
def _common_words() -> pl.Series:
    return pl.Series(common_words(USUAL))


@cache
def _signs(language: Language) -> tuple[list[str], list[str]]:
    """The words that point to this language, and those that point away from it."""
    usual, own = language_of(USUAL), language.words("function-words")
    if foreign := language.words("foreign-function-words"):
        return sorted(own - language.words("shared-function-words") - foreign), sorted(foreign)
    usual_signs, foreign_signs = _signs(usual)
    return sorted(own), sorted({*usual_signs, *foreign_signs} - own)


def foreign_tokens(
    language: Language, spellings: pl.Series, word: Ints, opens_sentence: Bools, document_lengths: Ints
) -> Bools:
    """Judge each document, and each sentence too, since an abstract may come with its translation."""
    weights = _clue_memo(language)(spellings)

    def are_foreign(edges: Ints) -> Bools:
        runs = sparse.csr_array((np.ones(len(word), np.float32), word, edges), (len(edges) - 1, len(spellings)))
        words, signs, clues, other_script = (runs @ weights).T
        has_foreign_words = (clues >= _LEAST_CLUES) & (clues > 2 * signs) & (clues > 0.1 * words)
        return np.repeat(has_foreign_words | (other_script > np.maximum(words, 1)), np.diff(edges))

    return are_foreign(bounds(document_lengths)) | are_foreign(np.append(np.flatnonzero(opens_sentence), [len(word)]))


@cache
def _clue_memo(language: Language) -> WordMemo:
    return WordMemo(partial(_clues, language))


def _clues(language: Language, spellings: pl.Series) -> Floats:
    """For each spelling: whether it is a word, and how far it points to this language, another, and another script."""
    own, others = _signs(language)
    lower = spellings.str.to_lowercase()
    is_own = lower.is_in(own).to_numpy()
    # Only in lower case: names (De Gaulle, La Jolla) and acronyms (LA, EST) are at home anywhere.
    is_foreign = (spellings.is_in(others) | lower.str.contains("^[ld]['’][aeéiou]")).to_numpy()
    ideographs = spellings.str.count_matches(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]") / 2
    # A Greek letter or two is a symbol.
    other_script = np.maximum(ideographs.to_numpy(), spellings.str.contains(f"^(?:{_NOT_LATIN})").to_numpy())
    if not language.writing.is_spaced:
        is_own, other_script = other_script > 0, np.zeros(len(spellings))
    return np.column_stack([matches(spellings, "^[A-Za-z]{2}"), is_own, is_foreign, other_script]).astype(np.float32)

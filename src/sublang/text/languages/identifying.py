"""Which language a text is in, by its script and by how common its words are in each language of wordfreq."""

from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Index, Ints, bounds, encode
from sublang.text.languages.frequencies import word_bands

UNKNOWN = "und"
# The languages that can be told apart in each script. Han and kana are judged apart.
_SCRIPTS = {
    "Latin": "en ca cs da de es fi fil fr hu id is it lt lv nb nl pl pt ro sh sk sl sv tr vi",
    "Cyrillic": "ru uk bg mk",
    "Arabic": "ar fa ur",
    "Greek": "el",
    "Hebrew": "he",
    "Devanagari": "hi",
    "Bengali": "bn",
    "Tamil": "ta",
    "Hangul": "ko",
    "Thai": "th",
}
_HAN = ("zh", "ja")
_SAME_AS = {"no": "nb", "nn": "nb", "hr": "sh", "bs": "sh", "ms": "id", "tl": "fil"}
_RAREST = 570  # in centibels below 1: twice in a million words
_FLOOR = 620  # a word that a language's list lacks is taken to be this rare
_MARGIN = 300  # a lead of a thousand to one settles it
_LEAST_KNOWN = 0.4  # of the words in a sentence or more
_LEAST_TELLTALES = 0.03  # of the words
_ENOUGH_WORDS = 20
_LONGEST_KANJI_TITLE = 30


def identified_as(code: str) -> str | None:
    """The code that `identify` gives to texts in this language, if it can be relied on to."""
    code = _SAME_AS.get(code, code)
    return code if code in (*_HAN, *" ".join(_SCRIPTS.values()).split()) else None


def identify(texts: pl.Series) -> pl.DataFrame:
    """Each text's likeliest `language`, and all that it `fits`: a short text may fit many, a translated one two.

    Both are null for a text that gives no evidence.
    """
    sizes = _script_sizes(texts)
    amounts = sizes.to_numpy()
    is_written_in = (amounts > 0) & (amounts >= amounts.max(axis=1, keepdims=True, initial=0) / 2)
    found = [pl.DataFrame(schema={"row": pl.Int64, "size": pl.Float64, "language": pl.String, "fits": pl.String})]
    for script, size, has in zip(sizes.columns, amounts.T, is_written_in.T, strict=True):
        if len(rows := np.flatnonzero(has)):
            verdicts = _in_script(script, texts[rows])
            found.append(pl.DataFrame({"row": rows, "size": size[rows].astype(float)}).hstack(verdicts))
    by_text = (
        pl.concat(found)
        .drop_nulls("language")
        .sort("size", "language", descending=True)
        .group_by("row")
        .agg(pl.col("language").first(), pl.col("fits").str.join(" "))
    )
    rows_wanted = pl.DataFrame({"row": np.arange(len(texts))})
    return rows_wanted.join(by_text, on="row", how="left", maintain_order="left").drop("row")


def _script_sizes(texts: pl.Series) -> pl.DataFrame:
    """How much of each text is in each script. Where there is only Latin, it is not counted."""
    text = pl.col("text")
    # A Greek letter or two is a symbol. Text in other scripts often has Latin names in it, but seldom the reverse.
    alphabets = {name: text.str.count_matches(rf"\p{{{name}}}{{3,8}}") for name in _SCRIPTS} | {
        "Latin": text.str.count_matches(r"\p{Latin}{2,}") * 0.6,
        "Han": text.str.count_matches(r"[\p{Han}\p{Hiragana}\p{Katakana}]") / 2,
        "Hangul": text.str.count_matches(r"\p{Hangul}"),
        UNKNOWN: text.str.count_matches(rf"[\p{{L}}--[{_known_letters()}]]{{2,8}}"),
    }
    mixed = texts.to_frame("text").select(pl.when(text.str.contains(r"[^\p{Latin}\p{Common}]")).then(text))
    sizes = mixed.select(**alphabets)
    return sizes.with_columns(pl.col("Latin").fill_null(texts.str.contains(r"\p{Latin}{2}"))).fill_null(0)


def _known_letters() -> str:
    return "".join(rf"\p{{{name}}}" for name in (*_SCRIPTS, "Han", "Hiragana", "Katakana", "Common"))


def _in_script(script: str, texts: pl.Series) -> pl.DataFrame:
    if script == "Han":
        return _in_han(texts)
    codes = _SCRIPTS.get(script, UNKNOWN).split()
    if len(codes) == 1:
        return pl.DataFrame({"language": codes * len(texts), "fits": codes * len(texts)})
    verdicts = _by_words(tuple(codes), texts)
    # The script alone rules out the languages of other scripts.
    return verdicts if script == "Latin" else verdicts.fill_null(UNKNOWN)


def _in_han(texts: pl.Series) -> pl.DataFrame:
    """Japanese has many kana, unless it is a title or a list. Then the character sets that can write it tell."""
    han, kana = texts.str.count_matches(r"\p{Han}"), texts.str.count_matches(r"[\p{Hiragana}\p{Katakana}]")
    has_kana = (kana * 20 > han).to_numpy()
    fits = pl.Series(np.where(has_kana, "ja", "zh"))
    unsure = np.flatnonzero(~has_kana & ((han <= _LONGEST_KANJI_TITLE) | (kana > 0)).to_numpy())
    characters = texts[unsure].str.replace_all(r"\P{Han}", "")
    fits = fits.scatter(unsure, pl.Series(map(_writers_of, characters), dtype=pl.String))
    return pl.DataFrame({"language": fits.str.head(2), "fits": fits})


def _writers_of(characters: str) -> str:
    japanese, simplified, traditional = (
        characters.encode(charset, "replace").count(b"?") for charset in ("shift_jis", "gb2312", "big5")
    )
    chinese = min(simplified, traditional)
    return "ja" if japanese < chinese else "zh" if chinese < japanese else "zh ja"


def _word_uses(texts: pl.Series) -> tuple[sparse.csr_array, pl.Series]:
    """Text × lower-case word, and those words. Acronyms belong to no language."""
    shouted = (~texts.str.contains(r"\p{Ll}")).arg_true()
    texts = texts.clone().scatter(shouted, texts[shouted].str.to_lowercase())
    uses, written = _counted(texts.str.extract_all(r"\w+['’]?"))
    plain = written.str.replace(r"^\p{Lu}{1,4}$", "").str.normalize("NFC").str.to_lowercase()
    parts, spellings = _counted(plain.str.extract_all(r"[\p{L}\p{M}]+"))
    return uses @ parts, spellings


def _counted(lists: pl.Series) -> tuple[sparse.csr_array, pl.Series]:
    number, distinct = encode(lists.explode(empty_as_null=False))
    edges = bounds(lists.list.len().to_numpy())
    return sparse.csr_array((np.ones(len(number), np.int32), number, edges), (len(lists), len(distinct))), distinct


def _by_words(codes: tuple[str, ...], texts: pl.Series) -> pl.DataFrame:
    uses, spellings = _word_uses(texts)
    lengths = uses.sum(axis=1)
    index, table = _commonness(codes)
    commonness = table[index.find(spellings.str.replace_all("ß", "ss"))].astype(np.int32)
    commonness[(spellings.str.len_chars() == 1).to_numpy()] //= 2

    scores = uses @ commonness
    best = scores.argmax(axis=1)
    fits = np.zeros(scores.shape, dtype=bool)
    known = np.zeros(len(texts))
    for own in np.unique(best):
        rows = np.flatnonzero(best == own)
        against: Floats = uses[rows] @ np.maximum(commonness[:, [own]] - commonness, 0)
        in_favour = against - (scores[rows, own, None] - scores[rows])
        fits[rows] = against < 2 * in_favour + _MARGIN
        known[rows] = uses[rows] @ (commonness[:, own] > 0).astype(np.int32)
    is_strange: Bools = (lengths >= _ENOUGH_WORDS) & (known < _LEAST_KNOWN * lengths) & ~fits[:, 0]
    names = pl.DataFrame(fits, schema=list(codes), orient="row").select(
        pl.concat_str((pl.when(code).then(pl.lit(code)) for code in codes), separator=" ", ignore_nulls=True)
    )
    verdicts = pl.DataFrame({"language": pl.Series(codes)[best], "fits": names.to_series()})
    has_evidence = pl.Series(fits.sum(axis=1) < len(codes))
    told = _by_telltales(uses, spellings, lengths)
    return verdicts.select(
        pl.coalesce(told, pl.when(pl.Series(is_strange)).then(pl.lit(UNKNOWN)).when(has_evidence).then(name)).alias(
            name
        )
        for name in verdicts.columns
    )


def _by_telltales(uses: sparse.csr_array, spellings: pl.Series, lengths: Ints) -> pl.Series:
    """A language that wordfreq lacks would pass for its neighbour: Galician for Portuguese, Afrikaans for Dutch."""
    listed = np.column_stack([spellings.is_in(words).to_numpy() for words in _telltales().values()]).astype(np.int32)
    counts = (uses @ listed) * (uses.sign() @ listed > 1)
    is_told = pl.Series(counts.max(axis=1) > _LEAST_TELLTALES * lengths)
    return pl.select(pl.when(is_told).then(pl.Series(list(_telltales()))[counts.argmax(axis=1)])).to_series()


@cache
def _telltales() -> dict[str, list[str]]:
    lines = (Path(__file__).parent / "telltales.txt").read_text(encoding="utf-8").splitlines()
    return {code: words for code, *words in map(str.split, lines) if code != "#"}


@cache
def _commonness(codes: tuple[str, ...]) -> tuple[Index, np.ndarray]:
    """Word × language: the centibels by which it is commoner than an unlisted word. The last row is for those."""
    lists = []
    for code in codes:
        bands = word_bands(code)[:_RAREST]
        words = pl.Series([word for band in bands for word in band])
        lists.append((words, np.repeat(_FLOOR - np.arange(len(bands)), [len(band) for band in bands])))
    row, vocabulary = encode(pl.concat(words for words, _ in lists))
    table = np.zeros((len(vocabulary) + 1, len(codes)), dtype=np.int16)
    column = np.repeat(np.arange(len(codes)), [len(words) for words, _ in lists])
    table[row, column] = np.concatenate([values for _, values in lists])
    return Index(vocabulary), table

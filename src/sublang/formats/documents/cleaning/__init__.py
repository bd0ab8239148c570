"""Takes out of titles and texts what their authors did not write."""

from collections.abc import Callable

import polars as pl

from sublang.formats.documents.cleaning import labels, latex, markup, notices

_ODD_CHARACTERS = {
    "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "\u00ad": "",
    "\u00ad ": "", "\u00ad\n": "", "\r": "\n", "\t": " ", "\u2002": " ", "\u2003": " ", "\u2005": " ",
    "\ufeff": "", "\u200b": "", "\u00a0": " ", "\u2009": " ", "\u202f": " ", "\r\n": "\n", "\x0c": "\n", "\x00": "",
    "_x000D_": "", "(#br)": "\n",
}  # fmt: skip
# Databases hold records whose UTF-8 was once read as Windows-1252.
_DECODED_TWICE = "â€|[ÃÂÎ][\u00a1-\u00bf]"
_CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]"
# These, unlike a vertical tab or a separator, never stood for a gap.
_INSIDE_WORD = r"(\pL)[\x00-\x08\x0e-\x1b\x7f]+(\p{Ll})"
# All but Latin and Greek letters, punctuation and mathematical signs that need neither replacing nor composing.
_UNUSUAL = r"[^ -~\n¡-¬®-˿Α-ω‐-‧‰-⁞⁰-ₜ←-⋿]|_x000D_|\(#br"
_LONGEST_PLACEHOLDER = 400  # bytes
_PLACEHOLDER = (
    r"(?i)^[\[(]?(?:(?:no|without) (?:abstract|summary)(?: is)?(?: available| provided| found| given)?"
    r"(?: for this \w+)?|(?:an |the )?abstract(?: is)?(?: not available| unavailable| missing| not provided)?"
    r"(?: for this content[^\n]{0,200})?|not (?:available|applicable)|n/?a|#n/a|nan|none|null|<?正?>?无?|-+)[.\])]*$"
)


def cleaned(table: pl.DataFrame) -> pl.DataFrame:
    """Rows that come with their own tokens stay as they are, or the tokens would not fit the text."""
    title, text = _without_markup(table["title"]), _without_markup(table["text"])
    text = _where(text, notices.GUTENBERG_SIGN, notices.without_gutenberg_frame)
    text = _where(text, notices.SIGN, notices.without_notices)
    text = _where(text, labels.SIGN, labels.without_labels, labels.may_have_labels)
    text = _single_spaced(text)
    text = text.str.strip_chars()
    text = _changed(
        text, text.str.len_bytes() < _LONGEST_PLACEHOLDER, lambda short: short.str.replace(_PLACEHOLDER, "")
    )
    if "token_words" in table:
        text = text.zip_with(table["token_words"].is_null(), table["text"])
    keywords = _without_markup(table["keywords"].fill_null(""))
    title = title.str.replace_all(r"\s\s+|[\s--[ ]]", " ").str.strip_chars()
    title = title.str.replace(r"(?i)^\[no title(?: available)?\]$", "")
    others = table.select(pl.col(pl.String)).drop("title", "text", "keywords")
    return table.with_columns(title, text, keywords, *map(_without_controls, others))


def _without_controls(cells: pl.Series) -> pl.Series:
    """Line feeds stay: some columns hold an item a line."""

    def mended(some: pl.Series) -> pl.Series:
        return some.str.replace_all(_INSIDE_WORD, "$1$2").str.replace_all(f" *{_CONTROL}+ *", " ").str.strip_chars()

    return _changed(cells, cells.str.contains(_CONTROL), mended)


def _single_spaced(texts: pl.Series) -> pl.Series:
    return _changed(texts, texts.str.contains("  ", literal=True), lambda some: some.str.replace_all("  +", " "))


def _decoded_once(text: str) -> str:
    import ftfy

    return ftfy.fix_encoding(text, restore_byte_a0=False)


def _without_markup(texts: pl.Series) -> pl.Series:
    texts = _where(texts, _DECODED_TWICE, _decoded_once)
    texts = _where(texts, markup.SIGN, markup.without_markup)
    texts = _where(texts, latex.SIGN, latex.without_latex)
    return _single_spaced(_changed(texts, texts.str.contains(_UNUSUAL), _in_usual_characters))


def _in_usual_characters(texts: pl.Series) -> pl.Series:
    longest_first = dict(sorted(_ODD_CHARACTERS.items(), key=lambda pair: -len(pair[0])))
    return _without_controls(texts.str.replace_many(longest_first, leftmost=True)).str.normalize("NFC")


def _changed(texts: pl.Series, is_due: pl.Series, change: Callable[[pl.Series], pl.Series]) -> pl.Series:
    rows = is_due.arg_true()
    return texts.clone().scatter(rows, change(texts.gather(rows))) if len(rows) else texts


def _where(
    texts: pl.Series, sign: str, clean: Callable[[str], str], is_likely: Callable[[pl.Series], pl.Series] | None = None
) -> pl.Series:
    """A quick search spares most texts the slow cleaning."""

    def each(some: pl.Series) -> pl.Series:
        return pl.Series([clean(text) for text in some.to_list()])

    change = (lambda some: _changed(some, is_likely(some), each)) if is_likely else each
    return _changed(texts, texts.str.contains(sign), change)

"""Writing systems that need treating apart."""

import polars as pl

# Every block of CJK ideographs, without the radicals and iteration marks that Unicode's Han script also has.
IDEOGRAPH = r"[\u{3400}-\u{4DBF}\u{4E00}-\u{9FFF}\u{F900}-\u{FAFF}\u{20000}-\u{2FA1F}\u{30000}-\u{3FFFF}]"
UNSPACED = rf"[{IDEOGRAPH}\p{{Han}}\p{{Hiragana}}\p{{Katakana}}ー\p{{Thai}}\p{{Lao}}\p{{Khmer}}\p{{Myanmar}}]"


def is_mostly_unspaced(texts: pl.Series) -> bool:
    """Whether most of the writing has no spaces between its words, as in Japanese and Chinese."""
    sample = texts.gather_every(max(1, len(texts) // 500)).str.head(2000)
    return bool(sample.str.count_matches(UNSPACED).sum() > sample.str.count_matches(r"\p{Latin}+").sum())

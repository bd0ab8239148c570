"""Words and parts of speech in Japanese and Chinese, against the Universal Dependencies test files.

Accuracy is that of the words whose two ends are the treebank's. The others have no tag to compare with.
"""

import gzip
import time
from pathlib import Path

import polars as pl

from benchmarks.harness import DATA, figure
from sublang.text.languages import language_of

__all__ = ["segmenting"]

# The other Chinese files are training data. The other Japanese one follows an older standard.
TESTS = {"ja": "ud-japanese/ja_gsd-ud-test.conllu.gz", "zh": "ud-chinese/zh_gsdsimp-ud-test.conllu.gz"}


def treebank(path: Path) -> tuple[pl.Series, pl.DataFrame]:
    """The sentences, and each word's `row` among them, `start`, `stop` and `gold` tag."""
    texts, words = [], []
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        if line.startswith("# text = "):
            texts.append(line.removeprefix("# text = "))
            stop = 0
        elif (cells := line.split("\t"))[0].isdigit():
            start = texts[-1].index(cells[1], stop)
            stop = start + len(cells[1])
            words.append((len(texts) - 1, start, stop, cells[3]))
    return pl.Series(texts), pl.DataFrame(words, schema=["row", "start", "stop", "gold"], orient="row")


def compared(code: str, path: Path) -> tuple[pl.DataFrame, int]:
    """Our words with the `gold` tag of those that the treebank has too, and the number of its words."""
    texts, gold = treebank(path)
    ours = (
        language_of(code).writing.segment(texts).with_row_index("row").explode(pl.exclude("row"), empty_as_null=False)
    )
    start = pl.col("token_offsets")
    ours = ours.with_columns(
        pl.col("row").cast(pl.Int64), start=start, stop=start + pl.col("token_words").str.len_chars()
    )
    return ours.join(gold, on=["row", "start", "stop"], how="left"), gold.height


def segmenting() -> None:
    for code, name in TESTS.items():
        path, language = DATA / "corpora" / name, language_of(code)
        ours, count = compared(code, path)
        shared = ours.drop_nulls("gold")
        figure(f"{language.name}: UPOS", 100 * (shared["token_tags"] == shared["gold"]).mean(), least=94)
        figure(f"{language.name}: words with the same ends, %", 100 * shared.height / count)
        texts = pl.concat([treebank(path)[0]] * 30)
        began = time.process_time()
        language.writing.segment(texts)
        figure(f"{language.name}: characters a second", texts.str.len_chars().sum() / (time.process_time() - began))

"""Guesses the parts of speech of the words in wordfreq's list, from which of their inflections are in it too.

"Rapide" goes with "rapides" and "rapidement", as the treebank's adjectives do.
A name is about as common in other languages.
"""

import numpy as np
import polars as pl
import wordfreq
from regression import fit
from scipy import sparse
from scipy.special import softmax

from sublang.text.tags import Tag
from sublang.text.word_features import word_forms

KEPT_WORDS = 150_000
ENDINGS = 150
FOLDS = 10
LETTERS = {Tag.NOUN: "N", Tag.PROPN: "P", Tag.ADJ: "J", Tag.VERB: "V", Tag.ADV: "R", Tag.NUM: "M"}
FOREIGN = ("en", "fr", "de", "es", "it", "nl", "pl", "sv", "fi")
PREFIXES = ("un", "in", "on", "ge", "be", "re", "ver", "anti")
DOUBLED = {2 * letter: letter for letter in "abdefgklmnoprstu"}
WORD, STEM, ZIPF = pl.col("word"), pl.col("stem"), pl.col("zipf")


def frequencies(code):
    listed = wordfreq.get_frequency_dict(code, "large")
    table = pl.DataFrame({"word": list(listed), "zipf": np.log10(list(listed.values())) + 9})
    return table.filter(WORD.str.contains(r"^\p{L}+$"))


def stems(words):
    """Every way to cut each word into a stem and an ending. A participle's "ge" counts as part of its ending."""
    size = WORD.str.len_chars().cast(pl.Int32)
    cuts = pl.concat(
        words.filter(size >= length + 3).with_columns(stem=WORD.str.head(size - length), end=WORD.str.tail(length))
        for length in range(7)
    )
    participles = cuts.filter(STEM.str.contains("^.*ge..."), pl.col("end").is_in(["t", "d", "en", "te", "de"]))
    participles = participles.with_columns(STEM.str.replace("ge", ""), end="ge~" + pl.col("end"))
    # Inflection moves accents, and doubles and voices letters.
    bare = STEM.str.normalize("NFD").str.replace_all(r"\p{M}", "").str.replace_many(DOUBLED)
    return pl.concat([cuts, participles]).with_columns(bare.str.replace("z$", "s").str.replace("v$", "f"))


def compound_parts(words, listed):
    """How many longer words start or end with each, and are otherwise a word themselves."""
    size, common = WORD.str.len_chars().cast(pl.Int32), listed.filter(ZIPF > 2.5)
    halves = pl.concat(
        listed.filter(size >= length + 4).select(first=WORD.str.head(size - length), last=WORD.str.tail(length))
        for length in range(4, 14)
    )
    for own, other, link in (("last", "first", ""), ("first", "last", ""), ("first", "last", "s")):
        counts = halves.join(common, left_on=other, right_on="word", how="semi").group_by(own).len()
        found = words.with_columns(WORD + link).join(counts, left_on="word", right_on=own)
        yield found.select("row", name=pl.format(own + link + "{}", (pl.col("len").log(10) - ZIPF / 2).mul(3).round()))


def evidence(words, listed, language):
    """Each `row` of the words with the `name` of something that is true of it."""
    ratio = (pl.col("zipf_right") - ZIPF).mul(1.5).round().clip(-3, 2).cast(pl.Int8)
    cuts = stems(listed)
    productive = cuts.filter(pl.len().over("stem").is_between(3, 80), STEM.str.len_chars() >= 5)
    ends = productive.group_by("end").len().sort("len", "end", descending=True).head(ENDINGS)
    cuts = cuts.join(ends, on="end", how="semi")
    kin = stems(words).join(ends, on="end", how="semi").join(cuts, on="stem")
    kin = kin.filter(pl.col("end").str.head(1) != pl.col("end_right").str.head(1))
    yield kin.filter(pl.col("zipf_right") > ZIPF - 2.5).select("row", name=pl.format("{}>{}", "end", "end_right"))
    short = kin.filter(pl.col("end").str.len_chars() <= 3, pl.col("end_right").str.len_chars() <= 3)
    yield short.select("row", name=pl.format("{}>{}:{}", "end", "end_right", ratio))
    yield from compound_parts(words, listed)
    yield words.filter(WORD.is_in(language.words("function-words"))).select("row", name=pl.lit("function word"))
    for prefix in PREFIXES:
        found = words.with_columns(prefix + WORD).join(listed, on="word")
        yield found.select("row", name=pl.format(prefix + "+{}", ratio))
    abroad = pl.concat(
        words.join(frequencies(other), on="word").with_columns(other=pl.lit(other))
        for other in FOREIGN
        if other != language.code
    )
    yield abroad.select("row", name=pl.format("{}:{}", "other", ratio))
    yield abroad.group_by("row").agg(name=pl.format("abroad{}", (ratio >= -1).sum()))
    own = [pl.format("zipf{}", (ZIPF * 2).round()), pl.format("size{}", WORD.str.len_chars() // 2), pl.lit("any")]
    for name in own + [WORD.str.tail(n) + "$" for n in range(1, 6)] + ["^" + WORD.str.head(n) for n in (2, 3)]:
        yield words.select("row", name=name)


def word_classes(language, spellings, word, tags):
    """The treebank's own words are guessed without their tags, so the tagger learns how far to trust a guess."""
    listed = frequencies(language.code)
    seen = pl.DataFrame({"word": word_forms(spellings)["word"][word], "tag": tags})
    seen = seen.filter(WORD.str.contains(r"^\p{L}+$"))
    # wordfreq folds ß to ss.
    kept = listed.head(KEPT_WORDS)
    words = pl.concat([kept.select("word"), seen.select(WORD.str.replace_all("ß", "ss"))]).unique().sort("word")
    words = words.join(listed, on="word", maintain_order="left").with_row_index("row")
    facts = pl.concat(part.with_columns(pl.col("name").hash()) for part in evidence(words, listed, language))
    seen = seen.with_columns(WORD.str.replace_all("ß", "ss")).join(words, on="word", maintain_order="left")
    seen = seen.sample(fraction=1, shuffle=True, seed=0).filter(pl.int_range(pl.len()).over("row") < 3)
    names = facts.join(seen, on="row", how="semi").group_by("name").len().filter(pl.col("len") >= 3).sort("name")
    facts = facts.join(names.with_row_index("column"), on="name").sort("row", "column")
    places = (facts["row"].to_numpy(), facts["column"].to_numpy())
    matrix = sparse.csr_array((np.ones(facts.height, dtype=np.float32), places), shape=(words.height, names.height))

    rows, labels = seen["row"].to_numpy(), seen["tag"].to_numpy()
    fold = np.arange(words.height) % FOLDS
    chances = np.zeros((words.height, len(Tag)))
    for held in range(FOLDS):
        shown = fold[rows] != held
        weights = fit(matrix[rows[shown]], labels[shown], epochs=6, rate=0.08, decay=0.03)
        chances[fold == held] = softmax(matrix[fold == held] @ weights, axis=1)
    print(f"  word classes: {np.mean(chances[rows].argmax(axis=1) == labels):.1%} of unseen words")
    return words.select("word", class_names(chances).alias("class"))


def class_names(chances):
    letters = np.array([LETTERS.get(tag, "F") for tag in Tag])
    order, ranked = np.argsort(-chances, axis=1), -np.sort(-chances, axis=1)
    sureness = np.digitize(ranked[:, 0], [0.6, 0.8, 0.94]).astype(str)
    return pl.Series(letters[order[:, 0]] + sureness + np.where(ranked[:, 1] > 0.08, letters[order[:, 1]], ""))

"""Each author's profile over the semantic fields."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.corpus import Corpus
from sublang.errors import LanguageError, LimitError, OptionError, TooLittleTextError
from sublang.groups import Groups
from sublang.options.declaring import takes_two
from sublang.options.style import StyleOptions
from sublang.results import Outputs, Result
from sublang.style import fields, statistics
from sublang.style.fields import FieldWords, Lexicon
from sublang.style.passages import Passages
from sublang.style.statistics import Sample
from sublang.text.main_language import choose_language, in_main_language
from sublang.text.sources import tagged_tokens
from sublang.text.tokens import TaggedTokens, corpus_of

MAX_AUTHORS = 200
_WORDS = 8


@dataclass(frozen=True, eq=False)
class StyleProfile(Result):
    """`table` has a row for each `author` and `field`; `texts` has each text's frequency of every field."""

    outputs = Outputs(report="pages.style_page:style_report")

    table: pl.DataFrame
    texts: pl.DataFrame
    fields: pl.DataFrame
    normality: pl.DataFrame
    mixtures: pl.DataFrame
    subgroups: pl.DataFrame
    pairs: pl.DataFrame
    sample: Sample
    uses: Ints  # author × field
    passages: Passages
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def authors(self) -> pl.DataFrame:
        """How many of each author's fields are not normal; null if none could be tested."""
        tested = pl.col("normal").count()
        return self.normality.group_by("author", maintain_order=True).agg(
            pl.col("texts").first(),
            fields_tested=tested,
            non_normal_fields=pl.when(tested > 0).then((~pl.col("normal")).sum()),
        )

    @property
    def marking_fields(self) -> pl.DataFrame:
        """The rows of `table` for the three fields that each author uses most above, and most below, the others."""
        change = pl.col("relative_change")
        ranked = self.table.drop_nulls("z").sort("z", descending=True, maintain_order=True)
        sides = ranked.filter(change > 0.005), ranked.filter(change < -0.005).reverse()
        firsts = (side.filter(pl.int_range(pl.len()).over("author") < 3) for side in sides)
        return pl.concat(firsts).sort("author", maintain_order=True)

    @property
    def marks(self) -> pl.DataFrame:
        """The same fields by name, in a row for each author."""
        change = pl.col("relative_change")
        named = pl.format(
            "{} {}{}%",
            "field",
            pl.when(change > 0).then(pl.lit("+")).otherwise(pl.lit("")),
            (100 * change).round().cast(pl.Int64),
        )
        sides = self.marking_fields.group_by("author").agg(more=named.filter(change > 0), less=named.filter(change < 0))
        authors = self.table.drop_nulls("z")["author", "texts"].unique()
        return (
            authors.join(sides, on="author", how="left")
            .with_columns(pl.col("more", "less").fill_null([]))
            .sort("author")
        )

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        names = ("texts", "fields", "authors", "normality", "mixtures", "subgroups", "pairs")
        return {"profiles": self.table} | {name: getattr(self, name) for name in names}

    def summary(self) -> str:
        return f"{len(self.sample.authors):,} authors, {self.texts.height:,} texts, {self.fields.height:,} fields"

    def preview(self) -> pl.DataFrame:
        return self.marks.head(10)


@takes_two(StyleOptions)
def style_profile(corpus: Corpus | TaggedTokens, by: str, options: StyleOptions) -> StyleProfile:
    """Pavlyshenko's study of the authors in column `by`.

    A word counts by its tag and its usual sense, and stop words are left out. With `senses="all"` it counts in
    every field that lists it, as in Pavlyshenko (2016). A `lexicon` replaces WordNet's fields.
    """
    corpus = in_main_language(corpus, options)
    documents = corpus_of(corpus)
    groups = Groups.by_column(documents, by, least=1)
    if len(groups) > MAX_AUTHORS:
        raise LimitError(
            f"Column '{by}' has {len(groups):,} authors, and the limit is {MAX_AUTHORS}. Select some with `where`."
        )
    words, counting = _field_words(corpus, options)
    counts = (words.counts @ words.membership).toarray()

    # A joint work would be counted on both sides of a test.
    is_joint, is_blank = np.diff(groups.members.indptr) > 1, counts.sum(axis=1) == 0
    rows = np.flatnonzero(groups.is_labelled & ~is_joint & ~is_blank)
    if not len(rows):
        raise TooLittleTextError("No text by a single author has a word in any field. Give longer texts.")
    notes = documents.notes + groups.unlabelled_note()
    for is_left_out, cause in ((is_joint, "several authors"), (is_blank, "no word in any field")):
        if is_left_out.any():
            notes += (f"{is_left_out.sum():,} texts have {cause} and were left out.",)
    present, author = np.unique(groups.first[rows], return_inverse=True)
    values = counts[rows] / counts[rows].sum(axis=1, keepdims=True)
    sample = Sample(
        values,
        author,
        pl.Series(groups.names).gather(present),
        pl.Series(words.fields),
        documents.table["id"].gather(rows),
    )
    if few := sample.authors.filter(sample.sizes < 3).to_list():
        notes += (f"Too few texts for a test of normality (3) and perhaps for a t-test (2): {', '.join(few[:20])}.",)

    tests = statistics.normality_tests(sample)
    texts = documents.table["id", "title"][rows].with_columns(author=sample.authors.gather(author))
    shares = {
        f"{name}_" if name in texts else name: column for name, column in zip(words.fields, values.T, strict=True)
    }
    author_of = np.full(len(documents), -1)
    author_of[rows] = author
    return StyleProfile(
        _profiles(sample, words, rows),
        texts.hstack(pl.DataFrame(shares)),
        statistics.dividing_power(sample, options.seed),
        tests,
        *statistics.mixtures(sample, tests),
        statistics.pairwise_tests(sample),
        sample,
        (np.eye(len(present))[author].T @ counts[rows]).round().astype(np.int64),
        Passages(words, author_of),
        {"grouped by": by, "counting": counting, "level of significance": statistics.LEVEL, "seed": options.seed},
        notes,
    )


def _field_words(corpus: Corpus | TaggedTokens, options: StyleOptions) -> tuple[FieldWords, str]:
    """The words in each field, and how they were counted."""
    if options.lexicon:
        lexicon = Lexicon(options.lexicon) if isinstance(options.lexicon, Mapping) else options.lexicon
        if not isinstance(lexicon, Lexicon):
            raise OptionError(
                'A `lexicon` is a Lexicon or a mapping. For a file, use sublang.load(path, kind="lexicon").'
            )
        return fields.by_lexicon(tagged_tokens(corpus, options, any_language=True), lexicon), "the user's lexicon"
    if choose_language(corpus, options).language != "en":
        raise LanguageError("WordNet's fields are English. For another language, give your own with `lexicon`.")
    tokens = tagged_tokens(corpus, options)
    if options.senses == "all":
        return fields.by_every_sense(tokens), "every sense"
    return fields.by_tag_and_lemma(tokens), "by tag and usual sense"


def _profiles(sample: Sample, words: FieldWords, rows: Ints) -> pl.DataFrame:
    means, variances = sample.moments()
    overall, spread = sample.values.mean(axis=0), sample.values.std(axis=0)
    author, field = np.indices(means.shape).reshape(2, -1)
    counts = words.counts[rows]
    # Each word's part in each author's mean, so that the parts add up to the field's frequency.
    weights = 1 / (counts @ words.membership.sum(axis=1)) / sample.sizes[sample.author]
    rates = sparse.csc_array(sparse.csr_array((weights, (sample.author, np.arange(len(rows))))) @ counts)
    members = sparse.csc_array(words.membership)
    top: list[list[list[str]]] = []
    driving: list[list[list[str]]] = []
    for own, used in enumerate(np.split(members.indices, members.indptr[1:-1])):
        part, names = rates[:, used].toarray(), words.words.gather(used).to_list()
        excess = (part - sample.sizes @ part / len(rows)) * np.sign(means[:, own] - overall[own])[:, None]
        top.append([_first(names, row) for row in part])
        driving.append([_first(names, row) for row in excess])
    with np.errstate(divide="ignore", invalid="ignore"):
        table = {
            "author": sample.authors.gather(author),
            "field": sample.fields.gather(field),
            "texts": sample.sizes[author],
            "mean": means.ravel(),
            "deviation": np.sqrt(variances).ravel(),
            "relative_change": (means / overall - 1).ravel(),
            "z": ((means - overall) / np.where(spread > 1e-12, spread, np.nan)).ravel(),
            "top_words": pl.Series([top[f][a] for a, f in zip(author, field, strict=True)], dtype=pl.List(pl.String)),
            "driving_words": pl.Series(
                [driving[f][a] for a, f in zip(author, field, strict=True)], dtype=pl.List(pl.String)
            ),
        }
    return pl.DataFrame(table).fill_nan(None)


def _first(names: list[str], values: Floats) -> list[str]:
    best = np.argsort(-values.round(12), kind="stable")[: 2 * _WORDS]
    return list(dict.fromkeys(names[place] for place in best if values[place] > 1e-12))[:_WORDS]

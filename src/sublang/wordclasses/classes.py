"""The word classes of a corpus."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse
from scipy.spatial.distance import pdist

from sublang.arrays import Floats, Ints, matches
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.options.declaring import takes
from sublang.options.terms import TermOptions
from sublang.options.word_classes import ClassOptions, LikeOptions
from sublang.results import Outputs, Result, counted
from sublang.terms.extraction import terms_of
from sublang.terms.result import Terms
from sublang.text.concordance import Spans
from sublang.text.main_language import in_main_language
from sublang.text.sources import tagged_tokens, word_tokens
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of
from sublang.wordclasses import abstraction
from sublang.wordclasses.exchange import exchange_classes
from sublang.wordclasses.patterns import sentence_patterns
from sublang.wordclasses.sequence import WordSequence

_TOKENS_FOR_A_CLASS = 10
_MEMBERS = 12
_TYPICAL_RATIO = 300  # A member this much rarer than the commonest is a stray.
_CONTEXTS = 6


@dataclass(frozen=True, eq=False)
class WordClasses(Result):
    """`table` has `word`, `class` and `frequency` for every token type, by class and then by frequency."""

    outputs = Outputs(report="pages.class_pages:classes_report")

    table: pl.DataFrame
    classes: pl.DataFrame
    patterns: pl.DataFrame
    merges: Floats  # the hierarchy of the classes, as SciPy's linkage gives it
    words: WordSequence
    class_of: Ints  # for each of `words`; 0 for none
    pattern_uses: Spans
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {"words": self.table, "classes": self.classes, "patterns": self.patterns}

    def summary(self) -> str:
        classes = counted(self.classes.height, "class", "classes")
        return f"{classes} of {counted(self.table.height, 'word')}, {counted(self.patterns.height, 'pattern')}"

    def preview(self) -> pl.DataFrame:
        return self.classes["class", "types", "tokens", "members"].head(10)


def words_in(source: Corpus | Tokens, options: LikeOptions) -> tuple[WordSequence, Terms | None]:
    source = in_main_language(source, options)
    if options.unit == "word":
        return WordSequence.of(word_tokens(source, options)), None
    tokens = tagged_tokens(source if isinstance(source, TaggedTokens) else corpus_of(source), options)
    terms = terms_of(tokens, TermOptions(min_frequency=2, executor=options.executor))
    return WordSequence.of(tokens, terms), terms


@takes(ClassOptions)
def word_classes(corpus: Corpus | Tokens, options: ClassOptions) -> WordClasses:
    """Group words by the slots that they fill. With `unit="term"`, a multiword term is one word.

    By default the number of `classes` grows with the corpus. `method="abstraction"` is Bensch's, which finds its own
    number by a `threshold` of similarity among so many `frequent_words`, and leaves other words without a class.
    """
    words, _ = words_in(corpus, options)
    settings: dict[str, object] = {"method": options.method, "unit": options.unit}
    if options.method == "default":
        return _result(words, exchange_classes(words, _class_count(words, options)), [], settings)
    passes = abstraction.abstraction_passes(words, options.threshold, options.frequent_words)
    if not passes:
        raise TooLittleTextError("No two words share enough of their contexts. Give more text, or lower `threshold`.")
    settings |= {"threshold": options.threshold, "frequent words": options.frequent_words, "passes": len(passes)}
    return _result(words, passes[-1], passes, settings)


def _class_count(words: WordSequence, options: ClassOptions) -> int:
    tokens = int(words.frequency.sum())
    most = min(int((words.frequency > 1).sum()), tokens // _TOKENS_FOR_A_CLASS)
    count = options.classes or max(2, min(_default_count(tokens, options.unit), most))
    if count > most:
        raise TooLittleTextError(
            f"The corpus is too small for {count} classes: it has {tokens:,} tokens of {len(words):,} types. "
            + (f"Ask for at most {most} with `classes`, or give more text." if most > 1 else "Give more text.")
        )
    return count


def _result(words: WordSequence, found: Ints, passes: list[Ints], settings: dict[str, object]) -> WordClasses:
    class_of, merges = _in_hierarchy(words, found)
    described = _described(words, class_of, merges)
    is_open = np.append(False, (described["types"] >= min(10, described["types"].to_numpy().mean())).to_numpy())
    patterns, uses = sentence_patterns(words, class_of, is_open)
    names = ["", *described["members"].list.head(2).list.join("/")]
    patterns.insert_column(
        0, pl.Series("pattern", [" ".join(f"[{names[c]}]" for c in row) for row in patterns["classes"]], pl.String)
    )

    table = pl.DataFrame({"word": words.names, "class": class_of, "frequency": words.frequency})
    table = table.with_columns(pl.col("class").replace(0, None))
    for number, groups in enumerate(passes, 1):
        table = table.with_columns(words.names.gather(pl.Series(groups).replace(-1, None)).alias(f"pass_{number}"))
    ungrouped = int((class_of == 0).sum())
    notes = words.tokens.corpus.notes + (f"{ungrouped:,} of {len(words):,} words joined no group.",) * (ungrouped > 0)
    table = table.sort("class", nulls_last=True, maintain_order=True)
    return WordClasses(
        table, described, patterns, merges, words, class_of, uses, settings | {"classes": described.height}, notes
    )


def _default_count(tokens: int, unit: str) -> int:
    """Grammar takes about a hundred classes. Kinds of things only get their own beyond that."""
    return int(np.clip(round(tokens**0.5 / 6, -1), 10, 200)) * (2 if unit == "term" else 1)


def _members(class_of: Ints) -> sparse.csr_array:
    """Word × class, with the edge of a sentence last and in class 0."""
    return sparse.csr_array((np.ones(len(class_of) + 1), (np.arange(len(class_of) + 1), np.append(class_of, [0]))))


def _in_hierarchy(words: WordSequence, found: Ints) -> tuple[Ints, Floats]:
    """Classes numbered from 1 so that neighbours in the hierarchy are neighbours in number, and that hierarchy."""
    from scipy.cluster import hierarchy

    class_of = np.unique(np.append(found, [-1]), return_inverse=True)[1][:-1]
    if class_of.max() < 2:
        return class_of, np.zeros((0, 4))
    members = _members(class_of)
    joint = (members.T @ words.bigrams @ members).toarray()
    points = np.hstack([np.sqrt(side / side.sum(axis=1, keepdims=True)) for side in (joint[1:], joint.T[1:])])
    merges = hierarchy.linkage(pdist(points).round(9), "ward")
    place = np.argsort(hierarchy.leaves_list(merges))
    merges[:, :2] = np.append(place, np.arange(len(place), 2 * len(place)))[merges[:, :2].astype(int)]
    return np.append([0], place + 1)[class_of], merges


def _described(words: WordSequence, class_of: Ints, merges: Floats) -> pl.DataFrame:
    count = int(class_of.max())
    paths = [""] * (2 * count - 1)
    for step in reversed(range(len(merges))):
        for branch, child in enumerate(merges[step, :2].astype(int)):
            paths[child] = paths[count + step] + str(branch)
    neighbours = sparse.hstack([words.bigrams.T, words.bigrams], format="csr")
    members, totals = _members(class_of), neighbours.sum(axis=0)
    uses, sharers = sparse.csr_array(members.T @ neighbours), sparse.csr_array(members.T @ (neighbours > 0))
    # Any noun can come before a full stop, so punctuation says less than a word does.
    telling = np.tile(np.where(np.append(matches(words.names, r"[\p{L}\p{N}]"), False), 1, 0.3), 2)
    uses.sort_indices()
    sharers.sort_indices()
    rows = []
    for number in range(1, count + 1):
        own, part = np.flatnonzero(class_of == number), slice(uses.indptr[number], uses.indptr[number + 1])
        context, seen = uses.indices[part], uses.data[part]
        # A context holds a class together if many members have it, and other classes seldom do.
        pull = np.sqrt(seen * sharers.data[part]) * np.log(seen / seen.sum() * totals.sum() / totals[context])
        pull *= telling[context]
        contexts = [words.context_name(int(c)) for c in context[np.argsort(-pull.round(9), kind="stable")[:_CONTEXTS]]]
        common = own[:_MEMBERS][words.frequency[own[:_MEMBERS]] * _TYPICAL_RATIO >= words.frequency[own[0]]]
        typical = words.names.gather(common).to_list()
        rows.append(
            (
                number,
                " · ".join(typical[:4]),
                len(own),
                int(words.frequency[own].sum()),
                typical,
                contexts,
                paths[number - 1],
            )
        )
    return pl.DataFrame(rows, ["class", "name", "types", "tokens", "members", "contexts", "path"], orient="row")

"""The word classes of a corpus."""

from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse
from scipy.spatial.distance import pdist

from sublang.arrays import Floats, Ints, matches
from sublang.corpus import Corpus
from sublang.errors import LimitError, OptionError, TooLittleTextError
from sublang.results import Outputs, Result
from sublang.terms.extraction import extract_terms
from sublang.terms.result import Terms
from sublang.text.concordance import Spans
from sublang.text.pipeline import spaced_words, tagged
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of
from sublang.wordclasses import abstraction
from sublang.wordclasses.exchange import exchange_classes
from sublang.wordclasses.patterns import sentence_patterns
from sublang.wordclasses.words import Words

MAX_CLASSES = 1_000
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
    words: Words
    class_of: Ints  # for each of `words`; 0 for none
    pattern_uses: Spans
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {"words": self.table, "classes": self.classes, "patterns": self.patterns}


def words_in(source: Corpus | Tokens, unit: str, executor: Executor | None) -> tuple[Words, Terms | None]:
    if unit not in ("word", "term"):
        raise OptionError(f"The unit is word or term, not '{unit}'.")
    corpus = corpus_of(source)
    if unit == "word":
        return Words.of(spaced_words(source, executor)), None
    tokens = tagged(source if isinstance(source, TaggedTokens) else corpus, executor=executor)
    terms = extract_terms(tokens, min_frequency=2, executor=executor)
    return Words.of(tokens, terms), terms


def word_classes(
    corpus: Corpus | Tokens,
    *,
    classes: int | None = None,
    method: str = "default",
    unit: str = "word",
    threshold: float = abstraction.THRESHOLD,
    frequent_words: int = abstraction.FREQUENT_WORDS,
    executor: Executor | None = None,
) -> WordClasses:
    """Group words by the slots that they fill. With `unit="term"`, a multiword term is one word.

    By default the number of `classes` grows with the corpus. `method="abstraction"` is Bensch's, which finds its own
    number by a `threshold` of similarity among so many `frequent_words`, and leaves other words without a class.
    """
    if method not in ("default", "abstraction") or (method == "abstraction" and classes is not None):
        raise OptionError("The methods are default, which takes --classes, and abstraction, which takes --threshold.")
    if (classes is not None and classes < 2) or not 0 < threshold <= 1:
        raise OptionError("There must be two or more classes, and a threshold lies above 0 and up to 1.")
    if (classes or 0) > MAX_CLASSES or frequent_words > abstraction.MOST_FREQUENT_WORDS:
        raise LimitError(
            f"The limits are {MAX_CLASSES:,} classes and {abstraction.MOST_FREQUENT_WORDS:,} frequent words."
        )
    words, _ = words_in(corpus, unit, executor)
    settings: dict[str, object] = {"method": method, "unit": unit}
    passes: list[Ints] = []
    if method == "abstraction":
        passes = abstraction.abstraction_passes(words, threshold, frequent_words)
        if not passes:
            raise TooLittleTextError(
                "No two words share enough of their contexts. Give more text, or lower --threshold."
            )
        found = passes[-1]
        settings |= {"threshold": threshold, "frequent words": frequent_words, "passes": len(passes)}
    else:
        tokens = int(words.frequency.sum())
        most = min(int((words.frequency > 1).sum()), tokens // _TOKENS_FOR_A_CLASS)
        count = classes or max(2, min(_default_count(tokens, unit), most))
        if count > most:
            raise TooLittleTextError(
                f"The corpus is too small for {count} classes: it has {tokens:,} tokens of {len(words):,} types. "
                + (f"Ask for at most {most} with --classes, or give more text." if most > 1 else "Give more text.")
            )
        found = exchange_classes(words, count)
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
    notes = (f"{ungrouped:,} of {len(words):,} words joined no group.",) if ungrouped else ()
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


def _in_hierarchy(words: Words, found: Ints) -> tuple[Ints, Floats]:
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
    return np.append(0, place + 1)[class_of], merges


def _described(words: Words, class_of: Ints, merges: Floats) -> pl.DataFrame:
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

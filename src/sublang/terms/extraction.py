"""From a corpus to its ranked terms."""

from collections.abc import Collection, Mapping
from concurrent.futures import Executor
from dataclasses import replace
from os import PathLike

import numpy as np
import polars as pl

from sublang import progress
from sublang.arrays import Bools
from sublang.corpus import Corpus
from sublang.errors import OptionError, SublangError, TooLittleTextError
from sublang.parallel import together
from sublang.terms import patterns, published, termhood
from sublang.terms.candidates import Candidates, find_candidates
from sublang.terms.clues import gather_clues
from sublang.terms.evidence import usage
from sublang.terms.forms import form_table, representatives
from sublang.terms.reference import Reference
from sublang.terms.result import Terms
from sublang.terms.thesaurus import Thesaurus, Verdicts, edits_for, hidden_uses
from sublang.terms.vocabulary import build_vocabulary
from sublang.text.pipeline import tagged
from sublang.text.tokens import TaggedTokens

METHODS = ("default", "c-value-keyness", *published.METHODS)


def extract_terms(
    corpus: Corpus | TaggedTokens,
    *,
    method: str = "default",
    min_frequency: int | None = None,
    min_documents: int = 1,
    min_words: int = 1,
    max_words: int | None = None,
    thesaurus: Thesaurus | Mapping[str, str] | None = None,
    stop_terms: Collection[str] = (),
    no_merge: Collection[str] = (),
    keep_apart: Collection[str] = (),
    reference: Reference | Corpus | Mapping[str, float] | None = None,
    learn_from: Verdicts | Collection[str] | None = None,
    topics: int = 10,
    unithood: float = published.MIN_UNITHOOD,
    seed: int = 0,
    language: str | None = None,
    spacy_model: str | None = None,
    executor: Executor | None = None,
) -> Terms:
    """Every term of the corpus, best first, with its variants merged.

    `method` is `default`, `c-value-keyness`, or from the 2010 paper `plsa` (which takes `topics`, `unithood` and
    `seed`), `documents` or `frequency`. `no_merge` turns off kinds of merge (plurals, spacing, spelling,
    acronyms), and `keep_apart` names single forms. `learn_from` gives accepted terms, or `Verdicts`.
    """
    if method not in METHODS:
        raise OptionError(f"There is no method '{method}'. The methods are: {', '.join(METHODS)}.")
    if learn_from is not None and method != "default":
        raise OptionError("--learn-from re-ranks the default method. Leave out --method.")
    if max_words is not None and max_words < min_words:
        raise OptionError("--max-words is below --min-words, so no term could be kept.")
    is_published = method in published.METHODS
    min_frequency = min_frequency or (published.MIN_FREQUENCY if is_published else 1)
    tokens = tagged(corpus, language=language, spacy_model=spacy_model, executor=executor)

    progress.report("Finding phrases")
    vocabulary = build_vocabulary(tokens, no_merge=no_merge, keep_apart=keep_apart)
    thesaurus = Thesaurus.of(thesaurus, stop_terms)
    edits, labels = edits_for(vocabulary, thesaurus, keep_apart)
    is_plain = method != "default" and tokens.language == "en"
    grammar = patterns.NOUN_PHRASES if is_plain else patterns.grammar_of(tokens.language)
    found = find_candidates(vocabulary, grammar, edits, min_frequency=max(min_frequency, min_documents))
    if not len(found):
        raise _no_terms(min_frequency, min_documents)

    progress.report("Ranking terms")
    forms, counts = together(lambda: form_table(found), lambda: usage(found))
    best = representatives(found, forms, keep_apart)
    renamed = pl.Series(found.keys).replace_strict(labels, default=None, return_dtype=pl.String) if labels else None
    best = best.with_columns(term=pl.coalesce(renamed, "term"))
    clues = gather_clues(found, best, counts, _as_reference(reference)).with_columns(
        named=pl.lit(renamed).is_not_null()
    )
    if is_published:
        clues = clues.with_columns(unithood=pl.Series(published.unithood(found, best)).fill_nan(None))
    reasons = clues.select(_reason_to_drop(method, min_documents, min_words, max_words, unithood)).to_series()
    accepted, rejected, notes = _judged(found, learn_from)
    kept = np.flatnonzero(reasons.is_null().to_numpy() | accepted)
    if not len(kept):
        raise _no_terms(min_frequency, min_documents)

    if is_published:
        scores = published.published_scores(found, kept, method, topics=topics, seed=seed).with_columns(
            clues["unithood"][kept]
        )
    else:
        scores = (termhood.default_scores if method == "default" else termhood.c_value_keyness_scores)(clues)
        if learn_from is not None:
            from sublang.terms.learning import learned_adjustment  # scikit-learn is slow to import.

            learned = learned_adjustment(found, best, clues, scores["score"].to_numpy(), accepted, rejected)
            scores = _with_verdicts(scores, learned, accepted, rejected)
        scores = scores[kept]
    table = best["term", "forms"][kept].with_columns(
        scores["score"], *clues["frequency", "documents"][kept], *scores.drop("score")
    )
    table = table.with_columns(pl.col(pl.Float64).round(4) + 0.0, item=kept, key=found.keys[kept])
    table = table.sort("score", "frequency", "term", "key", descending=[True, True, False, False])

    order = table["item"].to_numpy()
    row_of = np.full(len(found), -1, dtype=np.int32)
    row_of[order] = np.arange(len(order))
    dropped = best.select("term", key=found.keys, frequency=clues["frequency"], reason=reasons).filter(row_of < 0)
    spellings = forms.select("form", "count", "start", "length", row=row_of[forms["item"].to_numpy()])
    settings = {"method": method, "language": tokens.language, "minimum frequency": min_frequency}
    settings |= {"minimum documents": min_documents, "merged": ", ".join(sorted(vocabulary.merging))}
    settings |= {"topics": topics, "minimum unithood": unithood, "seed": seed} if method == "plsa" else {}
    settings |= {"thesaurus lines": len(thesaurus.replacements)} if thesaurus.replacements else {}
    settings |= {} if reference is None else {"reference": "the user's"}
    hidden, absent = hidden_uses(vocabulary, thesaurus)
    notes += absent
    if tokens.left_out:
        notes += (f"{tokens.left_out:,} of {len(tokens.corpus):,} documents are not in English and were left out.",)
    terms = Terms(
        table.drop("item", "key"),
        found.spans.of_items(order, len(found)),
        vocabulary,
        found.keys[order],
        clues[order],
        spellings.filter(pl.col("row") >= 0).sort("row", maintain_order=True),
        dropped,
        edits,
        thesaurus,
        hidden,
        settings,
        notes=notes,
    )
    return replace(terms, coverage=_coverage(terms)) if method == "plsa" else terms


def _no_terms(min_frequency: int, min_documents: int) -> TooLittleTextError:
    limits = f" that occurs {min_frequency} times or more" * (min_frequency > 1)
    limits += f" in {min_documents} documents or more" * (min_documents > 1)
    return TooLittleTextError(f"No term{limits} was found. Give more text, or loosen the limits on terms.")


def _as_reference(reference: Reference | Corpus | Mapping[str, float] | None) -> Reference | None:
    if isinstance(reference, Corpus):
        return Reference.from_corpus(reference)
    if isinstance(reference, str | PathLike):
        raise OptionError('A reference is a Corpus or a mapping. For a file, use sublang.load(path, kind="reference").')
    return Reference.from_counts(reference) if isinstance(reference, Mapping) else reference


def _reason_to_drop(method: str, min_documents: int, min_words: int, max_words: int | None, unithood: float) -> pl.Expr:
    words = pl.col("label_words")
    by_method = pl.when(~pl.col("named")).then(termhood.reasons_to_drop()) if method == "default" else None
    if method in published.METHODS:
        cause = f"its words are not bound together enough (unithood is below {unithood:g})"
        by_method = pl.when(pl.col("unithood") < unithood).then(pl.lit(cause))
    return (
        pl.when(pl.col("documents") < min_documents).then(pl.lit(f"it is in fewer than {min_documents} documents"))
        .when(words < min_words).then(pl.lit(f"it has fewer than {min_words} words"))
        .when(words > (max_words or 255)).then(pl.lit(f"it has more than {max_words} words"))
        .otherwise(by_method)
    )  # fmt: skip


def _judged(found: Candidates, verdicts: Verdicts | Collection[str] | None) -> tuple[Bools, Bools, tuple[str, ...]]:
    """Which candidates the user accepted, and which rejected."""
    if verdicts is None:
        return np.zeros(len(found), dtype=bool), np.zeros(len(found), dtype=bool), ()
    verdicts = verdicts if isinstance(verdicts, Verdicts) else Verdicts(verdicts)
    yes, no = (found.vocabulary.keys_of(list(terms)) for terms in (verdicts.accepted, verdicts.rejected))
    accepted = np.isin(found.keys, yes)
    if not accepted.any():
        raise SublangError("None of the accepted terms is a candidate in these documents, so nothing can be learned.")
    absent = int((~np.isin(np.append(yes, no), found.keys)).sum())
    notes = (f"{absent} of the {len(yes) + len(no)} judged terms are not candidates here.",) if absent else ()
    return accepted, np.isin(found.keys, no) & ~accepted, notes


def _with_verdicts(scores: pl.DataFrame, learned: np.ndarray, accepted: Bools, rejected: Bools) -> pl.DataFrame:
    """Accepted terms go above all others, and rejected ones below."""
    score = scores["score"].to_numpy() + learned
    learned = learned + (np.ceil(np.ptp(score)) + 1) * (accepted.astype(int) - rejected)
    verdict = pl.Series(["", "accepted", "rejected"]).gather(accepted + 2 * rejected)
    return scores.with_columns(pl.col("score") + learned, learned=learned, verdict=verdict)


def _coverage(terms: Terms) -> float:
    selected = terms.occurrences[terms.table["selected"].to_numpy()[terms.occurrences.item]]
    return len(np.unique(terms.tokens.document_of(selected.start))) / len(terms.tokens.corpus)

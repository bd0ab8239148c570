"""From a corpus to its ranked terms."""

from collections.abc import Collection, Mapping
from concurrent.futures import Executor
from os import PathLike
from typing import Any

import polars as pl

from sublang import progress
from sublang.corpus import Corpus
from sublang.errors import OptionError, TooLittleTextError
from sublang.terms.options import TermOptions
from sublang.terms.passes import Candidates, find_and_count
from sublang.terms.ranking import published, termhood
from sublang.terms.ranking.clues import with_clues
from sublang.terms.ranking.reference import Reference
from sublang.terms.ranking.verdicts import Verdicts, with_verdicts
from sublang.terms.result import Terms
from sublang.terms.thesaurus import Thesaurus
from sublang.text.pipeline import tagged
from sublang.text.tokens import TaggedTokens


def extract_terms(
    corpus: Corpus | TaggedTokens,
    *,
    thesaurus: Thesaurus | Mapping[str, str] | None = None,
    stop_terms: Collection[str] = (),
    reference: Reference | Corpus | Mapping[str, float] | None = None,
    learn_from: Verdicts | Collection[str] | None = None,
    language: str | None = None,
    spacy_model: str | None = None,
    executor: Executor | None = None,
    **choices: Any,
) -> Terms:
    """Every term of the corpus, best first, with its variants merged.

    `method` is `default`, `c-value-keyness`, or from the 2010 paper `plsa` (which takes `topics`, `unithood` and
    `seed`), `documents` or `frequency`. `no_merge` turns off kinds of merge (plurals, spacing, spelling,
    acronyms), and `keep_apart` names single forms. `learn_from` gives accepted terms, or `Verdicts`.
    """
    options, thesaurus = TermOptions(**choices), Thesaurus.of(thesaurus, stop_terms)
    if learn_from is not None and options.method != "default":
        raise OptionError("--learn-from re-ranks the default method. Leave out --method.")
    reference = _as_reference(reference)
    tokens = tagged(corpus, language=language, spacy_model=spacy_model, executor=executor)
    found = find_and_count(tokens.in_shards(), options, thesaurus)
    if found.table.is_empty():
        raise _no_terms(options)

    progress.report("Ranking terms")
    clues = with_clues(found.table, found.phrasebook.vocabulary, found.grammar, reference)
    clues, notes = with_verdicts(clues, found.phrasebook, found.edits, learn_from)
    if options.is_published:
        clues = clues.with_columns(unithood=published.unithood(found, clues))
    clues = clues.with_columns(reason=_reason_to_drop(options))
    is_kept = clues.select(pl.col("reason").is_null() | (pl.col("verdict") == "accepted")).to_series()
    if not is_kept.any():
        raise _no_terms(options)
    scores = _scores(found, clues, is_kept, options, learns=learn_from is not None)
    dropped, clues = clues.filter(~is_kept)["term", "key", "frequency", "reason"], clues.filter(is_kept)
    table = clues["term", "forms"].with_columns(
        scores["score"], *clues["frequency", "documents"], *scores.drop("score")
    )
    table = table.with_columns(pl.col(pl.Float64).round(4) + 0.0)
    order = table.select(pl.arg_sort_by("score", "frequency", "term", descending=[True, True, False])).to_series()
    settings = _settings(options, found, thesaurus) | ({} if reference is None else {"reference": "the user's"})
    if tokens.left_out:
        notes += (f"{tokens.left_out:,} of {len(tokens.corpus):,} documents are not in English and were left out.",)
    return Terms(table[order], clues[order], dropped, found, tokens, thesaurus, settings, notes + found.notes)


def _scores(
    found: Candidates, clues: pl.DataFrame, is_kept: pl.Series, options: TermOptions, *, learns: bool
) -> pl.DataFrame:
    if options.is_published:
        kept = clues.filter(is_kept)
        return published.published_scores(found, kept, options).with_columns(kept["unithood"])
    scores = (termhood.default_scores if options.method == "default" else termhood.c_value_keyness_scores)(clues)
    if learns:
        from sublang.terms.ranking.learning import learned_scores  # scikit-learn is slow to import.

        scores = learned_scores(found, clues, scores)
    return scores.filter(is_kept)


def _settings(options: TermOptions, found: Candidates, thesaurus: Thesaurus) -> dict[str, object]:
    lexicon = found.phrasebook.vocabulary.lexicon
    settings: dict[str, object] = {"method": options.method, "language": lexicon.language}
    settings |= {"minimum frequency": options.least_uses, "minimum documents": options.min_documents}
    settings["merged"] = ", ".join(sorted(lexicon.merging))
    if options.method == "plsa":
        settings |= {"topics": options.topics, "minimum unithood": options.unithood, "seed": options.seed}
    return settings | ({"thesaurus lines": len(thesaurus.replacements)} if thesaurus.replacements else {})


def _no_terms(options: TermOptions) -> TooLittleTextError:
    limits = f" that occurs {options.least_uses} times or more" if options.least_uses > 1 else ""
    limits += f" in {options.min_documents} documents or more" if options.min_documents > 1 else ""
    return TooLittleTextError(f"No term{limits} was found. Give more text, or loosen the limits on terms.")


def _as_reference(reference: Reference | Corpus | Mapping[str, float] | None) -> Reference | None:
    if isinstance(reference, Corpus):
        return Reference.from_corpus(reference)
    if isinstance(reference, str | PathLike):
        raise OptionError('A reference is a Corpus or a mapping. For a file, use sublang.load(path, kind="reference").')
    return Reference.from_counts(reference) if isinstance(reference, Mapping) else reference


def _reason_to_drop(options: TermOptions) -> pl.Expr:
    words, by_method = pl.col("label_words"), pl.lit(None, pl.String)
    if options.method == "default":
        by_method = pl.when(~pl.col("named")).then(termhood.reasons_to_drop())
    if options.is_published:
        cause = f"its words are not bound together enough (unithood is below {options.unithood:g})"
        by_method = pl.when(pl.col("unithood") < options.unithood).then(pl.lit(cause))
    return (
        pl.when(words < options.min_words).then(pl.lit(f"it has fewer than {options.min_words} words"))
        .when(words > (options.max_words or 255)).then(pl.lit(f"it has more than {options.max_words} words"))
        .otherwise(by_method)
    )  # fmt: skip

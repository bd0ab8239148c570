"""From a corpus to its ranked terms."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike

import numpy as np
import polars as pl

from sublang import progress
from sublang.corpus import Corpus
from sublang.errors import OptionError, TooLittleTextError
from sublang.options.declaring import takes
from sublang.options.terms import TermListOptions, TermOptions
from sublang.terms.passes import Candidates, find_and_count
from sublang.terms.ranking import published, termhood
from sublang.terms.ranking.clues import with_clues
from sublang.terms.ranking.probability import are_likely, learned_probabilities, probabilities
from sublang.terms.ranking.reference import Reference
from sublang.terms.ranking.verdicts import reviewed, with_verdicts
from sublang.terms.result import Terms
from sublang.terms.thesaurus import Thesaurus
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.text.main_language import in_main_language
from sublang.text.tokens import TaggedTokens, corpus_of


@takes(TermListOptions)
def extract_terms(corpus: Corpus | TaggedTokens, options: TermListOptions) -> Terms:
    """The likely terms of the corpus, best first, with their variants merged. With `all`, every candidate.

    `method` is `default`, `c-value-keyness`, or from Van Eck et al. (2010) `plsa` (which takes `topics`, `unithood`
    and `seed`), `documents` or `frequency`. `no_merge` turns off kinds of merge (plurals, spacing, spelling,
    acronyms), and `keep_apart` names single forms. `learn_from` gives accepted terms, or `Verdicts`;
    `accepted` then lists just those, with the verdicts' edits.
    """
    terms = terms_of(corpus, options)
    if options.all or options.accepted or options.method != "default":
        return terms
    is_listed = are_likely(terms.ranked, terms.clues)
    if not is_listed[: is_listed.sum()].all():
        order = np.argsort(~is_listed, kind="stable")
        terms = replace(terms, ranked=terms.ranked[order], clues=terms.clues[order])
    return replace(terms, unlisted=int((~is_listed).sum()))


def terms_of(source: Corpus | TaggedTokens, options: TermOptions) -> Terms:
    source = in_main_language(source, options)
    corpus, thesaurus = corpus_of(source), Thesaurus.of(options.thesaurus, options.stop_terms)
    thesaurus = thesaurus.then(Thesaurus(reviewed(options).replacements))
    reference = _as_reference(options.reference)
    phrases, found = find_and_count(source, options, thesaurus)
    lexicon = phrases.vocabulary.lexicon
    if found.table.is_empty():
        raise _no_terms(options, lexicon)

    progress.report("Ranking terms")
    clues = with_clues(found.table, phrases.vocabulary, phrases.grammar, reference)
    clues, notes = with_verdicts(clues, phrases.phrasebook, found.edits, options.learn_from)
    if options.is_published:
        clues = clues.with_columns(unithood=published.unithood(lexicon, clues))
    clues = clues.with_columns(reason=_reason_to_drop(options))
    is_kept = clues.select(pl.col("reason").is_null() | (pl.col("verdict") == "accepted")).to_series()
    if not is_kept.any():
        raise _no_terms(options, lexicon)
    scores = _scores(found, lexicon, clues, is_kept, options)
    dropped = clues["term", "key", "frequency", "reason"].filter(~is_kept)
    kept = clues["term", "frequency", "documents"].filter(is_kept)
    table = pl.DataFrame([kept["term"], scores["score"], *kept.drop("term"), *scores.drop("score")])
    table = table.with_columns(pl.col(pl.Float64).round(4) + 0.0)
    order = table.select(pl.arg_sort_by("score", "frequency", "term", descending=[True, True, False])).to_series()
    clues = clues[is_kept.arg_true().gather(order)]
    ranked = table[order].insert_column(1, clues["forms"])
    settings = _settings(options, lexicon, thesaurus) | ({} if reference is None else {"reference": "the user's"})
    notes = corpus.notes + notes
    least = options.least_uses(lexicon.tokens)
    if not (options.min_frequency or options.is_published) and least > (options.min_documents or 1):
        notes += (f"In a corpus of this size, a term must occur {least} times. `min_frequency` sets another limit.",)
    return Terms(ranked, clues, dropped, phrases, found, corpus, thesaurus, options, settings, notes + found.notes)


def _scores(
    found: Candidates, lexicon: CorpusLexicon, clues: pl.DataFrame, is_kept: pl.Series, options: TermOptions
) -> pl.DataFrame:
    scores = termhood.default_scores(clues)
    default = scores["score"].filter(is_kept).to_numpy()
    probability = pl.Series("probability", probabilities(default))
    if options.is_published:
        kept = clues.filter(is_kept)
        scores = published.published_scores(found, kept, options)
        return scores.with_columns(kept["unithood"], probability)
    if options.method == "c-value-keyness":
        scores = termhood.c_value_keyness_scores(clues)
    if options.learn_from is not None:
        from sublang.terms.ranking.learning import learned_scores  # scikit-learn is slow to import.

        scores = learned_scores(found, lexicon, clues, scores)
        learned, verdict = scores.filter(is_kept)["learned", "verdict"]
        probability = pl.Series(learned_probabilities(default, learned.to_numpy(), verdict))
    return scores.filter(is_kept).with_columns(probability=probability)


def _settings(options: TermOptions, lexicon: CorpusLexicon, thesaurus: Thesaurus) -> dict[str, object]:
    settings: dict[str, object] = {"method": options.method, "language": lexicon.language.code}
    settings |= {
        "minimum frequency": options.least_uses(lexicon.tokens),
        "minimum documents": options.min_documents or 1,
    }
    settings["merged"] = ", ".join(sorted(lexicon.merging))
    if options.method == "plsa":
        settings |= {"topics": options.topics, "minimum unithood": options.unithood, "seed": options.seed}
    return settings | ({"thesaurus lines": len(thesaurus.replacements)} if thesaurus.replacements else {})


def _no_terms(options: TermOptions, lexicon: CorpusLexicon) -> TooLittleTextError:
    least = options.least_uses(lexicon.tokens)
    limits = f" that occurs {least} times or more" if least > 1 else ""
    limits += f" in {options.min_documents} documents or more" if (options.min_documents or 1) > 1 else ""
    return TooLittleTextError(f"No term{limits} was found. Give more text, or loosen the limits on terms.")


def _as_reference(reference: Reference | Corpus | Mapping[str, float] | PathLike[str] | None) -> Reference | None:
    if isinstance(reference, Corpus):
        return Reference.from_corpus(reference)
    if isinstance(reference, str | PathLike):
        raise OptionError('A reference is a Corpus or a mapping. For a file, use sublang.load(path, kind="reference").')
    return Reference.from_counts(reference) if isinstance(reference, Mapping) else reference


def _reason_to_drop(options: TermOptions) -> pl.Expr:
    words, by_method = pl.col("label_words"), pl.lit(None, pl.String)
    if options.method == "default":
        by_method = pl.when(~pl.col("named")).then(termhood.reasons_to_drop())
    if options.accepted:
        return pl.when(pl.col("verdict") != "accepted").then(pl.lit("you have not accepted it"))
    if options.is_published:
        cause = f"its words are not bound together enough (unithood is below {options.unithood:g})"
        by_method = pl.when(pl.col("unithood") < options.unithood).then(pl.lit(cause))
    return (
        pl.when(words < options.min_words).then(pl.lit(f"it has fewer than {options.min_words} words"))
        .when(words > (options.max_words or 255)).then(pl.lit(f"it has more than {options.max_words} words"))
        .otherwise(by_method)
    )  # fmt: skip

"""Which group each document is in, and why."""

import numpy as np
import polars as pl

from sublang.classify import suggestions
from sublang.classify.estimator import Classifier, name_for_no_answer
from sublang.classify.model import winners
from sublang.classify.results import Classification
from sublang.classify.sections import cut_into_sections
from sublang.classify.strangers import check
from sublang.classify.subject_model import SubjectModel
from sublang.corpus import Corpus, passage
from sublang.errors import SublangError
from sublang.options.classifying import CutOptions, PredictOptions
from sublang.options.declaring import takes_two
from sublang.text.tokens import Tokens, corpus_of


@takes_two(PredictOptions)
def predict(classifier: Classifier, corpus: Corpus | Tokens, options: PredictOptions) -> Classification:
    """A row for each document, or with `sections` for each chapter or stretch of `section_words` words.

    With `labels` or `threshold`, and always for the subject model, each row has the lists `labels`, `names` and
    `scores`, best first, and the table `suggestions` has the evidence for each.
    """
    if not hasattr(classifier, "model_"):
        raise SublangError("This classifier has not been trained. Call its fit method, or use sublang.train.")
    model, corpus = classifier.model_, corpus_of(corpus)
    if model.options["method"] != "semantic":
        options.refuse(["model_folder"], "goes with a model of the semantic method.")
    if options.sections or options.section_words:
        is_attribution = not isinstance(model, SubjectModel) and model.method.is_attribution
        parts = cut_into_sections(corpus, options.section_words, 2000 if is_attribution else 500)
        rows = corpus.table["id", "title"][parts["document"]].hstack(parts["section", "start", "heading"])
        texts = parts["text"]
    else:
        rows, texts = corpus.table["id", "title"], corpus.table.select(passage()).to_series()
    if isinstance(model, SubjectModel):
        whole = corpus.table["title", "text"]
        read = texts.to_frame("text").with_columns(title=pl.lit("")) if "section" in rows else whole
        return suggestions.suggest_subjects(model, rows, read, options)
    model = model.with_encoder_in(options.model_folder or classifier.model_folder)
    judged = model.judge(texts, with_evidence=True)
    names = pl.Series([*map(str, model.classes), name_for_no_answer(model.classes)])
    winner = winners(judged.scores)
    second = np.argsort(-np.nan_to_num(judged.scores), axis=1, kind="stable")[:, 1]
    among_known = np.where(winner[:, None] < 0, np.nan, judged.probabilities)
    shares = (among_known * judged.chance_of_known[:, None]).round(4)
    every = np.arange(len(winner))
    table = pl.DataFrame(
        {
            "id": rows["id"],
            "predicted": names.gather(winner % len(names)),
            "confidence": shares[every, winner],
            "evidence": pl.Series(judged.evidence, dtype=pl.List(pl.String)),
            "runner_up": names.gather(second).scatter(np.flatnonzero(winner < 0), None),
            "runner_up_confidence": shares[every, second],
        }
    ).fill_nan(None)
    notes = suggestions.unclassified_note(int((winner < 0).sum()), len(winner), names[-1])
    if judged.resembles_none is not None:
        table = table.with_columns(resembles_none=judged.resembles_none)
        if strangers := int(judged.resembles_none.sum()):
            notes += (
                f"{strangers:,} of {len(winner):,} resemble none of the known authors. "
                "For these, the name shown is only the nearest author, and no attribution.",
            )
        notes += check.caveats(model.arrays)
    settings = {"method": model.method.options["method"], "classes": len(model.classes)}
    settings |= {"trained on": f"{sum(model.about['documents']):,} labelled documents"}
    probabilities = pl.DataFrame(dict(zip(names[:-1], among_known.round(4).T, strict=True)), nan_to_null=True)
    if not options.asks_for_lists:
        return Classification(table.hstack(rows.drop("id")), probabilities, settings, notes)
    best = suggestions.best_of(shares, judged.scores, options)
    evidence = pl.Series(model.evidence_for(texts, best), dtype=pl.List(pl.String))
    found = suggestions.long_table(best, shares, names).with_columns(evidence=evidence)
    return Classification(
        suggestions.with_lists(table, found).hstack(rows.drop("id")),
        probabilities,
        settings | options.given(CutOptions),
        notes + suggestions.cut_notes(found, int((winner >= 0).sum()), len(model.classes), options),
        suggestions=suggestions.by_document(found, table.hstack(rows.drop("id"))),
    )

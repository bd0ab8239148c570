"""Which group each document is in, and why."""

import numpy as np
import polars as pl

from sublang.classify.estimator import Classifier, name_for_no_answer
from sublang.classify.model import winners
from sublang.classify.results import Classification
from sublang.classify.sections import cut_into_sections
from sublang.corpus import Corpus, passage
from sublang.errors import SublangError
from sublang.options.classifying import PredictOptions
from sublang.options.declaring import takes_two
from sublang.text.tokens import Tokens, corpus_of


@takes_two(PredictOptions)
def predict(classifier: Classifier, corpus: Corpus | Tokens, options: PredictOptions) -> Classification:
    """A row for each document, or with `sections` for each chapter or stretch of `section_words` words."""
    if not hasattr(classifier, "model_"):
        raise SublangError("This classifier has not been trained. Call its fit method, or use sublang.train.")
    model, corpus = classifier.model_, corpus_of(corpus)
    if options.sections or options.section_words:
        parts = cut_into_sections(corpus, options.section_words, 2000 if model.method.is_attribution else 500)
        rows = corpus.table["id", "title"][parts["document"]].hstack(parts["section", "start", "heading"])
        texts = parts["text"]
    else:
        rows, texts = corpus.table["id", "title"], corpus.table.select(passage()).to_series()
    judged = model.judge(texts, with_evidence=True)
    names = pl.Series([*map(str, model.classes), name_for_no_answer(model.classes)])
    winner = winners(judged.scores)
    second = np.argsort(-np.nan_to_num(judged.scores), axis=1, kind="stable")[:, 1]
    shares = np.where(winner[:, None] < 0, np.nan, judged.probabilities).round(4)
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
    notes: tuple[str, ...] = ()
    if unclassified := int((winner < 0).sum()):
        notes += (f"{unclassified:,} of {len(winner):,} have no word that the model can use, and are {names[-1]}.",)
    if judged.resembles_none is not None:
        table = table.with_columns(resembles_none=judged.resembles_none)
        if strangers := int(judged.resembles_none.sum()):
            notes += (f"{strangers:,} of {len(winner):,} resemble none of the known authors; the nearest is named.",)
    settings = {"method": model.method.options["method"], "classes": len(model.classes)}
    settings |= {"trained on": f"{sum(model.about['documents']):,} labelled documents"}
    probabilities = pl.DataFrame(dict(zip(names[:-1], shares.T, strict=True)), nan_to_null=True)
    return Classification(table.hstack(rows.drop("id")), probabilities, settings, notes)

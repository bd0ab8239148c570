"""Fits the two small models behind `senses sheet --suggest`, and prints how well they do on held-out data.

    python tools/train_sense_models.py SENSES_FOLDER [--check]

The folder holds wic-tsv and semcor-topic-senses. With --check the shipped weights are left as they are. WordNet's
sense counts and sense order are not used: they come from the SemCor texts.
"""

import gzip
import json
import random
import sys
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from sublang.encoder import Encoder
from sublang.glossaries import suggestions

SEMCOR_SAMPLE = 6000


def use_of(tokens, index):
    words = [token.replace("_", " ") for token in tokens]
    return "".join(f"{word} " for word in words[:index]), words[index], "".join(f" {w}" for w in words[index + 1 :])


def same_sense(encoder, folder):
    def part(name):
        rows = [json.loads(line) for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
        uses = [use_of(row["context"].split(" "), row["index"]) for row in rows]
        features = suggestions.same_sense_features(encoder, uses, [row["definition"] for row in rows])
        return features, np.array([row["label"] for row in rows])

    (features, labels), (dev_features, dev_labels) = part("train"), part("dev")
    model = LogisticRegression(C=10, max_iter=1000).fit(features, labels)
    cosine = LogisticRegression(C=10).fit(features[:, :1], labels)
    print(f"Same sense, accuracy on WiC-TSV dev: {100 * model.score(dev_features, dev_labels):.1f}", end=" ")
    print(f"(plain cosine {100 * cosine.score(dev_features[:, :1], dev_labels):.1f})")
    return model


def specialised(encoder, folder):
    with gzip.open(folder / "occurrences.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = random.Random(0).sample([json.loads(line) for line in file], SEMCOR_SAMPLE)
    # The field is one that the word has a sense in, chosen without looking at the sense that is used.
    fields = [" or ".join(row["lemma_topics"][:3]).replace("_", " ") for row in rows]
    features = suggestions.specialised_features(encoder, [use_of(row["tokens"], row["index"]) for row in rows], fields)
    labels = np.array([row["domain_sense"] for row in rows])
    model = LogisticRegression(C=1, class_weight="balanced", max_iter=2000)
    for held_out in ("lemma", "doc"):
        groups = [row[held_out] for row in rows]
        scores = cross_val_predict(model, features, labels, groups=groups, cv=GroupKFold(5), method="decision_function")
        print(f"Specialised, AUC on SemCor with each {held_out} held out: {roc_auc_score(labels, scores):.3f}")
    print(f"  cosine of the sentence and the field's name alone: {roc_auc_score(labels, features[:, 0]):.3f}")
    return model.fit(features, labels)


def main(folder, *flags):
    encoder = Encoder()
    models = {
        "same_sense": same_sense(encoder, Path(folder, "wic-tsv")),
        "specialised": specialised(encoder, Path(folder, "semcor-topic-senses")),
    }
    if "--check" not in flags:
        weights = {name: np.append(model.coef_, model.intercept_).round(4).tolist() for name, model in models.items()}
        suggestions.WEIGHTS.write_text(json.dumps(weights) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

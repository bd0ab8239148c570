"""Proposes a code for each occurrence, by two small logistic models over a sentence encoder."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
from scipy.special import expit

from sublang.arrays import Floats
from sublang.encoder import Encoder
from sublang.glossaries.glossary import loose
from sublang.glossaries.sense_sheet import SUGGESTION, SenseSheet

WEIGHTS = Path(__file__).parent / "sense-weights.json"
Use = tuple[str, str, str]  # left, match and right


def _cosines(first: Floats, second: Floats) -> Floats:
    cosines: Floats = np.einsum("ij,ij->i", first, second)
    return cosines


def _likeness(encoder: Encoder, uses: Sequence[Use], descriptions: Sequence[str], frame: str) -> tuple[Floats, Floats]:
    """Cosines between a use and a description, with the bare word's as a baseline; and the word's own vector."""
    sentence, word = encoder.encode(uses)
    described, _ = encoder.encode([(text, "", "") for text in descriptions])
    framed, framed_word = encoder.encode(
        [("", use[1].lower(), frame + text) for use, text in zip(uses, descriptions, strict=True)]
    )
    bare, bare_word = encoder.encode([("", use[1].lower(), "") for use in uses])
    pairs = [
        (sentence, described), (sentence, framed), (word, described), (word, framed_word),
        (bare, described), (bare_word, framed_word), (word, bare_word), (sentence, bare),
    ]  # fmt: skip
    return np.column_stack([_cosines(*pair) for pair in pairs]), word - bare_word


def same_sense_features(encoder: Encoder, uses: Sequence[Use], definitions: Sequence[str]) -> Floats:
    return _likeness(encoder, uses, definitions, ": ")[0]


def specialised_features(encoder: Encoder, uses: Sequence[Use], fields: Sequence[str]) -> Floats:
    """How near the use is to its field's name, and how its context has moved the word."""
    return np.hstack(_likeness(encoder, uses, fields, ", a technical term in "))


def probability(model: str, features: Floats) -> Floats:
    *weights, bias = json.loads(WEIGHTS.read_text(encoding="utf-8"))[model]
    chance: Floats = expit(features @ weights + bias)
    return chance


def suggest_senses(sheet: SenseSheet, model_folder: str | Path | None = None) -> SenseSheet:
    """The sheet with model-labelled codes in a column of their own. Without a folder, this downloads the encoder."""
    encoder, table = Encoder(model_folder), sheet.table
    uses = table["left", "match", "right"].rows()
    specialised = probability(
        "specialised", specialised_features(encoder, uses, [loose(name) for name in table["field"]])
    )
    defined = [(row, text) for row, cell in enumerate(table["definition"]) for text in cell.split(" | ") if text]
    same = np.full(len(uses), np.nan)
    if defined:
        rows, definitions = zip(*defined, strict=True)
        np.fmax.at(
            same,
            list(rows),
            probability("same_sense", same_sense_features(encoder, [uses[row] for row in rows], definitions)),
        )
    code = np.char.add(np.where(same > 0.5, "S", "D"), np.where(specialised > 0.5, "SL", "G"))
    added = {
        SUGGESTION: np.where(np.isnan(same), "", code),
        "model_same_sense": same.round(2),
        "model_specialised": specialised.round(2),
    }
    return replace(sheet, table=table.hstack(pl.DataFrame(added).fill_nan(None)))

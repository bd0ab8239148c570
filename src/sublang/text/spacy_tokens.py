"""Tokens, tags and lemmas from a spaCy model, for languages other than English."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

import polars as pl

from sublang.corpus import TOKEN_COLUMNS, passage
from sublang.errors import SublangError

# Japanese models refuse more than about 16,000 characters at once.
_PIECE = re.compile(r".{1,10000}(?:\Z|\n|[.!?] |。)|.{1,10000}\s|.{1,10000}", re.DOTALL)


@cache
def load_model(name: str) -> Any:
    try:
        model = import_module("spacy").load(name, exclude=["ner", "parser"])
    except ImportError as error:
        raise SublangError(
            f"--spacy-model needs a package that is not installed ({error}). Install sublang's 'spacy' extra."
        ) from error
    except (OSError, ValueError) as error:
        raise SublangError(
            f"The spaCy model '{name}' cannot be loaded. Install it with: python -m spacy download {name}"
        ) from error
    if "senter" in model.disabled:
        model.enable_pipe("senter")
    elif "senter" not in model.pipe_names and "sentencizer" not in model.pipe_names:
        model.add_pipe("sentencizer")
    return model


def spacy_columns(name: str, documents: pl.DataFrame) -> pl.DataFrame:
    """The token columns for these documents."""
    passages = documents.select(passage()).to_series()
    pieces = ((piece[0], (row, piece.start())) for row, text in enumerate(passages) for piece in _PIECE.finditer(text))
    tokens: list[list[tuple[Any, ...]]] = [[] for _ in passages]
    for parsed, (row, start) in load_model(name).pipe(pieces, as_tuples=True, batch_size=32):
        tokens[row] += _described(parsed, start)
    columns = {
        column: [[token[place] for token in found] for found in tokens] for place, column in enumerate(TOKEN_COLUMNS)
    }
    return pl.DataFrame(columns, schema=TOKEN_COLUMNS)


def _described(parsed: Any, start: int) -> Iterator[tuple[str, int, bool, str, str]]:
    opens = True
    for token in parsed:
        opens = opens or bool(token.is_sent_start) or (token.is_space and "\n" in token.text)
        if not token.is_space:
            yield token.text, start + token.idx, opens, token.pos_, token.lemma_
            opens = False

"""A small sentence encoder, for the `senses` extra."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from sublang import progress
from sublang.arrays import Floats
from sublang.errors import SublangError

MODEL = "Xenova/all-MiniLM-L6-v2"
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_BATCH = 32
_SIDE = 80  # word pieces


class Encoder:
    """From the Hugging Face hub, or from a folder that holds `tokenizer.json` and `model.onnx`."""

    def __init__(self, folder: str | Path | None = None) -> None:
        try:
            runtime, tokenizers = import_module("onnxruntime"), import_module("tokenizers")
            files = _downloaded() if folder is None else _in_folder(Path(folder))
        except ImportError as error:
            raise SublangError(
                f"Suggesting senses needs a package that is missing ({error}). Install sublang's 'senses' extra."
            ) from error
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(files[0]).compile()
            self._session = runtime.InferenceSession(files[1], providers=["CPUExecutionProvider"])
        except Exception as error:  # Both libraries raise plain exceptions.
            raise SublangError(f"The model cannot be loaded ({error}). Download {MODEL} again.") from error

    def _ids(self, text: str, *, framed: bool = False) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=framed, padding=None, truncation=None).ids)

    def encode(self, texts: Sequence[tuple[str, str, str]]) -> tuple[Floats, Floats]:
        """For each left, match and right: a unit vector for the whole, and one for the match in that context."""
        distinct = sorted(set(texts), key=lambda parts: (sum(map(len, parts)), parts))
        opening, closing = self._ids("", framed=True)
        vectors: dict[tuple[str, str, str], Any] = {}
        for start in progress.track(range(0, len(distinct), _BATCH), "Encoding", -(-len(distinct) // _BATCH)):
            batch = distinct[start : start + _BATCH]
            pieces = [
                ([opening, *self._ids(left)[-_SIDE:]], self._ids(match)[:_SIDE], [*self._ids(right)[:_SIDE], closing])
                for left, match, right in batch
            ]
            ids, mask, inside = np.zeros((3, len(batch), max(sum(map(len, three)) for three in pieces)), np.int64)
            for row, (before, own, after) in enumerate(pieces):
                whole = before + own + after
                ids[row, : len(whole)], mask[row, : len(whole)] = whole, 1
                inside[row, len(before) : len(before) + len(own)] = 1
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            states = self._session.run(None, {one.name: inputs[one.name] for one in self._session.get_inputs()})[0]
            vectors |= dict(zip(batch, np.stack([mask, inside], axis=1) @ states, strict=True))
        both = np.array([vectors[parts] for parts in texts])
        both /= np.maximum(np.linalg.norm(both, axis=2, keepdims=True), 1e-12)
        return both[:, 0], both[:, 1]


def _in_folder(folder: Path) -> list[str]:
    weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
    if weights is None or not (folder / "tokenizer.json").is_file():
        raise SublangError(f"{folder}: A model folder needs tokenizer.json and model.onnx, as {MODEL} has them.")
    return [str(folder / "tokenizer.json"), str(weights)]


def _downloaded() -> list[str]:
    hub = import_module("huggingface_hub")
    try:
        return [hub.hf_hub_download(MODEL, name) for name in ("tokenizer.json", _WEIGHTS[0])]
    except Exception as error:  # Each version of the hub's client has errors of its own.
        raise SublangError(
            f"{MODEL} cannot be downloaded ({error}). Fetch it elsewhere, and name its `model_folder`."
        ) from error

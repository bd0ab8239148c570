"""A small sentence encoder, for the `senses` and `semantic` extras."""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import chain
from pathlib import Path

import numpy as np

from sublang.arrays import Floats
from sublang.errors import SublangError
from sublang.parallel import run_jobs


@dataclass(frozen=True)
class Identity:
    """Which encoder it is. Only the digest of its weights decides, and nothing is ever fetched by these names."""

    name: str
    revision: str
    sha256: str


PINNED = Identity(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
)
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_BATCH = 8
_SIDE = 80  # word pieces

_Pieces = tuple[list[int], list[int], list[int]]


class Encoder:
    """From the Hugging Face hub, or from a folder that holds `tokenizer.json` and `model.onnx`."""

    def __init__(self, folder: str | Path | None = None, *, extra: str = "senses") -> None:
        try:
            runtime, tokenizers = import_module("onnxruntime"), import_module("tokenizers")
            vocabulary, self._weights = _from_hub() if folder is None else _in_folder(Path(folder).expanduser())
        except ImportError as error:
            raise SublangError(
                f"The sentence encoder needs a package that is missing ({error}). Install sublang's '{extra}' extra."
            ) from error
        settings = runtime.SessionOptions()
        # Batches run side by side, so a vector does not depend on the number of cores.
        settings.intra_op_num_threads = 1
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(vocabulary).compile()
            self._session = runtime.InferenceSession(self._weights, settings, providers=["CPUExecutionProvider"])
            self._opening, self._closing = self._ids("", framed=True)
            _, _, self.size = self._pooled([([], [], [])]).shape
        except Exception as error:  # Both libraries raise plain exceptions.
            raise SublangError(
                f"{self._weights}: The encoder cannot be loaded ({error}). Delete it, and fetch {PINNED.name} again."
            ) from error

    @cached_property
    def identity(self) -> Identity:
        with Path(self._weights).open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return PINNED if digest == PINNED.sha256 else Identity("", "", digest)

    def encode(self, texts: Sequence[tuple[str, str, str]]) -> tuple[Floats, Floats]:
        """For each left, match and right: a unit vector for the whole, and one for the match in that context."""
        both = self._vectors(
            [
                (self._ids(left)[-_SIDE:], self._ids(match)[:_SIDE], self._ids(right)[:_SIDE])
                for left, match, right in texts
            ]
        )
        return both[:, 0], both[:, 1]

    def encode_openings(self, texts: Sequence[str], pieces: int) -> Floats:
        """A unit vector for the first so many word pieces of each text."""
        return self._vectors([(self._ids(text)[:pieces], [], []) for text in texts])[:, 0]

    def _ids(self, text: str, *, framed: bool = False) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=framed, padding=None, truncation=None).ids)

    def _vectors(self, texts: Sequence[_Pieces]) -> Floats:
        """Each distinct text is encoded once, with others of its length."""
        keys = [tuple(map(tuple, parts)) for parts in texts]
        distinct = sorted(dict(zip(keys, texts, strict=True)).items(), key=lambda one: (sum(map(len, one[0])), one[0]))
        batches = [[parts for _, parts in distinct[at : at + _BATCH]] for at in range(0, len(distinct), _BATCH)]
        pooled = chain.from_iterable(run_jobs(self._pooled, batches, step="Encoding"))
        found = dict(zip((key for key, _ in distinct), pooled, strict=True))
        both: Floats = np.array([found[key] for key in keys]).reshape(len(keys), 2, self.size)
        both /= np.maximum(np.linalg.norm(both, axis=2, keepdims=True), 1e-12)
        return both

    def _pooled(self, batch: Sequence[_Pieces]) -> Floats:
        """The sum of each text's states, and that of its middle part's."""
        ids, mask, inside = np.zeros((3, len(batch), 2 + max(sum(map(len, parts)) for parts in batch)), np.int64)
        for row, (before, own, after) in enumerate(batch):
            whole = [self._opening, *before, *own, *after, self._closing]
            ids[row, : len(whole)], mask[row, : len(whole)] = whole, 1
            inside[row, 1 + len(before) : 1 + len(before) + len(own)] = 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {one.name: inputs[one.name] for one in self._session.get_inputs()})[0]
        sums: Floats = np.einsum("ptw,twd->tpd", np.array([mask, inside], np.float32), states)
        return sums.astype(np.float64)


def _in_folder(folder: Path) -> list[str]:
    weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
    if weights is None or not (folder / "tokenizer.json").is_file():
        raise SublangError(f"{folder}: A model folder needs tokenizer.json and model.onnx, as {PINNED.name} has them.")
    return [str(folder / "tokenizer.json"), str(weights)]


def _from_hub() -> list[str]:
    """The hub is asked nothing once the files are in its client's cache."""
    hub, names = import_module("huggingface_hub"), ("tokenizer.json", _WEIGHTS[0])
    cached = [hub.try_to_load_from_cache(PINNED.name, name, revision=PINNED.revision) for name in names]
    if all(isinstance(path, str) for path in cached):
        return cached
    logging.getLogger("sublang").warning(
        f"Downloading the sentence encoder {PINNED.name} (revision {PINNED.revision[:7]}, 90 MB) from the "
        "Hugging Face hub. This happens once, and none of your text is sent."
    )
    try:
        return [hub.hf_hub_download(PINNED.name, name, revision=PINNED.revision, token=False) for name in names]
    except Exception as error:  # Each version of the hub's client has errors of its own.
        raise SublangError(
            f"{PINNED.name} cannot be downloaded ({type(error).__name__}). Check the network, or fetch its "
            "tokenizer.json and onnx/model.onnx elsewhere and name their `model_folder`."
        ) from error

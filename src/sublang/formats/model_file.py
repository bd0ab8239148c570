"""The model file: a zip of one JSON manifest and NumPy arrays. Nothing in it is ever run."""

import io
import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

import sublang
from sublang.classify.catalogue import method_for
from sublang.classify.model import Model
from sublang.classify.subject_model import SubjectModel
from sublang.errors import FormatError, OptionError
from sublang.formats.documents.detection import MODEL_MANIFEST
from sublang.formats.source import Source
from sublang.formats.unpacking import is_zip, open_zip, zip_member
from sublang.options.looks import Looks

FORMAT = "sublang-model"
VERSION = 2


def write_model(model: Model | SubjectModel, path: Path) -> None:
    manifest = {"format": FORMAT, "version": VERSION, "written_by": f"sublang {sublang.__version__}"}
    manifest |= {"options": dict(model.options), "classes": model.classes, "about": dict(model.about)}
    if "encoder" in model.arrays:  # for people to read
        manifest["encoder"] = dict(zip(("name", "revision", "sha256"), model.arrays["encoder"].tolist(), strict=True))
    with zipfile.ZipFile(path, "w") as archive:
        # A bare ZipInfo has a fixed date, so the same model gives the same bytes.
        archive.writestr(zipfile.ZipInfo(MODEL_MANIFEST), json.dumps(manifest, ensure_ascii=False, indent=1))
        for name, array in model.arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED if isinstance(model, SubjectModel) else zipfile.ZIP_STORED
            with archive.open(member, "w", force_zip64=True) as file:
                np.save(file, array, allow_pickle=False)


def read_model(source: Source) -> Model | SubjectModel:
    if not is_zip(source) or MODEL_MANIFEST not in (archive := _opened(source)).namelist():
        raise FormatError("This is not a sublang model. Make one with `sublang train`, and name it first.")
    try:
        manifest = json.loads(zip_member(archive, MODEL_MANIFEST))
        if manifest["version"] > VERSION:
            raise FormatError(
                f"This model has format version {manifest['version']}, which is newer than this sublang reads "
                f"({VERSION}). Upgrade sublang."
            )
        arrays = {
            name.removesuffix(".npy"): np.load(io.BytesIO(zip_member(archive, name)), allow_pickle=False)
            for name in archive.namelist()
            if name != MODEL_MANIFEST
        }
        if manifest["format"] == FORMAT and manifest["options"]["method"] == "subjects":
            return _subject_model(manifest, arrays)
        model = Model(
            method_for(**manifest["options"] | {"model_folder": None}),
            list(manifest["classes"]),
            arrays,
            manifest["about"],
        )
        # A trial run finds arrays that are missing or do not fit together.
        trial = model.judge(pl.Series([model.method.trial_text]), with_evidence=True)
        if manifest["format"] != FORMAT or trial.scores.shape[1] != len(model.about["documents"]):
            raise ValueError("its parts do not agree")
    except (ValueError, KeyError, TypeError, IndexError, AttributeError, EOFError, OptionError) as error:
        raise FormatError(f"This model is damaged ({error!r}). Copy or train it again.") from error
    return model


def _subject_model(manifest: dict[str, Any], arrays: dict[str, np.ndarray]) -> SubjectModel:
    options = {"method": "subjects", "seed": int(manifest["options"]["seed"])}
    model = SubjectModel(options, list(manifest["classes"]), arrays, manifest["about"])
    headings = model.indexer.headings
    model.suggest(pl.DataFrame({"title": headings.names[:1], "text": headings.names[-1:]}), 1)
    if (
        list(map(str, model.classes)) != list(headings.ids[: len(model.about["documents"])])
        or model.about["records"] < 1
    ):
        raise ValueError("its parts do not agree")
    return model


def _opened(source: Source) -> zipfile.ZipFile:
    try:
        return open_zip(source)
    except FormatError as error:
        raise FormatError("This model is cut short or damaged. Copy or train it again.") from error


def write_classifier(classifier: Any, path: Path, _: Looks) -> None:
    if not hasattr(classifier, "model_"):
        raise OptionError("This classifier has not been trained, so there is nothing to save.")
    write_model(classifier.model_, path)

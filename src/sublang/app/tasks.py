"""What each kind of job does, and what it leaves in the project."""

import hashlib
import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sublang
from sublang.app.answers import working_folder
from sublang.app.jobs import Finished, Task
from sublang.errors import SublangError
from sublang.formats.atomic import replace_patiently
from sublang.projects.folder import ProjectFolder
from sublang.projects.paper import write_paper
from sublang.projects.running import fetch_request, prepare

Values = dict[str, Any]
_NO_FILES: Values = {"tables": [], "charts": [], "formats": [], "has_page": False, "command": None, "methods": None}


@dataclass(frozen=True)
class Paper:
    name: str
    folder: "tempfile.TemporaryDirectory[str]"

    @property
    def path(self) -> Path:
        return Path(self.folder.name, "paper.zip")


def task_for(folder: ProjectFolder, name: str, values: Values | None) -> Task:
    if name == "fetch":
        return _fetching(folder, values)
    return _paper(folder) if name == "paper" else _analysis(folder, name, values)


def _analysis(folder: ProjectFolder, name: str, values: Values | None) -> Task:
    request = prepare(folder.checked(), name, values)

    def work() -> Finished:
        outcome = request.run()
        return Finished(outcome, outcome.as_json(), len(outcome.call.corpus) if outcome.call.reads_documents else 0)

    def record(finished: Finished) -> None:
        if name == "train":
            _keep_model(folder, finished)
        if values is not None:
            folder.save_values(name, request.values)

    return Task(request.key, work, record if values is not None or name == "train" else None)


def _keep_model(folder: ProjectFolder, finished: Finished) -> None:
    with folder.receiving() as upload:
        finished.result.save(model := upload.path.with_name("model.sublang"))
        replace_patiently(model, upload.path)
        state, finished.description["path"] = folder.add_file(model.name, upload)
    folder.save_values("classify", state.analyses.get("classify", {}) | {"model": finished.description["path"]})


def _fetching(folder: ProjectFolder, values: Values | None) -> Task:
    values = folder.checked().analyses.get("fetch", {}) if values is None else values
    query, keywords = fetch_request(values)
    key = hashlib.sha256(json.dumps([query, keywords], sort_keys=True).encode()).hexdigest()[:6]
    words = "-".join(re.findall(r"\w+", query))[:40].strip("-")
    # What a cancelled fetch has got stays beside this file, for the same request to go on from.
    path = folder.work_folder("fetch") / f"openalex-{words}-{key}.jsonl"

    def work() -> Finished:
        try:
            fetched = sublang.fetch(query, path, **keywords)
        except SublangError as error:
            message = str(error).replace(str(path), path.name).replace("run the same command again", "fetch again")
            raise SublangError(message) from error
        return Finished(fetched, _NO_FILES | {"summary": f"{fetched.works:,} works", "notes": list(fetched.notes)})

    def record(finished: Finished) -> None:
        with folder.receiving() as upload:
            replace_patiently(path, upload.path)
            _, finished.description["path"] = folder.add_document(path.name, upload)
        folder.save_values("fetch", values)

    return Task(key, work, record, is_reusable=False)


def _paper(folder: ProjectFolder) -> Task:
    state = folder.checked()

    def work() -> Finished:
        paper = Paper(f"{folder.path.name}-paper", working_folder())
        notes = write_paper(state, paper.path)
        return Finished(paper, _NO_FILES | {"summary": "Everything for a paper", "notes": notes, "formats": [".zip"]})

    return Task((state.revision, state.documents_key()), work)

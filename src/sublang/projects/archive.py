"""A project as one zip file."""

import os
import re
import shutil
import stat
import zipfile
from collections.abc import Iterator
from pathlib import Path

from sublang.errors import FormatError, SublangError
from sublang.formats import unpacking
from sublang.formats.atomic import write_all
from sublang.formats.documents.inputs import is_hidden
from sublang.formats.project_marks import DOCUMENTS, STATE_FILE
from sublang.formats.source import Source, naming, printable
from sublang.projects.drafts import reporting_failure, sync_folder
from sublang.projects.folder import ProjectFolder
from sublang.projects.names import FILES, files_below, folded, given_parts, is_stored, safe_name
from sublang.projects.state_file import state_bytes

_MOST_FOLDERS = 30
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be unpacked a little at a time


def pack(folder: ProjectFolder, path: Path) -> None:
    """The same project gives the same bytes. Packing holds no lock, so editing goes on meanwhile."""
    state = folder.checked()
    files = sorted(files_below(state.file(FILES))) if (folder.path / FILES).exists() else []
    stored = [*(own.path for own in state.documents), *(f"{FILES}/{own}" for own in files if not is_hidden(own))]

    def write(draft: Path) -> None:
        with zipfile.ZipFile(draft, "w") as archive:
            archive.writestr(_member(STATE_FILE), state_bytes(state))
            for name in stored:
                file, member = state.file(name), _member(name)
                member.file_size = file.stat().st_size
                with file.open("rb") as source, archive.open(member, "w") as target:
                    shutil.copyfileobj(source, target)

    write_all({path: write})


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, (stat.S_IFREG | 0o644) << 16
    return member


def unpack(packed: Path, path: Path, name: str | None = None) -> ProjectFolder:
    """Into a folder that is new or empty. Messages call the zip file `name`."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise SublangError(f"{printable(path)}: There is something there already. Unpack the project elsewhere.")
    name = name or printable(packed)
    with naming(name):
        with unpacking.reporting_damage():
            archive = zipfile.ZipFile(packed)
        with archive, reporting_failure(path):
            members = _members(archive, packed.stat().st_size, name)
            try:
                return _extracted(archive, members, path, name)
            except BaseException:
                shutil.rmtree(path, ignore_errors=True)
                raise


def _extracted(archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], path: Path, name: str) -> ProjectFolder:
    folders = {path / own for stored in members for own in Path(stored).parents} | {path / DOCUMENTS, path / FILES}
    for place in sorted(folders):
        place.mkdir(parents=True, exist_ok=True)
    for stored, member in members.items():
        with (path / stored).open("xb") as target:
            target.writelines(_blocks(archive, member))
            target.flush()
            os.fsync(target.fileno())
    for place in folders:
        sync_folder(place)
    folder = ProjectFolder(path)
    try:
        folder.checked()
    except SublangError as error:
        raise SublangError(str(error).replace(printable(folder.path), name)) from error
    return folder


def _blocks(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    with unpacking.reporting_damage(), archive.open(member) as source:
        while block := source.read(2**20):
            yield block


def _name(member: zipfile.ZipInfo) -> str:
    return unpacking.zip_name(member).replace("\\", "/").removeprefix("./")


def _wrapper(names: list[str]) -> str:
    """The project's own folder, in a zip that was made by hand."""
    found = [
        name.removesuffix(STATE_FILE) for name in names if re.fullmatch(rf"([^/]+/)?{re.escape(STATE_FILE)}", name)
    ]
    if "" not in found and len(found) != 1:
        raise FormatError("It is not a packed project. If it holds documents, add it to a project.")
    return min(found)


def _members(archive: zipfile.ZipFile, size: int, name: str) -> dict[str, zipfile.ZipInfo]:
    """The project's files by their stored paths. A zip never yields more than the sizes that it declares."""
    listed = archive.infolist()
    unpacking.Allowance(Source(name, b""), size).spend(sum(own.file_size for own in listed), len(listed))
    names = [*map(_name, listed)]
    wrapper, members, taken = _wrapper(names), {}, set()
    for given, member in zip(names, listed, strict=True):
        if re.search(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)", given) or stat.S_ISLNK(member.external_attr >> 16):
            raise FormatError(f"It holds {given!r}, which leads outside the project. Ask for it to be packed again.")
        stored = given.removeprefix(wrapper)
        is_own = stored == STATE_FILE or stored.startswith((f"{DOCUMENTS}/", f"{FILES}/"))
        if not is_own or not given.startswith(wrapper) or given.endswith("/"):
            continue
        if stored != STATE_FILE and not is_stored(stored):
            top, _, below = stored.partition("/")
            stored = "/".join([top, *map(safe_name, given_parts(below))])
        if folded(stored) in taken or stored.count("/") > _MOST_FOLDERS:
            raise FormatError(f"It holds {given!r} twice, or too deep in folders. Ask for it to be packed again.")
        if member.compress_type not in _METHODS:
            raise FormatError("It is packed in a way that cannot be read. Unpack it into your projects' folder.")
        taken.add(folded(stored))
        members[stored] = member
    if clashes := taken & {folder.as_posix() for stored in taken for folder in Path(stored).parents}:
        raise FormatError(f"It holds {min(clashes)!r} twice, as a file and a folder. Ask for it to be packed again.")
    return members

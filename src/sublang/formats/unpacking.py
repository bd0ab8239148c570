"""Compressed files and archives, unpacked in memory and within limits."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from sublang.errors import FormatError, LimitError
from sublang.formats.source import Source, printable

MAX_BYTES = 4 * 2**30
MAX_DEPTH = 6
MAX_MEMBERS = 500_000
# Text shrinks about tenfold. Past this size, a file that grows a hundredfold is padding, not documents.
FREE_BYTES = 256 * 2**20
MAX_GROWTH = 100

_PACKED_BLOCK = 2**18


class _InBlocks:
    """Gives a decompressor more than the 8 kB that it asks for. After each block it waits for the interpreter lock."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, _: int) -> bytes:
        return self._file.read(_PACKED_BLOCK)


def _in_blocks(decompress: Callable[[Any], Any]) -> Callable[[IO[bytes]], Any]:
    return lambda file: decompress(_InBlocks(file))


_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"\xfd7zXZ": _in_blocks(lzma.open),
    rb"BZh\d1AY": _in_blocks(bz2.open),
}


class Allowance:
    """What one input file may unpack to, with everything that is nested in it."""

    def __init__(self, source: Source, size: int = 0) -> None:
        """`size` is that of a file which is not held in memory."""
        self._name = source.name
        self._bytes = min(MAX_BYTES, max(FREE_BYTES, MAX_GROWTH * (size or len(source.data))))
        self._members = MAX_MEMBERS

    def spend(self, size: int, members: int = 0) -> None:
        self._bytes -= size
        self._members -= members
        if self._members < 0:
            raise self.refusal(f"holds more than {MAX_MEMBERS:,} files")
        if self._bytes < 0:
            raise self.too_large()

    def too_large(self) -> LimitError:
        return self.refusal(
            f"unpacks to more than {MAX_BYTES >> 30} GB, "
            f"or to more than {FREE_BYTES >> 20} MB and {MAX_GROWTH} times its size"
        )

    def refusal(self, cause: str) -> LimitError:
        return LimitError(f"{self._name}: It {cause}. If you trust it, unpack it yourself and give the folder.")


def decompressed(source: Source, allowance: Allowance) -> Source | None:
    """The content of a gzip, xz or bzip2 file; None for any other."""
    for magic, decompress in _DECOMPRESSORS.items():
        if re.match(magic, source.data):
            packed, content = io.BytesIO(source.data), io.BytesIO()
            with reporting_damage(), decompress(packed) as stream:
                while block := stream.read(2**24):
                    allowance.spend(content.write(block))
                    if content.tell() > max(FREE_BYTES, MAX_GROWTH * packed.tell()):
                        raise allowance.too_large()
            return Source(source.name, content.getvalue())
    return None


@contextmanager
def streamed(path: Path, name: str) -> Iterator[tuple[IO[bytes], Callable[[int], None]]]:
    """A file's content, decompressed if need be, and what to call with the size of each read from it."""
    with path.open("rb") as file:
        start, total = file.peek(8), 0
        decompress = next((own for magic, own in _DECOMPRESSORS.items() if re.match(magic, start)), None)

        def on_read(size: int) -> None:
            nonlocal total
            total += size
            if total > max(FREE_BYTES, MAX_GROWTH * file.tell()):
                raise Allowance(Source(name, b"")).too_large()

        yield decompress(file) if decompress else file, on_read


def is_zip(source: Source) -> bool:
    return source.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_tar(source: Source) -> bool:
    return source.data[257:265].startswith((b"ustar\0", b"ustar  \0"))


def open_zip(source: Source, allowance: Allowance | None = None) -> zipfile.ZipFile:
    """Also for xlsx and docx. A zip never yields more than the sizes that it declares."""
    with reporting_damage():
        archive = zipfile.ZipFile(io.BytesIO(source.data))
    members = archive.infolist()
    (allowance or Allowance(source)).spend(sum(member.file_size for member in members), len(members))
    return archive


def zip_member(archive: zipfile.ZipFile, member: str | zipfile.ZipInfo) -> bytes:
    with reporting_damage(), archive.open(member) as stream:
        info = archive.getinfo(member) if isinstance(member, str) else member
        return stream.read(info.file_size + 1)


def members(source: Source, allowance: Allowance) -> list[tuple[str, Callable[[], bytes]]]:
    """Each file's path in a zip or tar archive, and a function that reads it."""
    if is_zip(source):
        archive = open_zip(source, allowance)

        def zip_reader(member: zipfile.ZipInfo) -> Callable[[], bytes]:
            return lambda: zip_member(archive, member)

        named = [(zip_name(member), zip_reader(member)) for member in archive.infolist()]
        return [(name, read) for name, read in named if not name.endswith(("/", "\\"))]

    def tar_reader(member: tarfile.TarInfo) -> Callable[[], bytes]:
        def read() -> bytes:
            if not member.isfile():
                raise FormatError("It is a link or a device, not a file.")
            with reporting_damage():
                return (tar.extractfile(member) or io.BytesIO()).read()

        return read

    with reporting_damage():
        tar = tarfile.TarFile(fileobj=io.BytesIO(source.data))
        files = [member for member in tar if not member.isdir()]
    # The archive's own bytes are paid for; a sparse member can claim far more.
    allowance.spend(max(0, sum(member.size for member in files) - len(source.data)), len(files))
    if len(source.data) < tar.offset + tarfile.BLOCKSIZE:
        raise FormatError("The archive is cut short. Download or pack it again.")
    return [(printable(member.name), tar_reader(member)) for member in files]


def zip_name(member: zipfile.ZipInfo) -> str:
    """macOS and `zip` write names in UTF-8 without setting the flag that says so."""
    try:
        return member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except NotImplementedError as error:
        raise FormatError(f"It is packed in a way that cannot be read ({error}). Unpack it first.") from error
    except RuntimeError as error:
        raise FormatError("It is protected by a password. Unpack it first.") from error
    except (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError) as error:
        raise FormatError(f"It is damaged or cut short ({error}). Download or pack it again.") from error

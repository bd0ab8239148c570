"""File names that Windows, macOS and Linux all take."""

import re
import sys
from pathlib import PurePath

from sublang.errors import OptionError
from sublang.formats.source import printable

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(?i)(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[1-9¹²³]) *(?:\.|$)")


def windows_objection(name: str) -> str:
    """Why Windows cannot have a file or folder of this name. Empty if it can."""
    if found := _FORBIDDEN.search(name):
        return f"Windows forbids {found[0]!r} in a name"
    if found := _DEVICE.match(name):
        return f"Windows keeps the name {found[1]} for a device"
    return "Windows drops a dot or space at the end of a name" if name.endswith((".", " ")) else ""


def refuse_if_forbidden(path: PurePath) -> None:
    """Windows may take such a name without complaint, and write to a device or to a hidden part of another file."""
    if sys.platform == "win32":
        for name in path.parts[bool(path.anchor) :]:
            if name != ".." and (objection := windows_objection(name)):
                raise OptionError(f"{printable(path)}: {objection}. Choose another name.")

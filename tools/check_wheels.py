"""Checks that sublang installs without a compiler on each system: `python tools/check_wheels.py`. It needs uv.

Every dependency, however indirect, must have a wheel for the system and for the version of Python.
"""

import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
SYSTEMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS ARM": "aarch64-apple-darwin",
    "macOS Intel": "x86_64-apple-darwin",
    "Linux ARM": "aarch64-manylinux_2_28",
    "Linux x64": "x86_64-manylinux_2_28",
}
PYTHONS = ("3.11", "3.12", "3.13")
NOT_FOR_USERS = {"test", "dev"}


def extras() -> list[str]:
    """Without those that are only another name for one."""
    declared = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    own = [name for name, needs in declared.items() if not all(need.startswith("sublang[") for need in needs)]
    return [name for name in own if name not in NOT_FOR_USERS]


def fault(target: str, python: str, wanted: list[str]) -> str:
    """Why uv finds no set of wheels. Empty if it finds one."""
    command = ["uv", "pip", "compile", str(PROJECT), "--quiet", "--only-binary=:all:"]
    command += [f"--python-platform={target}", f"--python-version={python}", *(f"--extra={name}" for name in wanted)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return (" ".join(done.stderr.split())[-400:] or "uv failed.") if done.returncode else ""


def faults(system: str, python: str) -> dict[str, str]:
    target = SYSTEMS[system]
    if not (together := fault(target, python, extras())):
        return {}
    if plain := fault(target, python, []):
        return {"the plain install": plain}
    return {name: why for name in extras() if (why := fault(target, python, [name]))} or {"all extras": together}


def main() -> int:
    cases = list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(lambda case: faults(*case), cases))
    for (system, python), missing in zip(cases, found, strict=True):
        print(f"{system}, Python {python}: {'wheels are missing' if missing else 'ok'}")
        for part, why in missing.items():
            print(f"  {part}: {why}")
    return int(any(found))


if __name__ == "__main__":
    sys.exit(main())

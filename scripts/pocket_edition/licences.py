"""The licences of all that the folder holds, as one text."""

import json
from collections.abc import Iterator
from pathlib import Path

from scripts.pocket_edition.tools import NODE_MODULES, ROOT, Failed

_PYTHON = """Copyright (c) 2001 Python Software Foundation; All Rights Reserved. Parts of the standard library are
left out here, and others are compiled. The notices of the software that it incorporates are at
https://docs.python.org/3/license.html."""


def _standard(id: str) -> str:
    """Pyodide's package names its licence, but does not hold it."""
    return str(json.loads((NODE_MODULES / "spdx-license-list" / "licenses" / f"{id}.json").read_bytes())["licenseText"])


def _parts(wheels: Path) -> Iterator[tuple[str, str]]:
    yield "Sixes", (ROOT / "LICENSE").read_text("utf-8")
    pyodide = json.loads((NODE_MODULES / "pyodide" / "package.json").read_bytes())
    yield f"Pyodide {pyodide['version']}", f"Its source is at {pyodide['homepage']}.\n\n{_standard(pyodide['license'])}"
    yield "Python, within Pyodide", f"{_PYTHON}\n\n{_standard('Python-2.0.1')}"
    yield "Emscripten, within Pyodide", _standard("MIT").replace("<year> <copyright holders>", "the Emscripten authors")
    for wheel in sorted(wheels.glob("*.dist-info")):
        if not (found := sorted(file for file in wheel.rglob("LICEN[CS]E*") if file.is_file())):
            raise Failed(f"{wheel.stem} came without a licence.")
        yield wheel.stem, "\n\n".join(file.read_text("utf-8") for file in found)


def text(wheels: Path) -> str:
    """With a byte order mark, since a host may not say that a text file is UTF-8."""
    return "\ufeff" + "\n\n\n".join(f"{name}\n{'=' * len(name)}\n\n{words.strip()}" for name, words in _parts(wheels))

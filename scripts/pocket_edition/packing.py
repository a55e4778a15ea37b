"""Run inside Pyodide, to make its zips. Compiling at each visit would take most of the start, so it is done here."""

import importlib
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

OWN, WHEELS, ZIPS = Path("/packing/own"), Path("/packing/wheels"), Path("/packing/zips")
# The largest parts of the standard library that Sixes has no use for. `prove` fails if it comes to need one.
UNUSED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb cProfile configparser dbm doctest email ftplib http imaplib
    mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib
    socketserver sqlite3 statistics trace unittest wsgiref xml xmlrpc
"""
# Bytecode is larger than source, and these are loaded only for a pasted file.
LEFT_AS_SOURCE = ("chardet",)
File = tuple[str, bytes]


def _compiled(name: str, source: bytes, optimize: int) -> File:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(name: str, files: Iterable[File]) -> None:
    with zipfile.ZipFile(ZIPS / name, "w") as archive:
        for path, data in sorted(files):  # with no dates, so that the same source makes the same version
            archive.writestr(zipfile.ZipInfo(path), data)


def _library(folder: Path) -> Iterator[File]:
    for file in folder.rglob("*"):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and file.suffix != ".pyi" and ".dist-info/" not in name and not name.startswith("bin/"):
            as_code = file.suffix == ".py" and not name.startswith(LEFT_AS_SOURCE)
            yield (
                _compiled(name, file.read_bytes(), 0 if folder == OWN else 2) if as_code else (name, file.read_bytes())
            )


def _standard_library(loaded: set[str]) -> Iterator[File]:
    path = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if not name.endswith("/") and name.split("/")[0].removesuffix(".py") not in UNUSED.split():
                # Pyodide reads its own docstrings.
                optimize = 0 if "pyodide" in name else 2
                data = archive.read(name)
                yield _compiled(name, data, optimize) if f"{path}/{name}" in loaded else (name, data)


def pack() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(OWN), str(WHEELS)]
    importlib.import_module("sixes.pocket.worker")
    loaded = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    _write("standard.zip", _standard_library(loaded))
    files = [*_library(OWN), *_library(WHEELS)]
    _write("compiled.zip", (file for file in files if file[0].startswith("msgspec/")))
    _write("sixes.zip", (file for file in files if not file[0].startswith("msgspec/")))


def prove() -> None:
    """That all of it loads from what was packed, including what is imported only when it is needed."""
    zipfile.ZipFile(ZIPS / "compiled.zip").extractall()
    sys.path.append(str(ZIPS / "sixes.zip"))
    with_pillow_or_disk = ("sixes.__main__", "sixes.formats.fitting", "sixes.formats.whole_files")
    for module in pkgutil.walk_packages(importlib.import_module("sixes").__path__, "sixes."):
        if module.name not in with_pillow_or_disk:
            importlib.import_module(module.name)
    assert sys.modules["sixes.formats.text"].decode("Zoë’s café".encode("cp1252")) == "Zoë’s café"

"""The Python that the browser runs: Pyodide, the libraries and Sixes, at the versions that the lock files pin."""

import gzip
import json
import shutil
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

from scripts.pocket_edition.tools import HERE, NODE_MODULES, ROOT, SOURCE, run
from sixes.text.languages import folders

WHEELS = "wheels"
_LIBRARIES = ("chardet", "markdown-it-py", "mdurl", "msgspec", "polib", "tomli-w")
_AS_THEY_COME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_NOT_FOR_BROWSERS = ("__pycache__", "cli", "discord", "web", "workers", "sqlite*", "postgres*")


def _fetch_pyodide() -> None:
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    for name in ("pyodide", "spdx-license-list"):
        installed = NODE_MODULES / name / "package.json"
        if not installed.exists() or json.loads(installed.read_bytes())["version"] != pinned[name]:
            run("Fetching Pyodide", "npm", "ci", "--include=dev", "--no-audit", "--no-fund")


def _fetch_wheels(work: Path, python: str, abi: str) -> None:
    with_pip = sys.executable
    if not find_spec("pip"):
        run("Making an environment with pip", sys.executable, "-m", "venv", work / "pip")
        with_pip = str(work / "pip" / "bin" / "python")
    target = (f"--target={work / WHEELS}", f"--platform=pyemscripten_{abi}_wasm32", f"--python-version={python}")
    exactly = ("--constraint=requirements/run.txt", "--only-binary=:all:", "--no-deps", "--no-compile")
    run("Fetching the libraries", with_pip, "-m", "pip", "install", "--quiet", *target, *exactly, *_LIBRARIES)


def build(work: Path, target: Path) -> None:
    _fetch_pyodide()
    pyodide = NODE_MODULES / "pyodide"
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    _fetch_wheels(work, info["python"], info["abi_version"])
    shutil.copytree(SOURCE, work / "own" / "sixes", ignore=shutil.ignore_patterns(*_NOT_FOR_BROWSERS, "catalogues"))
    for code, folder in folders().items():  # with any that SIXES_CATALOGUES adds
        shutil.copytree(str(folder), work / "own" / "sixes" / "text" / "catalogues" / code)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    (work / "own" / "sixes" / "VERSION").write_text(version)
    target.mkdir()
    for name in _AS_THEY_COME:
        shutil.copyfile(pyodide / name, target / name)
    (target / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": {}}))
    (work / "zips").mkdir()
    run("Compiling for Pyodide", "node", HERE / "packing.js", work)
    # Compressed whole, they are much smaller than file by file. As .gz, some hosts would have the browser unpack them.
    for archive in (work / "zips").iterdir():
        (target / f"{archive.stem}.bin").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))

"""Putting the folder together."""

import argparse
import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.pocket_edition import licences, pages, runtime
from scripts.pocket_edition.tools import SOURCE, Failed
from sixes.text.languages import folders
from sixes.web.page import lean, words

WORKERS = SOURCE / "pocket" / "workers"
SERVICE_WORKER = "service-worker.js"
VERSIONS = "edition-*"


def _files(folder: Path) -> dict[str, bytes]:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file()
    }


def _name_for(*contents: dict[str, bytes]) -> str:
    digests = [(name, hashlib.sha256(data).hexdigest()) for files in contents for name, data in files.items()]
    return VERSIONS.replace("*", hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:12])


def _copy_page(static: Path) -> None:
    """As a server would send it."""
    shutil.copytree(SOURCE / "web" / "static", static, ignore=shutil.ignore_patterns("*.ts", "*.html"))
    for script in static.rglob("*.js"):
        script.write_bytes(lean(script.read_text("utf-8")).encode())
    (static / "words").mkdir()
    for code in folders():
        (static / "words" / f"{code}.js").write_bytes(words(code).encode())


def _build(work: Path) -> dict[str, bytes]:
    """By path, with those that name the version last, which is the order to write them in."""
    inner = work / "edition"
    shutil.copytree(WORKERS, inner / "workers", ignore=shutil.ignore_patterns("*.ts", "*.json", SERVICE_WORKER))
    runtime.build(work, inner / "python")
    sys.path.append(str(work / runtime.WHEELS))  # for polib, which this Python may lack
    _copy_page(inner / "static")
    (inner / "licences.txt").write_text(licences.text(work / runtime.WHEELS), "utf-8")
    own, worker = _files(inner), (WORKERS / SERVICE_WORKER).read_bytes()
    folder = _name_for(own, pages.files(""), {SERVICE_WORKER: worker})
    files = {f"{folder}/{name}": data for name, data in own.items()} | pages.files(folder)
    edition = {"folder": f"{folder}/", "sizes": {name: len(data) for name, data in files.items()}}
    return files | {SERVICE_WORKER: f"const EDITION = {json.dumps(edition)};\n".encode() + worker}


def _check_free(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise Failed(f"{target} is a file; name a folder.")
    if not any(target.glob(VERSIONS)) and any(not each.name.startswith(".") for each in target.glob("*")):
        raise Failed(f"{target} holds other files, so it was left untouched; name a new or empty folder.")


def _write(files: dict[str, bytes], target: Path) -> None:
    for name, data in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)
    for earlier in target.glob(VERSIONS):
        if f"{earlier.name}/licences.txt" not in files:
            shutil.rmtree(earlier)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/pocket", description="Build the edition of Sixes that needs no server.")
    parser.add_argument("folder", type=Path, help="new, empty, or holding an earlier build")
    target = parser.parse_args().folder
    try:
        _check_free(target)
        with TemporaryDirectory(prefix="sixes-pocket-") as work:
            files = _build(Path(work))
        _write(files, target)
    except (Failed, OSError) as error:
        sys.exit(str(error))
    plain, packed = (sum(len(form(data)) for data in files.values()) / 1e6 for form in (bytes, gzip.compress))
    print(f"Built {target}: {packed:.1f} MB compressed, and {plain:.1f} MB as it is.")


main()

"""Where an adventure's pictures lie: beside its file, or in a zip with it. No name reaches outside."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from sixes import limits
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.formats.text import read_file, within_size
from sixes.text.messages import _, pgettext
from sixes.text.names import fold, printable, tidy, unknown
from sixes.text.phrases import all_of, quoted

Folder: TypeAlias = Callable[[str], bytes]  # a picture's bytes, by its name
MOST_FILES = 5_000
MOST_TEXT = 16 * 2**20  # of the pack in a zip
_MIB = 2**20
_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _outside(name: str) -> Refused:
    return Refused(_("{name} is outside the pack's folder; move the picture beside the pack.", name=quoted(name)))


def _inside(name: str) -> str:
    path = posixpath.normpath(name.replace("\\", "/"))
    if path.partition("/")[0] in ("", "..") or path[1:3] == ":/":
        raise _outside(name)
    return path


def no_folder(name: str) -> bytes:
    problem = _("The picture {name} did not come with this text; put the pack and its pictures in one zip.")
    raise Refused(problem.fill(name=quoted(name)))


def on_disk(folder: Path) -> Folder:
    def picture(name: str) -> bytes:
        others: list[str] = []
        with suppress(OSError, RuntimeError):  # such as a name that is too long, or a loop of links
            path = (folder / _inside(name)).resolve()
            if not path.is_relative_to(folder.resolve()):
                raise _outside(name)
            files = {} if path.is_file() else {fold(each.name): each for each in path.parent.iterdir()}
            # A name that was typed on Windows or a Mac may differ from its file's in case or accents.
            if (found := files.get(fold(path.name), path)).is_file() and not found.is_symlink():
                return read_file(str(found), limits.PICTURE)
            others = [printable(each.name) for each in files.values() if each.suffix.lower() != ".toml"]
        raise unknown(name, others, pgettext("what is sought", "picture beside the pack"))

    return picture


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise NotUnderstood(_("That zip is damaged or cut short; make it again.")) from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF_8_NAME:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return posixpath.normpath(tidy(name).replace("\\", "/"))


def _is_litter(name: str) -> bool:
    return any(step == "__MACOSX" or step.startswith(".") for step in name.split("/"))


class Zip:
    """It is read in memory. No entry gives more than the size that it declares, and those are added up first."""

    def __init__(self, data: bytes) -> None:
        # Opening a zip takes memory for each entry, so they are counted by their marks.
        if within_size(data, limits.ADVENTURE).count(b"PK\x01\x02") > MOST_FILES:
            raise OverLimit(_("An adventure's zip can hold at most {most:,} files.", most=MOST_FILES))
        with _unpacking():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        entries = self._zip.infolist()
        if sum(entry.file_size for entry in entries) > limits.ADVENTURE:
            raise OverLimit(_("An adventure's zip can unpack to at most {most} MiB.", most=limits.ADVENTURE // _MIB))
        named = {_name_of(entry): entry for entry in entries if not entry.filename.endswith("/")}
        packs = [name for name in named if name.lower().endswith(".toml") and not _is_litter(name)]
        if not packs:
            raise NotUnderstood(_("That is not a plain text file, nor a zip with a pack (a .toml file) in it."))
        if len(packs) > 1:
            raise NotUnderstood(_("That zip holds several packs, {names}; keep one.", names=all_of(map(quoted, packs))))
        self._pack, folder = named.pop(packs[0]), packs[0].removesuffix(posixpath.basename(packs[0]))
        self._beside = {
            name.removeprefix(folder): entry
            for name, entry in named.items()
            if name.startswith(folder) and not _is_litter(name)
        }

    def _read(self, entry: zipfile.ZipInfo, most: int) -> bytes:
        name = quoted(_name_of(entry))
        if entry.file_size > most:
            raise OverLimit(_("{name} is too large: it can be at most {most} MiB.", name=name, most=most // _MIB))
        # Python unpacks the other methods with no bound on memory.
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            problem = _("{name} has a password or an unusual compression; make an ordinary zip.")
            raise NotUnderstood(problem.fill(name=name))
        with _unpacking(), self._zip.open(entry) as file:
            return file.read(entry.file_size)

    def toml(self) -> bytes:
        return self._read(self._pack, MOST_TEXT)

    def picture(self, name: str) -> bytes:
        path = _inside(name)
        alike = (entry for other, entry in self._beside.items() if fold(other) == fold(path))
        if not (entry := self._beside.get(path) or next(alike, None)):
            raise unknown(name, self._beside, pgettext("what is sought", "picture in the zip"))
        return self._read(entry, limits.PICTURE)

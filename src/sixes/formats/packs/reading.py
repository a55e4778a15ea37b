"""Packs from outside: a TOML file, a zip that holds one, or a setting in a game's plain form."""

import re
from contextlib import suppress
from pathlib import Path

import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.adventure import Adventure
from sixes.engine.files.pack_parts import Mistakes, Part, on_line
from sixes.engine.files.packs import Converted
from sixes.engine.files.preview import PreviewPart
from sixes.engine.line import shortened
from sixes.engine.pack import Pack
from sixes.errors import Refused
from sixes.formats.packs import adventures
from sixes.formats.packs.building import borrowed_setting, build, keys_of, own_setting, root_of
from sixes.formats.packs.built_in import built_in_for, built_in_packs, other_settings
from sixes.formats.packs.folders import Folder, Zip, is_zip, no_folder, on_disk
from sixes.formats.packs.preview import preview
from sixes.formats.packs.toml import IN_UTF_8, parse, straightened
from sixes.formats.pictures import Picture
from sixes.formats.text import decode, unfenced, within_size
from sixes.games.registry import GAMES
from sixes.text.messages import Message, _, joined, pgettext
from sixes.text.phrases import one_of, quoted

_KEY = re.compile(r"^[^\S\n]*+[\w-]++[^\S\n]*+=(?:[^\S\n]*+([\"“„'‘\[]))?", re.MULTILINE)
_PLAIN_FORMAT = 1  # a plain setting needs nothing newer


class Playable(Struct, frozen=True):
    """All that a new table is made from."""

    pack: Pack
    adventure: Adventure | None = None
    pictures: tuple[Picture, ...] = ()  # those that are not built in


class ReadPack(Playable, frozen=True, kw_only=True):
    remarks: list[Message]
    toml: str
    converted: Converted | None = None  # if it was a plain setting

    @property
    def summary(self) -> Message:
        setting = GAMES[self.pack.engine].packs.summary(self.pack)
        return joined([setting, adventures.summary(self.adventure)]) if self.adventure else setting

    @property
    def preview(self) -> list[PreviewPart]:
        return preview(self.pack, self.converted)


def _is_toml(text: str) -> bool:
    keys = _KEY.findall(text)
    return any(keys) or len(keys) > text.count(":")


def _text(data: bytes) -> str:
    """A pack that names its encoding is taken at its word, so that no unusual text in it is misread."""
    if data.startswith(IN_UTF_8.encode()):
        with suppress(UnicodeDecodeError):
            return data.decode().replace("\r\n", "\n")
    return unfenced(decode(data))


def _completed(pack: Pack, remarks: list[Message]) -> Pack:
    pack = GAMES[pack.engine].packs.complete(pack, built_in_for(pack.engine))
    if built_in_packs().get(pack.id, pack) != pack:
        taken, pack = pack.id, replace(pack, id=f"{pack.id}-custom")
        remark = _("{taken} is a built-in game's id, so this pack goes by {id}.")
        remarks.append(remark.fill(taken=quoted(taken), id=quoted(pack.id)))
    return pack


def _base(part: Part) -> Pack:
    settings = built_in_packs() | other_settings()
    named = {pack.name: pack for pack in settings.values()}
    for known in (settings, named):
        if len(meant := shortened(part.name(""), known)) == 1:
            return known[meant[0]]
    part.unknown(str(part.value), settings, pgettext("what is sought", "built-in setting"))
    raise Mistakes(part.found)


def _from_toml(text: str, folder: Folder) -> ReadPack:
    root = root_of(parse(toml := straightened(text)))
    remarks: list[Message] = []
    if setting := keys_of(root).get("setting"):
        pack, top = borrowed_setting(root, _base(setting), *adventures.KEYS)
    else:
        pack, top = own_setting(root, *adventures.KEYS)
        pack = _completed(pack, remarks)
    adventure, pictures = adventures.read(top, pack, folder, remarks)
    if root.found:
        raise Mistakes(root.found)
    return ReadPack(pack, adventure, pictures, remarks=remarks, toml=toml)


def _from_plain(text: str) -> ReadPack:
    forms = {engine: game.packs.plain for engine, game in GAMES.items() if game.packs.plain}
    for engine, form in forms.items():
        if converted := form.convert(text, built_in_for(engine)):
            values = {"format": _PLAIN_FORMAT, "engine": engine} | converted.values
            comments = "".join(f"# {line}\n" for _number, line in converted.unused)
            pack = _completed(build(values, converted.lines), converted.remarks)
            return ReadPack(pack, remarks=converted.remarks, toml=comments + tomli_w.dumps(values), converted=converted)
    examples = one_of(quoted(form.example) for form in forms.values())
    raise Refused(
        on_line(1, _("This is neither a TOML pack nor a setting with lines like {examples}.", examples=examples))
    )


def read_pack(data: bytes, beside: Path | None = None) -> ReadPack:
    """`beside` is the folder that holds its pictures. Without one, no file is opened."""
    if is_zip(data):
        zipped = Zip(data)
        return _from_toml(_text(zipped.toml()), zipped.picture)
    text = _text(within_size(data))
    return _from_toml(text, on_disk(beside) if beside else no_folder) if _is_toml(text) else _from_plain(text)

"""The keys of a pack that make it an adventure. All but its ready-made characters go behind the GM's screen."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import chain
from typing import TypeVar

from sixes import limits
from sixes.engine.adventure import Adventure
from sixes.engine.files.pack_parts import Part, unique
from sixes.engine.pack import Pack
from sixes.engine.preparation import SECRET, Preparation, PreparedHandout
from sixes.errors import Refused
from sixes.formats.packs.cast import Cast
from sixes.formats.packs.folders import Folder
from sixes.formats.packs.tables import random_tables
from sixes.formats.pictures import ART, Picture, built_in_art, fit
from sixes.text.messages import Message, _, ngettext, pgettext
from sixes.text.names import fold
from sixes.text.phrases import all_of, quoted

T = TypeVar("T")
KEYS = ("tips", "scenes", "handouts", "npcs", "characters", "secret_tables")
_PAGE = ("title", "text", "notes", "picture", "npcs", "tables")


class _Album:
    """Each file is fitted once, however many handouts name it."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._ids: dict[bytes, str] = {}
        self.pictures: dict[str, Picture] = {}

    def id_of(self, part: Part) -> str:
        with part.checking():
            if (name := part.text("")).startswith(ART):
                if not built_in_art(name):
                    raise Refused(_("There is no built-in art called {name}.", name=quoted(name)))
                return name
            if name:
                return self._fitted(self._folder(name))
        return ""

    def _fitted(self, data: bytes) -> str:
        if (mark := sha256(data).digest()) not in self._ids:
            picture = fit(data)
            self._ids[mark], self.pictures[picture.id] = picture.id, picture
        return self._ids[mark]


def _named(part: Part, known: Mapping[str, T], what: Message) -> Iterator[T]:
    """What it names, if anything."""
    name = part.text("")
    if found := name if name in known else next((each for each in known if fold(each) == fold(name)), None):
        yield known[found]
    elif name:
        part.unknown(name, known, what)


def _all_named(listing: Part, known: Mapping[str, T], what: Message) -> list[T]:
    return [each for item in listing.items() for each in _named(item, known, what)]


def _in_order(top: dict[str, Part]) -> list[tuple[str, dict[str, Part], bool]]:
    """Handouts of no scene come first, and then each scene with its own."""
    scenes = top["scenes"].sections(limits.HANDOUTS, *_PAGE, top=top)
    handouts = top["handouts"].sections(limits.HANDOUTS, *_PAGE, "scene", top=top)
    unique((title, fields["title"]) for title, fields in (*scenes.items(), *handouts.items()))
    if len(scenes) + len(handouts) > limits.HANDOUTS:
        top["handouts"].wrong(_("A table can have at most {most} handouts and scenes.", most=limits.HANDOUTS))
    loose: list[tuple[str, dict[str, Part], bool]] = []
    runs = {title: [(title, fields, True)] for title, fields in scenes.items()}
    for title, fields in handouts.items():
        next(_named(fields["scene"], runs, pgettext("what is sought", "scene")), loose).append((title, fields, False))
    return [page for run in (loose, *runs.values()) for page in run]


def read(
    top: dict[str, Part], pack: Pack, folder: Folder, remarks: list[Message]
) -> tuple[Adventure | None, tuple[Picture, ...]]:
    if not any(top[key].given for key in KEYS):
        return None, ()
    cast, album, secret = Cast(top, pack, remarks), _Album(folder), random_tables(top["secret_tables"], top)
    tables = {table.name: table.name for table in (*secret, *pack.tables)}
    handouts, notes = {}, dict(cast.notes)
    for number, (title, fields, scene) in enumerate(_in_order(top), 1):
        id = f"pack{SECRET}{number}"
        handouts[id] = PreparedHandout(
            *(id, title, fields["text"].rows(), album.id_of(fields["picture"]), scene),
            npcs=tuple(dict.fromkeys(chain(*_all_named(fields["npcs"], cast.ids, pgettext("what is sought", "NPC"))))),
            tables=tuple(
                dict.fromkeys(_all_named(fields["tables"], tables, pgettext("what is sought", "random table")))
            ),
        )
        if text := fields["notes"].rows():
            notes[id] = text
    prepared = Preparation(cast.npcs, handouts, secret, notes, top["tips"].rows(limits.TIPS))
    return Adventure(prepared, cast.ready_made), tuple(album.pictures.values())


def summary(adventure: Adventure) -> Message:
    prepared = adventure.preparation
    pages = prepared.handouts.values()
    scenes, pictures = sum(page.scene for page in pages), sum(bool(page.picture) for page in pages)
    counts = [
        (n := scenes) and ngettext("{n:,} scene", "{n:,} scenes", n),
        (n := len(pages) - scenes) and ngettext("{n:,} handout", "{n:,} handouts", n),
        (n := pictures) and ngettext("{n:,} picture", "{n:,} pictures", n),
        (n := len(prepared.npcs)) and ngettext("{n:,} NPC", "{n:,} NPCs", n),
        (n := len(prepared.tables)) and ngettext("{n:,} secret table", "{n:,} secret tables", n),
        (n := len(adventure.ready_made)) and ngettext("{n:,} ready-made character", "{n:,} ready-made characters", n),
        bool(prepared.tips) and _("tips for the GM"),
    ]
    held = [count for count in counts if isinstance(count, Message)]
    return _("It has {things}.", things=all_of(held, most=len(counts))) if held else _("Nothing is prepared.")

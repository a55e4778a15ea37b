"""`sixes play` with no script: finding or making the table, then sitting down at it."""

import shlex
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from prompt_toolkit.application import get_app_session
from prompt_toolkit.utils import is_dumb_terminal
from rich.console import Console
from rich.text import Text

from sixes.cli.commands.tables import last_played
from sixes.cli.hosting import with_host
from sixes.cli.language import say, spoken
from sixes.cli.terminal import drawing, prompt
from sixes.cli.terminal.terminal import SharedTerminal, Terminal, seat_named
from sixes.dice.sources import Dice
from sixes.engine.line import find, shortened
from sixes.errors import NotFound, Refused
from sixes.formats.packs.built_in import built_in_packs
from sixes.formats.packs.reading import Playable
from sixes.formats.packs.shelf import name_for_readers, open_pack, shelf
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.host.replica import WentBack
from sixes.table.grammar import verbs_of
from sixes.table.known import Known
from sixes.table.room import SCREEN
from sixes.text.messages import ENGLISH, Message, _, joined, pgettext, verbatim
from sixes.text.names import one_line, tidy
from sixes.text.phrases import quoted

_PATIENCE = 1  # seconds; a table that is still being summed up goes by its latest change
RECENT = 5  # saved tables in the opening menu
NAMED = 8  # ready-made characters in the greeting


@dataclass(frozen=True)
class Wanted:
    game: str | None
    title: str
    resume: bool
    id: str | None
    seat: str | None
    db: str | None


async def _saved(host: Host, id: str | None) -> LiveTable:
    ids = [listing.id for listing in await host.tables(_PATIENCE)]
    if not ids:
        raise NotFound(_("There is no table to resume in {database}.", database=tidy(host.store.where)))
    # A name may not be cut between two digits, but an ID may.
    if id and len(begun := [each for each in ids if each.startswith(id)]) == 1:
        return await host.open(begun[0])
    if id and not shortened(id, ids):
        raise NotFound(_("There is no table with the ID {id}; “sixes tables” lists them.", id=quoted(tidy(id))))
    what = pgettext("a saved game", "table")
    return await host.open(find(tidy(id), {each: each for each in ids}, what) if id else ids[0])


async def _start(host: Host, opened: Playable, title: str) -> LiveTable:
    return (await host.create(opened.pack, title, opened.adventure, opened.pictures))[0]


async def _pick(host: Host, console: Console, title: str) -> LiveTable:
    shelved, saved = shelf(), (await host.tables(_PATIENCE))[:RECENT]
    menu = {id: _("New game of {game}", game=name_for_readers(pack.name)) for id, pack in built_in_packs().items()}
    for each in saved:
        menu[each.id] = _("Resume {title}, last played {when}", title=one_line(say(each.title)), when=last_played(each))
    first = list(menu)
    for id, other in shelved.items():
        said = _("Run the adventure {game}") if other.adventure else _("New game of {game}")
        menu.setdefault(id, said.fill(game=name_for_readers(other.pack.name)))
    numbered = {str(number): id for number, id in enumerate(menu, 1)}
    for number, id in numbered.items():
        console.print(Text.assemble((f"  {number}  ", "bold cyan"), say(menu[id])))
    while True:
        typed = tidy(await prompt.choose(list(menu), spoken()))
        meant = [numbered[typed]] if typed in numbered else shortened(typed, first) or shortened(typed, menu)
        if len(meant) == 1:
            return await (_start(host, shelved[meant[0]], title) if meant[0] in shelved else host.open(meant[0]))
        console.print(drawing.said(_("Type a number from 1 to {most}.", most=len(menu)), spoken(), "red"))


async def _find_table(host: Host, console: Console, wanted: Wanted) -> LiveTable:
    if wanted.resume or wanted.seat:
        return await _saved(host, wanted.id)
    if wanted.game:
        return await _start(host, open_pack(wanted.game), wanted.title)
    return await _pick(host, console, wanted.title)


def _ways_in(known: Known) -> list[Message]:
    usages = [verb.usage for verb in verbs_of(known.game).values() if verb.seats and verb.word != "choose"]
    return [*(verbatim(f"choose {sheet.name}") for sheet in known.world.ready_made[:NAMED]), *usages]


async def _sit(host: Host, wanted: Wanted) -> None:
    console = drawing.new_console()
    live = await _find_table(host, console, wanted)
    known = live.known(SCREEN)
    seat = seat_named(known, wanted.seat) if wanted.seat else None
    title = Text(one_line(say(known.heading())), "bold")
    # Translators: the first “help” is typed in English.
    greeting = _("{title}. Type help for help. Tab completes; Ctrl-D leaves.", title=title)
    console.print(drawing.said(greeting, spoken()))
    if not known.world.characters and (usages := _ways_in(known)):
        *others, last = usages
        # Translators: the slots hold lines that can be typed.
        start = _("Start with: {others}, or {last}") if others else _("Start with: {last}")
        console.print(drawing.said(start.fill(others=joined(others, ", "), last=last), spoken()))
    while True:
        with suppress(WentBack):
            await (Terminal(live, console, spoken(), seat) if seat else SharedTerminal(live, console, spoken())).run()
            break
        live = await host.open(live.id)
    flags = [*(["--as", wanted.seat] if wanted.seat else []), *(["--db", host.store.where] if wanted.db else [])]
    flags += [] if spoken() is ENGLISH else ["--lang", spoken().code]
    command = tidy(shlex.join(["sixes", "play", "--resume", live.id, *flags]))
    console.print(drawing.said(_("Saved. To carry on: {command}", command=command), spoken()))


async def _play(wanted: Wanted, host: Host) -> None:
    # Between prompts too, or the terminal itself would echo a secret that is typed ahead.
    with get_app_session().input.raw_mode(), suppress(EOFError):
        async with host.keeping_house():
            await _sit(host, wanted)


def play_here(wanted: Wanted, dice: Dice) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or is_dumb_terminal():
        raise Refused(_("A table needs a full terminal, with nothing piped in or out; to run a script, name its file."))
    if (wanted.resume or wanted.seat) and (wanted.game or wanted.title):
        raise Refused(_("--game and --title are for a new table, while --resume and --as open a saved one."))
    with_host(wanted.db, partial(_play, wanted), rate=0, dice=dice)

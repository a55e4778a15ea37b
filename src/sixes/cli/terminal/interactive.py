"""`sixes play` with no script: finding or making the table, then sitting down at it."""

import asyncio
import shlex
import sys
from contextlib import suppress
from dataclasses import dataclass

from prompt_toolkit.application import get_app_session
from prompt_toolkit.utils import is_dumb_terminal
from rich.console import Console
from rich.text import Text

from sixes.cli.commands.tables import last_played
from sixes.cli.terminal import drawing, prompt
from sixes.cli.terminal.sitting import SharedSitting, Sitting, seat_named
from sixes.dice.sources import Dice
from sixes.engine.line import find, shortened
from sixes.errors import NotFound, Refused
from sixes.formats.built_in import built_in_packs
from sixes.formats.pack_reading import open_pack
from sixes.host.host import Host
from sixes.host.live import LiveTable
from sixes.store import open_store
from sixes.text.names import tidy
from sixes.words import quoted

RECENT = 5  # saved tables in the opening menu


@dataclass(frozen=True)
class Wanted:
    game: str | None
    title: str
    resume: bool
    id: str | None
    seat: str | None
    db: str | None


async def _saved(host: Host, id: str | None) -> LiveTable:
    ids = [listing.id for listing in await host.store.tables()]
    if not ids:
        raise NotFound(f"There is no table to resume in {tidy(host.store.where)}.")
    if id and not shortened(id, ids):
        raise NotFound(f"There is no table with the ID {quoted(tidy(id))}; “sixes tables” lists them.")
    return await host.open(find(tidy(id), {each: each for each in ids}, "table") if id else ids[0])


async def _pick(host: Host, console: Console, title: str) -> LiveTable:
    packs, saved = built_in_packs(), (await host.store.tables())[:RECENT]
    menu = {id: f"New game of {pack.name}" for id, pack in packs.items()}
    menu |= {each.id: f"Resume {tidy(each.title)}, last played {last_played(each)}" for each in saved}
    numbered = {str(number): id for number, id in enumerate(menu, 1)}
    for number, id in numbered.items():
        console.print(Text.assemble((f"  {number}  ", "bold cyan"), menu[id]))
    while True:
        typed = tidy(await prompt.choose(list(menu)))
        if len(meant := [numbered[typed]] if typed in numbered else shortened(typed, menu)) == 1:
            return (await host.create(packs[meant[0]], title))[0] if meant[0] in packs else await host.open(meant[0])
        console.print(Text(f"Type a number from 1 to {len(menu)}.", "red"))


async def _find_table(host: Host, console: Console, wanted: Wanted) -> LiveTable:
    if wanted.resume or wanted.seat:
        return await _saved(host, wanted.id)
    if wanted.game:
        return (await host.create(open_pack(wanted.game), wanted.title))[0]
    return await _pick(host, console, wanted.title)


async def _sit(host: Host, dice: Dice, wanted: Wanted) -> None:
    console = drawing.new_console()
    live = await _find_table(host, console, wanted)
    table = live.table
    seat = seat_named(table, wanted.seat) if wanted.seat else None
    console.print(Text.assemble((tidy(table.title), "bold"), ". Type help for help. Tab completes; Ctrl-D leaves."))
    if not table.world.characters:
        usages = [verb.usage for verb in table.verbs.values() if verb.seats]
        console.print(Text(f"Start with: {', or '.join(usages)}"))
    await (Sitting(live, dice, console, seat) if seat else SharedSitting(live, dice, console)).run()
    flags = [*(["--as", wanted.seat] if wanted.seat else []), *(["--db", host.store.where] if wanted.db else [])]
    console.print(Text(f"Saved. To carry on: {tidy(shlex.join(['sixes', 'play', '--resume', table.id, *flags]))}"))


async def _play(wanted: Wanted, dice: Dice) -> None:
    store = await open_store(wanted.db)
    try:
        # Between prompts too, or the terminal itself would echo a secret that is typed ahead.
        with get_app_session().input.raw_mode(), suppress(EOFError):
            await _sit(Host(store, dice=dice), dice, wanted)
    finally:
        await store.close()


def play_here(wanted: Wanted, dice: Dice) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or is_dumb_terminal():
        raise Refused("A table needs a full terminal, with nothing piped in or out; to run a script, name its file.")
    if (wanted.resume or wanted.seat) and (wanted.game or wanted.title):
        raise Refused("--game and --title are for a new table, while --resume and --as open a saved one.")
    asyncio.run(_play(wanted, dice))

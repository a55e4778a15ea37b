"""A sitting at the terminal: one seat's, or everyone's round a shared screen."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace
from prompt_toolkit.application import get_app_session
from rich.console import Console, Group, RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from sixes.cli.terminal import drawing, lookups, prompt
from sixes.dice.sources import Dice
from sixes.engine.line import find
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.host.following import POLL
from sixes.host.live import LiveTable
from sixes.host.tokens import digest
from sixes.table.deciding import decide_line
from sixes.table.grammar import is_blank, parse
from sixes.table.room import SCREEN
from sixes.table.table import Table
from sixes.table.typed import head, secret_from
from sixes.text.names import fold, tidy

RECAP = 15  # lines of the log shown on sitting down
MOST_MISSED = 200  # more would push the first of them out of some terminals' scrollback


def seat_named(table: Table, name: str) -> str:
    if not name or fold(name) == GM:
        return GM
    # A player who has yet to make a character has only their seat's name.
    seats = {seat.name: seat.id for seat in table.room.seats.values() if seat.role == "player"}
    playing = {hero.name: str(hero.seat) for hero in table.world.characters.values()}
    idle = {known: seat for known, seat in seats.items() if seat not in playing.values()}
    return find(tidy(name), idle | playing, "character")


class Sitting:
    """One seat, with the screen to itself."""

    def __init__(self, live: LiveTable, dice: Dice, console: Console, seat: str | None) -> None:
        self.live, self.table, self.dice, self.console, self.seat = live, live.table, dice, console, seat
        self.commands = lookups.COMMANDS if seat else lookups.SHARED_COMMANDS
        self.history: list[str] = []
        self._reader = seat or SCREEN
        self._read = 0

    async def run(self, begun: str = "") -> None:
        with suppress(EOFError):
            self.welcome()
            while True:
                for text in await self.ask(begun):
                    try:
                        await self.live.catch_up()
                        await self.take(text)
                    except Refused as refusal:
                        self.show(Text(tidy(str(refusal)), "red"))
                    self.tell_news()
                begun = ""

    async def ask(self, begun: str) -> list[str]:
        """Several lines, if they were pasted."""
        return (await prompt.ask(self.table, self.seat, self.commands, self.history, begun, self.follow)).split("\n")

    async def follow(self) -> None:
        """Tells of moves made elsewhere, while a line is being typed here."""
        while True:
            await asyncio.sleep(POLL)
            with suppress(Refused):  # the next line that is entered will say why
                await self.live.catch_up()
            if self._read < len(self.table.log.of(self._reader)):
                prompt.print_above(self.tell_news)

    def welcome(self) -> None:
        """The end of the story, reaching back to this seat's last move."""
        end = len(self.table.log.of(self._reader))
        moved = self.table.last_move(self.seat) or end
        self._read = max(min(moved, end - RECAP), end - MOST_MISSED, 0)
        if self._read:
            self.show(Text("Type log for the earlier part of the story.", "dim"))
        if moved < end:
            self.tell_news(until=moved)
            self.show(Text("Since your last move:", "bold yellow"))
        self.tell_news()

    def show(self, drawn: RenderableType) -> None:
        self.console.print(drawn, soft_wrap=False)

    def tell_news(self, until: int | None = None) -> None:
        for entry in self.table.log.of(self._reader)[self._read : until]:
            self.show(drawing.story(entry, self.console))
            self._read += 1

    def echo(self, text: str) -> None:
        self.history.append(text)
        self.show(Text(f"> {tidy(text)}", "dim"))

    def command_in(self, text: str) -> tuple[str, str]:
        """The terminal's own word and what follows it, unless a character's name starts that way."""
        word, _, rest = tidy(text).partition(" ")
        return (word.lower(), rest) if word.lower() in self.commands and not head(self.table, text) else ("", "")

    async def take(self, text: str) -> None:
        if is_blank(text):
            return
        self.echo(text)
        match self.command_in(text):
            case "quit", _:
                raise EOFError
            case "help", word:
                self.show(lookups.help_on(self.table, self.seat, word))
            case "sheet", name:
                self.show(lookups.sheets(self.table, name))
            case "log", _:
                self._read = 0
            case _:
                await self.send(text)

    async def send(self, text: str) -> None:
        if seat := self.seat:
            key, mark = secrets.token_hex(8), digest(text)  # for a receipt, which marks the seat's last move
            await self.live.change(
                lambda: replace(decide_line(self.table, seat, text, self.dice), key=key, digest=mark)
            )
        else:
            await self.live.send_script_line(text)


class SharedSitting(Sitting):
    """Every seat. It shows only what is public, and takes secrets behind the screen."""

    def __init__(self, live: LiveTable, dice: Dice, console: Console) -> None:
        super().__init__(live, dice, console, None)

    async def take(self, text: str) -> None:
        command, name = self.command_in(text)
        cut = None if command or is_blank(text) else secret_from(self.table, text)
        if command == "private":
            self.echo(text)
            await self._behind_the_screen(seat_named(self.table, name), "")
        elif cut is None:
            await super().take(text)
        elif start := head(self.table, text):
            self.echo(text[: start.end])
            await self._behind_the_screen(start.seat, text.rstrip() + " ")
        else:
            self.echo(text[:cut])
            parse(self.table, text[:cut])  # raises, in words that cannot quote the secret

    async def _behind_the_screen(self, seat: str, begun: str) -> None:
        with _alternate_screen(), suppress(EOFError):
            name = self.table.room.seat(seat).name
            self.show(Text.assemble("Pass the keyboard to ", (name, "bold cyan"), ". Everyone else, look away."))
            await prompt.wait_for_enter()
            await PrivateSitting(self.live, self.dice, self.console, seat).run(begun)


class PrivateSitting(Sitting):
    """One seat's turn behind the screen. It redraws and never scrolls, since some terminals keep what scrolls off."""

    def __init__(self, live: LiveTable, dice: Dice, console: Console, seat: str) -> None:
        super().__init__(live, dice, console, seat)
        self._shown: list[RenderableType] = []

    def show(self, drawn: RenderableType) -> None:
        self._shown.append(drawn)

    async def follow(self) -> None:
        """News would scroll this screen, so it waits for the next line."""

    async def ask(self, begun: str) -> list[str]:
        _wipe()
        room = max(3, self.console.height - prompt.MOST_ASKED - prompt.MENU - 6)
        self.console.print(Text("Behind the screen. Enter on an empty line goes back.", "reverse"))
        lines = self.console.render_lines(Group(*self._shown[-room:]), pad=False)
        self.console.print(SegmentLines(lines[-room:], new_lines=True))
        typed = await super().ask(begun)
        if not "".join(typed).strip():
            raise EOFError
        return typed


def _wipe() -> None:
    output = get_app_session().output
    output.cursor_goto(0, 0)
    output.erase_down()
    output.flush()


@contextmanager
def _alternate_screen() -> Iterator[None]:
    output = get_app_session().output
    output.enter_alternate_screen()
    _wipe()
    try:
        yield
    finally:
        _wipe()
        output.quit_alternate_screen()
        output.flush()

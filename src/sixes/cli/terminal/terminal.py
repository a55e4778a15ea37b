"""A terminal in play: one seat's own, or one that everyone shares."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit.application import get_app_session
from rich.console import Console, Group, RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from sixes.cli.terminal import drawing, lookups, prompt
from sixes.engine.line import find
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.host.following import POLL
from sixes.host.live import LiveTable
from sixes.host.replica import WentBack
from sixes.host.seating import Keyboard
from sixes.table.grammar import is_blank, parse
from sixes.table.known import Known
from sixes.table.room import SCREEN
from sixes.table.typed import head, secret_from
from sixes.text.messages import Language, Message, _
from sixes.text.names import fold, one_line, tidy

RECAP = 15  # lines of the log shown on sitting down
MOST_MISSED = 200  # more would push the first of them out of some terminals' scrollback


def seat_named(known: Known, name: str) -> str:
    if not name or fold(name) == GM:
        return GM
    # A player who has yet to make a character has only their seat's name.
    seats = {seat.name: seat.id for seat in known.seats.values() if seat.role == "player"}
    playing = {hero.name: str(hero.seat) for hero in known.world.characters.values()}
    idle = {name: seat for name, seat in seats.items() if seat not in playing.values()}
    return find(tidy(name), idle | playing, _("character"))


class Terminal:
    """One seat, with the screen to itself."""

    def __init__(self, live: LiveTable, console: Console, language: Language, seat: str) -> None:
        self.live, self.console, self.language, self.seat = live, console, language, seat
        self.history: list[str] = []
        self._read = 0

    def known(self) -> Known:
        return self.live.known(self.seat)

    async def run(self, begun: str = "") -> None:
        with suppress(EOFError):
            self.welcome()
            while True:
                for text in await self.ask(begun):
                    try:
                        await self.live.catch_up()
                        await self.take(text)
                    except Refused as refusal:
                        self.show(Text(one_line(self.language.say(refusal.message)), "red"))
                        if isinstance(refusal, WentBack):  # this copy of the table is of no more use
                            raise
                    self.tell_news()
                begun = ""

    async def ask(self, begun: str) -> list[str]:
        """Several lines, if they were pasted."""
        return (await prompt.ask(self.known, self.language, self.history, begun, self.follow)).split("\n")

    async def follow(self) -> None:
        """Tells of moves made elsewhere, while a line is being typed here."""
        while True:
            await asyncio.sleep(POLL)
            with suppress(Refused):  # the next line that is entered will say why
                await self.live.catch_up()
            if self._read < len(self.known().log):
                prompt.print_above(self.tell_news)

    def welcome(self) -> None:
        """The end of the story, reaching back to this seat's last move."""
        end = len(self.known().log)
        moved = self.known().last_move or end
        self._read = max(min(moved, end - RECAP), end - MOST_MISSED, 0)
        if self._read:
            # Translators: “log” is typed in English.
            self.say(_("Type log for the earlier part of the story."), "dim")
        if moved < end:
            self.tell_news(until=moved)
            self.say(_("Since your last move:"), "bold yellow")
        self.tell_news()

    def show(self, drawn: RenderableType) -> None:
        self.console.print(drawn, soft_wrap=False)

    def say(self, message: Message, style: str = "") -> None:
        self.show(drawing.said(message, self.language, style))

    def tell_news(self, until: int | None = None) -> None:
        for line in self.known().log[self._read : until].lines(self.language):
            self.show(drawing.story(line, self.console, self.language))
            self._read += 1

    def echo(self, text: str) -> None:
        self.history.append(text)
        self.show(Text(f"> {tidy(text)}", "dim"))

    def command_in(self, text: str) -> tuple[str, str]:
        """The terminal's own word and what follows it, unless a character's name starts that way."""
        word, _space, rest = tidy(text).partition(" ")
        return (
            (word.lower(), rest)
            if word.lower() in lookups.commands(self.known()) and not head(self.known(), text)
            else ("", "")
        )

    async def take(self, text: str) -> None:
        if is_blank(text):
            return
        self.echo(text)
        match self.command_in(text):
            case "quit", _:
                raise EOFError
            case "help", word:
                self.show(lookups.help_on(self.known(), word, self.language))
            case "sheet", name:
                self.show(lookups.sheets(self.known(), name, self.language))
            case "read", title:
                self.show(lookups.handouts(self.known(), title, self.language))
            case "log", _:
                self._read = 0
            case _:
                await self.send(text)

    async def send(self, text: str) -> None:
        await self.live.send_line(Keyboard(self.seat), secrets.token_hex(8), text)


class SharedTerminal(Terminal):
    """Every seat. It shows only what is public, and takes secrets behind the screen."""

    def __init__(self, live: LiveTable, console: Console, language: Language) -> None:
        super().__init__(live, console, language, SCREEN)

    async def take(self, text: str) -> None:
        command, name = self.command_in(text)
        cut = None if command or is_blank(text) else secret_from(self.known(), text)
        if command == "private":
            self.echo(text)
            await self._behind_the_screen(seat_named(self.known(), name), "")
        elif cut is None:
            await super().take(text)
        elif start := head(self.known(), text):
            self.echo(text[: start.end])
            await self._behind_the_screen(start.seat, text.rstrip() + " ")
        else:
            self.echo(text[:cut])
            parse(self.known(), text[:cut])  # raises, in words that cannot quote the secret

    async def send(self, text: str) -> None:
        await self.live.send_script_line(text)

    async def _behind_the_screen(self, seat: str, begun: str) -> None:
        with _alternate_screen(), suppress(EOFError):
            name = Text(self.language.say(self.known().seats[seat].name), "bold cyan")
            self.say(_("Pass the keyboard to {name}. Everyone else, look away.", name=name))
            await prompt.wait_for_enter(self.language)
            await PrivateTerminal(self.live, self.console, self.language, seat).run(begun)


class PrivateTerminal(Terminal):
    """One seat's turn behind the screen. It redraws and never scrolls, since some terminals keep what scrolls off."""

    def __init__(self, live: LiveTable, console: Console, language: Language, seat: str) -> None:
        super().__init__(live, console, language, seat)
        self._shown: list[RenderableType] = []

    def show(self, drawn: RenderableType) -> None:
        self._shown.append(drawn)

    async def follow(self) -> None:
        """News would scroll this screen, so it waits for the next line."""

    async def ask(self, begun: str) -> list[str]:
        _wipe()
        room = max(3, self.console.height - prompt.MOST_ASKED - prompt.MENU - 6)
        heading = _("Behind the screen. Enter on an empty line goes back.")
        self.console.print(drawing.said(heading, self.language, "reverse"))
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

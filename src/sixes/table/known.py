"""The one exit. Views, offers, name lookup, completion, chronicles and every door work from this value alone."""

from collections.abc import Iterator
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.draft import Draft, draft
from sixes.engine.event import Event
from sixes.engine.game import Awaited, Game
from sixes.engine.move import Move
from sixes.engine.verbs import bringing
from sixes.engine.verbs.things.rules import draw_stash
from sixes.engine.world import GM, Character, World
from sixes.table.log import Change, Log
from sixes.table.preparation import HandoutView, Papers, as_prepared, as_shown
from sixes.table.room import Knock, Seat
from sixes.text.markup import plain_lines
from sixes.text.messages import ENGLISH, NOTHING, Language, Message, _, joined
from sixes.text.phrases import all_of
from sixes.text.terms import as_in, worded_first


class Openly(str):
    """A seat's id, for playing it at a screen that others can see: it then knows only what is public."""

    __slots__ = ()


def _noted(notes: str) -> Message:
    return joined((_("Private note: {note}", note=row) for row in plain_lines(notes)), "\n  ")


class Known(Struct, frozen=True):
    """What one seat may know of a table, at one moment."""

    table: str  # its id
    began: int  # when, which an import keeps though the id changes
    title: str
    game: Game[Any]
    me: Seat
    seats: dict[str, Seat]
    world: World[Any]  # built from only the events that this seat has heard
    log: Log
    last_move: int | None  # how far its log had got when it last sent a command
    latest: Change | None  # what undo would take back
    undone: Change | None  # what redo would bring back
    sealed: bool  # undo has met something final
    notes: tuple[str, ...] | None
    invite: str | None
    knocks: tuple[Knock, ...]
    lenders: dict[str, str]
    first_names: dict[str, str]
    confided: int  # how many whispers, handouts of its own and secret rolls it has had
    openly: bool = False

    def heading(self) -> str:
        """The title, for a reader. Until it is renamed, a table goes by its pack's name."""
        return as_in(self.title, [self.world.pack.name])

    def as_seat(self, seat: Seat) -> Self:
        """The same knowledge, for making that seat's moves at a screen that everyone shares."""
        return replace(self, me=seat)

    def waiting(self) -> list[Awaited]:
        return [*self.game.waiting(self.world), *bringing.waiting(self.world)]

    def cast(self) -> dict[str, Character]:
        """Every character that this seat knows of, with the prepared ones last."""
        return self.world.with_prepared().characters

    def papers(self, language: Language = ENGLISH) -> Draft[Papers]:
        """The handouts that this seat may see, and the GM's preparation."""
        world, shown = self.world, tuple(self.world.handouts.values())
        if self.me.id != GM or self.openly:
            return draft(as_shown, shown, world.on_show(), language)
        # Dictionaries are equal in any order, so the scenes' order is an input of its own.
        order = tuple(world.prepared.handouts)
        return draft(as_prepared, world.prepared, order, shown, world.on_show(), tuple(world.characters), language)

    def draw_stage(self) -> Message:
        """What lies in the middle of the table, in a line."""
        return joined((self.game.draw_stage(self.world, self.me.id), draw_stash(self.world.stash)), " · ")

    def draw(self, hero: Character) -> Message:
        """The sheet for a fixed-width font, with what only the GM knows of it."""
        prepared = self.world.prepared
        hidden = _("Hidden from the players.") if hero.id in prepared.npcs else NOTHING
        notes = prepared.notes.get(prepared.key(hero.id))
        return joined((self.game.sheets.draw(self.world, hero), hidden, notes and worded_first(_noted, notes)), "\n  ")

    def read(self, handout: HandoutView) -> Iterator[tuple[Message, str]]:
        """A handout for doors that have only text: headings, each with its Markdown, which may be a term."""
        prepared, notes = self.world.prepared, self.world.prepared.notes
        # Translators: {standing} is "on show", "shown earlier" or the like, of a handout or a scene
        yield _("{title} ({standing})", title=handout.title, standing=handout.standing()), handout.text
        if handout.id in notes:
            yield _("Private notes"), notes[handout.id]
        for who in handout.npcs:
            heading = _("{name} (hidden)") if who in prepared.npcs else _("{name} (in play)")
            yield heading.fill(name=self.name_of(who)), notes.get(prepared.key(who), "")
        if handout.tables:
            yield _("Tables: {names}", names=all_of(handout.tables)), ""

    def name_of(self, id: str | None) -> str:
        """A character's, or the title of a prepared handout."""
        if hero := self.world.characters.get(id or "") or self.world.prepared.npcs.get(id or ""):
            return str(hero.name)
        return handout.title if (handout := self.world.prepared.handouts.get(id or "")) else ""

    def keeps(self, hero: Character) -> bool:
        """Whether this seat may change that sheet."""
        return self.me.id in (GM, hero.seat)


class TableMove(Move[Any]):
    """For verbs that are about the table, and not the game."""

    known: Known
    redoable: tuple[Event[Any], ...]  # they may hold others' secrets, so they are no part of what is known

"""What a table needs from a game. A game overrides what is particular to it."""

from collections.abc import Iterable
from typing import Any, Generic

from msgspec import Struct

from sixes.engine.adventure import Stocked
from sixes.engine.draft import Draft, draft
from sixes.engine.event import Event
from sixes.engine.files.packs import PackFormat
from sixes.engine.files.sheets import SheetFormat
from sixes.engine.move import Move
from sixes.engine.offers import Offer, Offers
from sixes.engine.questions import Question
from sixes.engine.things import Thing, things_in
from sixes.engine.verb import Verb
from sixes.engine.verbs.npcs import Npcs
from sixes.engine.world import GM, Character, W
from sixes.text.messages import NOTHING, Message, _, pgettext, verbatim
from sixes.text.terms import Legend


class SheetView(Struct, frozen=True):
    """A character in a view. A game adds its own fields."""

    id: str
    name: str
    seat: str
    npc: bool
    gear: tuple[str, ...]
    notes: tuple[str, ...]
    portrait: int
    hidden: bool
    things: tuple[Thing, ...]  # its gear, counted
    labels: Legend


def basics(
    hero: Character, **labelled: Iterable[str]
) -> tuple[str, str, str, bool, tuple[str, ...], tuple[str, ...], int, bool, tuple[Thing, ...], Legend]:
    things = things_in(hero.gear) if hero.gear else ()
    labels = Legend(**hero.labelled(), things=[thing.name for thing in things], **labelled)
    return hero.id, hero.name, hero.seat, hero.npc, hero.gear, hero.notes, hero.face(), hero.is_secret, things, labels


class Stage(Struct, frozen=True):
    """What is going on in the middle of the table. A game's fields here become fields of the view."""


def owing(who: Message, duty: Message) -> Message:
    # Translators: it follows "waiting for". {duty} is any message such as "to roll a hand", for one person or several
    return _("{who} {duty}", who=who, duty=duty)


class Awaited(Struct, frozen=True):
    seat: str
    who: Message
    text: Message  # as in "to roll a hand"

    @classmethod
    def of(cls, hero: Character, text: Message) -> "Awaited":
        return cls(hero.seat, verbatim(hero.name), text)

    @classmethod
    def gm(cls, text: Message) -> "Awaited":
        return cls(GM, pgettext("who is awaited", "GM"), text)


class Game(Generic[W]):
    """Any world that it is handed is the world as one seat knows it, except in `proceed`."""

    packs: PackFormat
    sheets: SheetFormat
    questions: tuple[Question, ...] = ()
    verbs: tuple[Verb[Move[W]], ...] = ()
    npcs: Npcs | None = None  # with this, it has gangs and prepared NPCs
    stocked: type[Stocked[Any]] | None = None  # with this, its adventures can have sheets
    unsuited_to_prompts: tuple[str, ...] = ()  # random tables that only its rules have a use for
    past_undoing = _("Undo cannot reach a move that is final, or anything before one.")
    on_striking = _("It is crossed out, and later rolls stand.")

    def start(self, pack: Any) -> W:
        raise NotImplementedError

    def admit(self, world: W, sheet: Character, *, waiting: bool = False) -> Event[Any]:
        """The event that brings a sheet from elsewhere into play, or puts it before the GM. Refuses a misfit."""
        raise NotImplementedError

    def proceed(self, move: Move[W]) -> None:
        """After any change, record what follows by itself, such as a showdown. This sees every secret."""

    def strike(self, move: Move[W], roll: Event[W], since: Iterable[Event[W]]) -> None:
        """Record what goes with a roll that is struck. `since` is what has happened after it, and still stands."""

    def offers(self, world: W, seat: str) -> Iterable[Offers]:
        return ()

    def upkeep(self, world: W, seat: str, hero: Any) -> Iterable[Offer]:
        """Offers to change a sheet, for the GM or its own seat. They are fetched when the sheet is opened."""
        return ()

    def waiting(self, world: W) -> Iterable[Awaited]:
        return ()

    def sheet(self, world: W, hero: Any) -> Draft[SheetView]:
        return draft(SheetView, *basics(hero))

    def stage(self, world: W, seat: str) -> Stage:
        return Stage()

    def draw_stage(self, world: W, seat: str) -> Message:
        """In a line, for doors that have only text."""
        return NOTHING

    def upcast(self, event: dict[str, Any], format: int) -> None:
        """Bring an event that was stored in that older format up to date, if it is one of this game's."""

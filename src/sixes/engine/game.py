"""What a table needs from a game."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, ParamSpec, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from sixes.engine.files.packs import PackFormat
from sixes.engine.files.sheets import SheetFormat
from sixes.engine.line import Line
from sixes.engine.move import Event, Move, W
from sixes.engine.offers import Offer
from sixes.engine.questions import Question
from sixes.engine.world import Character

P = ParamSpec("P")
T = TypeVar("T")
Json: TypeAlias = dict[str, Any]


class Draft(Struct, Generic[T], frozen=True):
    """A part of a view, not yet built. Two drafts that are equal would build the same thing, so an update builds
    and sends only those that differ from last time."""

    builder: Callable[..., T]
    inputs: tuple[Any, ...]

    def build(self) -> T:
        return self.builder(*self.inputs)


def draft(builder: Callable[P, T], *inputs: P.args, **_: P.kwargs) -> Draft[T]:
    return Draft(builder, inputs)


Offers: TypeAlias = Draft[Iterable[Offer]]


class Verb(Struct, Generic[W], frozen=True):
    word: str
    usage: str
    about: str
    read: Callable[[Move[W], Line], None]
    gm: bool = False
    all_text: bool = False  # a trailing [1 2] is words, not dice
    seats: bool = False  # in a script, it brings a new player to the table
    secret: bool = False  # onlookers must not see the rest of its line


class Awaited(Struct, frozen=True):
    seat: str
    who: str
    text: str


class Game(Protocol[W]):
    @property
    def packs(self) -> PackFormat: ...

    @property
    def sheets(self) -> SheetFormat: ...

    @property
    def questions(self) -> tuple[Question, ...]: ...

    @property
    def events(self) -> tuple[type[Event[Any]], ...]: ...

    @property
    def verbs(self) -> tuple[Verb[W], ...]: ...

    def start(self, pack: Any) -> W: ...

    def admit(self, world: W, sheet: Character, *, waiting: bool = False) -> Event[Any]:
        """The event that brings a sheet from elsewhere into play, or puts it before the GM. Refuses a misfit."""

    def proceed(self, move: Move[W]) -> None:
        """After any change, record what follows by itself, such as a step that nobody is awaited for ending."""

    def standing_offers(self, world: W, seat: str) -> Iterable[Offers]:
        """What they show depends on the world's backdrop alone."""

    def passing_offers(self, world: W, seat: str) -> Iterable[Offers]:
        """These may also depend on the rest of a sheet (a player's own, or any for the GM), but on no secret."""

    def waiting(self, world: W) -> list[Awaited]: ...

    def sheet(self, world: W, hero: Any) -> Draft[Json]:
        """A character, as everyone sees it."""

    def tally(self, hero: Any, before: Any) -> Json:
        """The fields of that sheet which have changed, given that the backdrop has not."""

    def view(self, world: W, seat: str) -> Json:
        """The game's own fields of a view, holding only what that seat may know. The backdrop decides them."""

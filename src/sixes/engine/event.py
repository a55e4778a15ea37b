"""An event holds an outcome, so replaying it needs no rules. It holds facts and players' words, never ours."""

from typing import ClassVar, Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct

from sixes.engine.facts import Gain, Roll
from sixes.engine.preparation import Handout
from sixes.engine.story import Story
from sixes.engine.world import GM

S = TypeVar("S")
Audience: TypeAlias = tuple[str, ...]  # seats, in order


def audience(*seats: str) -> Audience:
    return tuple(sorted(set(seats)))


GM_ALONE = audience(GM)


class Event(Struct, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    """Any subclass with a tag can be stored, under that tag and with its field names: neither may ever change."""

    # An aside is no change to the game, and undo passes over it. Undo stops at what is final.
    undo: ClassVar[Literal["change", "aside", "final"]] = "change"
    silent: ClassVar[bool] = False
    bookkeeping: ClassVar[bool] = False  # in the log, but no part of the story that a chronicle tells
    routine: ClassVar[bool] = False  # a step on the way to an outcome, which a solo game's chronicle passes over

    only: Audience | None = None  # the seats that may know of this, if not all
    prepared: bool = False  # it changes a prepared NPC, and so is given a world that has them among its characters

    def recognised(self, state: S) -> Self:
        """With the built-in words in it as terms again, since storage keeps plain text. This sees every secret."""
        return self

    def following(self, earlier: "Event[S]") -> Self:
        """Likewise, for words that it took from the event before it in its commit."""
        return self

    def apply(self, state: S) -> S:
        """It is applied to the world as each seat in its audience knows it, so it may rely on no other secret."""
        return state

    def tell(self, state: S) -> Story:
        """Its line in the log, given what its reader knew just before."""
        raise NotImplementedError

    def recap(self, state: S) -> Story:
        """What an undo says that it takes back."""
        return self.tell(state)

    def facts(self, state: S) -> Roll | Gain | Handout | None:
        return None

    def rollers(self) -> tuple[str, ...]:
        """The characters in it, if it is a roll that the GM may strike."""
        return ()

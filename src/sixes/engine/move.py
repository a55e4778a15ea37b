"""A move decides what happens, and records it as events."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Generic, Literal, Self

from msgspec.structs import replace

from sixes.dice.sources import Dice
from sixes.engine.event import GM_ALONE, Audience, Event
from sixes.engine.knowledge import Worlds, told_from
from sixes.engine.preparation import SECRET
from sixes.engine.world import GM, C, W, World
from sixes.errors import Forbidden, NotUnderstood, Refused
from sixes.text.messages import Message, _
from sixes.text.phrases import one_of

_WOULD_TELL = _("That would tell someone of a thing that is hidden from them.")


class Unbidden(Event[Any], frozen=True, tag="unbidden"):
    """The rest of its commit is the table's own doing, on the table's own dice."""

    silent = True
    undo = "aside"


class Move(Generic[W]):
    """One seat's command, being decided. Nothing that it records counts until the whole move is accepted."""

    def __init__(
        self,
        worlds: Worlds[W],
        heard: Counter[Audience | None],
        seat: str,
        seat_name: str,
        dice: Dice,
        chance: Dice,
        *,
        openly: bool = False,
    ) -> None:
        """`heard` counts each audience's commits so far. A move made `openly` knows only what is public."""
        self.seat = seat
        self.seat_name = seat_name
        self.dice = dice  # the faces that were typed in, if any were
        self.chance = chance  # for picks that are nobody's roll
        self.speaker: str | None = None  # the character named in front of the line
        self.own_dice = False  # faces were typed in at a live table
        self.events: list[Event[Any]] = []
        self.ids_drawn: dict[Audience | None, int] = {}
        self._worlds = worlds
        self._heard = heard
        self._knower = None if openly else seat
        self._refereeing = False
        self._reach: Literal["public", "both", "prepared"] = "public"  # which characters its world has

    @property
    def world(self) -> W:
        """As the mover knows it, so that no refusal can tell them more."""
        world = self._worlds.truth if self._refereeing else self._worlds.of(self._knower)
        if self._reach == "public":
            return world
        return world.with_prepared() if self._reach == "both" else replace(world, characters=world.prepared.npcs)

    @property
    def public(self) -> W:
        """As everyone knows it, even within `referee`."""
        return self._worlds.public

    @contextmanager
    def unbidden(self) -> Iterator[None]:
        """Within this, the table plays by itself, and takes none of the faces that were typed in."""
        self.record(Unbidden())
        before, self.dice, self.own_dice = (self.dice, self.own_dice), self.chance, False
        yield
        self.dice, self.own_dice = before

    def preparing(self) -> AbstractContextManager[None]:
        """Within this, the only characters are the prepared ones, and all that is recorded is the GM's secret."""
        return self._reaching("prepared")

    def keeping_sheets(self) -> AbstractContextManager[None]:
        """Within this, prepared NPCs are among the characters, and a change to one is the GM's secret."""
        return self._reaching("both")

    @contextmanager
    def _reaching(self, reach: Literal["both", "prepared"]) -> Iterator[None]:
        before, self._reach = self._reach, reach
        yield
        self._reach = before

    def _changes_prepared(self, event: Event[W]) -> bool:
        world = self._worlds.of(self._knower)
        before = world.prepared.npcs
        if self._reach != "both" or not before:
            return self._reach == "prepared"
        after = world.prepared_after(event.apply)
        return any(after.get(who) is not npc for who, npc in before.items())

    def has_changed(self, worlds: Worlds[W]) -> bool:
        return self._worlds.truth is not worlds.truth

    @property
    def by_gm(self) -> bool:
        return self.seat == GM

    def referee(self, rule: Callable[[Self], None]) -> None:
        """Play a rule that sees every secret, such as a showdown. It must not refuse because of one."""
        before, self._refereeing = self._refereeing, True
        rule(self)
        self._refereeing = before

    def new_id(self, only: Audience | None = None) -> str:
        """Never given twice at a table, even after an undo, so a stale button cannot hit something newer.

        Each audience has a sequence of its own, so a secret thing leaves no gap in anyone else's ids.
        """
        only = GM_ALONE if self._reach == "prepared" else only
        drawn = self.ids_drawn[only] = self.ids_drawn.get(only, -1) + 1
        sequence = "" if only is None else f"{'+'.join(only)}{SECRET}"
        return f"{sequence}{self._heard[only] + 1}{f'.{drawn}' if drawn else ''}"

    def record(self, event: Event[W]) -> None:
        if not event.__struct_config__.tag:
            raise TypeError(f"{type(event).__name__} has no tag, so it could not be read back")
        if event.only is None and self._changes_prepared(event):
            event = replace(event, only=GM_ALONE, prepared=True)
        worlds = self._worlds
        try:
            self._worlds = worlds.after(event)
            if worlds.has_secrets() and not event.silent:
                for seat in (None,) if event.only is None else event.only:
                    list(event.tell(world := told_from(event, worlds.of(seat))))
                    event.facts(world)
        except (LookupError, ValueError):
            if not worlds.has_secrets():
                raise
            raise Refused(_WOULD_TELL) from None
        self.events.append(event)

    def gm_only(self, otherwise: Message) -> None:
        if not self.by_gm:
            raise Forbidden(otherwise)

    def hero(self, world: World[C], *, or_gm: bool = False) -> C:
        """The character who makes this move. With `or_gm`, the GM may do it on anyone's sheet."""
        if self.speaker is not None:
            hero = world.characters[self.speaker]
            if hero.seat != self.seat and not (or_gm and self.by_gm):
                raise Forbidden(_("{name} is not your character.", name=hero.name))
            return hero
        mine = [hero for hero in world.run_by(self.seat) if not hero.is_secret]
        if len(mine) == 1:
            return mine[0]
        if mine:
            names = one_of(hero.name for hero in mine)
            raise NotUnderstood(
                _("Say who does it ({names}) by starting the line with a name and a colon.", names=names)
            )
        if self.by_gm:
            raise Refused(_("Say who does it, by starting the line with a character's name and a colon."))
        raise Refused(_("You have no character yet; join the game first."))

    def voice(self) -> str:
        """The name on this seat's chat and free rolls."""
        if self.speaker is None:
            return self.seat_name
        if (hero := self.hero(self.world)).is_secret:
            raise Refused(_WOULD_TELL)
        return str(hero.name)

    def pick(self, count: int) -> int:
        """A fair index below `count`."""
        return self.chance.roll(1, count)[0] - 1 if count > 1 else 0

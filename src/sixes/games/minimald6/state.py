"""The state of a whole game, and what all its scenes share."""

from collections.abc import Iterable
from typing import ClassVar, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.engine.move import Move
from sixes.engine.world import GM, World
from sixes.games.minimald6.setting import INDEPENDENT, Setting
from sixes.games.minimald6.sheet import Request, Sheet
from sixes.games.minimald6.terms import recognised_sheet
from sixes.text.messages import Message
from sixes.text.names import fold


class Duty(Struct, frozen=True):
    """What someone in a scene is awaited for."""

    code: str
    text: Message  # as in "to draw"
    # The GM's buttons name the move, as the next one takes their place.
    force: Message  # with a slot for the `name`
    npcs: Message
    rolls: bool = False


class Wording(Struct, frozen=True, kw_only=True):
    """What is said of every kind of scene, in whole sentences, since other languages bend words to suit the noun."""

    start: Message
    too_few: Message
    not_in_setting: Message  # {setting}
    none_running: Message
    other_running: Message
    waiting: Message  # {why}, {awaited}
    not_in: Message  # {name}
    out_of: Message  # {name}
    dropped_out: Message  # {name}
    mixed_npcs: Message  # the GM's button, when the NPCs have different moves to make
    end: Message
    ended_by_gm: Message
    over: Message


class Scene(Struct, frozen=True, kw_only=True):
    kind: ClassVar[str]
    says: ClassVar[Wording]

    id: str
    members: tuple[str, ...]
    out: frozenset[str] = frozenset()  # down or removed
    over: bool = False

    def standing(self) -> list[str]:
        return [who for who in self.members if who not in self.out]

    def in_play(self) -> list[str]:
        """Those who have a part in this step, turn or round."""
        return self.standing()

    def without(self, who: str) -> Self:
        return replace(self, out=self.out | {who})

    def moment(self) -> str:
        """Part of every offer's id, so that a button left over from one step does nothing in the next."""
        raise NotImplementedError

    def awaited(self) -> dict[str, Duty]:
        """Who is to move, and to do what."""
        raise NotImplementedError

    def proceed(self, move: "D6Move") -> None:
        """Go on, if nobody is awaited."""
        raise NotImplementedError

    def force(self, move: "D6Move", hero: Sheet) -> None:
        """The safe move, made by the GM for someone who is awaited."""
        raise NotImplementedError

    def play_npc(self, move: "D6Move", hero: Sheet) -> None:
        """The obvious move for an NPC who is awaited. This scene is as everyone knows it, so it holds no secret."""
        self.force(move, hero)

    def end(self, move: "D6Move") -> None:
        raise NotImplementedError

    def locked(self) -> dict[str, Message]:
        return {}


class GroupCheck(Struct, frozen=True):
    """A check that the GM has asked of several at once."""

    request: Request
    members: tuple[str, ...]
    rolled: frozenset[str] = frozenset()

    def roll_id(self, who: str) -> str:
        return f"{self.request.id}:{who}"


class Minimald6(World[Sheet], frozen=True, kw_only=True):
    pack: Setting
    scene: Scene | None = None
    group_check: GroupCheck | None = None  # the latest
    gone: dict[str, str] = field(default_factory=dict)  # removed characters' names, which a scene may still show

    def name(self, who: str) -> str:
        return self.characters[who].name if who in self.characters else self.gone[who]

    def without(self, who: str) -> Self:
        return replace(super().without(who), gone={**self.gone, who: self.name(who)})

    def recognised(self, hero: Sheet) -> Sheet:
        return recognised_sheet(self.pack, hero)

    def rolled_with(self, who: str) -> Iterable[str]:
        return self.pack.stats

    def equipment_of(self, hero: Sheet) -> tuple[str, ...]:
        return () if hero.npc else self.pack.equipment_for(hero.calling)

    def is_blank(self, hero: Sheet) -> bool:
        return not (hero.calling or hero.specials or hero.gear or hero.notes)

    def is_busy(self, who: str) -> bool:
        scene = self.running()
        return self.characters[who].asked is not None or (scene is not None and who in scene.standing())

    def is_independent(self, hero: Sheet) -> bool:
        return hero.npc and hero.seat == GM and self.has_independent_npcs()

    def has_independent_npcs(self) -> bool:
        return self.options.get(INDEPENDENT) == "on"

    def group_awaiting(self, who: str) -> GroupCheck | None:
        group, hero = self.group_check, self.characters.get(who)
        return group if group and hero and hero.asked == group.request else None

    def running(self) -> Scene | None:
        return self.scene if self.scene and not self.scene.over else None

    def locked(self) -> dict[str, Message]:
        scene = self.running()
        return scene.locked() if scene else {}

    def spelling(self, option: str, value: str) -> str:
        stats = {fold(name): stat for name, stat in self.pack.stats_by_name().items()}
        return stats.get(fold(value), value) if option == "cheat-stat" else value


D6Move: TypeAlias = Move[Minimald6]

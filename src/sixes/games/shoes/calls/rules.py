"""Making a call, answering it, and calling it off."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import asdict, replace

from sixes.engine.actions import trying
from sixes.engine.event import Event
from sixes.engine.story import BREAK, Story, names
from sixes.engine.verbs.characters import named
from sixes.engine.world import C, World
from sixes.errors import Refused
from sixes.games.shoes.rolling.settling import Rolled, judge, target_told, throw
from sixes.games.shoes.scoring import Opposition, Target
from sixes.games.shoes.sheet import Sheet, Skill
from sixes.games.shoes.state import Call, Called, Shoes, ShoesMove
from sixes.text.messages import Message, _
from sixes.text.phrases import all_of
from sixes.text.terms import with_terms


class CallMade(Event[Shoes], frozen=True, tag="shoes.called"):
    id: str
    called: tuple[str, ...]
    target: Target
    action: str = ""

    def apply(self, state: Shoes) -> Shoes:
        return replace(state, call=Call(self.id, self.target, self.action, dict.fromkeys(self.called, Called())))

    def tell(self, state: Shoes) -> Story:
        said = trying(
            self.action, _("The GM calls on {names} to roll, to {action}."), _("The GM calls on {names} to roll.")
        )
        yield from (said.fill(names=names(map(state.name, self.called))), BREAK)
        yield _("The opposition is {target}.", target=target_told(self.target))


class Answered(Rolled, frozen=True, tag="shoes.answered"):
    """A roll that they had declared keeps waiting."""

    def apply(self, state: Shoes) -> Shoes:
        who = self.actor.who
        world = state.put(self.actor.mark(state.characters[who], self.id, self.action))
        return world.with_called(who, answer=self.facts(state))

    def _stood_in(self, state: Shoes) -> Message:
        return _("The GM answered for {name}.", name=state.name(self.actor.who))


class Excused(Event[Shoes], frozen=True, tag="shoes.excused"):
    called: tuple[str, ...]

    def apply(self, state: Shoes) -> Shoes:
        return state.without_called(*self.called)

    def tell(self, state: Shoes) -> Story:
        yield _("The GM calls off the roll for {names}.", names=names(map(state.name, self.called)))


class Overlooked(Event[Shoes], frozen=True, tag="shoes.overlooked"):
    bookkeeping = True

    who: str
    statuses: tuple[str, ...]  # all that the GM has left out

    def recognised(self, state: Shoes) -> Self:
        return with_terms(self, statuses=state.status_names(self.who))

    def apply(self, state: Shoes) -> Shoes:
        return state.with_called(self.who, without=self.statuses)

    def tell(self, state: Shoes) -> Story:
        said = _("{name} will answer the call without {statuses}.")
        yield said.fill(name=named(state, self.who), statuses=names(self.statuses))


def party(world: World[C]) -> list[C]:
    return [hero for hero in world.characters.values() if not hero.npc]


def call(move: ShoesMove, heroes: Sequence[Sheet], against: Opposition, action: str) -> None:
    if earlier := move.world.open_call():
        problem = _("A call is still waiting for {names}; “excuse” calls it off.")
        raise Refused(problem.fill(names=all_of(map(move.world.name, earlier.awaited()))))
    if not heroes:
        raise Refused(_("There is no player character to call on."))
    if npc := next((hero for hero in heroes if hero.npc), None):
        raise Refused(_("{name} is an NPC, and a call is for player characters.", name=npc.name))
    called = tuple(dict.fromkeys(hero.id for hero in heroes))
    move.record(CallMade(move.new_id(), called, Target.thrown(move.dice, against), action))


def _call_on(world: Shoes, who: str) -> Call:
    if awaiting := world.call_on(who):
        return awaiting
    raise Refused(_("No call is waiting for {name} to answer.", name=world.name(who)))


def answer(
    move: ShoesMove, hero: Sheet, skill: Skill | None, without: tuple[str, ...], *, forced: bool = False
) -> None:
    asked = _call_on(move.world, hero.id)
    side = throw(move.dice, hero, skill, asked.called[hero.id].without + without)
    roll = judge(move.world, move.new_id(), asked.action, side, asked.target, forced=forced)
    move.record(Answered(**asdict(roll)))


def force(move: ShoesMove, hero: Sheet) -> None:
    answer(move, hero, hero.first_skill(), (), forced=True)


def leave_out(move: ShoesMove, hero: Sheet, statuses: tuple[str, ...]) -> None:
    already = _call_on(move.world, hero.id).called[hero.id].without
    move.record(Overlooked(hero.id, tuple(dict.fromkeys(already + statuses))))


def excuse(move: ShoesMove, called: Sequence[str]) -> None:
    """With nobody named, all who have not answered."""
    if not (asked := move.world.open_call()):
        raise Refused(_("No call is open."))
    for who in called:
        _call_on(move.world, who)
    move.record(Excused(tuple(dict.fromkeys(called or asked.awaited()))))

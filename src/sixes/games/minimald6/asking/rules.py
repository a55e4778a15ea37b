"""Asking for checks, and calling them off."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.story import Story, names
from sixes.engine.verbs.characters import named
from sixes.errors import Refused
from sixes.games.minimald6.rolling import asking
from sixes.games.minimald6.sheet import Request, Sheet
from sixes.games.minimald6.state import D6Move, GroupCheck, Minimald6
from sixes.text.messages import _, ngettext
from sixes.text.terms import with_terms


def _with_request(state: Minimald6, who: Sequence[str], request: Request | None) -> Minimald6:
    asked = {id: replace(state.characters[id], asked=request) for id in who}
    return replace(state, characters=state.characters | asked)


def _put_to(hero: Sheet, request: Request) -> Request:
    return with_terms(request, stat=hero.stats, edges=hero.specials)


class Asked(Event[Minimald6], frozen=True, tag="d6.asked"):
    bookkeeping = True

    who: str
    request: Request | None  # None takes it back

    def recognised(self, state: Minimald6) -> Self:
        return replace(self, request=self.request and _put_to(state.characters[self.who], self.request))

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, asked=self.request)

    def tell(self, state: Minimald6) -> Story:
        name = named(state, self.who)
        yield asking(name, self.request) if self.request else _("{name} need not roll.", name=name)


class GroupAsked(Event[Minimald6], frozen=True, tag="d6.group-asked"):
    who: tuple[str, ...]
    request: Request

    def recognised(self, state: Minimald6) -> Self:
        return replace(self, request=_put_to(state.characters[self.who[0]], self.request))

    def apply(self, state: Minimald6) -> Minimald6:
        return replace(_with_request(state, self.who, self.request), group_check=GroupCheck(self.request, self.who))

    def tell(self, state: Minimald6) -> Story:
        yield asking(names(map(state.name, self.who)), self.request)


class GroupExcused(Event[Minimald6], frozen=True, tag="d6.group-excused"):
    bookkeeping = True

    who: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        return _with_request(state, self.who, None)

    def tell(self, state: Minimald6) -> Story:
        excused = names(map(state.name, self.who))
        yield ngettext("{names} need not roll.", "{names} need not roll.", len(self.who), names=excused)


def everyone(world: Minimald6) -> list[Sheet]:
    """The party, less anyone who is down."""
    return [hero for hero in world.characters.values() if hero.health and not hero.npc]


def yet_to_roll(world: Minimald6) -> list[Sheet]:
    return [hero for hero in world.characters.values() if hero.asked]


def _ids(heroes: Sequence[Sheet]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(hero.id for hero in heroes))


def ask(move: D6Move, heroes: Sequence[Sheet], stat: str | None, words: Sequence[str], action: str) -> None:
    if not (who := _ids(heroes)):
        raise Refused(_("Nobody in the party is up, so there is nobody to ask."))
    request = Request(move.new_id(), stat, tuple(words), action)
    move.record(GroupAsked(who, request) if len(who) > 1 else Asked(who[0], request))


def excuse(move: D6Move, heroes: Sequence[Sheet]) -> None:
    if not (who := _ids(heroes)):
        raise Refused(_("Nobody has a check to roll."))
    for hero in heroes:
        if not hero.asked:
            raise Refused(_("{name} has not been asked for a check.", name=hero.name))
    move.record(GroupExcused(who) if len(who) > 1 else Asked(who[0], None))

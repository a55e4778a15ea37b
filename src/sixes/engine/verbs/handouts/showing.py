"""Revealing a handout, and hiding it again. Each chosen player gets a copy, so none learns who else has one."""

from collections.abc import Iterable
from typing import Any, Self

from msgspec.structs import replace

from sixes.engine.event import GM_ALONE, Audience, Event, audience
from sixes.engine.move import Move
from sixes.engine.preparation import Handout, PreparedHandout
from sixes.engine.story import BREAK, Name, Story, in_rows
from sixes.engine.verbs.npcs import Unveiled
from sixes.engine.world import GM, Character, World
from sixes.errors import Refused
from sixes.text.markup import plain_lines
from sixes.text.messages import Message, _, verbatim
from sixes.text.phrases import quoted
from sixes.text.terms import with_terms, worded_first


def _without(state: World[Any], id: str) -> dict[str, Handout]:
    return {key: each for key, each in state.handouts.items() if key != id}


def _read_out(text: str) -> Message:
    return verbatim(*in_rows(plain_lines(text)))


class HandoutRevealed(Event[World[Any]], frozen=True, tag="handout-revealed"):
    handout: Handout
    to: str = ""  # the name of the one character who is shown it

    def recognised(self, state: World[Any]) -> Self:
        own = [each for each in state.prepared.handouts.values() if each.title == self.handout.title]
        return replace(self, handout=with_terms(self.handout, title=[e.title for e in own], text=[e.text for e in own]))

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, handouts={**_without(state, self.handout.id), self.handout.id: self.handout})

    def recap(self, state: World[Any]) -> Story:
        said = _("The GM shows {title} to {name}.") if self.to else _("The GM reveals {title}.")
        yield said.fill(title=Name(self.handout.title), name=Name(self.to))

    def tell(self, state: World[Any]) -> Story:
        yield from self.recap(state)
        if plain_lines(self.handout.text):
            yield from (BREAK, worded_first(_read_out, self.handout.text))

    def facts(self, state: World[Any]) -> Handout:
        return self.handout


class HandoutUnveiled(Unveiled, frozen=True, tag="handout-unveiled"):
    def apply(self, state: World[Any]) -> World[Any]:
        """The GM may have discarded theirs between an undo and a redo."""
        copy, handouts = state.handouts[self.now], state.prepared.handouts
        own = handouts.get(self.was) or PreparedHandout(self.was, copy.title, copy.text, copy.picture)
        return super().apply(state).prepare(handouts={**handouts, self.was: own})


class HandoutHidden(Event[World[Any]], frozen=True, tag="handout-hidden"):
    bookkeeping = True

    id: str
    title: str

    def recognised(self, state: World[Any]) -> Self:
        return with_terms(self, title=(copy.title for copy in state.handouts.values() if copy.id == self.id))

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, handouts=_without(state, self.id))

    def tell(self, state: World[Any]) -> Story:
        yield _("The GM takes back {title}.", title=Name(self.title))


class CopyReplaced(HandoutHidden, frozen=True, tag="copy-replaced"):
    """A player's own copy gives way to everyone's."""

    silent = True


def _audience(seat: str) -> Audience | None:
    return audience(GM, seat) if seat else None


def copy_for(world: World[Any], handout: PreparedHandout, seat: str = "") -> Handout | None:
    return next((copy for copy in world.copies_of(handout.id) if copy.seat == seat), None)


def is_up_to_date(copy: Handout, handout: PreparedHandout) -> bool:
    return (copy.title, copy.text, copy.picture) == (handout.title, handout.text, handout.picture)


def is_on_show(world: World[Any], handout: PreparedHandout) -> bool:
    copy = copy_for(world, handout)
    return copy is not None and copy is world.on_show() and is_up_to_date(copy, handout)


def _show(move: Move[Any], handout: PreparedHandout, seat: str = "", name: str = "") -> None:
    only, before = _audience(seat), copy_for(move.world, handout, seat)
    copy = Handout(before.id if before else move.new_id(only), handout.title, handout.text, handout.picture, seat)
    move.record(HandoutRevealed(copy, name, only=only))
    move.record(HandoutUnveiled(handout.id, copy.id, only=GM_ALONE))


def reveal(move: Move[Any], handout: PreparedHandout) -> None:
    """Revealed again, it comes back on show, with any edits."""
    if is_on_show(move.world, handout):
        raise Refused(_("{title} is already on show.", title=quoted(handout.title)))
    _show(move, handout)
    for copy in move.world.copies_of(handout.id):
        if copy.seat:
            move.record(CopyReplaced(copy.id, copy.title, only=_audience(copy.seat)))


def reveal_to(move: Move[Any], handout: PreparedHandout, heroes: Iterable[Character]) -> None:
    if copy_for(move.world, handout):
        raise Refused(_("Everyone has already been shown {title}.", title=quoted(handout.title)))
    for hero in {hero.seat: hero for hero in heroes}.values():
        if hero.seat == GM:
            raise Refused(_("You run {name}, so there is no player to show.", name=hero.name))
        _show(move, handout, hero.seat, hero.name)


def hide(move: Move[Any], handout: PreparedHandout) -> None:
    if not (copies := move.world.copies_of(handout.id)):
        raise Refused(_("Nobody has been shown {title}.", title=quoted(handout.title)))
    for copy in copies:
        move.record(HandoutHidden(copy.id, copy.title, only=_audience(copy.seat)))

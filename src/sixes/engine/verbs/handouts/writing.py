"""Writing behind the screen: handouts, scenes, private notes and tips. Undo passes over all of it."""

from operator import add
from typing import Any, Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import GM_ALONE, Event
from sixes.engine.move import Move
from sixes.engine.preparation import PreparedHandout
from sixes.engine.story import Name, Story
from sixes.engine.world import World
from sixes.errors import OverLimit, Refused
from sixes.text.messages import _
from sixes.text.names import fold
from sixes.text.phrases import quoted
from sixes.text.terms import as_in, derived, with_terms


class Preparing(Event[World[Any]], frozen=True):
    bookkeeping = True
    undo = "aside"


class HandoutWritten(Preparing, frozen=True, tag="handout-written"):
    handout: PreparedHandout

    def recognised(self, state: World[Any]) -> Self:
        """Whatever the GM has left as it was is still built in."""
        old = state.prepared.handouts.get(self.handout.id, self.handout)
        handout = with_terms(self.handout, title=[old.title], text=[old.text], tables=state.tables_by_name())
        return replace(self, handout=handout)

    def apply(self, state: World[Any]) -> World[Any]:
        return state.prepare(handouts={**state.prepared.handouts, self.handout.id: self.handout})

    def tell(self, state: World[Any]) -> Story:
        said = _("The GM prepares the scene {title}.") if self.handout.scene else _("The GM prepares {title}.")
        edited = self.handout.id in state.prepared.handouts
        yield (_("The GM edits {title}.") if edited else said).fill(title=Name(self.handout.title))


class HandoutDiscarded(Preparing, frozen=True, tag="handout-discarded"):
    id: str

    def apply(self, state: World[Any]) -> World[Any]:
        if state.copies_of(self.id):  # an undo has put it back in players' hands
            return state
        return state.prepare(handouts={id: each for id, each in state.prepared.handouts.items() if id != self.id})

    def tell(self, state: World[Any]) -> Story:
        yield _("The GM discards {title}.", title=Name(state.prepared.handouts[self.id].title))


class HandoutsOrdered(Preparing, frozen=True, tag="handouts-ordered"):
    silent = True

    order: tuple[str, ...]

    def apply(self, state: World[Any]) -> World[Any]:
        return state.prepare(handouts={id: state.prepared.handouts[id] for id in self.order} | state.prepared.handouts)


def _added_to(old: str, new: str) -> str:
    """Built-in notes are still that, with the GM's own paragraphs after them."""
    return derived(add, old, new[len(old) :]) if new.startswith(f"{old}\n\n") else as_in(new, [old])


class Annotated(Preparing, frozen=True, tag="annotated"):
    key: str
    name: str
    text: str  # all of that thing's notes

    def recognised(self, state: World[Any]) -> Self:
        handout, old = state.prepared.handouts.get(self.key), state.prepared.notes.get(self.key, "")
        return replace(self, name=handout.title if handout else self.name, text=_added_to(old, self.text))

    def apply(self, state: World[Any]) -> World[Any]:
        notes = {**state.prepared.notes, self.key: self.text}
        return state.prepare(notes={key: text for key, text in notes.items() if text})

    def tell(self, state: World[Any]) -> Story:
        said = _("The GM writes a private note on {name}.") if self.text else _("The notes on {name} are erased.")
        yield said.fill(name=Name(self.name))


class TipsWritten(Preparing, frozen=True, tag="tips-written"):
    text: str

    def recognised(self, state: World[Any]) -> Self:
        return replace(self, text=_added_to(state.prepared.tips, self.text))

    def apply(self, state: World[Any]) -> World[Any]:
        return state.prepare(tips=self.text)

    def tell(self, state: World[Any]) -> Story:
        yield _("The GM edits the adventure's tips.")


def within(text: str, most: int = limits.TEXT) -> str:
    if len(text) > most:
        problem = _("That text can have at most {most:,} characters, and it would have {n:,}.")
        raise OverLimit(problem.fill(most=most, n=len(text)))
    return text


def write(move: Move[Any], handout: PreparedHandout) -> None:
    """A new one, or else the one with its id."""
    others = [each for each in move.world.prepared.handouts.values() if each.id != handout.id]
    if len(others) >= limits.HANDOUTS:
        raise OverLimit(_("A table can have at most {most} handouts and scenes.", most=limits.HANDOUTS))
    if any(fold(each.title) == fold(handout.title) for each in others):
        raise Refused(_("There is already a handout or scene called {title}.", title=quoted(handout.title)))
    within(handout.text)
    move.record(HandoutWritten(handout, only=GM_ALONE))


def start(move: Move[Any], title: str, text: str, scene: bool) -> PreparedHandout:
    write(move, handout := PreparedHandout(move.new_id(GM_ALONE), title, text, scene=scene))
    return handout


def illustrate(move: Move[Any], id: str, picture: str) -> None:
    if not (handout := move.world.prepared.handouts.get(id)):
        raise Refused(_("There is no such handout or scene."))
    write(move, replace(handout, picture=picture))


def discard(move: Move[Any], handout: PreparedHandout) -> None:
    if move.world.copies_of(handout.id):
        raise Refused(_("Players have been shown {title}; hide it first.", title=quoted(handout.title)))
    move.record(HandoutDiscarded(handout.id, only=GM_ALONE))


def shifted(world: World[Any], handout: PreparedHandout, step: int) -> tuple[str, ...] | None:
    """The order with it one place earlier or later, if it can go there. A scene takes the handouts after it along."""
    runs: list[list[str]] = []
    for each in world.prepared.handouts.values():
        if runs and handout.scene and not each.scene:
            runs[-1].append(each.id)
        else:
            runs.append([each.id])
    at = next(at for at, run in enumerate(runs) if run[0] == handout.id)
    if not 0 <= at + step < len(runs):
        return None
    runs.insert(at + step, runs.pop(at))
    return tuple(id for run in runs for id in run)


def shift(move: Move[Any], handout: PreparedHandout, step: int) -> None:
    if not (order := shifted(move.world, handout, step)):
        problem = _("{title} is already the first.") if step < 0 else _("{title} is already the last.")
        raise Refused(problem.fill(title=quoted(handout.title)))
    move.record(HandoutsOrdered(order, only=GM_ALONE))


def notes_on(world: World[Any], id: str) -> str:
    return world.prepared.notes.get(world.prepared.key(id), "")


def annotate(move: Move[Any], id: str, name: str, text: str) -> None:
    move.record(Annotated(move.world.prepared.key(id), name, within(text), only=GM_ALONE))


def write_tips(move: Move[Any], text: str) -> None:
    move.record(TipsWritten(within(text, limits.TIPS), only=GM_ALONE))

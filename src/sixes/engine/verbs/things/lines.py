from collections.abc import Mapping
from typing import Any

from sixes.engine.line import Line, find, shortened
from sixes.engine.move import Move
from sixes.engine.things import Thing, things_in
from sixes.engine.verb import FIRST, Names, Verb, any_character
from sixes.engine.verbs.characters import read_character
from sixes.engine.verbs.things.rules import STASH, as_thing, gain, gear_of, spend, transfer
from sixes.engine.world import World
from sixes.errors import Refused
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.names import fold

_THE_STASH = "the stash"


def _is_stash(world: World[Any], text: str) -> bool:
    """A character called Stash comes first."""
    public = (fold(hero.name) for hero in world.characters.values() if not hero.is_secret)
    return fold(text) in (STASH, _THE_STASH) and fold(text) not in public


def _cut_taker(world: World[Any], line: Line) -> str:
    """Take `to CHARACTER` or `to the stash` off the end of a line."""
    names = world.by_name()
    tail = line.cut_clause("to", lambda text: _is_stash(world, text) or shortened(text, names))
    if not (tail := tail or line.cut_clause("to", bool, last=True)):
        raise line.confused(_("It does not say what goes to whom"))
    return STASH if _is_stash(world, tail.ahead()) else read_character(world, tail).id


def _read_held(world: World[Any], holder: str, line: Line) -> tuple[Thing, int | None]:
    """One of that holder's things, and how many of it the line says."""
    things = {thing.name: thing for thing in things_in(gear_of(world, holder))}
    if holder == STASH and not things:
        raise Refused(_("The stash is empty."))
    what = (
        pgettext("what is sought", "gear in the stash")
        if holder == STASH
        else pgettext("what is sought", "gear on {name}'s sheet", name=world.name(holder))
    )
    typed = as_thing(line.name(pgettext("what is asked for", "gear")))
    return find(typed.name, things, what), typed.count


def _read_gain(move: Move[Any], line: Line) -> None:
    gain(move, move.hero(move.world, or_gm=True).id, as_thing(line.name(pgettext("what is asked for", "gear"))))


def _read_award(move: Move[Any], line: Line) -> None:
    taker = _cut_taker(move.world, line)
    gain(move, taker, as_thing(line.name(pgettext("what is asked for", "gear"))))


def _read_spend(move: Move[Any], line: Line) -> None:
    shared = line.cut_ending("from the stash") or line.cut_ending("from stash")
    holder = STASH if shared else move.hero(move.world, or_gm=True).id
    spend(move, holder, *_read_held(move.world, holder, line))


def _read_transfer(move: Move[Any], line: Line) -> None:
    giver, taker = move.hero(move.world, or_gm=True).id, _cut_taker(move.world, line)
    transfer(move, giver, taker, *_read_held(move.world, giver, line))


def _read_stash(move: Move[Any], line: Line) -> None:
    giver = move.hero(move.world, or_gm=True).id
    transfer(move, giver, STASH, *_read_held(move.world, giver, line))


def _read_unstash(move: Move[Any], line: Line) -> None:
    transfer(move, STASH, move.hero(move.world, or_gm=True).id, *_read_held(move.world, STASH, line))


def _any_taker(world: World[Any], rest: str) -> Mapping[str, Message]:
    return {**any_character(world, rest), _THE_STASH: NOTHING}


def _in_stash(world: World[Any], rest: str) -> Mapping[str, Message]:
    return {thing.name: NOTHING for thing in things_in(world.stash)}


_ITEM: dict[str, Names] = {FIRST: ("item",)}
VERBS: tuple[Verb[Move[Any]], ...] = (
    Verb("gain", _("gain [N] GEAR"), _("Raise a count, or start one."), _read_gain, _ITEM, all_text=True, upkeep=True),
    Verb("spend", _("spend [N] GEAR [from the stash]"), _("Lower a count, by one unless it says."), _read_spend, _ITEM,
         all_text=True, upkeep=True),
    Verb("award", _("award [N] GEAR to CHARACTER"), _("Give new gear to a character, or to the stash."), _read_award,
         {FIRST: (), "to": _any_taker}, gm=True, all_text=True, upkeep=True),
    Verb("transfer", _("transfer [N] GEAR to CHARACTER"), _("Hand over gear, all of it unless it says."),
         _read_transfer, _ITEM | {"to": _any_taker}, all_text=True),
    Verb("stash", _("stash [N] GEAR"), _("Put gear in the party's stash."), _read_stash, all_text=True),
    Verb("unstash", _("unstash [N] GEAR"), _("Take gear from the party's stash."), _read_unstash, {FIRST: _in_stash},
         all_text=True),
)  # fmt: skip

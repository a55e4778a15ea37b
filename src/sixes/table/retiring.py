"""A character who retires leaves the party with their sheet whole, and can come back."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Offer, form, on_sheet, upon
from sixes.engine.story import Name, Story
from sixes.engine.verb import CHARACTER, FIRST, Verb
from sixes.engine.verbs.characters import make_room, named, numbered, read_character
from sixes.engine.world import GM, Character, World
from sixes.errors import OverLimit, Refused
from sixes.table.known import TableMove
from sixes.text.messages import _, pgettext, verbatim


class Retired(Event[Any], frozen=True, tag="retired"):
    who: str

    def apply(self, state: World[Any]) -> World[Any]:
        hero = state.characters[self.who].at_rest()
        return replace(state.without(self.who), retired={**state.retired, self.who: hero})

    def tell(self, state: World[Any]) -> Story:
        yield _("{name} retires.", name=named(state, self.who))


class Returned(Event[Any], frozen=True, tag="unretired"):
    who: str
    name: str
    seat: str

    def apply(self, state: World[Any]) -> World[Any]:
        world = state.put(replace(state.retired[self.who], name=self.name, seat=self.seat))
        return replace(world, retired={who: hero for who, hero in state.retired.items() if who != self.who})

    def tell(self, state: World[Any]) -> Story:
        was = state.retired[self.who].name
        said = (
            _("{name} comes out of retirement.") if was == self.name else _("{name} comes out of retirement, as {new}.")
        )
        yield said.fill(name=Name(was), new=Name(self.name))


def _retire(move: Move[Any], hero: Character) -> None:
    if hero.seat != move.seat:
        move.gm_only(_("Only the GM can retire someone else's character."))
    if hero.npc:
        raise Refused(_("{name} is an NPC, so cannot retire; hide or remove them.", name=hero.name))
    if len(move.world.retired) >= limits.CHARACTERS:
        raise OverLimit(_("At most {most} characters can be retired.", most=limits.CHARACTERS))
    move.record(Retired(hero.id))


def _bring_back(move: TableMove, hero: Character) -> None:
    if hero.seat != move.seat:
        move.gm_only(_("Only the GM can bring back someone else's character."))
    name = numbered(hero.name, move.world.by_name())
    make_room(move.world, name)
    move.record(Returned(hero.id, name, hero.seat if hero.seat in move.known.seats else GM))


def _read_retire(move: TableMove, line: Line) -> None:
    _retire(move, read_character(move.world, line) if line else move.hero(move.world, or_gm=True))


def _read_unretire(move: TableMove, line: Line) -> None:
    """Of two with one name, it means the seat's own, or else the later to retire."""
    retired = sorted(move.world.retired.values(), key=lambda hero: hero.seat == move.seat)
    _bring_back(move, line.pick({hero.name: hero for hero in retired}, pgettext("what is sought", "retired character")))


VERBS: tuple[Verb[TableMove], ...] = (
    Verb("retire", _("retire [CHARACTER]"), _("Take a character out of the party, for now."), _read_retire, CHARACTER),
    Verb("unretire", _("unretire CHARACTER"), _("Bring back a retired character."), _read_unretire,
         {FIRST: lambda world, rest: {hero.name: hero.summary() for hero in world.retired.values()}}),
)  # fmt: skip


def upkeep(world: World[Any], hero: Character) -> Iterator[Offer]:
    if not hero.npc and len(world.retired) < limits.CHARACTERS:
        confirm = _("Retire {name}? They leave the party, and any roll or scene, and can come back.", name=hero.name)
        yield replace(on_sheet(hero.id, "retire", _("Retire"), upon(hero.id, _retire)), confirm=confirm)


def offers(retired: dict[str, Character], seat: str) -> Iterator[Offer]:
    def run(move: Any, answers: Answers) -> None:
        _bring_back(move, retired[answers.exact("character")])

    if theirs := tuple(Choice(who, verbatim(hero.name)) for who, hero in retired.items() if seat in (GM, hero.seat)):
        who = Field("character", _("Who comes back"), "one", theirs, instant=True)
        yield Offer("unretire", "unretire", _("Bring someone back"), "tools", run, form(who))

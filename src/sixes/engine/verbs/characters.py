"""Keeping any game's characters: names, gear, notes, and who runs them."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeAlias

from sixes import limits
from sixes.engine.game import Json
from sixes.engine.line import Line, shortened
from sixes.engine.move import Event, Move
from sixes.engine.offers import Answers, Choice, Field, Offer, Run, form
from sixes.engine.story import Name, Story, sentence
from sixes.engine.world import GM, C, Character, World
from sixes.errors import OverLimit, Refused
from sixes.text.names import fold

Anywhere: TypeAlias = World[Any]
Pocket: TypeAlias = Literal["gear", "notes"]
NAME = Field("name", "Name", most=limits.NAME)


class Renamed(Event[Any], frozen=True, tag="renamed"):
    who: str
    name: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.amend(self.who, name=self.name)

    def tell(self, state: Anywhere) -> Story:
        return [Name(state.name(self.who)), " is now called ", Name(self.name), "."]


class Removed(Event[Any], frozen=True, tag="removed"):
    who: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.without(self.who)

    def tell(self, state: Anywhere) -> Story:
        return [Name(state.name(self.who)), " leaves the story."]


class HandedOver(Event[Any], frozen=True, tag="handed-over"):
    bookkeeping = True

    who: str
    seat: str
    seat_name: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.amend(self.who, seat=self.seat, npc=state.characters[self.who].npc and self.seat == GM)

    def tell(self, state: Anywhere) -> Story:
        return [Name(state.name(self.who)), " is now played by ", Name(self.seat_name), "."]


class Written(Event[Any], frozen=True, tag="written"):
    who: str
    pocket: Pocket
    text: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.amend(self.who, **{self.pocket: (*getattr(state.characters[self.who], self.pocket), self.text)})

    def tell(self, state: Anywhere) -> Story:
        if self.pocket == "gear":
            return [Name(state.name(self.who)), " now carries ", Name(self.text), "."]
        return ["A note on ", Name(state.name(self.who)), sentence(f": {self.text}")]


class Erased(Event[Any], frozen=True, tag="erased"):
    bookkeeping = True

    who: str
    pocket: Pocket
    text: str

    def apply(self, state: Anywhere) -> Anywhere:
        items = list(getattr(state.characters[self.who], self.pocket))
        items.remove(self.text)
        return state.amend(self.who, **{self.pocket: tuple(items)})

    def tell(self, state: Anywhere) -> Story:
        if self.pocket == "gear":
            return [Name(state.name(self.who)), " no longer carries ", Name(self.text), "."]
        return ["A note on ", Name(state.name(self.who)), sentence(f" is erased: {self.text}")]


def unused(world: Anywhere, name: str, but: str | None = None) -> str:
    for hero in world.characters.values():
        if hero.id != but and fold(hero.name) == fold(name):
            raise Refused(f"There is already a character called {hero.name}.")
    return name


def make_room(world: Anywhere, name: str) -> None:
    if len(world.characters) >= limits.CHARACTERS:
        raise OverLimit(f"A table can have at most {limits.CHARACTERS} characters.")
    unused(world, name)


def numbered(name: str, taken: Iterable[str]) -> str:
    """That name, with a number after it if it is taken."""
    used = {fold(other) for other in taken}
    number, free = 1, name
    while fold(free) in used:
        number += 1
        free = f"{name[: limits.NAME - 4]} {number}"
    return free


def rename(move: Move[Any], hero: Character, name: str) -> None:
    if hero.seat != move.seat:
        move.gm_only("rename someone else's character")
    move.record(Renamed(hero.id, unused(move.world, name, but=hero.id)))


def write(move: Move[Any], who: str, pocket: Pocket, text: str) -> None:
    if not text:
        raise Refused("The note is empty.")
    if len(getattr(move.world.characters[who], pocket)) >= limits.LIST:
        raise OverLimit(f"A sheet can have at most {limits.LIST} entries under {pocket}.")
    move.record(Written(who, pocket, text))


def read_character(world: World[C], line: Line, *until: str) -> C:
    return line.pick(world.by_name(), "character", until)


def read_subject(world: World[C], line: Line) -> C:
    """The character that a line starts with, whatever follows."""
    return line.pick_first(world.by_name(), "character")


def cut_owner(world: World[C], line: Line) -> C:
    """Take `from CHARACTER` off the end of a line."""
    characters = world.by_name()
    owner = line.cut_clause("from", lambda tail: shortened(tail, characters))
    owner = owner or line.cut_clause("from", bool, last=True)
    if not owner:
        raise line.confused("It does not say who from")
    return owner.pick(characters, "character")


def read_rename(move: Move[Any], line: Line) -> None:
    if line.sees("to") and not line.starts_with(move.world.by_name(), ("to",)):
        hero = move.hero(move.world, or_gm=True)
    else:
        hero = read_character(move.world, line, "to")
    line.expect("to")
    rename(move, hero, line.name())


def read_remove(move: Move[Any], line: Line) -> None:
    move.record(Removed(read_character(move.world, line).id))


def read_write(pocket: Pocket, move: Move[Any], line: Line) -> None:
    hero = move.hero(move.world, or_gm=True)
    write(move, hero.id, pocket, line.name("gear") if pocket == "gear" else line.verbatim())


def read_erase(pocket: Pocket, move: Move[Any], line: Line) -> None:
    hero = move.hero(move.world, or_gm=True)
    what = f"{'gear' if pocket == 'gear' else 'note'} on {hero.name}'s sheet"
    move.record(Erased(hero.id, pocket, line.pick({item: item for item in getattr(hero, pocket)}, what)))


def which(label: str, items: tuple[str, ...]) -> Field:
    return Field("item", label, "one", tuple(Choice(item, item[: limits.NAME]) for item in dict.fromkeys(items)))


def offers(who: str, name: str, gear: tuple[str, ...], notes: tuple[str, ...], by_gm: bool) -> Iterator[Offer]:
    def offer(verb: str, label: str, run: Run, field: Field | None = None, confirm: str = "") -> Offer:
        return Offer(f"{verb}:{who}", verb, label, "sheet", run, form(field), about=who, confirm=confirm)

    def erase(pocket: Pocket) -> Run:
        return lambda move, answers: move.record(Erased(who, pocket, answers.exact("item")))

    def carry(move: Move[Any], answers: Answers) -> None:
        write(move, who, "gear", answers.name("item"))

    def note(move: Move[Any], answers: Answers) -> None:
        write(move, who, "notes", answers.long("text"))

    def new_name(move: Move[Any], answers: Answers) -> None:
        rename(move, move.world.characters[who], answers.name())

    yield offer("carry", "Add gear", carry, Field("item", "Gear", hint="a coil of rope", most=limits.NAME))
    if gear:
        yield offer("drop", "Drop gear", erase("gear"), which("Gear", gear))
    yield offer("note", "Add a note", note, Field("text", "Note", "long", most=limits.LINE))
    if notes:
        yield offer("erase", "Erase a note", erase("notes"), which("Note", notes))
    yield offer("rename", "Rename", new_name, Field("name", "New name", default=name, most=limits.NAME))
    if by_gm:
        yield offer("remove", "Remove", lambda move, _: move.record(Removed(who)), confirm=f"Remove {name}?")


def basics(hero: Character) -> Json:
    """The fields that every game's sheet has in a view."""
    return {
        "id": hero.id,
        "name": hero.name,
        "seat": hero.seat,
        "npc": hero.npc,
        "gear": hero.gear,
        "notes": hero.notes,
    }

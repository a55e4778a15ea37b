"""Keeping any game's characters: names, gear, notes, and who runs them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, Literal, Self, TypeAlias

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.line import Line, shortened
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, form, on_sheet, upon
from sixes.engine.story import Name, Story, prose
from sixes.engine.verb import CHARACTER, FIRST, Verb, as_upkeep
from sixes.engine.world import GM, GM_NAME, C, Character, World
from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.text.messages import Message, Prose, Term, _, pgettext, verbatim
from sixes.text.names import fold
from sixes.text.terms import as_in, derived, for_reading, with_terms

Anywhere: TypeAlias = World[Any]
Pocket: TypeAlias = Literal["gear", "notes"]
NAME = Field("name", _("Name"), most=limits.NAME)


class Renamed(Event[Any], frozen=True, tag="renamed"):
    who: str
    name: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.amend(self.who, name=self.name)

    def tell(self, state: Anywhere) -> Story:
        yield _("{old} is now called {new}.", old=named(state, self.who), new=Name(self.name))


class Removed(Event[Any], frozen=True, tag="removed"):
    who: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.without(self.who)

    def tell(self, state: Anywhere) -> Story:
        hero = state.characters[self.who]
        # A prepared NPC is not in the story, and a character who is as they began may never have been.
        outside = hero.is_secret or (not hero.npc and state.is_blank(hero))
        said = _("{name}'s sheet is removed.") if outside else _("{name} leaves the story.")
        yield said.fill(name=Name(hero.name))


class HandedOver(Event[Any], frozen=True, tag="handed-over"):
    bookkeeping = True

    who: str
    seat: str
    seat_name: str

    def recognised(self, state: Anywhere) -> Self:
        return replace(self, seat_name=GM_NAME) if self.seat == GM else self

    def apply(self, state: Anywhere) -> Anywhere:
        return state.amend(self.who, seat=self.seat, npc=state.characters[self.who].npc and self.seat == GM)

    def tell(self, state: Anywhere) -> Story:
        yield _("{name} is now played by {seat}.", name=named(state, self.who), seat=Name(self.seat_name))


class Written(Event[Any], frozen=True, tag="written"):
    who: str
    pocket: Pocket
    text: str

    def apply(self, state: Anywhere) -> Anywhere:
        return state.amend(self.who, **{self.pocket: (*getattr(state.characters[self.who], self.pocket), self.text)})

    def tell(self, state: Anywhere) -> Story:
        said = _("{name} now carries {gear}.") if self.pocket == "gear" else _("A note on {name}: {note}.")
        yield said.fill(name=named(state, self.who), gear=Name(self.text), note=Prose(self.text))

    def recap(self, state: Anywhere) -> Story:
        """A note is mostly undone because it was not meant for everyone, so it is not read out again."""
        return self.tell(state) if self.pocket == "gear" else [_("A note on {name}.", name=named(state, self.who))]


class Erased(Event[Any], frozen=True, tag="erased"):
    bookkeeping = True

    who: str
    pocket: Pocket
    text: str

    def recognised(self, state: Anywhere) -> Self:
        return with_terms(self, text=getattr(state.characters[self.who], self.pocket))

    def apply(self, state: Anywhere) -> Anywhere:
        items = list(getattr(state.characters[self.who], self.pocket))
        items.remove(self.text)
        return state.amend(self.who, **{self.pocket: tuple(items)})

    def tell(self, state: Anywhere) -> Story:
        gear = self.pocket == "gear"
        said = _("{name} no longer carries {gear}.") if gear else _("A note on {name} is erased: {note}.")
        yield said.fill(name=named(state, self.who), gear=Name(self.text), note=prose(self.text))


def named(world: Anywhere, who: str) -> Name:
    return Name(world.name(who))


def unused(world: Anywhere, name: str, but: str | None = None) -> str:
    """A prepared NPC's name reserves nothing, except among the prepared."""
    for hero in world.characters.values():
        apart = but and hero.is_secret != world.characters[but].is_secret
        if hero.id != but and not apart and fold(hero.name) == fold(name):
            raise Refused(_("There is already a character called {name}.", name=hero.name))
    return name


def make_room(world: Anywhere, name: str) -> None:
    if len(world.characters) >= limits.CHARACTERS:
        raise OverLimit(_("A table can have at most {most} characters.", most=limits.CHARACTERS))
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
        move.gm_only(_("Only the GM can rename someone else's character."))
    move.record(Renamed(hero.id, unused(move.world, name, but=hero.id)))


def remove(move: Move[Any], hero: Character) -> None:
    move.record(Removed(hero.id))


def write(move: Move[Any], who: str, pocket: Pocket, text: str) -> None:
    if not text:
        raise Refused(_("The note is empty."))
    if len(getattr(move.world.characters[who], pocket)) >= limits.LIST:
        if pocket == "gear":
            raise OverLimit(_("A sheet can have at most {most} entries under gear.", most=limits.LIST))
        raise OverLimit(_("A sheet can have at most {most} entries under notes.", most=limits.LIST))
    move.record(Written(who, pocket, text))


def public_first(world: World[C], pick: Callable[[dict[str, C]], C]) -> C:
    """A name that is short for one public character still means them, whoever else is prepared."""
    try:
        return pick(world.by_name())
    except NotUnderstood:
        with suppress(NotUnderstood):
            return pick({hero.name: hero for hero in world.characters.values() if not hero.is_secret})
        raise


def read_character(world: World[C], line: Line, *until: str) -> C:
    return public_first(world, lambda known: line.pick(known, pgettext("what is sought", "character"), until))


def read_subject(world: World[C], line: Line) -> C:
    """The character that a line starts with, whatever follows."""
    return public_first(world, lambda known: line.pick_first(known, pgettext("what is sought", "character")))


def cut_owner(world: World[C], line: Line) -> C:
    """Take `from CHARACTER` off the end of a line."""
    characters = world.by_name()
    owner = line.cut_clause("from", lambda tail: shortened(tail, characters))
    owner = owner or line.cut_clause("from", bool, last=True)
    if not owner:
        raise line.confused(_("It does not say who from"))
    return read_character(world, owner)


def for_speaker(rule: Callable[[Any, Any], None]) -> Callable[[Any, Line], None]:
    """Reads a verb that stands alone, for the speaker's character."""
    return lambda move, line: rule(move, move.hero(move.world))


def for_named(rule: Callable[[Any, Any], None]) -> Callable[[Any, Line], None]:
    """Reads a verb that is followed by a character's name."""
    return lambda move, line: rule(move, read_character(move.world, line))


def _read_rename(move: Move[Any], line: Line) -> None:
    if line.sees("to") and not line.starts_with(move.world.by_name(), ("to",)):
        hero = move.hero(move.world, or_gm=True)
    else:
        hero = read_character(move.world, line, "to")
    line.expect("to")
    rename(move, hero, line.name())


def _read_write(pocket: Pocket, move: Move[Any], line: Line) -> None:
    hero = move.hero(move.world, or_gm=True)
    write(
        move, hero.id, pocket, line.name(pgettext("what is asked for", "gear")) if pocket == "gear" else line.verbatim()
    )


def _read_erase(pocket: Pocket, move: Move[Any], line: Line) -> None:
    hero = move.hero(move.world, or_gm=True)
    what = (
        pgettext("what is sought", "gear on {name}'s sheet")
        if pocket == "gear"
        else pgettext("what is sought", "note on {name}'s sheet")
    )
    item = line.pick({item: item for item in getattr(hero, pocket)}, what.fill(name=hero.name))
    move.record(Erased(hero.id, pocket, item))


VERBS: tuple[Verb[Move[Any]], ...] = as_upkeep(
    Verb("carry", _("carry GEAR"), _("Add gear to a sheet."), partial(_read_write, "gear"), all_text=True),
    Verb("drop", _("drop GEAR"), _("Take gear off a sheet."), partial(_read_erase, "gear"), {FIRST: ("item",)},
         all_text=True),
    Verb("note", _("note TEXT"), _("Add a note to a sheet."), partial(_read_write, "notes"), all_text=True),
    Verb("erase", _("erase NOTE"), _("Erase a note, named by its first words."), partial(_read_erase, "notes"),
         {FIRST: ("item",)}, all_text=True),
    Verb("rename", _("rename CHARACTER to NAME"), _("Rename a character."), _read_rename, CHARACTER | {"to": ()}),
    Verb("remove", _("remove CHARACTER"), _("Remove a character."), for_named(remove), CHARACTER, gm=True),
)  # fmt: skip


def _start(text: str) -> str:
    return text[: limits.NAME]


def which(label: Message, items: tuple[str, ...]) -> Field:
    listed = tuple(Choice(item, verbatim(derived(_start, item))) for item in dict.fromkeys(items))
    return Field("item", label, "one", listed)


def editing(notes: tuple[str, ...], text: Field) -> Callable[[Answers], Form]:
    """A form to pick a note, the latest at first, and rewrite it."""
    note = replace(which(_("Which note"), notes), default=notes[-1])
    return lambda answers: form(
        note, replace(text, default=for_reading(as_in(answers.exact("item", notes[-1]), notes)))
    )


def upkeep(hero: Character, by_gm: bool) -> Iterator[Offer]:
    who = hero.id

    def carry(move: Move[Any], answers: Answers) -> None:
        write(move, who, "gear", answers.name("item"))

    def note(move: Move[Any], answers: Answers) -> None:
        write(move, who, "notes", answers.long("text"))

    def erase(pocket: Pocket, move: Move[Any], answers: Answers) -> None:
        move.record(Erased(who, pocket, answers.exact("item")))

    def edit(move: Move[Any], answers: Answers) -> None:
        if not isinstance(answers.exact("text"), Term):  # a built-in note that is left as it was stays one
            erase("notes", move, answers)
            note(move, answers)

    def new_name(move: Move[Any], answers: Answers) -> None:
        rename(move, hero, answers.name())

    gear = Field("item", _("Gear"), hint=_("a coil of rope"), most=limits.NAME)
    yield on_sheet(who, "carry", _("Add gear"), carry, gear)
    if hero.gear:
        yield on_sheet(who, "drop", _("Drop gear"), partial(erase, "gear"), which(_("Gear"), hero.gear))
    text = Field("text", _("Note, which everyone at the table sees"), "long", most=limits.LINE)
    yield on_sheet(who, "note", _("Add a note for all to see"), note, text)
    if hero.notes:
        yield Offer(f"edit:{who}", "note", _("Edit a note"), "sheet", edit, editing(hero.notes, text), about=who)
        yield on_sheet(who, "erase", _("Erase a note"), partial(erase, "notes"), which(_("Note"), hero.notes))
    yield on_sheet(who, "rename", _("Rename"), new_name, replace(NAME, label=_("New name"), default=hero.name))
    if by_gm:
        removal = on_sheet(who, "remove", _("Remove"), upon(who, remove))
        yield replace(removal, confirm=_("Remove {name}?", name=hero.name))

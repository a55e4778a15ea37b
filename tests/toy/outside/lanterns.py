"""Lanterns: roll your nerve or under, or lose a point of it. A ghost lurks unseen until the GM reveals it."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from sixes.engine.draft import draft
from sixes.engine.event import Event, audience
from sixes.engine.facts import Roll, Side
from sixes.engine.files.packs import PackFormat
from sixes.engine.files.sheets import SheetFormat
from sixes.engine.files.sheets.drawing import plain_drawing
from sixes.engine.game import Game, SheetView, basics
from sixes.engine.offers import Offer, form, upon
from sixes.engine.pack import Pack
from sixes.engine.story import Name, Pips, verdict
from sixes.engine.verb import FIRST, Verb, any_character
from sixes.engine.verbs.bringing import Proposed, of_this_game
from sixes.engine.verbs.characters import NAME, for_speaker, make_room, named, numbered, read_character
from sixes.engine.world import GM, Character, World
from sixes.errors import Refused
from sixes.text.messages import NOTHING, _


class LanternsPack(Pack, frozen=True, kw_only=True, tag="lanterns"):
    pass


class Explorer(Character, frozen=True, kw_only=True):
    nerve: Annotated[int, Meta(ge=1, le=6)] = 4


class ExplorerView(SheetView, frozen=True):
    nerve: int


class ExplorerSheets(SheetFormat):
    def drawing(self, world, hero):
        return plain_drawing(hero, [_("nerve {nerve}", nerve=hero.nerve)])


class House(World[Explorer], frozen=True, kw_only=True):
    def ghosts(self):
        return [hero for hero in self.characters.values() if hero.is_secret]

    def party(self):
        return [hero for hero in self.characters.values() if not hero.npc]


class Entered(Event[House], frozen=True, tag="lanterns.entered"):
    sheet: Explorer

    def apply(self, state):
        return state.put(self.sheet)

    def tell(self, state):
        yield _("{name} lights a lantern.", name=Name(self.sheet.name))


class Knocked(Proposed[Explorer], frozen=True, tag="lanterns.knocked"):
    pass


class Dared(Event[House], frozen=True, tag="lanterns.dared"):
    who: str
    face: int
    held: bool
    nerve: int  # what is left

    def apply(self, state):
        return state.amend(self.who, nerve=self.nerve)

    def tell(self, state):
        yield _("{name} rolls {die}.", name=named(state, self.who), die=Pips((self.face,)))
        yield verdict(_("Steady."), "good") if self.held else verdict(_("Shaken."), "bad")

    def facts(self, state):
        return Roll((Side.of(state.characters[self.who], (self.face,), "won" if self.held else "lost"),))


class Lurked(Event[House], frozen=True, tag="lanterns.lurked"):
    sheet: Explorer

    def apply(self, state):
        return state.put(self.sheet)

    def tell(self, state):
        yield _("{name} lurks in the dark.", name=Name(self.sheet.name))


class Revealed(Event[House], frozen=True, tag="lanterns.revealed"):
    was: str  # its secret id, which most seats never had
    sheet: Explorer

    def apply(self, state):
        return state.without(self.was).put(self.sheet)

    def tell(self, state):
        yield _("{name} steps into the light!", name=Name(self.sheet.name))


def join(move, name):
    make_room(move.world, name)
    move.record(Entered(Explorer(id=move.new_id(), name=name, seat=move.seat)))


def dare(move, hero):
    [face] = move.dice.roll(1)
    held = face <= hero.nerve
    move.record(Dared(hero.id, face, held, hero.nerve if held else max(1, hero.nerve - 1)))


def scare(move, _nothing_more):
    if not move.world.party():
        raise Refused(_("There is nobody to scare."))
    for hero in move.world.party():
        dare(move, hero)


def lurk(move, name, *witnesses):
    make_room(move.world, name)
    only = audience(GM, *(hero.seat for hero in witnesses))
    move.record(Lurked(Explorer(id=move.new_id(only), name=name, seat=GM, npc=True), only=only))


def reveal(move, ghost):
    # Someone who knew nothing of the ghost may have taken its name.
    name = numbered(ghost.name, move.world.without(ghost.id).by_name())
    move.record(Revealed(ghost.id, replace(ghost, id=move.new_id(), name=name)))


def read_lurk(move, line):
    near = line.cut_clause("near", bool)
    lurk(move, line.name(), *([read_character(move.world, near)] if near else []))


def read_reveal(move, line):
    reveal(move, line.pick({ghost.name: ghost for ghost in move.world.ghosts()}, _("ghost")))


def ghost_names(world, rest):
    return {ghost.name: NOTHING for ghost in world.ghosts()}


def offers(world, seat):
    for hero in world.party():
        if hero.seat == seat:
            yield Offer(f"dare:{hero.id}", "dare", _("Dare"), "play", upon(hero.id, dare), about=hero.id, rolls=True)
    if seat == GM:
        yield Offer("lurk", "lurk", _("Hide a ghost"), "scene", lambda move, got: lurk(move, got.name()), form(NAME))
        for ghost in world.ghosts():
            yield Offer(f"reveal:{ghost.id}", "reveal", _("Reveal"), "scene", upon(ghost.id, reveal), about=ghost.id)
        if world.party():
            yield Offer("scare", "scare", _("Scare everyone"), "play", scare, rolls=True)
    elif not world.run_by(seat):
        yield Offer("join", "join", _("Join the game"), "now", lambda move, got: join(move, got.name()), form(NAME))


class Lanterns(Game[House]):
    packs = PackFormat(LanternsPack, built_in=Path(__file__).with_name("lanterns.toml"))
    sheets = ExplorerSheets(Explorer)
    verbs = (
        Verb("join", _("join NAME"), _("Make an explorer."), lambda move, line: join(move, line.name()), seats=True),
        Verb("dare", _("dare"), _("Roll your nerve or under."), for_speaker(dare)),
        Verb("scare", _("scare"), _("Make the whole party dare."), scare, gm=True),
        Verb("lurk", _("lurk NAME [near CHARACTER]"), _("Hide a ghost, from all but whoever it is near."), read_lurk,
             {FIRST: (), "near": any_character}, gm=True, secret=True),
        Verb("reveal", _("reveal GHOST"), _("Show a ghost to everyone."), read_reveal, {FIRST: ghost_names},
             gm=True, secret=True),
    )  # fmt: skip

    def start(self, pack):
        return House.starting(pack)

    def admit(self, world, sheet, *, waiting=False):
        return (Knocked if waiting else Entered)(of_this_game(world, sheet, Explorer))

    def offers(self, world, seat):
        yield draft(offers, world, seat)

    def sheet(self, world, hero):
        return draft(ExplorerView, *basics(hero), hero.nerve)

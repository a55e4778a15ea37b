"""Turning the gap in a lost roll into a wound."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Field, Offer, choices, form, upon
from sixes.engine.pack import RandomTable
from sixes.engine.story import Story, verdict
from sixes.engine.verb import CHARACTER, Verb, any_table
from sixes.engine.verbs.characters import for_named, named, read_character
from sixes.engine.verbs.table_rolls import TableRolled, read_table, roll_on
from sixes.errors import Refused
from sixes.games.shoes import naming
from sixes.games.shoes.sheet import Damage, Sheet, Status, check_new_status
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.games.shoes.terms import wound_on
from sixes.text.messages import _, pgettext
from sixes.text.terms import with_terms

BODY_TABLES = ("Body Parts", "Specific Body Parts")


class Wounded(Event[Shoes], frozen=True, tag="shoes.wounded"):
    who: str
    wound: Status
    roll: str = ""  # the id of the one that dealt it, which older tables did not store

    def recognised(self, state: Shoes) -> Self:
        return replace(self, wound=with_terms(self.wound, name=state.status_names(self.who)))

    def following(self, earlier: Event[Shoes]) -> Self:
        rolled = [wound_on(earlier.result)] if isinstance(earlier, TableRolled) else []
        return replace(self, wound=with_terms(self.wound, name=rolled))

    def apply(self, state: Shoes) -> Shoes:
        return state.with_status(self.who, self.wound).amend(self.who, damage=None)

    def tell(self, state: Shoes) -> Story:
        yield _("{name} is hurt: {wound}.", name=named(state, self.who), wound=verdict(str(self.wound), "bad"))


class Spared(Event[Shoes], frozen=True, tag="shoes.spared"):
    bookkeeping = True

    who: str

    def apply(self, state: Shoes) -> Shoes:
        return state.amend(self.who, damage=None)

    def tell(self, state: Shoes) -> Story:
        yield _("{name} takes no damage.", name=named(state, self.who))


def _on_offer(world: Shoes, hero: Sheet) -> Damage:
    if not world.on("damage"):
        raise Refused(_("Damage is off at this table; the GM can turn it on with “rule damage on”."))
    if not hero.damage:
        raise Refused(
            _("{name} has no damage to take: it comes from losing a roll, and is dealt once.", name=hero.name)
        )
    return hero.damage


def wound(move: ShoesMove, hero: Sheet, name: str) -> None:
    hurt = _on_offer(move.world, hero)
    check_new_status(hero, name, -hurt.amount)
    move.record(Wounded(hero.id, Status(name, -hurt.amount), hurt.id))


def wound_at_random(move: ShoesMove, hero: Sheet, table: RandomTable) -> None:
    _on_offer(move.world, hero)
    wound(move, hero, wound_on(roll_on(move, table))[: limits.NAME].strip())


def spare(move: ShoesMove, hero: Sheet) -> None:
    _on_offer(move.world, hero)
    move.record(Spared(hero.id))


def _read_wound(move: ShoesMove, line: Line) -> None:
    hero = read_character(move.world, line, "with", "on")
    if line.skip("on"):
        wound_at_random(move, hero, read_table(move, line))
    else:
        line.expect("with")
        wound(move, hero, line.name(pgettext("what is asked for", "wound's name")))


VERBS: tuple[Verb[ShoesMove], ...] = (
    Verb("wound", _("wound CHARACTER with NAME, or wound CHARACTER on TABLE"), _("Turn damage into a status."),
         _read_wound, CHARACTER | {"with": (), "on": any_table}, gm=True),
    Verb("spare", _("spare CHARACTER"), _("Let damage go."), for_named(spare), CHARACTER, gm=True),
)  # fmt: skip


def offers(who: str, name: str, hurt: Damage, tables: tuple[RandomTable, ...]) -> Iterator[Offer]:
    def by_name(move: ShoesMove, answers: Answers) -> None:
        typed = naming.status_in(answers.text("name"))
        wound(move, move.world.characters[who], naming.fixed(typed, answers, -hurt.amount))

    def at_random(move: ShoesMove, answers: Answers) -> None:
        wound_at_random(move, move.world.characters[who], move.world.tables_by_name()[answers.exact("table")])

    label = _("Wound for -{amount}", amount=hurt.amount)
    prompt = _("{name} lost by {amount}. Did it hurt?", name=name, amount=hurt.amount)
    what = form(Field("name", _("The wound"), hint=_("Clubbed Shoulder"), most=limits.NAME))
    yield (main := Offer(f"wound:{who}:{hurt.id}", "wound", label, "chance", by_name, what, prompt, who))
    if parts := choices(table.name for table in tables if table.name in BODY_TABLES):
        where = form(Field("table", pgettext("random table", "Table"), "one", parts, instant=True))
        yield main.instead("roll", "wound", _("Roll a body part"), at_random, where, rolls=True)
    yield main.instead("no", "spare", _("No harm done"), upon(who, spare))

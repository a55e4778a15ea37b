"""Health, levels, gear that gives an edge, and the GM's corrections."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.line import Line, shortened
from sixes.engine.offers import Answers, Field, Offer, choices, on_sheet, upon
from sixes.engine.story import Name, Story, stressed, verdict
from sixes.engine.verb import CHARACTER, FIRST, THEN, Verb, any_character, as_upkeep
from sixes.engine.verbs.characters import cut_owner, for_named, named, read_subject, which
from sixes.errors import OverLimit, Refused
from sixes.games.minimald6.setting import MOST_HEALTH
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.games.minimald6.terms import listed
from sixes.text.messages import _, pgettext
from sixes.text.names import fold, whole_number
from sixes.text.phrases import quoted
from sixes.text.terms import with_terms

HEALTH = Field("health", _("Health"), "number", least=1, most=MOST_HEALTH)


class HealthChanged(Event[Minimald6], frozen=True, tag="d6.health"):
    who: str
    health: int

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, health=self.health)

    def tell(self, state: Minimald6) -> Story:
        hero = state.characters[self.who]
        if not self.health:
            said = stressed(_("{name} is hurt, and {start}goes down.{end}"), "bad")
        elif self.health > hero.health:
            said = _("{name} is healed, and has {health} of {most} health.")
        else:
            said = _("{name} is hurt, and has {health} of {most} health.")
        yield said.fill(name=Name(hero.name), health=self.health, most=hero.max_health)


class FullHealthSet(Event[Minimald6], frozen=True, tag="d6.full-health"):
    bookkeeping = True

    who: str
    most: int
    health: int

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, max_health=self.most, health=self.health)

    def tell(self, state: Minimald6) -> Story:
        yield _(
            "{name} now has {health} of {most} health.", name=named(state, self.who), health=self.health, most=self.most
        )


class Levelled(Event[Minimald6], frozen=True, tag="d6.levelled"):
    who: str

    def apply(self, state: Minimald6) -> Minimald6:
        hero = state.characters[self.who]
        return state.put(replace(hero, level=hero.level + 1, picks=hero.picks + 1))

    def tell(self, state: Minimald6) -> Story:
        hero = state.characters[self.who]
        said = stressed(_("{name} reaches {start}level {level}{end}, and may pick a special."), "good")
        yield said.fill(name=Name(hero.name), level=hero.level + 1)


class SpecialGained(Event[Minimald6], frozen=True, tag="d6.special-gained"):
    who: str
    special: str
    picked: bool = False

    def recognised(self, state: Minimald6) -> Self:
        """One that the GM gives is in their own words."""
        (special,) = listed(state.pack, state.characters[self.who].calling, [self.special])
        return replace(self, special=special) if self.picked else self

    def apply(self, state: Minimald6) -> Minimald6:
        hero = state.characters[self.who]
        return state.put(replace(hero, specials=(*hero.specials, self.special), picks=hero.picks - self.picked))

    def tell(self, state: Minimald6) -> Story:
        yield _(
            "{name} gains the special {special}.", name=named(state, self.who), special=verdict(self.special, "good")
        )


class SpecialLost(Event[Minimald6], frozen=True, tag="d6.special-lost"):
    who: str
    special: str

    def recognised(self, state: Minimald6) -> Self:
        return with_terms(self, special=state.characters[self.who].specials)

    def apply(self, state: Minimald6) -> Minimald6:
        held = state.characters[self.who].specials
        return state.amend(self.who, specials=tuple(special for special in held if special != self.special))

    def tell(self, state: Minimald6) -> Story:
        yield _("The GM takes {thing} from {name}.", thing=Name(self.special), name=named(state, self.who))


class StatSet(Event[Minimald6], frozen=True, tag="d6.stat"):
    bookkeeping = True

    who: str
    stat: str
    score: int

    def recognised(self, state: Minimald6) -> Self:
        return with_terms(self, stat=state.pack.stats)

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, stats={**state.characters[self.who].stats, self.stat: self.score})

    def tell(self, state: Minimald6) -> Story:
        yield _(
            "The GM sets {name}'s {stat} to {score}.", name=named(state, self.who), stat=self.stat, score=self.score
        )


class TribeNamed(Event[Minimald6], frozen=True, tag="d6.tribe"):
    who: str
    tribe: str

    def apply(self, state: Minimald6) -> Minimald6:
        return state.amend(self.who, tribe=self.tribe)

    def tell(self, state: Minimald6) -> Story:
        yield _("{name}'s tribe is {tribe}.", name=named(state, self.who), tribe=Name(self.tribe))


def _check_amount(amount: int) -> None:
    if amount < 1:
        raise Refused(_("The amount must be 1 or more."))


def hurt(move: D6Move, hero: Sheet, amount: int = 1) -> None:
    _check_amount(amount)
    if not hero.health:
        raise Refused(_("{name} is already down.", name=hero.name))
    move.record(HealthChanged(hero.id, max(0, hero.health - amount)))


def heal(move: D6Move, hero: Sheet, amount: int = 1) -> None:
    _check_amount(amount)
    if hero.health >= hero.max_health:
        raise Refused(_("{name} already has all {most} health.", name=hero.name, most=hero.max_health))
    move.record(HealthChanged(hero.id, min(hero.max_health, hero.health + amount)))


def full_health(amount: int | None) -> int:
    if amount is None or not 1 <= amount <= MOST_HEALTH:
        raise Refused(_("Health is a number from 1 to {most}.", most=MOST_HEALTH))
    return amount


def set_full_health(move: D6Move, hero: Sheet, amount: int | None) -> None:
    """Hits already taken still count, but this alone puts nobody down and raises nobody."""
    most = full_health(amount)
    move.record(FullHealthSet(hero.id, most, hero.health and max(1, most - hero.max_health + hero.health)))


def level_up(move: D6Move, hero: Sheet) -> None:
    if hero.level >= limits.LEVEL:
        raise OverLimit(_("A level can be at most {most}.", most=limits.LEVEL))
    move.record(Levelled(hero.id))


def give(move: D6Move, hero: Sheet, special: str) -> None:
    if len(hero.specials) >= limits.LIST:
        raise OverLimit(_("A sheet can have at most {most} specials.", most=limits.LIST))
    if any(fold(held) == fold(special) for held in hero.specials):
        raise Refused(_("{name} already has {special}.", name=hero.name, special=quoted(special)))
    move.record(SpecialGained(hero.id, special))


def set_stat(move: D6Move, hero: Sheet, stat: str, score: int | None) -> None:
    if score is None or not 1 <= score <= 6:
        raise Refused(_("A stat is a number from 1 to 6."))
    move.record(StatSet(hero.id, stat, score))


def read_amount(line: Line, default: int) -> int:
    number = whole_number(line.rest()) if line else default
    if number is None:
        raise line.confused(_("That should end in a number"))
    return number


def _read_hurt(move: D6Move, line: Line) -> None:
    hurt(move, read_subject(move.world, line), read_amount(line, 1))


def _read_heal(move: D6Move, line: Line) -> None:
    hero = read_subject(move.world, line)
    heal(move, hero, read_amount(line, hero.max_health))


def _read_give(move: D6Move, line: Line) -> None:
    give(move, read_subject(move.world, line), line.name(pgettext("what is asked for", "special")))


def _read_take(move: D6Move, line: Line) -> None:
    hero = cut_owner(move.world, line)
    special = line.pick(
        {special: special for special in hero.specials},
        pgettext("what is sought", "special on {name}'s sheet", name=hero.name),
    )
    move.record(SpecialLost(hero.id, special))


def _read_set(move: D6Move, line: Line) -> None:
    hero, score = read_subject(move.world, line), line.cut_number()
    line.cut_ending("to")
    stats = move.world.pack.stats_by_name()
    if not shortened("health", stats) and line.cut_ending("health"):
        set_full_health(move, hero, score)
    else:
        set_stat(move, hero, line.pick(stats, pgettext("what is sought", "stat")), score)


def _read_tribe(move: D6Move, line: Line) -> None:
    move.record(TribeNamed(move.hero(move.world, or_gm=True).id, line.name(pgettext("what is asked for", "tribe"))))


VERBS: tuple[Verb[D6Move], ...] = as_upkeep(
    Verb("hurt", _("hurt CHARACTER [N]"), _("Take 1 health, or N."), _read_hurt, CHARACTER, gm=True),
    Verb("heal", _("heal CHARACTER [N]"), _("Give back all health, or N."), _read_heal, CHARACTER, gm=True),
    Verb("level", _("level CHARACTER"), _("Grant a level, and with it a pick."), for_named(level_up), CHARACTER,
         gm=True),
    Verb("give", _("give CHARACTER SPECIAL"), _("Add gear that gives an edge, as a special."), _read_give, CHARACTER,
         gm=True),
    Verb("take", _("take SPECIAL from CHARACTER"), _("Remove a special."), _read_take,
         {FIRST: ("item",), "from": any_character}, gm=True),
    Verb("set", _("set CHARACTER STAT to N"), _("Correct a stat, or full health."), _read_set,
         CHARACTER | {THEN: ("stat",), "to": ()}, gm=True),
    Verb("tribe", _("tribe NAME"), _("Note a character's tribe."), _read_tribe),
)  # fmt: skip


def for_gm(hero: Sheet) -> Iterator[Offer]:
    def heal_fully(move: D6Move, answers: Answers) -> None:
        heal(move, hero, hero.max_health)

    def give_special(move: D6Move, answers: Answers) -> None:
        give(move, hero, answers.name())

    def take(move: D6Move, answers: Answers) -> None:
        move.record(SpecialLost(hero.id, answers.exact("item")))

    def correct(move: D6Move, answers: Answers) -> None:
        set_stat(move, hero, answers.exact("stat"), answers.number("score"))

    def toughen(move: D6Move, answers: Answers) -> None:
        set_full_health(move, hero, answers.number("health"))

    who = hero.id
    if hero.health:
        yield on_sheet(who, "hurt", _("Hurt by 1"), upon(who, hurt))
    if hero.health < hero.max_health:
        yield on_sheet(who, "heal", _("Heal by 1"), upon(who, heal))
    if hero.health < hero.max_health - 1:
        yield on_sheet(who, "heal", _("Heal fully"), heal_fully, key="heal-all")
    yield on_sheet(who, "set", _("Set full health"), toughen, replace(HEALTH, default=str(hero.max_health)), key="full")
    if hero.level < limits.LEVEL:
        yield on_sheet(who, "level", _("Grant a level"), upon(who, level_up))
    special = Field("name", _("Gear or a knack that adds a die"), most=limits.NAME)
    yield on_sheet(who, "give", _("Give a special"), give_special, special)
    if hero.specials:
        yield on_sheet(who, "take", _("Take away a special"), take, which(_("Special"), hero.specials))
    stat, score = (
        Field("stat", _("Stat"), "one", choices(hero.stats)),
        Field("score", pgettext("of a stat", "Score"), "one", choices("123456")),
    )
    yield on_sheet(who, "set", _("Correct a stat"), correct, stat, score)


def to_note_tribe(hero: Sheet) -> Offer:
    def note(move: D6Move, answers: Answers) -> None:
        move.record(TribeNamed(hero.id, answers.name()))

    tribe = Field("name", _("Tribe"), default=hero.tribe, most=limits.NAME)
    return on_sheet(hero.id, "tribe", _("Note a tribe"), note, tribe)

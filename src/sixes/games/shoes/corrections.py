"""What the GM gives to a sheet, takes from it, and puts right."""

import re
from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import Event
from sixes.engine.line import Line, find
from sixes.engine.offers import Answers, Choice, Field, Offer, on_sheet
from sixes.engine.story import Name, Story
from sixes.engine.verb import CHARACTER, FIRST, THEN, Verb, any_character, as_upkeep
from sixes.engine.verbs.characters import Erased, cut_owner, named, read_character, read_subject
from sixes.errors import Refused
from sixes.games.shoes import naming
from sixes.games.shoes.joining import read_skill_and_level
from sixes.games.shoes.sheet import Sheet, Skill, Status, check_level, check_new_skill, check_new_status, read_skill
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.text.messages import NOTHING, _, pgettext, verbatim
from sixes.text.names import as_name, fold, whole_number
from sixes.text.terms import as_in, spaced, with_terms

_XP = re.compile(r"([+-]?[0-9]+) ?xp")


class SkillGiven(Event[Shoes], frozen=True, tag="shoes.skill-given"):
    who: str
    skill: Skill

    def recognised(self, state: Shoes) -> Self:
        return with_terms(self, skill=[Skill(state.pack.first_skill, 1)])

    def apply(self, state: Shoes) -> Shoes:
        return state.amend(self.who, skills=(*state.characters[self.who].skills, self.skill))

    def tell(self, state: Shoes) -> Story:
        skill, weakness = _("The GM gives {name} the skill {skill}."), _("The GM gives {name} the weakness {skill}.")
        yield (skill if self.skill.level > 0 else weakness).fill(
            name=named(state, self.who), skill=Name(str(self.skill))
        )


class SkillTaken(Event[Shoes], frozen=True, tag="shoes.skill-taken"):
    who: str
    name: str

    def recognised(self, state: Shoes) -> Self:
        return with_terms(self, name=state.skill_names(self.who))

    def apply(self, state: Shoes) -> Shoes:
        return state.without_skill(self.who, self.name)

    def tell(self, state: Shoes) -> Story:
        yield _("The GM takes {thing} from {name}.", thing=Name(self.name), name=named(state, self.who))


class SkillCorrected(Event[Shoes], frozen=True, tag="shoes.skill-corrected"):
    bookkeeping = True

    who: str
    old: str
    name: str
    level: int

    def recognised(self, state: Shoes) -> Self:
        return with_terms(self, name=[as_in(self.old, state.skill_names(self.who))])

    def apply(self, state: Shoes) -> Shoes:
        hero = state.characters[self.who].reparented(self.old, self.name)
        skills = (replace(s, name=self.name, level=self.level) if s.name == self.old else s for s in hero.skills)
        doubts = (replace(d, name=self.name) if d.is_skill(self.who, self.old) else d for d in state.doubts)
        world = replace(state.put(replace(hero, skills=tuple(skills))), doubts=tuple(doubts))
        roll = world.declared_by(self.who)
        if roll and roll.skill == self.old:
            return world.with_roll(replace(roll, skill=self.name))
        return world.with_roll(replace(roll, suggested=self.name)) if roll and roll.suggested == self.old else world

    def tell(self, state: Shoes) -> Story:
        hero = state.characters[self.who]
        old, new = Name(str(hero.skills_by_name()[self.old])), Name(spaced(self.name, self.level))
        yield _("The GM corrects {name}'s {old} to {new}.", name=Name(hero.name), old=old, new=new)


class StatusChanged(Event[Shoes], frozen=True, tag="shoes.status"):
    who: str
    status: Status  # added to any of the same name

    def recognised(self, state: Shoes) -> Self:
        return replace(self, status=with_terms(self.status, name=state.status_names(self.who)))

    def apply(self, state: Shoes) -> Shoes:
        return state.with_status(self.who, self.status)

    def tell(self, state: Shoes) -> Story:
        before, after = state.characters[self.who], self.apply(state).characters[self.who]
        if new := next((status for status in after.statuses if status not in before.statuses), None):
            yield _("{name} now has {status}.", name=Name(before.name), status=Name(str(new)))
        else:
            yield _("{name} is rid of {status}.", name=Name(before.name), status=Name(self.status.name))


class XpChanged(Event[Shoes], frozen=True, tag="shoes.xp"):
    bookkeeping = True

    who: str
    amount: int

    def apply(self, state: Shoes) -> Shoes:
        return state.amend(self.who, xp=state.characters[self.who].xp + self.amount)

    def tell(self, state: Shoes) -> Story:
        said = _("The GM takes {xp} XP from {name}.") if self.amount < 0 else _("The GM gives {name} {xp} XP.")
        yield said.fill(name=named(state, self.who), xp=abs(self.amount))


def give_skill(move: ShoesMove, hero: Sheet, name: str, level: int) -> None:
    check_new_skill(hero.name, hero.skills, name)
    move.record(SkillGiven(hero.id, Skill(name, check_level(level))))


def give_status(move: ShoesMove, hero: Sheet, name: str, modifier: int) -> None:
    check_new_status(hero, name, modifier)
    move.record(StatusChanged(hero.id, Status(name, modifier)))


def give_xp(move: ShoesMove, hero: Sheet, amount: int) -> None:
    if hero.xp + amount < 0:
        raise Refused(_("{name} has only {xp} XP.", name=hero.name, xp=hero.xp))
    move.record(XpChanged(hero.id, amount))


def take(move: ShoesMove, hero: Sheet, item: Skill | Status) -> None:
    if isinstance(item, Skill):
        move.record(SkillTaken(hero.id, item.name))
    else:
        move.record(StatusChanged(hero.id, Status(item.name, -item.modifier)))


def correct(move: ShoesMove, hero: Sheet, skill: Skill, name: str, level: int) -> None:
    check_new_skill(hero.name, (other for other in hero.skills if other is not skill), name)
    move.record(SkillCorrected(hero.id, skill.name, name, check_level(level)))


def _read_give(move: ShoesMove, line: Line) -> None:
    # XP comes off the end first, so that `give Orc 2 XP` is not read as a gift to Orc 2.
    for ending in (line.ending(1), line.ending(2)):
        if (xp := _XP.fullmatch(fold(ending))) and line.cut_ending(ending):
            give_xp(move, read_character(move.world, line), whole_number(xp[1]) or 0)
            return
    hero = read_subject(move.world, line)
    if naming.is_signed(line.ahead()) and (modifier := line.read_number()) is not None:
        give_status(move, hero, line.name(pgettext("what is asked for", "status's name")), modifier)
    elif line.ahead().lower().split()[:-1] == ["xp"]:
        raise line.confused(_("The amount goes before “XP”"))
    else:
        skill = read_skill_and_level(line)
        give_skill(move, hero, skill.name, skill.level)


def _read_take(move: ShoesMove, line: Line) -> None:
    hero = cut_owner(move.world, line)
    text = line.rest()
    if xp := _XP.fullmatch(fold(text)):
        give_xp(move, hero, -(whole_number(xp[1]) or 0))
        return
    things: list[Status | Skill] = [*hero.statuses, *hero.skills]
    exact = [item for item in things if fold(text) in (fold(item.name), fold(str(item)))]
    known: dict[str, Status | Skill | str] = {item: item for item in hero.gear} | {i.name: i for i in reversed(things)}
    item = (
        exact[0]
        if exact
        else find(text, known, pgettext("what is sought", "status, skill or gear on {name}'s sheet", name=hero.name))
    )
    if isinstance(item, str):
        move.record(Erased(hero.id, "gear", item))
    else:
        take(move, hero, item)


def _read_correct(move: ShoesMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    skill = read_skill(hero, line, "to")
    line.expect("to")
    level = line.cut_number()
    correct(move, hero, skill, as_name(line.rest() or skill.name), skill.level if level is None else level)


VERBS: tuple[Verb[ShoesMove], ...] = as_upkeep(
    Verb("give", _("give CHARACTER Climbing 2, or Running -2, or -3 On Fire, or 2 XP"),
         _("Add a skill, weakness, status or XP."), _read_give, CHARACTER, gm=True),
    Verb("take", _("take THING from CHARACTER"), _("Remove a status, skill, weakness, gear or XP."), _read_take,
         {FIRST: (), "from": any_character}, gm=True),
    Verb("correct", _("correct CHARACTER SKILL to [NAME] [LEVEL]"), _("Rename a skill, or change its level."),
         _read_correct, CHARACTER | {THEN: ("skill",), "to": ()}, gm=True),
)  # fmt: skip


def upkeep(world: Shoes, hero: Sheet) -> Iterator[Offer]:
    things: dict[str, Status | Skill] = {f"status:{status.name}": status for status in hero.statuses}
    things |= {f"skill:{skill.name}": skill for skill in hero.skills}

    def status(move: ShoesMove, answers: Answers) -> None:
        give_status(move, hero, *naming.settled(naming.status_in(answers.text("name")), answers, "modifier", -1))

    def skill(move: ShoesMove, answers: Answers) -> None:
        give_skill(move, hero, *naming.settled(naming.skill_in(answers.text("name")), answers, "level", 2))

    def xp(move: ShoesMove, answers: Answers) -> None:
        give_xp(move, hero, answers.number("xp"))

    def take_away(move: ShoesMove, answers: Answers) -> None:
        take(move, hero, things[answers.exact("thing")])

    def put_right(move: ShoesMove, answers: Answers) -> None:
        old = hero.skills_by_name()[answers.exact("skill")]
        typed = naming.skill_in(answers.text("name")) if answers.text("name") else (old.name, None)
        correct(move, hero, old, *naming.settled(typed, answers, "level", old.level))

    # Translators: an example of a status; keep the number first
    name = Field("name", _("Status"), hint=_("-3 On Fire"), most=limits.NAME)
    modifier = Field("modifier", _("Modifier"), "number", required=False, hint=verbatim("-1"), tucked=True)
    yield on_sheet(hero.id, "give", _("Add a status"), status, name, modifier, key="status")
    name = Field("name", _("Skill or weakness"), hint=_("Archery 3"), most=limits.NAME)
    level = Field(
        "level",
        _("Level (-2 or lower is a weakness)"),
        "number",
        required=False,
        least=-limits.LEVEL,
        most=limits.LEVEL,
    )
    yield on_sheet(hero.id, "give", _("Give a skill"), skill, name, replace(level, hint=verbatim("2")), key="skill")
    amount = Field("xp", _("XP (negative takes it away)"), "number", default="1")
    yield on_sheet(hero.id, "give", _("Give XP"), xp, amount, key="xp")
    if things:
        costly = {
            f"skill:{s.name}": _("cancels the waiting roll") for s in hero.skills if world.rolling_with(hero.id, s.name)
        }
        held = tuple(Choice(key, verbatim(str(thing)), costly.get(key, NOTHING)) for key, thing in things.items())
        yield on_sheet(
            hero.id, "take", _("Take a status or skill"), take_away, Field("thing", _("Take away"), "one", held)
        )
    if hero.skills:
        which = Field("skill", _("Skill"), "one", tuple(Choice(s.name, verbatim(str(s))) for s in hero.skills))
        name = Field("name", _("New name"), required=False, hint=_("unchanged"), most=limits.NAME)
        level = replace(level, label=_("New level"))
        yield on_sheet(hero.id, "correct", _("Correct a skill"), put_right, which, name, level)

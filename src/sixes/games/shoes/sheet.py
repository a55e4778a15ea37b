"""A character sheet."""

from collections.abc import Callable, Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.engine.actions import is_quoted
from sixes.engine.line import Line
from sixes.engine.world import Character
from sixes.errors import OverLimit, Refused
from sixes.text.messages import Message, Prose, _, pgettext
from sixes.text.names import fold
from sixes.text.phrases import all_of
from sixes.text.terms import spaced, with_terms


def _deed(action: str, stopping: str) -> Message | str:
    if not stopping:
        return action
    # Translators: it takes the place of {action} in other sentences, so it starts with a bare verb
    deed = _("stop {name} trying to {action}") if action else _("stop {name}")
    return (_("stop {name} ({action})") if is_quoted(action) else deed).fill(name=Prose(stopping), action=Prose(action))


class Skill(Struct, frozen=True, omit_defaults=True):
    """With a negative level, a weakness."""

    name: str
    level: int
    parent: str | None = None
    origin: str = ""  # the action that earned it
    stopping: str = ""  # whose action that was, if it was earned by defending

    def deed(self) -> Message | str:
        return _deed(self.origin, self.stopping)

    def __str__(self) -> str:
        return spaced(self.name, self.level)


class Status(Struct, frozen=True):
    name: str
    modifier: int

    def __str__(self) -> str:
        return spaced(f"{self.modifier:+}", self.name)


class Advance(Struct, frozen=True, omit_defaults=True):
    """A skill or weakness that a roll has earned, or put on sale, and that has no name yet."""

    id: str
    level: int
    parent: str | None
    action: str = ""
    cost: int = 0
    stopping: str = ""

    def deed(self) -> Message | str:
        return _deed(self.action, self.stopping)

    def named(self, name: str) -> Skill:
        return Skill(name, self.level, self.parent, self.action, self.stopping)


class Damage(Struct, frozen=True):
    id: str
    amount: int


class Sheet(Character, frozen=True, kw_only=True):
    xp: int = 0
    skills: tuple[Skill, ...] = ()
    statuses: tuple[Status, ...] = ()
    earned: tuple[Advance, ...] = ()  # weaknesses, then skills, each oldest first
    on_sale: Advance | None = None
    damage: Damage | None = None
    bought_slots: tuple[int, ...] = ()  # a level for each

    def summary(self) -> Message:
        return _("{xp} XP; {skills}.", xp=self.xp, skills=all_of(map(str, (*self.skills, *self.statuses)), most=40))

    def labelled(self) -> dict[str, Iterable[str]]:
        return super().labelled() | {"skills": [s.name for s in self.skills], "statuses": self.status_names()}

    def with_words(self, term: Callable[[str, str], str]) -> Self:
        return super().with_words(term).with_skill_names([term("skill", skill.name) for skill in self.skills])

    def with_skill_names(self, terms: list[str]) -> Self:
        skills = tuple(with_terms(skill, name=terms, parent=terms) for skill in self.skills)
        return replace(self, skills=skills, earned=tuple(with_terms(item, parent=terms) for item in self.earned))

    def status_names(self) -> list[str]:
        return [status.name for status in self.statuses]

    def skills_by_name(self) -> dict[str, Skill]:
        return {skill.name: skill for skill in self.skills}

    def first_skill(self) -> Skill | None:
        """What the GM rolls for someone who is away."""
        return next((skill for skill in self.skills if skill.level > 0), None)

    def with_status(self, name: str, modifier: int) -> Self:
        """A status of the same name adds up, and goes at 0."""
        if not any(fold(status.name) == fold(name) for status in self.statuses):
            return replace(self, statuses=(*self.statuses, Status(name, modifier)))
        added = (Status(s.name, s.modifier + modifier) if fold(s.name) == fold(name) else s for s in self.statuses)
        return replace(self, statuses=tuple(status for status in added if status.modifier))

    def without_skill(self, name: str) -> Self:
        """Its children pass to its parent."""
        adopted = self.reparented(name, self.skills_by_name()[name].parent)
        return replace(adopted, skills=tuple(skill for skill in adopted.skills if skill.name != name))

    def reparented(self, old: str, new: str | None) -> Self:
        sale = self.on_sale
        return replace(
            self,
            skills=tuple(replace(skill, parent=new) if skill.parent == old else skill for skill in self.skills),
            earned=tuple(replace(item, parent=new) if item.parent == old else item for item in self.earned),
            on_sale=replace(sale, parent=new) if sale and sale.parent == old else sale,
        )


def read_skill(hero: Sheet, line: Line, *until: str) -> Skill:
    return line.pick(
        hero.skills_by_name(), pgettext("what is sought", "skill on {name}'s sheet", name=hero.name), until
    )


def check_level(level: int) -> int:
    if abs(level) > limits.LEVEL:
        raise OverLimit(_("A level can be at most {most}, above or below zero.", most=limits.LEVEL))
    if level in (0, -1):
        raise Refused(_("There is no level {n}: a skill is 1 or more, and a weakness is -2 or lower.", n=level))
    return level


def check_new_skill(owner: str, skills: Iterable[Skill], name: str) -> None:
    held = list(skills)
    if len(held) >= limits.SKILLS:
        raise OverLimit(_("A sheet can have at most {most} skills.", most=limits.SKILLS))
    for skill in held:
        if fold(skill.name) == fold(name):
            raise Refused(
                _("{name} already has {skill}, and two skills cannot share a name.", name=owner, skill=str(skill))
            )


def check_new_status(hero: Sheet, name: str, modifier: int) -> None:
    if not modifier:
        raise Refused(_("A status needs a modifier above or below 0."))
    if len(hero.with_status(name, modifier).statuses) > limits.LIST:
        raise OverLimit(_("A sheet can have at most {most} statuses.", most=limits.LIST))

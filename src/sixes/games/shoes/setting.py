"""What a pack for Roll for Shoes holds, and the table options."""

from collections.abc import Iterable

from sixes.engine.pack import Pack
from sixes.engine.world import Option
from sixes.games.shoes.sheet import Skill
from sixes.text.messages import _, pgettext
from sixes.text.terms import coded

_DIFFICULTIES = (
    coded("dice", pgettext("difficulties are", "dice")),
    coded("static", pgettext("difficulties are", "static")),
)
_OPPOSERS = (
    coded("anyone", pgettext("who enters the opposition", "anyone")),
    coded("gm", pgettext("who enters the opposition", "gm")),
)
_THROWERS = (coded("at-once", pgettext("who throws", "at-once")), coded("player", pgettext("who throws", "player")))
_TIES = (
    coded("fail", pgettext("ties", "fail")),
    coded("twist", pgettext("ties", "twist")),
    coded("succeed", pgettext("ties", "succeed")),
)
RULES = (
    Option("difficulty", _("Difficulties"), _("Easy to impossible are 1 to 4 dice, or, if static, 3, 6, 9 and 12."),
           _DIFFICULTIES, "dice"),
    Option("opposition", _("Who enters the opposition"), _("Anyone may enter what the GM called out, or only the GM."),
           _OPPOSERS, "anyone"),
    Option("throw", _("Who throws"),
           _("The GM's answer to a roll throws all the dice at once, or leaves the player to throw their own."),
           _THROWERS, "at-once"),
    Option("ties", _("Ties"), _("On equal totals the roller fails, gets a partial success with a twist, or succeeds."),
           _TIES, "fail", short="t"),
    Option("damage", _("Damage"), _("The GM may turn the gap in a lost roll into a wound.")),
    Option("getting-worse", _("Getting worse"), _("All ones on a weakness earns a narrower, deeper one.")),
    Option("gaining-weaknesses", _("Gaining weaknesses"),
           _("All ones on a skill of level 2 or more earns a weakness.")),
    Option("slots", _("Skill slots"),
           _("A sheet holds four skills of level 2, three of 3, two of 4, one of each above.")),
)  # fmt: skip


class ShoesPack(Pack, frozen=True, kw_only=True, tag="shoes"):
    first_skill: str = "Do Anything"
    starting_skills: tuple[Skill, ...] = ()

    def labelled(self) -> dict[str, Iterable[str]]:
        return super().labelled() | {"skills": (self.first_skill,)}

    def first_skills(self) -> tuple[Skill, ...]:
        return (Skill(self.first_skill, 1), *self.starting_skills)

"""A check asked of several, as a view shows it."""

from msgspec import Struct

from sixes.engine.actions import unquoted
from sixes.games.minimald6.staging import lineup
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import Message, _, pgettext


class Roller(Struct, frozen=True):
    id: str
    name: str
    awaited: bool
    roll: str  # the id that their roll has in the log


class GroupCheckView(Struct, frozen=True):
    id: str
    over: bool
    stat: str | None
    action: str
    rollers: list[Roller]  # less any who were excused

    def draw(self) -> Message:
        title = _("Checks on {stat}", stat=self.stat) if self.stat else _("Checks")
        return lineup(
            title,
            (
                (
                    each.name,
                    [
                        pgettext("someone asked for a check", "to roll")
                        if each.awaited
                        else pgettext("someone asked for a check", "rolled")
                    ],
                )
                for each in self.rollers
            ),
        )


def view(world: Minimald6) -> GroupCheckView | None:
    if not (group := world.group_check):
        return None
    rollers = [
        Roller(who, world.name(who), who not in group.rolled, group.roll_id(who))
        for who in group.members
        if who in group.rolled or world.group_awaiting(who)
    ]
    request, over = group.request, not any(each.awaited for each in rollers)
    return GroupCheckView(request.id, over, request.stat, unquoted(request.action), rollers)

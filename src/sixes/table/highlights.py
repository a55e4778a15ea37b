"""Working out an evening's recap, from the lines that everyone heard and that still stand."""

from collections.abc import Collection, Iterable
from math import sqrt
from typing import NamedTuple

from sixes.engine.facts import Roll
from sixes.engine.recap import MOST_ACTION, MOST_FACES, MOST_SKILLS, Feat, Flop, Lesson, Recap
from sixes.table.log import LogLine
from sixes.text.messages import Language, clipped, verbatim


class _Silence:
    def gettext(self, message: str, /) -> str:
        return ""

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        return ""

    def pgettext(self, context: str, message: str, /) -> str:
        return ""


# Leaves out every sentence of ours, for reading a log's facts and not its words.
OWN_WORDS = Language(_Silence())


class _Attempt(NamedTuple):
    feat: Feat
    lost: bool
    luck: float  # how far above the average its dice fell, on one scale for any number of them

    @property
    def shortfall(self) -> int:
        return (self.feat.against or 0) - (self.feat.total or 0)


def _attempt(roll: Roll, at: int) -> _Attempt:
    side = roll.sides[at]
    other = roll.sides[1 - at] if len(roll.sides) == 2 else None
    feat = Feat(
        side.who or "",
        side.name,
        side.faces[:MOST_FACES],
        using=OWN_WORDS.say(side.using).strip(),
        action="" if at else OWN_WORDS.say(clipped(verbatim(roll.action), MOST_ACTION)),  # it is the roller's
        foe=other.name if other and other.who else "",
        total=side.total,
        against=other.total if other else None,
    )
    return _Attempt(feat, side.result == "lost", sum(face - 3.5 for face in side.faces) / sqrt(len(side.faces)))


def _flop(attempts: list[_Attempt], worst: _Attempt | None) -> Flop | None:
    failures: dict[str, list[_Attempt]] = {}
    for attempt in attempts:
        if attempt.lost:
            failures.setdefault(attempt.feat.who, []).append(attempt)
    if not failures:
        return None
    most = max(failures.values(), key=lambda theirs: (len(theirs), sum(each.shortfall for each in theirs)))
    # One with a story to it, and which the recap has not told already.
    feat = max(most, key=lambda each: (bool(each.feat.action), each is not worst, each.shortfall)).feat
    return Flop(feat, len(most), sum(each.feat.who == feat.who for each in attempts))


def recap_of(evening: int, lines: Iterable[LogLine], party: Collection[str]) -> Recap:
    """`party` has the ids of the players' characters."""
    attempts: list[_Attempt] = []
    feats: dict[tuple[str, str | None], Feat] = {}
    skills: list[Lesson] = []
    for line in lines:
        if line.secret or line.undone:
            continue
        if (roll := line.roll) and not roll.casual:
            for at, side in enumerate(roll.sides):
                if side.who and side.faces and not side.npc:
                    attempts.append(_attempt(roll, at))
                    feats[roll.id, side.who] = attempts[-1].feat
        if gain := line.gain:
            feat = feats.get((gain.roll, gain.who)) if gain.roll else None
            if feat or gain.who in party:
                skills.append(Lesson(gain.who, gain.name, gain.what, feat))
    best = max((each for each in attempts if not each.lost), key=lambda a: (a.feat.total or 0, a.luck), default=None)
    worst = min((each for each in attempts if each is not best), key=lambda a: (not a.lost, a.luck), default=None)
    return Recap(
        evening,
        len(attempts),
        tuple(skills[:MOST_SKILLS]),
        len(skills[MOST_SKILLS:]),
        best.feat if best else None,
        worst.feat if worst else None,
        _flop(attempts, worst),
    )

"""Ending the evening, which marks a chapter and tells its recap."""

from collections.abc import Iterator
from typing import Any, Self

from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.offers import Offer
from sixes.engine.recap import Feat, Lesson, Recap
from sixes.engine.story import BREAK, Name, Pips, Story, verdict
from sixes.engine.verb import Verb
from sixes.engine.world import World
from sixes.table.highlights import OWN_WORDS, recap_of
from sixes.table.known import TableMove
from sixes.text.messages import NOTHING, Message, _, joined, ngettext
from sixes.text.phrases import quoted
from sixes.text.terms import for_reading, with_terms

ENDED = "evening-ended"
ADJOURN = "adjourn"  # the verb, and its offer's id


def _deed(feat: Feat) -> Message:
    said = _("({action})") if feat.action else _("(facing {foe})") if feat.foe else NOTHING
    return said.fill(action=quoted(feat.action), foe=Name(feat.foe))


def _throw(feat: Feat) -> Message:
    """A label, as in `Climbing 2 [6 5] = 11 against 7 (“scale the wall”)`."""
    faces = Pips(feat.faces).text  # in words, or a door would take the recap for a roll
    dice = joined((feat.using, faces, "" if feat.total is None else f"= {feat.total}"))
    if feat.against is not None:
        # Translators: two totals, the first after its skill and dice
        dice = _("{mine} against {theirs}", mine=dice, theirs=str(feat.against))
    return joined((dice, _deed(feat)))


def _lesson(lesson: Lesson) -> Message:
    said = _("{name} gained {skill}.")
    if lesson.feat:
        said = _("{name} gained {skill}, by rolling {roll}.", roll=_throw(lesson.feat))
    return said.fill(name=Name(lesson.name), skill=verdict(lesson.skill, "good"))


def _highlights(recap: Recap) -> Iterator[Message]:
    yield from map(_lesson, recap.skills)
    if more := recap.more_skills:
        yield ngettext("{n} more skill was gained.", "{n} more skills were gained.", more)
    for said, feat in (_("Best roll: {name}, {roll}."), recap.best), (_("Worst roll: {name}, {roll}."), recap.worst):
        if feat:
            yield said.fill(name=Name(feat.name), roll=_throw(feat))
    if flop := recap.flop:
        yield ngettext(
            "{name} failed most gloriously, just the once: {roll}.",
            "{name} failed most gloriously, {n} times in {rolls}, as with {roll}.",
            flop.failures,
        ).fill(name=Name(flop.feat.name), rolls=flop.rolls, roll=_throw(flop.feat))


class EveningEnded(Event[Any], frozen=True, tag=ENDED):
    routine = True

    summary: Recap

    def recognised(self, state: World[Any]) -> Self:
        return replace(
            self,
            summary=self.summary.with_feats(lambda f: with_terms(f, using=map(for_reading, state.rolled_with(f.who)))),
        )

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, recap=self.summary)

    def tell(self, state: World[Any]) -> Story:
        yield from self.recap(state)
        for sentence in _highlights(self.summary):
            yield from (BREAK, sentence)

    def recap(self, state: World[Any]) -> Story:
        rolls = self.summary.rolls
        said = ngettext("Evening {number} ends, after {n:,} roll.", "Evening {number} ends, after {n:,} rolls.", rolls)
        yield (said if rolls else _("Evening {number} ends.")).fill(number=self.summary.evening)


def _end(move: Any, asked: object) -> None:
    world = move.world
    party = {who for who, hero in (world.characters | world.retired).items() if not hero.npc}
    number = world.recap.evening + 1 if world.recap else 1
    lines = move.known.log.since_latest(EveningEnded).reading(OWN_WORDS)
    move.record(EveningEnded(recap_of(number, lines, party)))


VERB: Verb[TableMove] = Verb(ADJOURN, _("adjourn"), _("End the evening, with a recap."), _end, gm=True)


def offers() -> Iterator[Offer]:
    confirm = _("End the evening? Everyone sees a recap, and play can go on afterwards as it stands.")
    yield Offer(ADJOURN, ADJOURN, _("End the evening"), "tools", _end, confirm=confirm)

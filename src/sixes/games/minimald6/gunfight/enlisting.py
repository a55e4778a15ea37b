"""Bringing someone into a gunfight that has begun."""

from collections.abc import Iterator, Sequence

from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, Unspoken, form
from sixes.engine.story import Story, names
from sixes.engine.verb import FIRST, Verb, any_character
from sixes.engine.verbs.characters import read_character
from sixes.errors import Refused
from sixes.games.minimald6 import staging
from sixes.games.minimald6.forms import short
from sixes.games.minimald6.gunfight.rules import Gun, Gunfight, Turn, by_side
from sixes.games.minimald6.scenes import fit_to_join, running, scene_of, taking_part, with_scene
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.messages import _, ngettext, pgettext
from sixes.text.phrases import all_of

_NAMED = 3  # of a side, on its button


class Enlisted(Event[Minimald6], frozen=True, tag="gunfight.enlisted"):
    who: tuple[str, ...]
    side: int | None = None

    def apply(self, state: Minimald6) -> Minimald6:
        """Whoever comes back has their gun as they left it, and a shot that they fired this round still lands."""
        fight = scene_of(state, Gunfight)
        fired = {who: turn for who, turn in fight.turns.items() if turn.action == "shoot"}
        return with_scene(
            state,
            fight,
            members=tuple(dict.fromkeys(fight.members + self.who)),
            out=fight.out.difference(self.who),
            fled=fight.fled.difference(self.who),
            guns=fight.guns | {who: fight.guns.get(who, Gun()) for who in self.who},
            turns=fight.turns | dict.fromkeys(self.who, Turn("join")) | fired,
            sides=fight.sides if self.side is None else fight.sides | dict.fromkeys(self.who, self.side),
        )

    def tell(self, state: Minimald6) -> Story:
        fight, count = scene_of(state, Gunfight), len(self.who)
        if self.side is None:
            said = ngettext("{names} joins the gunfight.", "{names} join the gunfight.", count)
        elif allies := by_side(fight.standing(), fight.sides).get(self.side):
            said = ngettext(
                "{names} joins the gunfight beside {allies}.",
                "{names} join the gunfight beside {allies}.",
                count,
                allies=names(map(state.name, allies)),
            )
        else:
            said = ngettext(
                "{names} joins the gunfight, on a side of their own.",
                "{names} join the gunfight, on a side of their own.",
                count,
            )
        # Translators: in the singular, "they" is one fighter of any gender
        when = ngettext("They act from the next round.", "They act from the next round.", count)
        return said.fill(names=names(map(state.name, self.who))), when


def _new_side(fight: Gunfight) -> int:
    return max(fight.sides.values(), default=0) + 1


def _usual_side(world: Minimald6, fight: Gunfight, heroes: Sequence[Sheet]) -> int | None:
    """NPCs go with the NPCs and the party with the party, where that is just one side."""
    kinds = {hero.npc for hero in heroes}
    sides = {fight.sides.get(who) for who in fight.standing() if world.characters[who].npc in kinds}
    return sides.pop() if len(sides) == len(kinds) == 1 else None


def enlist(move: D6Move, heroes: Sequence[Sheet], side: int | None) -> None:
    fight = running(move.world, Gunfight)
    for hero in heroes:
        if hero.id in fight.standing():
            raise Refused(_("{name} is already in the gunfight.", name=hero.name))
    newcomers = fit_to_join(heroes)
    if side is None:
        side = _usual_side(move.world, fight, heroes)
    elif not fight.sides:
        raise Refused(_("This gunfight has no sides."))
    if fight.sides and side is None:
        raise Refused(_("Say which side they join: end the line with “beside” and a fighter's name, or with “apart”."))
    move.record(Enlisted(newcomers, side))


def _read(move: D6Move, line: Line) -> None:
    world, side = move.world, None
    heroes = line.pick_several(world.by_name(), pgettext("what is sought", "character"), ("beside", "apart"))
    if line.skip("beside"):
        ally = read_character(world, line)
        side = taking_part(world, Gunfight, ally).sides.get(ally.id, 0)
    elif line.skip("apart"):
        side = _new_side(running(world, Gunfight))
    enlist(move, heroes, side)


VERB: Verb[D6Move] = Verb(
    "enlist",
    _("enlist A, B [beside CHARACTER or apart]"),
    _("Bring someone into the gunfight, to act from the next round."),
    _read,
    {FIRST: ("who",), "beside": any_character, "apart": ()},
    gm=True,
)


def _side_field(world: Minimald6, fight: Gunfight, heroes: Sequence[Sheet]) -> Field:
    sides = (
        Choice(str(side), _("Beside {names}", names=all_of([short(world.name(who)) for who in allies], most=_NAMED)))
        for side, allies in by_side(fight.standing(), fight.sides).items()
    )
    apart, usual = Unspoken(str(_new_side(fight)), _("A side of their own")), _usual_side(world, fight, heroes)
    return Field("side", _("On which side?"), "one", (*sides, apart), "" if usual is None else str(usual))


def offers(world: Minimald6, fight: Gunfight) -> Iterator[Offer]:
    standing = set(fight.standing())
    outside = [each for each in staging.those_up(world) if each.id not in standing]
    ticked = (outside[0].id,) if len(outside) == 1 else ()

    def fields(answers: Answers) -> Form:
        picked = [world.characters[each.id] for each in outside if each.id in answers.many("who", ticked)]
        who = Field("who", _("Who joins?"), "many", staging.as_choices(outside), ticked)
        summary = _("They act from the next round, and can be shot at in this one.")
        return form(who, _side_field(world, fight, picked) if fight.sides else None, summary=summary)

    def bring(move: D6Move, answers: Answers) -> None:
        enlist(move, staging.chosen(move, answers), answers.number("side") if fight.sides else None)

    if outside:
        yield Offer(f"enlist:{fight.id}", "enlist", _("Bring someone in"), "scene", bring, fields)

"""What goes with a roll that the GM strikes, and what is put to the GM to keep or remove."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from sixes.engine.draft import draft
from sixes.engine.event import Event
from sixes.engine.game import Awaited
from sixes.engine.line import Line
from sixes.engine.offers import Offer, Offers
from sixes.engine.story import Name, Story
from sixes.engine.verb import CHARACTER, Verb
from sixes.engine.verbs.characters import named, read_subject
from sixes.errors import Refused
from sixes.games.shoes.advancement.rules import Learned
from sixes.games.shoes.corrections import SkillCorrected, SkillTaken, StatusChanged
from sixes.games.shoes.damage import Wounded
from sixes.games.shoes.rolling.settling import Rolled, Side
from sixes.games.shoes.sheet import Sheet, Skill, Status
from sixes.games.shoes.state import Doubt, Shoes, ShoesMove
from sixes.text.messages import Message, _, ngettext, pgettext
from sixes.text.names import fold
from sixes.text.terms import as_in


class Loss(Struct, frozen=True):
    who: str
    xp: int


class TakenBack(Event[Shoes], frozen=True, tag="shoes.taken-back"):
    bookkeeping = True

    roll: str
    losses: tuple[Loss, ...]  # one for each side who is still in the story
    doubts: tuple[Doubt, ...] = ()

    def apply(self, state: Shoes) -> Shoes:
        world = replace(state, doubts=state.doubts + self.doubts)
        for loss in self.losses:
            hero = world.characters[loss.who]
            world = world.amend(
                hero.id,
                xp=hero.xp - loss.xp,
                earned=tuple(item for item in hero.earned if item.id != self.roll),
                on_sale=None if hero.on_sale and hero.on_sale.id == self.roll else hero.on_sale,
                damage=None if hero.damage and hero.damage.id == self.roll else hero.damage,
            )
        called = state.call.called if state.call else {}
        return world.without_called(
            *(who for who, part in called.items() if part.answer and part.answer.id == self.roll)
        )

    def tell(self, state: Shoes) -> Story:
        said = [each.fill(name=named(state, loss.who)) for loss in self.losses for each in self._lost(state, loss)]
        asks = _("The GM will keep or remove {name}'s {thing}, which came of it.")
        said += (asks.fill(name=named(state, d.who), thing=Name(str(_thing(state, d)))) for d in self.doubts)
        return said or [_("Nothing that came of it is left to take back.")]

    def _lost(self, state: Shoes, loss: Loss) -> Iterator[Message]:
        hero = state.characters[loss.who]
        if loss.xp:
            yield _("{name} gives back {xp} XP.", xp=loss.xp)
        for item in hero.earned:
            if item.id == self.roll:
                yield _("{name}'s unnamed skill lapses.") if item.level > 0 else _("{name}'s unnamed weakness lapses.")
        if hero.on_sale and hero.on_sale.id == self.roll:
            yield _("{name}'s chance to buy a skill lapses.")
        if hero.damage and hero.damage.id == self.roll:
            yield ngettext(
                "The {n} damage that {name} risked lapses.",
                "The {n} damage that {name} risked lapses.",
                hero.damage.amount,
            )


class Decided(Event[Shoes], frozen=True, tag="shoes.decided"):
    """If it is not kept, the next event takes it off the sheet."""

    bookkeeping = True

    doubt: Doubt
    kept: bool

    def apply(self, state: Shoes) -> Shoes:
        return state.without_doubts(lambda doubt: doubt.id == self.doubt.id)

    def tell(self, state: Shoes) -> Story:
        said = _("{name} keeps {thing}, though its roll was struck.")
        if not self.kept:
            said = _("{name}'s {thing} goes with the roll that was struck.")
        yield said.fill(name=named(state, self.doubt.who), thing=Name(str(_thing(state, self.doubt))))


def _status(hero: Sheet, name: str) -> int:
    return next((status.modifier for status in hero.statuses if fold(status.name) == fold(name)), 0)


def _thing(world: Shoes, doubt: Doubt) -> Skill | Status:
    """Of a wound, no more than has yet to heal."""
    hero = world.characters[doubt.who]
    if doubt.wound:
        return Status(as_in(doubt.name, hero.status_names()), max(-doubt.wound, _status(hero, doubt.name)))
    return hero.skills_by_name()[doubt.name]


def _skills_from(roll: str, who: str, since: Sequence[Event[Shoes]]) -> list[str]:
    """By their present names. One that was lost is not mistaken for a later one of the same name."""
    held: list[str] = []
    for event in since:
        if isinstance(event, Learned) and event.who == who:
            held = [name for name in held if name != event.replacing]
            held += [event.skill.name] if event.advance == roll else []
        elif isinstance(event, SkillTaken) and event.who == who:
            held = [name for name in held if name != event.name]
        elif isinstance(event, SkillCorrected) and event.who == who:
            held = [event.name if name == event.old else name for name in held]
    return held


def _dealt(roll: str, side: Side, since: Sequence[Event[Shoes]]) -> Wounded | None:
    """A wound that was stored without its roll is known by its size, and by coming before their next roll."""
    for event in since:
        if side.who in event.rollers():
            break
        if isinstance(event, Wounded) and event.who == side.who:
            return event if event.roll in (roll, "") and event.wound.modifier == -side.damage else None
    return None


def _has_healed(hero: Sheet, wounded: Wounded, since: Sequence[Event[Shoes]]) -> bool:
    """Works back from the status as it stands, so that a later one of the same name is not mistaken for it."""
    name = wounded.wound.name
    modifier = _status(hero, name)
    for event in reversed(since):
        if event is wounded or modifier >= 0:
            break
        if isinstance(event, Wounded | StatusChanged) and event.who == hero.id:
            change = event.wound if isinstance(event, Wounded) else event.status
            modifier -= change.modifier if fold(change.name) == fold(name) else 0
    return modifier >= 0


def take_back(move: ShoesMove, roll: Event[Shoes], since: Sequence[Event[Shoes]]) -> None:
    assert isinstance(roll, Rolled)
    losses, doubts = [], []
    for side in filter(None, (roll.actor, roll.defender)):
        if hero := move.world.characters.get(side.who):
            losses.append(Loss(hero.id, min(side.xp, hero.xp)))
            doubts += [Doubt(move.new_id(), hero.id, name) for name in _skills_from(roll.id, hero.id, since)]
            if (wounded := _dealt(roll.id, side, since)) and not _has_healed(hero, wounded, since):
                doubts.append(Doubt(move.new_id(), hero.id, wounded.wound.name, side.damage))
    move.record(TakenBack(roll.id, tuple(losses), tuple(doubts)))


def uphold(move: ShoesMove, doubt: Doubt) -> None:
    move.record(Decided(doubt, kept=True))


def revoke(move: ShoesMove, doubt: Doubt) -> None:
    thing = _thing(move.world, doubt)
    move.record(Decided(doubt, kept=False))
    if isinstance(thing, Skill):
        move.record(SkillTaken(doubt.who, thing.name))
    else:
        move.record(StatusChanged(doubt.who, Status(thing.name, -thing.modifier)))


def _read(decide: Callable[[ShoesMove, Doubt], None], move: ShoesMove, line: Line) -> None:
    hero = read_subject(move.world, line)
    if not (doubts := [doubt for doubt in move.world.doubts if doubt.who == hero.id]):
        raise Refused(_("{name} has nothing from a struck roll to keep or remove.", name=hero.name))
    known = {doubt.name: doubt for doubt in reversed(doubts)}
    decide(
        move, line.pick(known, pgettext("what is sought", "skill or wound from a struck roll")) if line else doubts[0]
    )


VERBS: tuple[Verb[ShoesMove], ...] = (
    Verb("uphold", _("uphold CHARACTER [THING]"), _("Keep a skill or wound that came of a struck roll."),
         partial(_read, uphold), CHARACTER, gm=True),
    Verb("revoke", _("revoke CHARACTER [THING]"), _("Remove a skill or wound that came of a struck roll."),
         partial(_read, revoke), CHARACTER, gm=True),
)  # fmt: skip


def _to_decide(doubt: Doubt, name: str, thing: str, cancels_a_roll: bool) -> Iterator[Offer]:
    prompt = _("{name}'s {thing} came of a roll that was struck. No XP is refunded.", name=name, thing=thing)
    id, label = f"uphold:{doubt.id}", _("Keep it")
    main = Offer(id, "uphold", label, "now", lambda move, answers: uphold(move, doubt), prompt=prompt, about=doubt.who)
    label = _("Remove it, and cancel the waiting roll") if cancels_a_roll else _("Remove it")
    yield from (main, main.instead("no", "revoke", label, lambda move, answers: revoke(move, doubt)))


def offers(world: Shoes) -> Iterator[Offers]:
    for doubt in world.doubts:
        cancels = not doubt.wound and world.rolling_with(doubt.who, doubt.name)
        yield draft(_to_decide, doubt, world.name(doubt.who), str(_thing(world, doubt)), cancels)


def waiting(world: Shoes) -> Iterator[Awaited]:
    if world.doubts:
        yield Awaited.gm(_("to keep or remove what came of a struck roll"))

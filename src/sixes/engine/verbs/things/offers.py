from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from sixes import limits
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Fetched, Field, Form, Offer, form, on_sheet
from sixes.engine.things import Thing, held, things_in
from sixes.engine.verbs.things.rules import STASH, as_thing, draw_stash, gain, gear_of, spend, transfer
from sixes.engine.world import GM, Character, World
from sixes.text.messages import _, pgettext, verbatim

_THE_STASH = Choice(STASH, _("The stash"))
_COUNT = Field("count", _("How many"), "number", default="1", least=1, most=limits.NUMBER)


def _which(gear: tuple[str, ...]) -> Field:
    listed = tuple(Choice(thing.name, verbatim(str(thing))) for thing in things_in(gear))
    return Field("item", _("Gear"), "one", listed, default=listed[0].value)


def _chosen(gear: tuple[str, ...], answers: Answers) -> Thing:
    return held(gear, answers.exact("item")) or things_in(gear)[0]


def _some(gear: tuple[str, ...], taker: Field, answers: Answers) -> Form:
    most = _chosen(gear, answers).many
    # Translators: in an empty box for how many: all of them
    count = Field("count", _("How many"), "number", required=False, hint=_("all {n:,}", n=most), least=1, most=most)
    return form(_which(gear), count if most > 1 else None, taker)


def _answered(move: Move[Any], holder: str, answers: Answers) -> tuple[Thing, int | None]:
    return _chosen(gear_of(move.world, holder), answers), answers.number("count") if answers.text("count") else None


def _to(heroes: Iterable[Character], *others: Choice) -> Field:
    """The party comes first. A tap on one sends the form."""
    public = [hero for hero in heroes if not hero.is_secret]
    party, npcs = (
        [Choice(hero.id, verbatim(hero.name)) for hero in public if hero.npc is npc] for npc in (False, True)
    )
    return Field("to", pgettext("to whom", "To"), "one", (*party, *others, *npcs), instant=True)


def _transfer(giver: str, move: Move[Any], answers: Answers) -> None:
    transfer(move, giver, answers.exact("to"), *_answered(move, giver, answers))


def _spend(holder: str, move: Move[Any], answers: Answers) -> None:
    spend(move, holder, *_answered(move, holder, answers))


def upkeep(world: World[Any], hero: Character) -> Iterator[Offer]:
    who, gear = hero.id, hero.gear

    def more(move: Move[Any], answers: Answers) -> None:
        gain(move, who, Thing(_chosen(gear, answers).name, answers.number("count")))

    if not gear:
        return
    yield on_sheet(who, "gain", _("Raise a count"), more, _which(gear), _COUNT)
    yield on_sheet(who, "spend", _("Lower a count"), partial(_spend, who), _which(gear), _COUNT)
    if not hero.is_secret:
        fields = partial(
            _some, gear, _to((other for other in world.characters.values() if other.id != who), _THE_STASH)
        )
        yield Offer(f"transfer:{who}", "transfer", _("Hand over"), "sheet", partial(_transfer, who), fields, about=who)


def to_award() -> Iterator[Offer]:
    def fields(world: World[Any], answers: Answers) -> Form:
        what = Field("thing", _("What, and how many"), hint=_("10 gold"), most=limits.NAME)
        return form(what, _to(world.characters.values(), _THE_STASH))

    def run(move: Move[Any], answers: Answers) -> None:
        gain(move, answers.exact("to"), as_thing(answers.name("thing")))

    yield Offer("award", "award", _("Give gear"), "tools", run, Fetched(fields))


def takers(world: World[Any], seat: str) -> list[Character]:
    """Those for whom that seat may take from the stash."""
    return [hero for hero in world.characters.values() if seat in (GM, hero.seat) and not hero.is_secret]


def for_stash(stash: tuple[str, ...], seat: str, can_take: bool) -> Iterator[Offer]:
    def to_take(world: World[Any], answers: Answers) -> Form:
        return _some(stash, _to(takers(world, seat)), answers)

    def to_spend(world: World[Any], answers: Answers) -> Form:
        return form(_which(stash), _COUNT)

    if can_take:
        take = partial(_transfer, STASH)
        yield Offer("unstash", "unstash", _("Take from the stash"), "tools", take, Fetched(to_take), draw_stash(stash))
    yield Offer("spend-stash", "spend", _("Spend from the stash"), "tools", partial(_spend, STASH), Fetched(to_spend))

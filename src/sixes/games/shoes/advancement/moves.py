"""Lines and offers for new skills and weaknesses."""

from collections.abc import Iterator
from functools import partial

from sixes import limits
from sixes.engine.actions import trying
from sixes.engine.draft import draft
from sixes.engine.game import Awaited
from sixes.engine.line import Line, begun, find, shortened
from sixes.engine.offers import Answers, Choice, Field, Offer, Offers, form, upon
from sixes.engine.verb import CHARACTER, FIRST, Verb
from sixes.engine.verbs.characters import for_named, for_speaker
from sixes.engine.world import GM
from sixes.errors import NotUnderstood
from sixes.games.shoes import naming
from sixes.games.shoes.advancement import rules
from sixes.games.shoes.sheet import Advance, Sheet, read_skill
from sixes.games.shoes.state import Shoes, ShoesMove
from sixes.text.messages import NOTHING, Message, _, joined, pgettext
from sixes.text.names import nearest

_BUYING = "buying a slot"
_TYPO = 0.85  # how alike two texts are when one is a slip for the other
_BUY = "+"


def _read_learn(move: ShoesMove, line: Line) -> None:
    hero = move.hero(move.world)
    skills = hero.skills_by_name()
    advances = rules.advances(hero)
    buying = line.cut_ending(_BUYING)
    if not buying and any(nearest(line.ending(count), (_BUYING,), _TYPO) for count in (2, 3)):
        raise NotUnderstood(_("To pay for room, end the line with “buying a slot”; put any such name in quotes."))
    # At a full level something must be replaced, so whatever follows the word was meant as a skill.
    full = not buying and any(rules.is_full(move.world, hero, advance.level) for advance in advances[:1])
    old = line.cut_clause("replacing", lambda tail: shortened(tail, skills)) or line.cut_clause(
        "replacing", lambda tail: full or nearest(tail, skills, _TYPO)
    )
    parent = None
    # Only a skill's first words count here, or `Hiding from Bears` could never come of `Running from Bears`.
    if source := line.cut_clause("from", lambda tail: begun(tail, skills)):
        meant = begun(source.ahead(), skills)
        rolled = [name for name in meant if any(advance.parent == name for advance in advances)]
        parent = find(source.ahead(), {name: name for name in rolled or meant}, pgettext("what is sought", "skill"))
    advance = rules.next_advance(hero, parent)
    rules.learn(
        move,
        hero,
        advance,
        line.name(pgettext("what is asked for", "skill's name")),
        read_skill(hero, old) if old else None,
        buying,
    )


def _read_suffer(move: ShoesMove, line: Line) -> None:
    rules.suffer(move, move.hero(move.world), line.name(pgettext("what is asked for", "weakness's name")))


VERBS: tuple[Verb[ShoesMove], ...] = (
    Verb("learn", _("learn NAME [from SKILL] [replacing SKILL] [buying a slot]"), _("Name a new skill."), _read_learn,
         {FIRST: (), "from": (), "replacing": (), _BUYING: ()}),
    Verb("decline", _("decline"), _("Pass up the oldest earned skill."), for_speaker(rules.decline)),
    Verb("suffer", _("suffer NAME"), _("Name the oldest earned weakness."), _read_suffer),
    Verb("waive", _("waive CHARACTER"), _("Let someone off their oldest earned weakness."), for_named(rules.waive),
         CHARACTER, gm=True),
)  # fmt: skip


def _rolled(name: str, advance: Advance) -> Message:
    if advance.parent:
        said = trying(advance.deed(), _("{name} rolled {skill} to {action}."), _("{name} rolled {skill}."))
    else:
        said = trying(advance.deed(), _("{name} rolled to {action}."), _("{name} rolled."))
    return said.fill(name=name, skill=advance.parent)


def _room_for(world: Shoes, hero: Sheet, advance: Advance) -> Field | None:
    """The ways to fit a skill into a level that is full. There may be none, until a waiting roll is thrown."""
    if not rules.is_full(world, hero, advance.level):
        return None
    ways, price = [], _("{xp} XP in all", xp=advance.cost) if advance.cost else NOTHING
    for skill in rules.at_level(hero, advance.level):
        if world.bound_to(hero.id, skill.name):
            continue
        lost = _("cancels the waiting roll") if world.rolling_with(hero.id, skill.name) else NOTHING
        ways.append(Choice(f"-{skill.name}", _("Replace {skill}", skill=skill.name), joined((price, lost), "; ")))
    if (whole := advance.cost + rules.slot_cost(advance.level)) <= hero.xp:
        ways.append(Choice(_BUY, _("Buy a slot"), _("{xp} XP in all", xp=whole)))
    return Field("room", _("Level {level} is full", level=advance.level), "one", tuple(ways))


def _name(advance: Advance, answers: Answers) -> str:
    return naming.fixed(naming.skill_in(answers.text("name")), answers, advance.level)


def _learn(who: str, advance: Advance, move: ShoesMove, answers: Answers) -> None:
    hero, way = move.world.characters[who], answers.exact("room")
    rules.learn(move, hero, advance, _name(advance, answers), hero.skills_by_name().get(way[1:]), way == _BUY)


def _new_skill(advance: Advance) -> Field:
    label = _("New skill, level {level}", level=advance.level)
    return Field("name", label, hint=_("narrower, and about what you did"), most=limits.NAME)


def _buying_a_slot(advance: Advance, room: Field | None) -> int | None:
    """The whole price, if that is one of the ways."""
    possible = room and any(way.value == _BUY for way in room.choices)
    return advance.cost + rules.slot_cost(advance.level) if possible else None


def _to_learn(who: str, name: str, advance: Advance, room: Field | None) -> Iterator[Offer]:
    if room and not room.choices:
        return
    prompt = joined((_("All sixes!"), _rolled(name, advance), _("Name the new skill.")))
    learn, fields, whole = partial(_learn, who, advance), form(_new_skill(advance), room), _buying_a_slot(advance, room)
    label = _("Learn it free, or for {whole} XP with a slot", whole=whole) if whole else _("Learn it")
    yield (main := Offer(f"learn:{who}:{advance.id}", "learn", label, "now", learn, fields, prompt, who))
    yield main.instead("no", "decline", _("Pass it up"), upon(who, rules.decline), confirm=_("Pass up this skill?"))


def _to_buy(who: str, name: str, xp: int, advance: Advance, room: Field | None) -> Iterator[Offer]:
    if room and not room.choices:
        return
    label, price = _("Learn it for {cost} XP"), _("It costs {cost} XP, of {xp}.")
    if whole := _buying_a_slot(advance, room):
        label = _("Learn it for {cost} XP, or {whole} with a slot")
        price = _("It costs {cost} XP, or {whole} with a new slot, of {xp}.")
    label, price = (said.fill(cost=advance.cost, whole=whole, xp=xp) for said in (label, price))
    fields = form(_new_skill(advance), room, summary=joined((price, _("The chance ends with the next roll."))))
    prompt = joined((_rolled(name, advance), _("Buy a skill?")))
    yield Offer(
        f"learn:{who}:{advance.id}", "learn", label, "chance", partial(_learn, who, advance), fields, prompt, who
    )


def _to_suffer(hero: Sheet, weakness: Advance) -> Iterator[Offer]:
    def suffer(move: ShoesMove, answers: Answers) -> None:
        rules.suffer(move, hero, _name(weakness, answers))

    name = form(Field("name", _("New weakness, level {level}", level=weakness.level), most=limits.NAME))
    prompt = joined((_("All ones!"), _rolled(hero.name, weakness), _("Name the weakness.")))
    yield Offer(f"suffer:{hero.id}:{weakness.id}", "suffer", _("Accept it"), "now", suffer, name, prompt, hero.id)


def _to_waive(who: str, name: str, weakness: Advance) -> Iterator[Offer]:
    prompt = _("{name} has earned a weakness of level {level}.", name=name, level=weakness.level)
    id, waive = f"waive:{who}:{weakness.id}", upon(who, rules.waive)
    yield Offer(id, "waive", _("Waive it"), "chance", waive, prompt=prompt, about=who)


def offers(world: Shoes, seat: str, hero: Sheet) -> Iterator[Offers]:
    weakness = rules.oldest_weakness(hero)
    if weakness and seat == GM:
        yield draft(_to_waive, hero.id, hero.name, weakness)
    if hero.seat != seat:
        return
    if weakness:
        yield draft(_to_suffer, hero, weakness)
    if skill := rules.oldest_skill(hero):
        yield draft(_to_learn, hero.id, hero.name, skill, _room_for(world, hero, skill))
    if (sale := hero.on_sale) and sale.cost <= hero.xp and len(hero.skills) < limits.SKILLS:
        yield draft(_to_buy, hero.id, hero.name, hero.xp, sale, _room_for(world, hero, sale))


def waiting(world: Shoes) -> Iterator[Awaited]:
    for hero in world.characters.values():
        if hero.earned:
            yield Awaited.of(hero, _("to name a weakness") if hero.earned[0].level < 0 else _("to name a new skill"))

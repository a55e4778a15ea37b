"""Offers that change a sheet: joining, advancing, wounds and the GM's corrections."""

from collections.abc import Iterator
from functools import partial

from sixes import limits
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, Run, choices, form
from sixes.engine.pack import RandomTable
from sixes.engine.story import trying
from sixes.engine.verbs.characters import NAME
from sixes.engine.verbs.free_rolls import tables_by_name
from sixes.games.shoes import advancement, corrections, damage, joining
from sixes.games.shoes.lines import read_skills
from sixes.games.shoes.sheet import Advance, Damage, Sheet, Skill, Status
from sixes.games.shoes.state import Shoes, ShoesMove

_BUY = "+"
_LEVEL = Field(
    "level", "Level (-2 or lower is a weakness)", "number", default="2", least=-limits.LEVEL, most=limits.LEVEL
)


def _join(move: ShoesMove, answers: Answers) -> None:
    joining.join(move, answers.name())


def to_join() -> Iterator[Offer]:
    yield Offer("join", "join", "Join the game", "now", _join, form(NAME), "What is your character called?")


def to_add_characters(tables: tuple[RandomTable, ...]) -> Iterator[Offer]:
    def npc(move: ShoesMove, answers: Answers) -> None:
        joining.add_npc(move, answers.name(), read_skills(Line(answers.text("skills"), "Stone Club 3, Bellowing 2")))

    skills = Field("skills", "Skills", required=False, hint="Stone Club 3, Bellowing 2", most=limits.LINE)
    yield Offer("npc", "npc", "Add an NPC", "tools", npc, form(NAME, skills))
    if set(joining.QUICK_TABLES) <= {table.name for table in tables}:
        yield Offer("quick", "quick", "Quick NPC", "tools", lambda move, _: joining.quick_npc(move, None))
    yield Offer("join", "join", "Play a character myself", "tools", _join, form(NAME))


def _rolled(advance: Advance) -> str:
    return f"{f' rolled {advance.parent}' if advance.parent else ' rolled'}{trying(advance.action)}"


def room_for(world: Shoes, hero: Sheet, advance: Advance) -> Field | None:
    """The ways to fit a skill into a level that is full."""
    if not advancement.is_full(world, hero, advance.level):
        return None
    ways = [Choice(f"-{skill.name}", f"Replace {skill.name}") for skill in advancement.at_level(hero, advance.level)]
    if advance.cost + (price := advancement.slot_cost(advance.level)) <= hero.xp:
        ways.append(Choice(_BUY, "Buy a slot", f"{price} XP"))
    return Field("room", f"Level {advance.level} is full", "one", tuple(ways))


def _learn(who: str, advance: Advance, move: ShoesMove, answers: Answers) -> None:
    hero, way = move.world.characters[who], answers.exact("room")
    advancement.learn(move, hero, advance, answers.name(), hero.skills_by_name().get(way[1:]), way == _BUY)


def _new_skill(advance: Advance) -> Field:
    return Field("name", f"New skill, level {advance.level}", hint="narrower, and about what you did", most=limits.NAME)


def to_learn(who: str, name: str, advance: Advance, room: Field | None) -> Iterator[Offer]:
    def decline(move: ShoesMove, _: Answers) -> None:
        advancement.decline(move, move.world.characters[who])

    main, prompt = f"learn:{who}:{advance.id}", f"All sixes! {name}{_rolled(advance)} Name the new skill."
    yield Offer(
        main, "learn", "Learn it", "now", partial(_learn, who, advance), form(_new_skill(advance), room), prompt, who
    )
    yield Offer(f"{main}:no", "decline", "Pass it up", "now", decline, Form(), "", who, main, "Pass up this skill?")


def to_buy(hero: Sheet, advance: Advance, room: Field | None) -> Iterator[Offer]:
    price = f"It costs {advance.cost} XP, of {hero.xp}. The chance ends with the next roll."
    id, label = f"learn:{hero.id}:{advance.id}", f"Learn it for {advance.cost} XP"
    fields, prompt = form(_new_skill(advance), room, summary=price), f"{hero.name}{_rolled(advance)} Buy a skill?"
    yield Offer(id, "learn", label, "chance", partial(_learn, hero.id, advance), fields, prompt, hero.id)


def to_suffer(hero: Sheet, weakness: Advance) -> Iterator[Offer]:
    def suffer(move: ShoesMove, answers: Answers) -> None:
        advancement.suffer(move, hero, answers.name())

    name = form(Field("name", f"New weakness, level {weakness.level}", most=limits.NAME))
    prompt = f"All ones! {hero.name}{_rolled(weakness)} Name the weakness."
    yield Offer(f"suffer:{hero.id}:{weakness.id}", "suffer", "Accept it", "now", suffer, name, prompt, hero.id)


def to_waive(who: str, name: str, weakness: Advance) -> Iterator[Offer]:
    def waive(move: ShoesMove, _: Answers) -> None:
        advancement.waive(move, move.world.characters[who])

    prompt = f"{name} has earned a weakness of level {weakness.level}."
    yield Offer(f"waive:{who}:{weakness.id}", "waive", "Waive it", "chance", waive, prompt=prompt, about=who)


def to_wound(who: str, name: str, hurt: Damage, tables: tuple[RandomTable, ...]) -> Iterator[Offer]:
    def wound(move: ShoesMove, answers: Answers) -> None:
        damage.wound(move, move.world.characters[who], answers.name())

    def at_random(move: ShoesMove, answers: Answers) -> None:
        damage.wound_at_random(move, move.world.characters[who], tables_by_name(move)[answers.exact("table")])

    def spare(move: ShoesMove, _: Answers) -> None:
        damage.spare(move, move.world.characters[who])

    main, prompt = f"wound:{who}:{hurt.id}", f"{name} lost by {hurt.amount}. Did it hurt?"
    what = form(Field("name", "The wound", hint="Clubbed Shoulder", most=limits.NAME))
    yield Offer(main, "wound", f"Wound for -{hurt.amount}", "chance", wound, what, prompt, who)
    if parts := choices(table.name for table in tables if table.name in damage.BODY_TABLES):
        where = form(Field("table", "Table", "one", parts, instant=True))
        yield Offer(f"{main}:roll", "wound", "Roll a body part", "chance", at_random, where, "", who, main, rolls=True)
    yield Offer(f"{main}:no", "spare", "No harm done", "chance", spare, about=who, under=main)


def to_correct(who: str, skills: tuple[Skill, ...], statuses: tuple[Status, ...]) -> Iterator[Offer]:
    things: dict[str, Status | Skill] = {f"status:{s.name}": s for s in statuses} | {
        f"skill:{s.name}": s for s in skills
    }

    def status(move: ShoesMove, answers: Answers) -> None:
        corrections.give_status(move, move.world.characters[who], answers.name(), answers.number("modifier"))

    def skill(move: ShoesMove, answers: Answers) -> None:
        corrections.give_skill(move, move.world.characters[who], answers.name(), answers.number("level"))

    def xp(move: ShoesMove, answers: Answers) -> None:
        corrections.give_xp(move, move.world.characters[who], answers.number("xp"))

    def take(move: ShoesMove, answers: Answers) -> None:
        corrections.take(move, move.world.characters[who], things[answers.exact("thing")])

    def correct(move: ShoesMove, answers: Answers) -> None:
        hero = move.world.characters[who]
        old = hero.skills_by_name()[answers.exact("skill")]
        name = answers.name() if answers.text("name") else old.name
        corrections.correct(move, hero, old, name, answers.number("level") if answers.text("level") else old.level)

    def offer(key: str, verb: str, label: str, run: Run, fields: Form) -> Offer:
        return Offer(f"{key}:{who}", verb, label, "sheet", run, fields, about=who)

    name = Field("name", "Status", hint="On Fire", most=limits.NAME)
    yield offer(
        "status", "give", "Add a status", status, form(name, Field("modifier", "Modifier", "number", default="-1"))
    )
    yield offer(
        "skill", "give", "Give a skill", skill, form(Field("name", "Skill or weakness", most=limits.NAME), _LEVEL)
    )
    yield offer("xp", "give", "Give XP", xp, form(Field("xp", "XP (negative takes it away)", "number", default="1")))
    if things:
        held = tuple(Choice(key, str(thing)) for key, thing in things.items())
        yield offer("take", "take", "Take a status or skill", take, form(Field("thing", "Take away", "one", held)))
    if skills:
        fields = form(
            Field("skill", "Skill", "one", tuple(Choice(s.name, str(s)) for s in skills)),
            Field("name", "New name", required=False, hint="unchanged", most=limits.NAME),
            Field("level", "New level", "number", required=False, least=-limits.LEVEL, most=limits.LEVEL),
        )
        yield offer("correct", "correct", "Correct a skill", correct, fields)

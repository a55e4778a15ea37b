"""Offers outside scenes: checks, and keeping the sheet."""

from collections.abc import Iterator

from sixes import limits
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, Run, choices, form, risky
from sixes.engine.verbs.characters import which
from sixes.games.minimald6 import checks, upkeep
from sixes.games.minimald6.forms import edge_field, edge_fields, edge_words, pool_summary, short, specials_field, upon
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move

_NO_STAT = "-"
_HAS_TRIBES = "d6ringer"


def _stat(hero: Sheet, answers: Answers) -> str | None:
    return answers.exact("stat") if answers.exact("stat") in hero.stats else None


def _stat_field(hero: Sheet, words: list[str]) -> Field:
    def choice(value: str, label: str, stat: str | None) -> Choice:
        return risky(value, label, checks.chance(checks.pool_size(checks.check_edges(hero, stat, words, hero.asked))))

    stats = (choice(stat, f"{stat.capitalize()} {score}", stat) for stat, score in hero.stats.items())
    return Field("stat", "Stat", "one", (*stats, choice(_NO_STAT, "None", None)), _NO_STAT)


def _action_field(label: str) -> Field:
    return Field("action", label, required=False, hint="leap the gap", most=limits.LINE)


def to_check(hero: Sheet) -> Iterator[Offer]:
    request = hero.asked

    def fields(answers: Answers) -> Form:
        words = edge_words(hero, answers)
        stat = (request and request.stat) or _stat(hero, answers)
        summary = pool_summary(checks.check_edges(hero, stat, words, request))
        if request:
            return form(None if request.stat else _stat_field(hero, words), specials_field(hero), summary=summary)
        action = _action_field("What do you try to do?")
        return form(_stat_field(hero, words), action, *edge_fields(hero), summary=summary)

    def roll(move: D6Move, answers: Answers) -> None:
        checks.check(move, hero, _stat(hero, answers), edge_words(hero, answers), answers.action())

    if request:
        prompt = f"The GM asks {short(hero.name)} {checks.asking(request)}"
        yield Offer(f"roll:{hero.id}:{request.id}", "roll", "Roll", "now", roll, fields, prompt, hero.id, rolls=True)
    else:
        yield Offer(f"roll:{hero.id}", "roll", "Roll", "play", roll, fields, about=hero.id, rolls=True)


def while_asked(hero: Sheet, request: str) -> Iterator[Offer]:
    def force(move: D6Move, _: Answers) -> None:
        checks.check(move, hero, None, (), "", forced=True)

    main, prompt = f"force:{hero.id}:{request}", f"{short(hero.name)} has been asked for a check."
    yield Offer(main, "force", f"Roll for {short(hero.name)}", "chance", force, Form(), prompt, hero.id, rolls=True)
    yield Offer(f"{main}:no", "excuse", "Never mind", "chance", upon(hero, checks.excuse), about=hero.id, under=main)


def to_keep(hero: Sheet, by_gm: bool, setting: str) -> Iterator[Offer]:
    def offer(verb: str, label: str, run: Run, *fields: Field) -> Offer:
        return Offer(f"{verb}:{hero.id}", verb, label, "sheet", run, form(*fields), about=hero.id)

    def tribe(move: D6Move, answers: Answers) -> None:
        move.record(upkeep.TribeNamed(hero.id, answers.name()))

    def asking(answers: Answers) -> Form:
        stats = _stat_field(hero, edge_words(hero, answers))
        return form(stats, edge_field(tucked=False), _action_field("To do what?"))

    def ask(move: D6Move, answers: Answers) -> None:
        checks.ask(move, hero, _stat(hero, answers), edge_words(hero, answers), answers.action())

    def heal_fully(move: D6Move, _: Answers) -> None:
        upkeep.heal(move, hero, hero.max_health)

    def give(move: D6Move, answers: Answers) -> None:
        upkeep.give(move, hero, answers.name())

    def take(move: D6Move, answers: Answers) -> None:
        move.record(upkeep.SpecialLost(hero.id, answers.exact("item")))

    def set_stat(move: D6Move, answers: Answers) -> None:
        upkeep.set_stat(move, hero, answers.exact("stat"), answers.number("score"))

    if by_gm:
        if not hero.npc and not hero.asked:
            prompt = f"What does {short(hero.name)} roll?"
            yield Offer(f"ask:{hero.id}", "ask", "Ask for a check", "play", ask, asking, prompt, hero.id)
        if hero.health:
            yield offer("hurt", "Hurt by 1", upon(hero, upkeep.hurt))
        if hero.health < hero.max_health:
            yield offer("heal", "Heal by 1", lambda move, _: upkeep.heal(move, hero, 1))
        if hero.health < hero.max_health - 1:
            yield Offer(f"heal:{hero.id}:all", "heal", "Heal fully", "sheet", heal_fully, about=hero.id)
        if hero.level < limits.LEVEL:
            yield offer("level", "Grant a level", upon(hero, upkeep.level_up))
        yield offer("give", "Give a special", give, Field("name", "Gear or a knack that adds a die", most=limits.NAME))
        if hero.specials:
            yield offer("take", "Take away a special", take, which("Special", hero.specials))
        score = Field("score", "Score", "one", choices("123456"))
        yield offer("set", "Correct a stat", set_stat, Field("stat", "Stat", "one", choices(hero.stats)), score)
    if hero.tribe or setting == _HAS_TRIBES:
        yield offer("tribe", "Note a tribe", tribe, Field("name", "Tribe", default=hero.tribe, most=limits.NAME))

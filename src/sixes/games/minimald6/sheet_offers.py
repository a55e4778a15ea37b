"""Offers outside scenes: making a character, checks, and keeping the sheet."""

from collections.abc import Iterator

from sixes import limits
from sixes.games.common.characters import NAME, which
from sixes.games.minimald6 import checks, joining, specials, upkeep
from sixes.games.minimald6.forms import edge_field, edge_fields, edge_words, pool_summary, specials_field, upon
from sixes.games.minimald6.setting import Calling, Setting
from sixes.games.minimald6.sheet import D6Move, Sheet
from sixes.games.offers import Answers, Choice, Field, Form, Group, Offer, Run, choices, form, risky
from sixes.words import counted

_NO_STAT = "-"
_AGAIN = " (again)"


def to_arrive(group: Group) -> Iterator[Offer]:
    def arrive(move: D6Move, answers: Answers) -> None:
        joining.arrive(move, answers.name())

    def surprise(move: D6Move, answers: Answers) -> None:
        joining.surprise(move, joining.arrive(move, answers.name()))

    label, prompt = ("Roll my stats", "What do they call you?") if group == "now" else ("Play a character myself", "")
    yield Offer("arrive", "arrive", label, group, arrive, form(NAME), prompt, rolls=True)
    if group == "now":
        yield Offer("surprise", "surprise", "Surprise me", group, surprise, form(NAME), under="arrive")


def to_add_npcs() -> Iterator[Offer]:
    def npc(move: D6Move, answers: Answers) -> None:
        joining.arrive(move, answers.name(), npc=True)

    yield Offer("quick", "quick", "Quick NPC", "tools", lambda move, _: joining.quick_npc(move, None))
    yield Offer("npc", "npc", "Add a named NPC", "tools", npc, form(NAME), rolls=True)


def _available(setting: Setting, calling: Calling | None, hero: Sheet) -> list[str]:
    return [item for item in specials.open_to(setting, calling) if not specials.is_spent(setting, item, hero.specials)]


def _blanks(picked: tuple[str, ...], offered: list[str]) -> Iterator[Field]:
    for item in picked:
        if item in offered and (blank := specials.BLANK.search(item)):
            yield Field(f"blank:{item}", f"Fill in: {item}", hint=blank[1], most=40)


def _filled(picked: tuple[str, ...], answers: Answers) -> list[str]:
    return [
        specials.fill(item.removesuffix(_AGAIN), answers.text(f"blank:{item}")) if specials.BLANK.search(item) else item
        for item in picked
    ]


def to_become(hero: Sheet, setting: Setting, classes: list[Calling]) -> Iterator[Offer]:
    by_name = {calling.name: calling for calling in classes}

    def fields(answers: Answers) -> Form:
        listed = tuple(Choice(calling.name, calling.name, ", ".join(calling.specials)) for calling in classes)
        class_field = Field("class", "Class", "one", listed)
        if not (calling := by_name.get(answers.exact("class"))):
            return form(class_field)
        offered, picked = _available(setting, calling, hero), answers.many("specials")
        offered += [i + _AGAIN for i in offered if i in picked and specials.BLANK.search(i) and i not in setting.once]
        label = f"Pick {counted(calling.picks, 'special')}"
        picks = Field("specials", label, "many", choices(offered), (), True, least=calling.picks, most=calling.picks)
        return form(class_field, picks if calling.picks else None, *_blanks(picked, offered))

    def become(move: D6Move, answers: Answers) -> None:
        joining.become(move, hero, by_name[answers.exact("class")], _filled(answers.many("specials"), answers))

    main = f"become:{hero.id}"
    yield Offer(main, "become", "That's me", "now", become, fields, f"Who is {hero.name}?", hero.id)
    yield Offer(
        f"{main}:any", "surprise", "Surprise me", "now", upon(hero, joining.surprise), about=hero.id, under=main
    )


def to_pick(hero: Sheet, setting: Setting, calling: Calling | None) -> Iterator[Offer]:
    offered = _available(setting, calling, hero)

    def fields(answers: Answers) -> Form:
        return form(
            Field("special", "Special", "one", choices(offered)), *_blanks((answers.exact("special"),), offered)
        )

    def pick(move: D6Move, answers: Answers) -> None:
        upkeep.pick(move, hero, *_filled((answers.exact("special"),), answers))

    if offered:
        prompt = f"{hero.name} is level {hero.level}, and has a special to pick."
        yield Offer(f"pick:{hero.id}:{len(hero.specials)}", "pick", "Pick it", "now", pick, fields, prompt, hero.id)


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
        prompt = f"The GM asks {hero.name} {checks.asking(request)}"
        yield Offer(f"roll:{hero.id}:{request.id}", "roll", "Roll", "now", roll, fields, prompt, hero.id, rolls=True)
    else:
        yield Offer(f"roll:{hero.id}", "roll", "Roll", "play", roll, fields, about=hero.id, rolls=True)


def while_asked(hero: Sheet, request: str) -> Iterator[Offer]:
    def force(move: D6Move, _: Answers) -> None:
        checks.check(move, hero, None, (), "", forced=True)

    main, prompt = f"force:{hero.id}:{request}", f"{hero.name} has been asked for a check."
    yield Offer(main, "force", f"Roll for {hero.name}", "chance", force, Form(), prompt, hero.id, rolls=True)
    yield Offer(f"{main}:no", "excuse", "Never mind", "chance", upon(hero, checks.excuse), about=hero.id, under=main)


def to_keep(hero: Sheet, by_gm: bool) -> Iterator[Offer]:
    def offer(verb: str, label: str, run: Run, *fields: Field) -> Offer:
        return Offer(f"{verb}:{hero.id}", verb, label, "sheet", run, form(*fields), about=hero.id)

    def tribe(move: D6Move, answers: Answers) -> None:
        move.record(upkeep.TribeNamed(hero.id, answers.name()))

    def asking(answers: Answers) -> Form:
        stats = _stat_field(hero, edge_words(hero, answers))
        return form(stats, edge_field(tucked=False), _action_field("To do what?"))

    def ask(move: D6Move, answers: Answers) -> None:
        checks.ask(move, hero, _stat(hero, answers), edge_words(hero, answers), answers.action())

    def give(move: D6Move, answers: Answers) -> None:
        upkeep.give(move, hero, answers.name())

    def take(move: D6Move, answers: Answers) -> None:
        move.record(upkeep.SpecialLost(hero.id, answers.exact("item")))

    def set_stat(move: D6Move, answers: Answers) -> None:
        upkeep.set_stat(move, hero, answers.exact("stat"), answers.number("score"))

    if by_gm:
        if not hero.npc and not hero.asked:
            yield Offer(f"ask:{hero.id}", "ask", "Ask for a check", "play", ask, asking, about=hero.id)
        if hero.health:
            yield offer("hurt", "Take 1 health", upon(hero, upkeep.hurt))
        if hero.health < hero.max_health:
            yield offer("heal", "Heal 1 health", lambda move, _: upkeep.heal(move, hero, 1))
        if hero.level < limits.LEVEL:
            yield offer("level", "Grant a level", upon(hero, upkeep.level_up))
        yield offer("give", "Give gear with an edge", give, Field("name", "It counts as a special", most=limits.NAME))
        if hero.specials:
            yield offer("take", "Take a special", take, which("Special", hero.specials))
        score = Field("score", "Score", "one", choices("123456"))
        yield offer("set", "Correct a stat", set_stat, Field("stat", "Stat", "one", choices(hero.stats)), score)
    yield offer("tribe", "Note a tribe", tribe, Field("name", "Tribe", default=hero.tribe, most=limits.NAME))
